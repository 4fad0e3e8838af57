// Moving about the map, and pointing at things on it.

import { act, ask } from "./ask.js";
import { openCard } from "./card.js";
import { fill, make, the } from "./dom.js";
import { paint } from "./paint.js";
import { changed, select, state } from "./state.js";

/** @import { Point, View } from "./types.js" */

const MARGIN_PIXELS = 70;
const PICK_PIXELS = 22;
const DRAG_PIXELS = 4;
/** Pixels to the metre. */
const SCALES = { least: 1e-4, most: 400, fitted: 60 };

const canvas = the("canvas", "map");
const areas = the("select", "area");
/** @type {{ ground: View, centre: Point, scale: number } | null} None until it has been fitted. */
let camera = null;
/** @type {string | null} The kind of danger that the next click places. */
let placing = null;
let draggedPixels = 0;
/** The map goes to the selected agent when that or its area changes, and otherwise stays where it was put. */
let followed = "";

the("button", "fit").onclick = areas.onchange = refit;
canvas.addEventListener("pointerdown", ({ pointerId }) => {
  draggedPixels = 0;
  canvas.setPointerCapture(pointerId);
});
canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
  if (!camera || buttons === 0) return;
  draggedPixels += Math.hypot(movementX, movementY);
  camera.centre = [camera.centre[0] - movementX / camera.scale, camera.centre[1] - movementY / camera.scale];
  changed();
});
canvas.addEventListener("wheel", zoom, { passive: false });
canvas.onclick = act(async (/** @type {MouseEvent} */ { offsetX, offsetY }) => {
  if (!camera || draggedPixels > DRAG_PIXELS) return;
  const [view, at, kind] = [camera.ground, inWorld(offsetX, offsetY), placing];
  if (kind !== null) {
    placing = null;
    await ask("edit", { to: "place_danger", kind, view, at });
    return;
  }
  const [thing = null, isAgent = false] =
    (await ask("pick", { view, at, within: PICK_PIXELS / camera.scale })) ?? [];
  if (isAgent) select(thing);
  else openCard(thing);
});

export async function showMap() {
  showTools();
  const following = JSON.stringify([state.inspection?.name, state.inspection?.area, state.outline.areas]);
  if (state.inspection && following !== followed) areas.selectedIndex = state.inspection.area;
  followed = following;
  if (!state.status) return;
  const area = Math.max(areas.selectedIndex, 0);
  if (state.status.agents === 0 || camera?.ground.area !== area) camera = null;
  const { ground, scale } = (camera ??= await fitted(area));
  const view = { ...ground, low: inWorld(0, 0), high: inWorld(canvas.clientWidth, canvas.clientHeight) };
  paint(canvas, await ask("map", { view, agent: state.agent }), view.low, scale);
}

function showTools() {
  const { areas: names, dangers } = state.outline;
  fill(areas, names, () => names.map((name) => make("option", {}, name)));
  areas.hidden = names.length < 2;
  canvas.className = placing === null ? "" : "placing";
  const kinds = state.status?.is_recording ? [] : dangers;
  fill(the("span", "dangers"), [kinds, placing], () =>
    kinds.map((kind) => {
      const onclick = () => {
        placing = placing === kind ? null : kind;
        changed();
      };
      return make("button", { onclick, ariaPressed: String(placing === kind) }, `Place ${kind}`);
    }),
  );
}

function refit() {
  camera = null;
  changed();
}

/** @param {number} area */
async function fitted(area) {
  const ground = await ask("extent", { area });
  const [[left, top], [right, bottom]] = [ground.low, ground.high];
  const room = (/** @type {number} */ pixels) => Math.max(pixels - 2 * MARGIN_PIXELS, 0.8 * pixels, 1);
  const scale = Math.min(
    room(canvas.clientWidth) / (right - left),
    room(canvas.clientHeight) / (bottom - top),
    SCALES.fitted,
  );
  return { ground, scale, centre: /** @type {Point} */ ([(left + right) / 2, (top + bottom) / 2]) };
}

/** @param {WheelEvent} event */
function zoom(event) {
  event.preventDefault();
  if (!camera) return;
  const before = inWorld(event.offsetX, event.offsetY);
  camera.scale = Math.min(Math.max(camera.scale * Math.exp(-event.deltaY / 500), SCALES.least), SCALES.most);
  const after = inWorld(event.offsetX, event.offsetY);
  camera.centre = [camera.centre[0] + before[0] - after[0], camera.centre[1] + before[1] - after[1]];
  changed();
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
function inWorld(x, y) {
  const { centre, scale } = camera ?? { centre: /** @type {Point} */ ([0, 0]), scale: 1 };
  return [
    centre[0] + (x - canvas.clientWidth / 2) / scale,
    centre[1] + (y - canvas.clientHeight / 2) / scale,
  ];
}
