// One agent's actions along the time, as a picture that can be pointed at.

import { make } from "./dom.js";
import { visit } from "./visit.js";

/** @import { Population, Resident } from "./types.js" */

const HEIGHT = 16;
const LOOKS = {
  walking: { inset: 6, opacity: 0.8 },
  idling: { inset: 2, opacity: 0.3 },
  performing: { inset: 2, opacity: 1 },
};
const ODDITY = "#f0665e";
const PRESENT = "#e6eaf1";

/**
 * @param {Resident} resident
 * @param {Population} population
 * @param {number} width
 */
export function strip({ agent, name, strip: pieces, oddities }, { times: [from, to], now, actions }, width) {
  const canvas = make("canvas", { width, height: HEIGHT, role: "img", ariaLabel: `What ${name} did` });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const pixel = (/** @type {number} */ time) => Math.round(((time - from) / (to - from)) * (width - 1));
  for (const [left, right, action, stage] of pieces) {
    const { inset, opacity } = LOOKS[stage];
    Object.assign(pen, { fillStyle: actions[action]?.colour, globalAlpha: opacity });
    pen.fillRect(left, inset, right - left, HEIGHT - 2 * inset);
  }
  Object.assign(pen, { fillStyle: ODDITY, strokeStyle: PRESENT, globalAlpha: 1 });
  for (const time of oddities.filter((it) => it >= from && it <= to)) {
    const mark = new Path2D(`M${pixel(time) - 5} 0h10l-5 8z`);
    pen.fill(mark);
    pen.stroke(mark);
  }
  pen.fillStyle = PRESENT;
  pen.fillRect(pixel(now), 0, 1, HEIGHT);

  canvas.onclick = ({ offsetX }) => visit(agent, from + ((to - from) * offsetX) / width);
  canvas.onpointermove = ({ offsetX }) => {
    const piece = pieces.find(([left, right]) => left <= offsetX && offsetX < right);
    canvas.title = piece ? `${actions[piece[2]]?.name} (${piece[3]})` : "";
  };
  return canvas;
}
