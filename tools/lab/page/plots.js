// The selected agent's curves and timeline, which the lab draws.

import { ask } from "./ask.js";
import { fill, make, swatch, the } from "./dom.js";
import { changed, state } from "./state.js";

/** @import { Size, Swatch } from "./types.js" */

/** @type {Set<string>} The names whose curves are switched off. */
const hidden = new Set();
const reach = the("select", "reach");

reach.onchange = changed;

export async function showCurves() {
  const [canvas, { agent }] = [the("div", "curves-plot"), state];
  if (agent === null) return clear(canvas, the("div", "legend"));
  const options = { size: sizeOf(canvas), samples: Number(reach.value), hidden: [...hidden] };
  const { svg, legend } = await ask("curves", { agent, options });
  fill(the("div", "legend"), [legend, [...hidden]], () => legend.map(legendEntry));
  await showImage(canvas, svg, "Curves of need, motivation and activation");
}

export async function showTimeline() {
  const [canvas, { agent }] = [the("div", "timeline-plot"), state];
  if (agent === null) return clear(canvas, the("ol", "diary"));
  const { svg, lines } = await ask("timeline", { agent, size: sizeOf(canvas) });
  fill(the("ol", "diary"), lines, () =>
    lines.map(([time, words]) => make("li", {}, make("time", {}, time), words)),
  );
  await showImage(canvas, svg, "The actions of the last 24 hours");
}

/**
 * @param {HTMLElement} canvas
 * @param {HTMLElement} list
 */
function clear(canvas, list) {
  canvas.replaceChildren();
  fill(list, null, () => []);
}

/** @param {Swatch} entry */
function legendEntry({ name, colour }) {
  const onclick = () => {
    if (!hidden.delete(name)) hidden.add(name);
    changed();
  };
  return make("button", { onclick, ariaPressed: String(!hidden.has(name)) }, swatch(colour), name);
}

/**
 * @param {HTMLElement} canvas
 * @returns {Size}
 */
function sizeOf(canvas) {
  return [canvas.clientWidth, canvas.clientHeight];
}

/**
 * As an image, in which nothing can run.
 * @param {HTMLElement} canvas
 * @param {string} svg
 * @param {string} alt
 */
async function showImage(canvas, svg, alt) {
  const image = make("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  canvas.replaceChildren(image);
}
