// The scenario as a graph: needs, the actions that satisfy them, and what offers those.

import { fill, the } from "./dom.js";
import { state } from "./state.js";

/** @import { Outline } from "./types.js" */

const HEADINGS = ["Needs", "Actions", "Offered by"];
const ROW_PIXELS = 17;
const LABEL_PIXELS = 170;
const GREY = "#8b94a3";

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

export function showGraph() {
  const [box, { needs, actions, ways }] = [the("div", "graph"), state.outline];
  const width = box.clientWidth - 30;
  fill(box, [needs, ways, width], () => [draw({ needs, actions, ways }, width)]);
}

/**
 * @param {Pick<Outline, "needs" | "actions" | "ways">} outline
 * @param {number} width
 */
function draw({ needs, actions, ways }, width) {
  // A chain is a need, an action and a source. Each column is ordered by the one before, so few lines cross.
  const chains = ways.flatMap(({ needs, action, source }) =>
    (needs.length > 0 ? needs : [null]).map((need) => [need, action, source ?? "(anywhere)"]),
  );
  const needNames = needs.map((it) => it.name);
  const actionNames = following(needNames, chains, 0);
  const columns = [needNames, actionNames, following(actionNames, chains, 1)];
  const height = ROW_PIXELS * Math.max(...columns.map((it) => it.length));
  const left = (/** @type {number} */ column) => (column * (width - LABEL_PIXELS)) / 2;
  const middle = (/** @type {number} */ column, /** @type {string} */ name) => {
    const names = columns[column] ?? [];
    return 30 + ((names.indexOf(name) + 0.5) * height) / names.length;
  };

  const svg = shape("svg", { width, height: height + 34 });
  /** @type {{ element: Element, isOn: (chain: (string | null)[]) => boolean }[]} */
  const parts = [];
  for (const [column, from, to] of distinctLinks(chains)) {
    const [x, y, toX, toY] = [
      left(column) + Math.min(widthOf(from) + 8, LABEL_PIXELS),
      middle(column, from),
      left(column + 1) - 8,
      middle(column + 1, to),
    ];
    const stroke = (column ? actions : needs).find((it) => it.name === from)?.colour ?? GREY;
    const element = shape("path", {
      d: `M${x} ${y}C${(x + toX) / 2} ${y} ${(x + toX) / 2} ${toY} ${toX} ${toY}`,
      stroke,
    });
    parts.push({ element, isOn: (chain) => chain[column] === from && chain[column + 1] === to });
  }
  columns.forEach((names, column) => {
    svg.append(shape("text", { x: left(column), y: 16, class: "heading" }, HEADINGS[column]));
    for (const name of names) {
      const element = shape("text", { x: left(column), y: middle(column, name) }, name);
      const through = chains.filter((chain) => chain[column] === name);
      element.onpointerenter = () =>
        parts.forEach((it) =>
          it.element.classList.toggle("dim", it.element !== element && !through.some(it.isOn)),
        );
      element.onpointerleave = () => parts.forEach((it) => it.element.classList.remove("dim"));
      parts.push({ element, isOn: (chain) => chain[column] === name });
    }
  });
  svg.append(...parts.map((it) => it.element));
  return svg;
}

/** @param {string} name */
function widthOf(name) {
  if (!ruler) return LABEL_PIXELS;
  ruler.font = "12px system-ui, sans-serif";
  return ruler.measureText(name).width;
}

/**
 * The names of the next column, each at the mean height of those that lead to it.
 * @param {string[]} names
 * @param {(string | null)[][]} chains
 * @param {number} column
 */
function following(names, chains, column) {
  const groups = [...Map.groupBy(chains, (chain) => chain[column + 1] ?? "")];
  const height = (/** @type {(string | null)[]} */ chain) =>
    chain[column] ? names.indexOf(chain[column]) : names.length;
  const means = groups.map(([name, group]) => ({
    name,
    mean: group.reduce((sum, it) => sum + height(it), 0) / group.length,
  }));
  return means.sort((a, b) => a.mean - b.mean).map((it) => it.name);
}

/** @param {(string | null)[][]} chains */
function distinctLinks(chains) {
  /** @type {Map<string, [number, string, string]>} */
  const links = new Map();
  for (const chain of chains) {
    for (const column of [0, 1]) {
      const [from, to] = chain.slice(column);
      if (from && to) links.set(JSON.stringify([column, from, to]), [column, from, to]);
    }
  }
  return links.values();
}

/**
 * @param {"svg" | "text" | "path"} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}
