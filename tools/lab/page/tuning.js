// Sliders for the scenario's parameters and for the selected agent's personality.

import { fill, make, the } from "./dom.js";
import { Slider } from "./slider.js";
import { changed, state } from "./state.js";

/** @import { Dial } from "./types.js" */

/** With no more matches than this, every group is open. */
const FEW_MATCHES = 40;
const RATE = /** @type {const} */ ({ low: 0, high: 4, unit: "plain" });
const LIKE = /** @type {const} */ ({ low: -1, high: 1, unit: "plain" });

const filter = the("input", "filter");
/** @type {Map<string, Slider>} By path; only those of groups that have been opened. */
const parameters = new Map();
/** @type {Map<string, HTMLImageElement>} Likewise, those of response curves. */
const plots = new Map();
/** @type {Slider[]} */
let traits = [];

filter.oninput = changed;

export function showParameters() {
  const words = filter.value.toLowerCase().split(/\s+/);
  /** @param {{ path: string }} entry */
  const matches = ({ path }) => words.every((word) => path.toLowerCase().includes(word));
  const [dials, curves] = [state.outline.dials.filter(matches), state.outline.curves.filter(matches)];
  fill(
    the("div", "dials"),
    [...dials, ...curves].map((entry) => entry.path),
    () => {
      parameters.clear();
      plots.clear();
      const groups = Map.groupBy(
        dials,
        ({ path }) => /^(clock|choice|[^.]+\.("(\\.|[^"])*"|[^.]+)(?=\.)|[^.]+)/.exec(path)?.[0] ?? "",
      );
      // A curve through points has a plot, though no slider.
      for (const { path } of curves) groups.set(path, groups.get(path) ?? []);
      return [...groups].map(([name, members]) => group(name, members, dials.length <= FEW_MATCHES));
    },
  );
  for (const { path, value } of dials) parameters.get(path)?.show(value);
  for (const { path, svg } of state.outline.curves) {
    const [plot, src] = [plots.get(path), `data:image/svg+xml,${encodeURIComponent(svg)}`];
    if (plot && plot.src !== src) plot.src = src;
  }
}

/**
 * @param {string} name
 * @param {Dial[]} dials
 * @param {boolean} open
 */
function group(name, dials, open) {
  const details = make("details", { open }, make("summary", {}, name));
  const build = () => {
    if (state.outline.curves.some((curve) => curve.path === name)) {
      const plot = make("img", { alt: `The shape of ${name}` });
      plots.set(name, plot);
      details.append(plot);
    }
    for (const dial of dials) {
      const slider = new Slider(dial.path.slice(name.length + 1), dial.path, dial, { path: dial.path });
      parameters.set(dial.path, slider);
      details.append(slider.element);
    }
    changed();
  };
  details.addEventListener("toggle", build, { once: true });
  return details;
}

export function showPersonality() {
  if (!state.inspection) return fill(the("div", "personality"), null, () => []);
  const { name: who, needs, likes } = state.inspection;
  // As in a file, a name that is both means the need.
  const actions = state.outline.actions
    .map(({ name }, id) => ({ name, like: likes[id] ?? 0 }))
    .filter((action) => state.outline.needs.every((need) => need.name !== action.name));
  const sections = /** @type {const} */ ([
    ["How fast its needs rise", "rates", RATE, needs.map((it) => ({ name: it.name, value: it.rate }))],
    [
      "How it likes to serve each need",
      "likes",
      LIKE,
      needs.map((it) => ({ name: it.name, value: it.like })),
    ],
    ["How it likes each action", "likes", LIKE, actions.map((it) => ({ name: it.name, value: it.like }))],
  ]);
  const all = sections.flatMap((section) => section[3]);
  fill(the("div", "personality"), [who, all.map((it) => it.name)], () => {
    traits = [];
    return sections.flatMap(([heading, table, bounds, rows]) => {
      const sliders = rows.map(
        ({ name, value }) => new Slider(name, `${table}.${name}`, { ...bounds, value }, { who, table, name }),
      );
      traits.push(...sliders);
      return [make("h3", {}, heading), ...sliders.map((it) => it.element)];
    });
  });
  all.forEach(({ value }, at) => traits[at]?.show(value));
}
