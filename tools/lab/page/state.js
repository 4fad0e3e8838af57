// What the parts of the page share.

/** @import { Outline, Inspection, Status, Thing } from "./types.js" */

export const state = {
  /** @type {Status | null} */
  status: null,
  /** @type {Outline} */
  outline: { name: "", needs: [], actions: [], areas: [], dangers: [], ways: [], dials: [] },
  /** @type {Thing | null} The selected agent. */
  agent: null,
  /** @type {Inspection | null} */
  inspection: null,
  /** Goes up whenever there may be something new to show, so that a paused page can rest. */
  version: 0,
};

export function changed() {
  state.version += 1;
}

/** @param {Thing | null} agent */
export function select(agent) {
  state.agent = agent;
  changed();
}
