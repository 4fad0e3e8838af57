// Goes to an agent at a moment.

import { act, ask } from "./ask.js";
import { select } from "./state.js";

/** @import { Thing } from "./types.js" */

const POLL_MS = 50;
let visits = 0;

/** With no agent, the selected one stays. */
export const visit = act(async (/** @type {Thing | null} */ agent, /** @type {number} */ time) => {
  const turn = ++visits;
  await ask("control", { to: "seek_time", time });
  if (agent === null) return;
  select(agent);
  // On the way there the agent may not have been spawned yet, and then the selection is lost.
  while ((await ask("status")).is_seeking) await new Promise((wake) => setTimeout(wake, POLL_MS));
  if (turn === visits) select(agent);
});
