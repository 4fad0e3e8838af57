// Paints the map.

import { state } from "./state.js";

/** @import { Label, Point, Scene } from "./types.js" */

const INK = {
  grid: "#1a202b",
  floor: "#263042",
  costly: "#3d3a2a",
  wall: "#8d99ae",
  path: "#3a4456",
  object: "#6c7a93",
  name: "#e6eaf1",
  faint: "#a0aaba",
  accent: "#6fb4ff",
};
const LINE_PIXELS = 13;
const LABEL_GAP_PIXELS = 4;
/** More agents than this are dots. */
const ROUND_AGENTS = 1500;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {Point} corner The point of the world that is at the top left.
 * @param {number} scale Pixels to the metre.
 */
export function paint(canvas, scene, corner, scale) {
  [canvas.width, canvas.height] = [
    canvas.clientWidth * devicePixelRatio,
    canvas.clientHeight * devicePixelRatio,
  ];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  const painter = new Painter(pen, corner, scale);
  painter.grid();
  painter.floor(scene);
  painter.ground(scene);
  painter.agents(scene);
  painter.labels(scene.labels);
}

class Painter {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Point} corner
   * @param {number} scale
   */
  constructor(pen, corner, scale) {
    this.pen = pen;
    this.corner = corner;
    this.scale = scale;
    /** The radius of a thing. */
    this.size = Math.min(Math.max(0.4 * scale, 2), 7);
    pen.font = "11px system-ui, sans-serif";
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  pixel([x, y]) {
    return [(x - this.corner[0]) * this.scale, (y - this.corner[1]) * this.scale];
  }

  grid() {
    const { pen, scale } = this;
    const { clientWidth: width, clientHeight: height } = pen.canvas;
    const metres = 10 ** Math.ceil(Math.log10(24 / scale));
    const step = metres * scale;
    const [left, top] = this.pixel([0, 0]);
    pen.fillStyle = INK.grid;
    for (let x = left % step; x < width; x += step) pen.fillRect(Math.round(x), 0, 1, height);
    for (let y = top % step; y < height; y += step) pen.fillRect(0, Math.round(y), width, 1);
    pen.fillStyle = INK.faint;
    pen.fillRect(12, height - 12, step, 2);
    pen.fillText(`${metres} m`, 12, height - 17);
  }

  /** @param {Scene} scene */
  floor({ floor, solids, walls }) {
    const costing = (/** @type {boolean} */ more) =>
      floor.filter((it) => it[1] > 1 === more).map((it) => it[0]);
    this.shapes(costing(false), INK.floor);
    this.shapes(costing(true), INK.costly);
    this.shapes(solids, INK.wall);
    this.lines(walls, INK.wall, 3);
  }

  /** @param {Scene} scene */
  ground({ zones, paths, portals, dangers, objects }) {
    const { pen, size } = this;
    for (const [name, [from, to]] of zones) {
      const [[x, y], [otherX, otherY]] = [this.pixel(from), this.pixel(to)];
      pen.fillStyle = "#6fb4ff10";
      pen.fillRect(x, y, otherX - x, otherY - y);
      if (pen.measureText(name).width + 10 > Math.abs(otherX - x)) continue;
      pen.fillStyle = "#6fb4ffa0";
      pen.fillText(name, Math.min(x, otherX) + 5, Math.min(y, otherY) + 14);
    }
    this.lines(paths, INK.path, 1.5);
    for (const portal of portals) this.ring(portal, size, "#c79bff");
    for (const [at, radius] of dangers) {
      this.disc(at, radius * this.scale, "#f0665e38");
      this.disc(at, size, "#f0665e");
    }
    pen.fillStyle = INK.object;
    for (const object of objects) this.square(object, size);
  }

  /** @param {Scene} scene */
  agents({ agents, routes, selected }) {
    const { pen, size } = this;
    pen.setLineDash([4, 4]);
    this.lines(routes, "#a0aaba60", 1);
    this.lines([selected], INK.accent, 2);
    pen.setLineDash([]);
    for (const [x, y, action] of agents) {
      const colour = state.outline.actions[action]?.colour ?? INK.faint;
      if (agents.length > ROUND_AGENTS) {
        pen.fillStyle = colour;
        this.square([x, y], size * 0.7);
      } else {
        this.disc([x, y], size + 1, colour);
      }
    }
    if (selected[0]) this.ring(selected[0], size + 5, INK.name);
  }

  /**
   * Agents are named above and objects below. A label that would cover another is left out.
   * @param {Label[]} labels
   */
  labels(labels) {
    const { pen, size } = this;
    /** @type {DOMRect[]} */
    const taken = [];
    const rank = (/** @type {Label} */ it) => (it.name === state.inspection?.name ? 2 : Number(it.is_agent));
    pen.textAlign = "center";
    for (const { at, name, detail, is_agent: isAgent } of labels.toSorted((a, b) => rank(b) - rank(a))) {
      const [[x, y], lines] = [this.pixel(at), [name, ...detail.split("\n")].filter(Boolean)];
      const [width, height] = [
        Math.max(...lines.map((it) => pen.measureText(it).width)) + LABEL_GAP_PIXELS,
        lines.length * LINE_PIXELS,
      ];
      const box = new DOMRect(x - width / 2, isAgent ? y - size - 8 - height : y + size + 3, width, height);
      if (
        taken.some(
          (it) => it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom,
        )
      )
        continue;
      taken.push(box);
      lines.forEach((line, index) => {
        pen.fillStyle = index === 0 ? (isAgent ? INK.name : INK.faint) : isAgent ? INK.accent : "#e7b84f";
        pen.fillText(line, x, box.top + (index + 0.8) * LINE_PIXELS);
      });
    }
  }

  /**
   * @param {Point[][]} lines
   * @param {string} colour
   * @param {number} width
   */
  lines(lines, colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke(this.path(lines));
  }

  /**
   * As one path, so that no seam shows between neighbours.
   * @param {Point[][]} outlines
   * @param {string} colour
   */
  shapes(outlines, colour) {
    Object.assign(this.pen, { fillStyle: colour }).fill(this.path(outlines));
  }

  /** @param {Point[][]} lines */
  path(lines) {
    const path = new Path2D();
    for (const line of lines)
      line.forEach((point, index) => path[index ? "lineTo" : "moveTo"](...this.pixel(point)));
    return path;
  }

  /**
   * @param {Point} at
   * @param {number} radius
   */
  square(at, radius) {
    const [x, y] = this.pixel(at);
    this.pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} colour
   */
  disc(at, radius, colour) {
    Object.assign(this.pen, { fillStyle: colour }).fill(this.circle(at, radius));
  }

  /**
   * @param {Point} at
   * @param {number} radius
   * @param {string} colour
   */
  ring(at, radius, colour) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: 2 }).stroke(this.circle(at, radius));
  }

  /**
   * @param {Point} at
   * @param {number} radius
   */
  circle(at, radius) {
    const path = new Path2D();
    path.arc(...this.pixel(at), radius, 0, 2 * Math.PI);
    return path;
  }
}
