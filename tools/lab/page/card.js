// The card of an object or a danger: its stocks, and what the selected agent can be told to do there.

import { Refusal, act, ask } from "./ask.js";
import { fill, make, the } from "./dom.js";
import { showSenders } from "./sender.js";
import { changed, state } from "./state.js";

/** @import { Card, Thing } from "./types.js" */

const box = the("section", "card");
const [stocks, orders] = [make("div"), make("div")];
const from = make("select", { ariaLabel: "Who gives the order" });
/** @type {Thing | null} */
let opened = null;

/** @param {Thing | null} thing */
export function openCard(thing) {
  opened = thing;
  box.hidden = thing === null;
  changed();
}

export async function showCard() {
  const [thing, { agent }] = [opened, state];
  if (thing === null) return;
  const card = await ask("card", { thing, agent }).catch((/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  // It has been removed, or was not there yet.
  if (!card) return openCard(null);

  const disabled = state.status?.is_recording ?? true;
  const close = make("button", { ariaLabel: "Close", onclick: () => openCard(null) }, "×");
  const remove = act(() => ask("edit", { to: "remove_danger", danger: thing }));
  fill(box, [thing, card.name], () => [
    make("h2", {}, card.name, close),
    card.is_danger ? make("p", {}, make("button", { onclick: remove, disabled }, "Remove")) : stocks,
    orders,
  ]);
  if (!stocks.contains(document.activeElement)) {
    fill(stocks, [thing, card.stocks], () => card.stocks.map((stock) => stockField(thing, stock, disabled)));
  }
  if (agent === null || disabled || card.menu.length === 0) fill(orders, null, () => []);
  else await showOrders(agent, thing, card.menu);
}

/**
 * @param {Thing} object
 * @param {Card["stocks"][number]} stock
 * @param {boolean} disabled
 */
function stockField(object, [stock, amount], disabled) {
  const shown = String(Number(amount.toFixed(1)));
  // As text, since a field of type number reports whatever is mistyped as blank.
  const input = make("input", { type: "text", inputMode: "decimal", value: shown, disabled });
  input.onchange = act(async () => {
    const typed = input.value;
    input.value = shown;
    input.blur();
    await ask("edit", { to: "stock", object, stock, amount: typed });
  });
  return make("label", {}, stock, input);
}

/**
 * @param {Thing} agent
 * @param {Thing} target
 * @param {Card["menu"]} menu
 */
async function showOrders(agent, target, menu) {
  await showSenders(from, agent, "you (never refused)");
  const who = state.inspection?.name ?? "";
  const entry = (/** @type {Card["menu"][number]} */ [action, whyNot]) => {
    const onclick = act(() => ask("edit", { to: "order", agent, by: from.value || null, action, target }));
    return make("p", {}, make("button", { onclick }, action), make("small", {}, whyNot ?? ""));
  };
  fill(orders, [agent, who, target, menu], () => [
    make("h3", {}, `Give ${who} an order`),
    make("label", {}, "From", from),
    ...menu.map(entry),
  ]);
}
