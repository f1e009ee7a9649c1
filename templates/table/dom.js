// Text from a game only ever enters the page as text, never as markup.

// Light, so that dark text reads on each. A seat's number always goes with its colour.
const SEAT_COLOURS = [
  "#ffd75e",
  "#d9b8ff",
  "#8fe3c0",
  "#ffab91",
  "#9fd3ff",
  "#f7a8cf",
  "#cfe87c",
  "#d9c3a0",
  "#8ee5ee",
  "#b9bdfb",
  "#ffc27d",
  "#d4d8de",
];

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} [kind]
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new TypeError(`the page has no #${id}`);
  return /** @type {T} */ (node);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** @param {string} words @param {() => unknown} act */
export function button(words, act, className = "") {
  const node = Object.assign(element("button", className, words), { type: "button" });
  node.addEventListener("click", act);
  return node;
}

/**
 * @template {HTMLElement} T
 * @param {T} node
 * @param {Record<string, string | number>} variables
 */
export function styled(node, variables) {
  for (const [name, value] of Object.entries(variables)) {
    node.style.setProperty(`--${name}`, `${value}`);
  }
  return node;
}

/** @param {number | null | undefined} seat */
export const seatColour = (seat) =>
  typeof seat === "number" ? SEAT_COLOURS[seat % SEAT_COLOURS.length] : "#fff";

/** @param {number} seat */
export const seatMark = (seat) =>
  styled(element("span", "seat", `${seat + 1}`), { seat: seatColour(seat) });

/** @param {ParentNode} parent @param {string} selector */
export const all = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
