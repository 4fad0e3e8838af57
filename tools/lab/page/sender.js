// The choice of whom an order or a telling comes from.

import { ask } from "./ask.js";
import { fill, make } from "./dom.js";

/** @import { Thing } from "./types.js" */

/**
 * Offers the designer, and the first agents other than the hearer. Whoever was chosen stays chosen.
 * @param {HTMLSelectElement} select
 * @param {Thing | null} hearer
 * @param {string} you What to call the designer.
 */
export async function showSenders(select, hearer, you) {
  const others = (await ask("find", { text: "" })).filter(([other]) => other !== hearer);
  const chosen = select.value;
  fill(select, others, () => [
    make("option", { value: "" }, you),
    ...others.map(([value, name]) => make("option", { value, selected: value === chosen }, name)),
  ]);
}
