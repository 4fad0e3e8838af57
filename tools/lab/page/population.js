// Every agent, a page at a time, with its needs and its strip.

import { ask } from "./ask.js";
import { ZONES, fill, make, swatch, the } from "./dom.js";
import { showReview } from "./review.js";
import { changed, select, state } from "./state.js";
import { strip } from "./strip.js";

/** @import { Level, Population, Resident, Sort } from "./types.js" */

/** A mark nearer than this to the right edge has no room for its label. */
const LABEL_PIXELS = 36;

const [sort, days, axis] = [the("select", "sort"), the("select", "days"), the("div", "axis")];
const [previous, next] = [the("button", "previous"), the("button", "next")];
/** @type {Sort[]} One for each option. */
let sorts = [];
let page = 0;
/** A click is lost if its element is replaced while the button is down. */
let isPressed = false;

sort.onchange = () => turnTo(0);
days.onchange = changed;
previous.onclick = () => turnTo(page - 1);
next.onclick = () => turnTo(page + 1);
the("div", "population").onpointerdown = ({ target }) => (isPressed = !(target instanceof HTMLSelectElement));
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isPressed = false));

/** @param {number} wanted */
function turnTo(wanted) {
  page = Math.max(wanted, 0);
  the("div", "table").scrollTop = 0;
  changed();
}

export async function showPopulation() {
  showSorts();
  const [pixels, hasAllDays] = [Math.max(axis.clientWidth, 1), days.value === "all"];
  const query = { sort: sorts[sort.selectedIndex] ?? "spawn", page, has_all_days: hasAllDays, pixels };
  const [population, review] = await Promise.all([ask("population", { query }), ask("review")]);
  if (isPressed || page !== query.page) return;
  page = population.page;
  showPages(population);
  showAxis(population, pixels);
  const [rows, actions] = [population.rows, [...population.actions]];
  actions.sort((a, b) => a.name.localeCompare(b.name));
  fill(the("ol", "residents"), [population, pixels, state.agent], () =>
    rows.map((resident) => residentRow(resident, strip(resident, population, pixels))),
  );
  fill(the("p", "key"), actions, () =>
    actions.map(({ name, colour }) => make("span", {}, swatch(colour), name)),
  );
  showReview(review);
}

function showSorts() {
  const [needs, chosen] = [state.outline.needs.map((it) => it.name), sort.value];
  sorts = ["spawn", "worst_need", ...needs.map((need) => ({ need }))];
  fill(sort, needs, () =>
    ["order of spawning", "worst need", ...needs].map((name, at) => {
      const value = JSON.stringify(sorts[at]);
      return make("option", { value, selected: value === chosen }, name);
    }),
  );
}

/** @param {Population} population */
function showPages({ agents, rows_a_page: each, rows, kept_from: keptFrom }) {
  const [first, last, all] = [page * each + 1, page * each + rows.length, agents].map((count) =>
    count.toLocaleString("en"),
  );
  the("span", "pages").hidden = agents <= each;
  the("span", "shown").textContent = `${first}–${last} of ${all}`;
  the("small", "kept").textContent = keptFrom === null ? "" : `Strips are kept from ${keptFrom}.`;
  previous.disabled = page === 0;
  next.disabled = (page + 1) * each >= agents;
}

/**
 * @param {Population} population
 * @param {number} pixels
 */
function showAxis({ times: [from, to], days: title, marks }, pixels) {
  const placed = marks.map(([time, label]) => ({ left: ((time - from) / (to - from)) * pixels, label }));
  the("span", "day").textContent = title;
  fill(axis, placed, () =>
    placed
      .filter(({ left }) => left < pixels - LABEL_PIXELS)
      .map(({ left, label }) => {
        const mark = make("span", {}, label);
        mark.style.left = `${left}px`;
        return mark;
      }),
  );
}

/**
 * @param {Resident} resident
 * @param {HTMLElement} picture
 */
function residentRow({ agent, name, doing, needs, chief }, picture) {
  const figure =
    chief === null
      ? []
      : [make("span", {}, chief.name), make("b", { className: ZONES[chief.zone] }, level(chief))];
  return make(
    "li",
    { ariaCurrent: String(agent === state.agent) },
    make("button", { onclick: () => select(agent), title: `${name}: ${doing}` }, name),
    make("span", { className: "gauges" }, ...needs.map(gauge)),
    make("span", { className: "chief" }, ...figure),
    picture,
  );
}

/** @param {Level} need */
function gauge(need) {
  const column = make("i", { className: ZONES[need.zone] });
  column.style.height = `${100 * need.level}%`;
  return make("span", { title: `${need.name} ${level(need)}` }, column);
}

/** @param {Level} need */
function level(need) {
  return need.level.toFixed(2);
}
