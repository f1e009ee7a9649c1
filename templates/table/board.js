// The map. It fits its window while names can still be read, and beyond that it scrolls.

import { all, button, element, styled } from "./dom.js";
import { cellKey } from "./things.js";

const [SMALLEST_CELL, READABLE_CELL, LARGEST_FITTED_CELL, LARGEST_CELL] = [12, 52, 104, 260];
const ZOOM_STEP = 1.3;
const MARGIN = 1.35;

export class Board {
  #things;
  #map = element("div", "map");
  #window = element("div", "window", this.#map);
  #spots = element("div");
  #extent = { left: 0, top: 0, across: 1, down: 1 };
  #cell = READABLE_CELL;
  /** @type {number | null} */
  #chosenCell = null;

  /** @param {import("./things.js").Things} things */
  constructor(things) {
    this.#things = things;
    const zooms = [
      button("−", () => this.#zoom(this.#cell / ZOOM_STEP)),
      button("Fit", () => this.#zoom(this.#fittedCell() < this.#cell ? this.#fittedCell() : null)),
      button("+", () => this.#zoom(this.#cell * ZOOM_STEP)),
    ];
    [zooms[0].ariaLabel, zooms[2].ariaLabel] = ["Zoom out", "Zoom in"];
    this.node = element("div", "board", this.#window, element("div", "zoom", ...zooms));
    this.#window.tabIndex = -1;
    new ResizeObserver(() => this.#zoom(this.#chosenCell)).observe(this.node);
  }

  /** @param {Picture} picture */
  show({ squares, tokens, rulers }) {
    const places = [...squares, ...tokens.map((token) => ({ ...token, size: 1 }))];
    this.node.hidden = !places.length;
    if (!places.length) return this.#map.replaceChildren();
    const [left, top] = [Math.min(...places.map((p) => p.x)), Math.min(...places.map((p) => p.y))];
    const across = Math.max(...places.map((p) => p.x + p.size)) - left;
    const down = Math.max(...places.map((p) => p.y + p.size)) - top;
    const margin = rulers ? MARGIN : 0.3;
    const before = this.#extent;
    this.#extent = {
      left: left - margin,
      top: top - margin,
      across: across + 2 * margin,
      down: down + 2 * margin,
    };
    styled(this.#map, this.#extent).replaceChildren(
      ...(rulers ? rulersFor(left - 1, top - 1, across + 2, down + 2) : []),
      ...squares.map((each) => placed(this.#things.square(each), each.x, each.y, each.size)),
      ...this.#crowds(tokens),
      this.#spots,
    );
    this.#spots.replaceChildren();
    const [x, y] = [before.left - this.#extent.left, before.top - this.#extent.top];
    this.#window.scrollBy(x * this.#cell, y * this.#cell);
    this.#zoom(this.#chosenCell);
    this.bringIntoView(all(this.#map, ".fresh"));
  }

  /** Marks those of the keys that name cells with nothing in them. @param {string[]} keys */
  offerSpots(keys) {
    const empty = keys.flatMap((key) => {
      const [, x, y] = /^(-?\d+),(-?\d+)$/.exec(key) ?? [];
      return x ? [{ x: Number(x), y: Number(y) }] : [];
    });
    this.#spots.replaceChildren(...empty.map((at) => placed(this.#things.spot(at), at.x, at.y, 1)));
  }

  /** Scrolls to the last of these, unless one is in sight. @param {HTMLElement[]} nodes */
  bringIntoView(nodes) {
    const sight = this.#window.getBoundingClientRect();
    const boxes = nodes.filter((n) => this.#map.contains(n)).map((n) => n.getBoundingClientRect());
    const isSeen = (/** @type {DOMRect} */ box) =>
      box.left >= sight.left &&
      box.right <= sight.right &&
      box.top >= sight.top &&
      box.bottom <= sight.bottom;
    const box = boxes.at(-1);
    if (!box || boxes.some(isSeen)) return;
    this.#window.scrollBy(
      (box.left + box.right - sight.left - sight.right) / 2,
      (box.top + box.bottom - sight.top - sight.bottom) / 2,
    );
  }

  /** Tokens that share a cell shrink into a grid. @param {Token[]} tokens */
  #crowds(tokens) {
    /** @type {Map<string, Token[]>} */
    const cells = new Map();
    for (const token of tokens)
      cells.set(cellKey(token), [...(cells.get(cellKey(token)) ?? []), token]);
    return [...cells.values()].flatMap((crowd) => {
      const across = Math.ceil(Math.sqrt(crowd.length));
      return crowd.map((token, place) => {
        const [x, y] = [(place % across) / across, Math.floor(place / across) / across];
        return placed(this.#things.token(token), token.x + x, token.y + y, 1 / across);
      });
    });
  }

  /** @returns {number} */
  #fittedCell() {
    const { across, down } = this.#extent;
    const { clientWidth, clientHeight } = this.node;
    return Math.floor(Math.min(clientWidth / across, clientHeight / down, LARGEST_FITTED_CELL));
  }

  /** Keeps the same place in the middle. @param {number | null} wanted null follows the map. */
  #zoom(wanted) {
    this.#chosenCell = wanted && Math.max(SMALLEST_CELL, Math.min(wanted, LARGEST_CELL));
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } =
      this.#window;
    const [x, y] = [
      (scrollLeft + clientWidth / 2) / scrollWidth,
      (scrollTop + clientHeight / 2) / scrollHeight,
    ];
    this.#cell = this.#chosenCell ?? Math.max(this.#fittedCell(), READABLE_CELL);
    styled(this.#map, { cell: `${this.#cell}px` }).classList.toggle("far", this.#cell < 40);
    this.#window.scrollTo(
      x * this.#window.scrollWidth - this.#window.clientWidth / 2,
      y * this.#window.scrollHeight - this.#window.clientHeight / 2,
    );
  }
}

/** @param {HTMLElement} node @param {number} x @param {number} y @param {number} size */
const placed = (node, x, y, size) => styled(node, { x, y, size });

/** @param {number} left @param {number} top @param {number} across @param {number} down */
function rulersFor(left, top, across, down) {
  /** @param {number} number @param {number} x @param {number} y */
  const mark = (number, x, y) => placed(element("span", "ruler", `${number}`), x, y, 1);
  return [
    ...Array.from({ length: across }, (_, n) => mark(left + n, left + n, top - 0.7)),
    ...Array.from({ length: down }, (_, n) => mark(top + n, left - 0.7, top + n)),
  ];
}
