// How the selected agent has spent its time.

import { ask } from "./ask.js";
import { ZONES, bar, fill, make, row, the } from "./dom.js";
import { state } from "./state.js";

export async function showShares() {
  if (state.agent === null) return fill(the("div", "shares"), null, () => []);
  const shares = await ask("shares", { agent: state.agent });
  const needs = shares.needs.map(([name, zones]) =>
    row(name, bar(...zones.map((share, at) => ({ share, zone: ZONES[at] }))), percent(zones[0])),
  );
  const span =
    shares.out_of === null ? shares.sampled : `${shares.sampled} sampled in the last ${shares.out_of}`;
  fill(the("div", "shares"), shares, () => [
    ...(shares.actions.length === 0 ? [make("h3", {}, "No samples of this agent yet")] : []),
    ...column(
      `By action, over ${span}`,
      shares.actions.map(([{ name, colour }, share]) => shareRow([name, share], colour)),
    ),
    ...column(
      "By place",
      shares.places.map((it) => shareRow(it)),
    ),
    ...column(
      "By zone",
      shares.zones.map((it) => shareRow(it)),
    ),
    ...column("Comfort, tolerance, danger", needs),
  ]);
}

/**
 * @param {string} heading
 * @param {HTMLElement[][]} rows
 */
function column(heading, rows) {
  const grid = make("div", { className: "rows" }, ...rows.flat());
  return rows.length === 0 ? [] : [make("section", { ariaLabel: heading }, make("h3", {}, heading), grid)];
}

/**
 * @param {[string, number]} part
 * @param {string} [colour]
 */
function shareRow([name, share], colour) {
  return row(name, bar({ share, colour }), percent(share));
}

/** @param {number} share */
function percent(share) {
  return `${(100 * share).toFixed(0)}%`;
}
