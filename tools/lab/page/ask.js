// Sends requests to the lab, and shows their errors and messages.

import { the } from "./dom.js";
import { changed } from "./state.js";

/** @import { Requests } from "./types.js" */

const MESSAGE_LASTS_MS = 6000;

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} details
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, details = {}) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ ask: name, ...details });
  const response = await fetch("ask", { method: "POST", headers, body }).catch(() => {
    throw new Error("The lab has ended. Start it again from the command line.");
  });
  if (!response.ok) throw new Refusal(await response.text());
  return /** @type {Promise<Requests[Name][1]>} */ (response.json());
}

/** The lab heard the request, and said no. */
export class Refusal extends Error {}

let messageTimer = 0;

/** @param {unknown} message Words, or an error. */
export function showMessage(message) {
  const line = the("p", "message");
  line.textContent = message instanceof Error ? message.message : String(message);
  line.hidden = false;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => (line.hidden = true), MESSAGE_LASTS_MS);
}

/**
 * A handler for something that the designer does.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<unknown>} work
 * @returns {(...given: Arguments) => void}
 */
export function act(work) {
  return (...given) =>
    void work(...given)
      .catch(showMessage)
      .finally(changed);
}

/**
 * As `act`, for a slider. While one value is on its way, only the latest of the next waits.
 * @template Value
 * @param {(value: Value) => Promise<unknown>} work
 * @returns {(value: Value) => void}
 */
export function actOnLatest(work) {
  /** @type {Value[]} */
  const queue = [];
  const drain = act(async () => {
    for (let value = queue[0]; value !== undefined; value = queue[0]) {
      await work(value).catch(showMessage);
      queue.shift();
      changed();
    }
  });
  return (value) => {
    queue.splice(1, Infinity, value);
    if (queue.length === 1) drain();
  };
}
