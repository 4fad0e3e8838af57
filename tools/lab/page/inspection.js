// The selected agent: what it needs, what it bids for, and what is on its mind.

import { Refusal, act, ask } from "./ask.js";
import { ZONES, bar, fill, make, row, the } from "./dom.js";
import { changed, select, state, update } from "./state.js";

/** @import { Bid, Need, Notes, Inspection, Order, Thing } from "./types.js" */

/** @type {Inspection} */
const NOBODY = {
  name: "Nobody",
  character: "",
  area: 0,
  doing: "Click an agent on the map.",
  needs: [],
  bids: [],
  refusals: [],
  orders: [],
  likes: [],
  notes: [],
};

const [find, found, whyNot] = [the("input", "find"), the("div", "found"), the("select", "why-not")];

whyNot.onchange = changed;
find.onblur = () => (found.hidden = true);
// So that the field keeps the focus until the click has landed.
found.addEventListener("pointerdown", (event) => event.preventDefault());
find.onfocus = find.oninput = act(async () => {
  const text = find.value;
  const agents = await ask("find", { text });
  if (text !== find.value) return;
  const choices = agents.map(([agent, name]) => {
    const onclick = () => {
      select(agent);
      find.value = "";
      find.blur();
    };
    return make("button", { onclick }, name);
  });
  found.replaceChildren(...(choices.length > 0 ? choices : ["Nobody is called that."]));
  found.hidden = document.activeElement !== find;
});
find.addEventListener("keydown", ({ key }) => {
  if (key === "Enter") found.querySelector("button")?.click();
});

export async function showInspection() {
  const { agent } = state;
  const inspection =
    agent === null
      ? null
      : await ask("inspection", { agent }).catch((/** @type {unknown} */ error) => {
          if (!(error instanceof Refusal)) throw error;
        });
  if (!inspection) {
    // Nobody is selected yet, or the agent has been removed, or the world has begun again.
    const [namesake] = await ask("find", { text: state.inspection?.name ?? "" });
    if (agent !== state.agent) return;
    if (namesake) return select(namesake[0]);
    select(null);
  }
  if (inspection && agent !== state.agent) return;
  update("inspection", inspection ?? null);
  show(agent, inspection ?? NOBODY);
}

/**
 * @param {Thing | null} agent
 * @param {Inspection} inspection
 */
function show(agent, inspection) {
  const { name, character, doing, needs, bids, orders, notes } = inspection;
  const top = Math.max(1, ...bids.map((bid) => bid.activation));
  fill(the("h2", "name"), [name, character], () => [name, " ", make("small", {}, character)]);
  the("p", "doing").textContent = doing;
  fill(the("div", "needs"), needs, () => needs.flatMap(needRow));
  fill(the("ol", "bids"), bids, () => bids.map((bid) => bidRow(bid, top)));
  const orderRows = () => (agent === null ? [] : orders.map((order) => orderRow(agent, order)));
  the("section", "given").hidden = orders.length === 0;
  fill(the("ol", "orders"), [agent, orders], orderRows);
  showRefusals(inspection);
  const nothing =
    "Schedules, roles, tasks, emotions, relationships, beliefs, trust, stocks and numbers show here. This agent has none.";
  fill(the("div", "mind"), notes, () => (notes.length > 0 ? notes.flatMap(section) : [make("h3"), nothing]));
}

/**
 * @param {Thing} agent
 * @param {Order} order
 */
function orderRow(agent, { id, description, standing }) {
  const onclick = act(() => ask("edit", { to: "cancel_order", agent, id }));
  const disabled = state.status?.is_recording ?? true;
  return make(
    "li",
    {},
    make("span", {}, description),
    make("button", { ariaLabel: `Cancel ${description}`, onclick, disabled }, "Cancel"),
    make("small", {}, standing),
  );
}

/** @param {Need} need */
function needRow({ name, level, comfort, danger }) {
  const zones = [comfort, danger - comfort, 1 - danger].map((share, at) => ({ share, zone: ZONES[at] }));
  const zone = ZONES[Number(level >= comfort) + Number(level >= danger)];
  return row(name, Object.assign(bar(...zones, { share: level, zone }), { title: zone }), level.toFixed(2));
}

/**
 * @param {Bid} bid
 * @param {number} top
 */
function bidRow(
  { action, description, purpose, rank, activation, metres, is_current: isCurrent, factors },
  top,
) {
  const colour = state.outline.actions.find((it) => it.name === action)?.colour;
  const product = factors.map(([name, value]) => `${name} ${value.toFixed(2)}`).join(" × ");
  return make(
    "li",
    { ariaCurrent: String(isCurrent) },
    make("span", {}, description, purpose === null ? "" : `, ${purpose}`),
    bar({ share: activation / top, colour }),
    activation.toFixed(3),
    make("small", {}, `${rank} · ${metres.toFixed(1)} m · ${product}`),
  );
}

/** @param {Inspection} inspection */
function showRefusals({ bids, refusals }) {
  const actions = state.outline.actions.map((it) => it.name);
  fill(whyNot, actions, () => [
    make("option", { value: "" }, "all the others?"),
    ...actions.map((value) => make("option", { value }, `${value}?`)),
  ]);
  const [asked, winner] = [whyNot.value, bids[0]];
  const standing = (/** @type {Bid} */ bid) => {
    if (bid === winner || !winner) return "it wins";
    if (bid.rank !== winner.rank) return `${winner.description} has the higher rank, ${winner.rank}`;
    return `it bids ${bid.activation.toFixed(3)}, and ${winner.description} bids ${winner.activation.toFixed(3)}`;
  };
  const answers = [
    ...bids
      .filter((bid) => bid.action === asked)
      .map((bid) => ({ description: bid.description, why: standing(bid) })),
    ...refusals.filter((it) => asked === "" || it.action === asked),
  ];
  fill(the("dl", "refusals"), answers, () =>
    answers.flatMap(({ description, why }) => [make("dt", {}, description), make("dd", {}, why)]),
  );
}

/** @param {Notes} notes */
function section({ heading, rows }) {
  const gauges = rows.flatMap(({ level, words }) =>
    level === null ? [] : row(words, bar({ share: level }), level.toFixed(2)),
  );
  const lines = rows.filter((it) => it.level === null).map((it) => make("p", {}, it.words));
  return [make("h3", {}, heading), make("div", { className: "rows" }, ...gauges), ...lines];
}
