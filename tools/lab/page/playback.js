// The clock and its controls, and the errors and warnings of the scenario's files.

import { act, actOnLatest, ask, showMessage } from "./ask.js";
import { showChanges } from "./changes.js";
import { fill, make, the } from "./dom.js";
import { state, update } from "./state.js";

/** @import { Status } from "./types.js" */

const [play, scrub, speed] = [the("button", "play"), the("input", "scrub"), the("select", "speed")];
const seek = actOnLatest((/** @type {number} */ beat) => ask("control", { to: "seek", beat }));
const toggle = act(() => ask("control", { to: state.status?.is_playing ? "pause" : "play" }));
let isScrubbing = false;
/** Whether the focus came by the Tab key, and not as the side effect of a click. */
let isTabbing = false;

play.onclick = toggle;
the("button", "step").onclick = act(() => ask("control", { to: "step" }));
the("button", "restart").onclick = act(() => ask("control", { to: "restart" }));
speed.onchange = act(() => ask("control", { to: "speed", speed: Number(speed.value) }));
scrub.oninput = () => seek(scrub.valueAsNumber);
scrub.onpointerdown = () => (isScrubbing = true);
scrub.onpointerup = scrub.onpointercancel = () => (isScrubbing = false);
addEventListener("pointerdown", () => (isTabbing = false), { capture: true });
addEventListener("keydown", (event) => {
  if (event.key === "Tab") isTabbing = true;
  if (event.key !== " " || takesSpace(event.target)) return;
  event.preventDefault();
  // Some browsers press a focused button as the key comes up, whatever was prevented.
  if (event.target instanceof HTMLElement) event.target.blur();
  if (!event.repeat) toggle();
});

/** @param {EventTarget | null} target */
function takesSpace(target) {
  const isText = target instanceof HTMLInputElement && ["text", "search"].includes(target.type);
  return isText || (isTabbing && target !== document.body);
}

export async function showStatus() {
  const [before, status] = [state.status, await ask("status")];
  if (status.scenario_hash !== before?.scenario_hash) update("outline", await ask("outline"));
  if (!isScrubbing && !status.is_seeking) {
    Object.assign(scrub, { min: status.first_beat, max: status.newest_beat, value: status.beat });
  }
  update("status", status);
  if (state.status === before) return;

  document.title = `${state.outline.name} · Conatus lab`;
  the("h1", "title").textContent = state.outline.name + (status.is_recording ? " (recording)" : "");
  the("time", "clock").textContent = status.clock;
  the("span", "census").textContent =
    `${status.agents.toLocaleString("en")} agent${status.agents === 1 ? "" : "s"}`;
  play.textContent = status.is_playing ? "Pause" : "Play";
  if (status.speed !== before?.speed) speed.value = String(status.speed);
  const { number, lines } = status.messages;
  if (lines.length > 0 && number !== before?.messages.number) showMessage(lines.join("\n"));
  showChanges(status);
  showFindings(status.findings);
}

/** @param {Status["findings"]} findings */
function showFindings(findings) {
  const [box, isBroken] = [the("div", "findings"), findings.some((it) => it.is_error)];
  const heading = isBroken
    ? "The files have errors, so the world goes on as it was"
    : "The files have warnings";
  box.hidden = findings.length === 0;
  fill(box, findings, () => [
    make(
      "details",
      { open: isBroken, className: isBroken ? "error" : "" },
      make("summary", {}, heading),
      ...findings.map((it) => make("pre", {}, it.words)),
    ),
  ]);
}
