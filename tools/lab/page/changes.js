// The changes that the files do not have yet, and the button that writes them.

import { act, ask, showMessage } from "./ask.js";
import { fill, make, the } from "./dom.js";
import { inWords } from "./slider.js";
import { state } from "./state.js";

/** @import { Change, Status } from "./types.js" */

const write = the("button", "write");

write.onclick = act(async () => {
  const files = await ask("write_back");
  const left = (await ask("status")).changes.some(isInForce);
  const wrote = files.length > 0 ? `Wrote ${files.join(" and ")}.` : "No file was changed.";
  showMessage(left ? `${wrote} The list of changes says what could not be written.` : wrote);
});

/** @param {Status} status */
export function showChanges({ changes, can_write: canWrite }) {
  const count = changes.filter(isInForce).length;
  the("section", "pending").hidden = changes.length === 0;
  fill(the("ol", "changes"), changes, () => changes.map(changeRow));
  write.hidden = count === 0 || !canWrite;
  write.textContent = `Write ${count} change${count === 1 ? "" : "s"} to the file`;
}

/** @param {Change} change */
function isInForce({ standing }) {
  return standing === "in_force";
}

/** @param {Change} change */
function changeRow({ setting, value, standing, note }) {
  const name = "path" in setting ? setting.path : `${setting.who}: ${setting.table}.${setting.name}`;
  const unit = state.outline.dials.find((dial) => dial.path === name)?.unit ?? "plain";
  const exactly = String(value ?? "never");
  const button = (/** @type {string} */ verb, /** @type {() => Promise<unknown>} */ work) =>
    make("button", { ariaLabel: `${verb} ${name}`, onclick: act(work) }, verb);
  const buttons =
    standing === "set_aside"
      ? [
          button("Apply", () => ask("edit", { to: "set", setting, value: exactly })),
          button("Discard", () => ask("drop_set_aside", { setting })),
        ]
      : [button("Discard", () => ask("edit", { to: "discard", setting }))];
  return make(
    "li",
    { className: standing },
    make("span", {}, `${name} = ${unit === "plain" ? exactly : inWords(value, unit)}`),
    ...buttons,
    ...(note === null ? [] : [make("small", {}, note)]),
  );
}
