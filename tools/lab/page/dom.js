// Makes and finds elements. Text always goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export function the(tag, id) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Builds an element's children again only when `data` has changed, so that clicks and focus last.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function fill(element, data, children) {
  const key = JSON.stringify(data);
  // A click is lost if its button is replaced between the press and the release.
  if (shown.get(element) !== key && !element.querySelector("button:active")) {
    shown.set(element, key);
    element.replaceChildren(...children());
  }
}

/**
 * Parts laid end to end, each a share of the width.
 * @param {{ share: number, zone?: string, colour?: string }[]} parts
 */
export function bar(...parts) {
  const pieces = parts.map(({ share, zone = "", colour = "" }) => {
    const piece = make("i", { className: zone });
    Object.assign(piece.style, { width: `${100 * Math.min(Math.max(share, 0), 1)}%`, background: colour });
    return piece;
  });
  return make("span", { className: "bar" }, ...pieces);
}

/**
 * The three cells of a row in a `.rows` grid.
 * @param {string} name
 * @param {HTMLElement} middle
 * @param {string} figure
 */
export function row(name, middle, figure) {
  return [make("span", { title: name }, name), middle, make("span", {}, figure)];
}

/** @param {string} colour */
export function swatch(colour) {
  const dot = make("span", { className: "swatch" });
  dot.style.background = colour;
  return dot;
}

export const ZONES = ["comfort", "tolerance", "danger"];
