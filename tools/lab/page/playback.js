// The clock and its controls, and the errors and warnings of the scenario's files.

import { act, actOnLatest, ask, showMessage } from "./ask.js";
import { fill, make, the } from "./dom.js";
import { changed, state } from "./state.js";

/** @import { Status } from "./types.js" */

const [play, scrub, speed] = [the("button", "play"), the("input", "scrub"), the("select", "speed")];
const seek = actOnLatest((/** @type {number} */ beat) => ask("control", { to: "seek", beat }));
const toggle = act(() => ask("control", { to: state.status?.is_playing ? "pause" : "play" }));
let isScrubbing = false;

play.onclick = toggle;
the("button", "step").onclick = act(() => ask("control", { to: "step" }));
the("button", "restart").onclick = act(() => ask("control", { to: "restart" }));
speed.onchange = act(() => ask("control", { to: "speed", speed: Number(speed.value) }));
scrub.oninput = () => seek(scrub.valueAsNumber);
scrub.onpointerdown = () => (isScrubbing = true);
scrub.onpointerup = scrub.onpointercancel = () => (isScrubbing = false);
the("button", "write").onclick = act(async () => {
  const files = await ask("write_back");
  showMessage(files.length > 0 ? `Wrote ${files.join(" and ")}.` : "The files say that already.");
});
addEventListener("keydown", (event) => {
  if (event.key === " " && event.target === document.body) toggle();
});

export async function showStatus() {
  const [before, status] = [state.status, await ask("status")];
  if (status.scenario_hash !== before?.scenario_hash) state.outline = await ask("outline");
  if (JSON.stringify(status) === JSON.stringify(before)) return;
  state.status = status;
  changed();

  document.title = `${state.outline.name} · Conatus lab`;
  the("h1", "title").textContent = state.outline.name + (status.is_recording ? " (recording)" : "");
  the("time", "clock").textContent = status.clock;
  the("span", "census").textContent =
    `${status.agents.toLocaleString("en")} agent${status.agents === 1 ? "" : "s"}`;
  play.textContent = status.is_playing ? "Pause" : "Play";
  if (status.speed !== before?.speed) speed.value = String(status.speed);
  if (!isScrubbing && !status.is_seeking) {
    Object.assign(scrub, { min: status.first_beat, max: status.newest_beat, value: status.beat });
  }
  Object.assign(the("button", "write"), {
    hidden: status.unwritten === 0 || !status.can_write,
    textContent: `Write ${status.unwritten} change${status.unwritten === 1 ? "" : "s"} to the file`,
  });
  if (status.messages.length > 0 && String(status.messages) !== String(before?.messages))
    showMessage(status.messages.join("\n"));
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
