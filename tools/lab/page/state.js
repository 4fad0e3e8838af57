// What the parts of the page share.

/** @import { Outline, Inspection, Status, Thing } from "./types.js" */

const shared = {
  /** @type {Status | null} */
  status: null,
  /** @type {Outline} */
  outline: { name: "", needs: [], actions: [], areas: [], dangers: [], ways: [], dials: [], curves: [] },
  /** @type {Thing | null} The selected agent. */
  agent: null,
  /** @type {Inspection | null} */
  inspection: null,
  /** Goes up whenever there may be something new to show, so that a paused page can rest. */
  version: 0,
};

/** @type {Readonly<typeof shared>} It is written through `update`, so that no change goes unshown. */
export const state = shared;

export function changed() {
  shared.version += 1;
}

/**
 * Every part of the page that reads the value is then shown again, even while the world is paused.
 * @template {"status" | "outline" | "agent" | "inspection"} Key
 * @param {Key} key
 * @param {(typeof shared)[Key]} value
 */
export function update(key, value) {
  if (JSON.stringify(value) === JSON.stringify(shared[key])) return;
  shared[key] = value;
  changed();
}

/** @param {Thing | null} agent */
export function select(agent) {
  update("agent", agent);
}
