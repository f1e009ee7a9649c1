// Draws a picture of a game, for the table and for a report alike.

import { Board } from "./board.js";
import { all, button, element, seatColour, seatMark, styled } from "./dom.js";
import { Things } from "./things.js";

const MOST_SPREAD = 5;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Felt {
  #things = new Things();
  #board = new Board(this.#things);
  #rivals = element("div", "rivals");
  #middle = element("div", "middle");
  #own = element("div", "own");
  /** Whether each long pile is spread out, once it has been opened or offered.
   * @type {Map<string, boolean>} */
  #spread = new Map();

  /** @param {HTMLElement} node */
  constructor(node) {
    this.node = node;
    node.classList.add("felt");
    node.append(this.#rivals, this.#board.node, this.#middle, this.#own);
    node.addEventListener("keydown", (event) => this.#moveFocus(event));
  }

  /** @param {Picture} picture @param {Seating} seating */
  show(picture, { names, player, viewer }) {
    const focused = document.activeElement;
    this.#things.nextPicture();
    const seats = names.map((name, seat) => {
      const heading = element("h3", "", seatMark(seat), name);
      const panel = element("section", "place", ...this.#holdings(picture, seat, heading));
      panel.ariaLabel = `Seat ${seat + 1}`;
      panel.classList.toggle("to-play", seat === player);
      return styled(panel, { seat: seatColour(seat) });
    });
    // Seats with only a name and a score stay in one row, which leaves more room for a map.
    const near = picture.piles.some((pile) => pile.seat === viewer) ? viewer : null;
    const first = near === null ? 0 : near + 1;
    this.#rivals.replaceChildren(...seats.slice(first), ...seats.slice(0, near ?? 0));
    this.#own.replaceChildren(...(near === null ? [] : [seats[near]]));
    this.#middle.replaceChildren(...this.#holdings(picture, undefined));
    this.node.classList.toggle("mapped", picture.squares.length + picture.tokens.length > 0);
    this.#board.show(picture);
    this.offer([], [], []);
    if (focused instanceof HTMLElement && this.node.contains(focused))
      focused.focus({ preventScroll: true });
  }

  /** Lights up what can be picked next, what has been, and what a hint points to.
   * @param {string[]} open @param {string[]} picked @param {string[]} hinted */
  offer(open, picked, hinted) {
    this.#board.offerSpots([]);
    const drawn = new Set(this.#pickable().flatMap((node) => this.keysOf(node)));
    this.#board.offerSpots([...new Set([...open, ...picked])].filter((key) => !drawn.has(key)));
    const claimed = new Set();
    // A token and the square beneath it share a key, and the keyboard stops only at the token.
    for (const node of this.#pickable().reverse()) {
      const keys = this.keysOf(node);
      for (const [mark, wanted] of Object.entries({ open, picked, hinted })) {
        node.classList.toggle(
          mark,
          keys.some((key) => wanted.includes(key)),
        );
      }
      const stop = keys.find((key) => [...open, ...picked].includes(key) && !claimed.has(key));
      node.tabIndex = stop ? 0 : -1;
      node.classList.toggle("beneath", !stop);
      if (stop) claimed.add(stop);
    }
    if (!claimed.size) all(this.node, ".thing")[0]?.setAttribute("tabindex", "0");
    for (const pile of all(this.node, ".pile:has(.card.open)")) this.#setSpread(pile, true);
    this.#board.bringIntoView(all(this.node, hinted.length ? ".hinted" : ".open"));
  }

  /** @param {Element} node */
  keysOf(node) {
    return this.#things.about.get(node)?.keys ?? [];
  }

  /** @param {EventTarget | null} target */
  thingAt(target) {
    const node = target instanceof Element && target.closest(".thing, .pile-key");
    return node ? this.#things.about.get(node) : undefined;
  }

  #pickable() {
    return all(this.node, ".thing, .pile-key");
  }

  /** @param {Picture} picture @param {number | undefined} seat @param {Node[]} heading */
  #holdings({ piles, readouts, captions }, seat, ...heading) {
    const figures = readouts
      .filter((each) => each.seat === seat)
      .map(({ name, value }) =>
        element("span", "readout", element("b", "", `${value}`), ` ${name}`),
      );
    const lines = captions.flatMap((caption) => {
      const [, number, rest] = /^(?:Player|Seat) (\d+): (.*)/.exec(caption) ?? [];
      const owner = number ? Number(number) - 1 : undefined;
      return owner === seat ? [element("span", "caption", rest ?? caption)] : [];
    });
    const facts = [...heading, ...figures, ...lines];
    const own = piles.filter((pile) => pile.seat === seat).map((pile) => this.#pile(pile));
    return [...(facts.length ? [element("div", "facts", ...facts)] : []), ...own];
  }

  /** @param {Pile} pile */
  #pile(pile) {
    const size = pile.cards.reduce((sum, card) => sum + card.copies, 0);
    // The top card is drawn last, so that it lies on the others.
    const cards = [...pile.cards].reverse().map((card) => this.#things.card(card, pile));
    const name = element("div", "pile-name", `${pile.name} `, element("b", "", `${size}`));
    const node = element("div", "pile", name, element("div", "cards", ...cards));
    [node.role, node.ariaLabel] = ["group", pile.name];
    const id = `${pile.seat} ${pile.name}`;
    node.dataset.pile = id;
    if (pile.key) {
      const handle = button(`Pick ${pile.name}`, () => {}, "pile-key");
      this.#things.about.set(handle, { thing: {}, keys: [pile.key] });
      name.append(handle);
    }
    if (cards.length > MOST_SPREAD) {
      name.append(button("", () => this.#setSpread(node, node.matches(".tucked")), "spreader"));
      this.#setSpread(node, this.#spread.get(id) ?? false);
    }
    return node;
  }

  /** @param {HTMLElement} pile @param {boolean} isSpread */
  #setSpread(pile, isSpread) {
    this.#spread.set(pile.dataset.pile ?? "", isSpread);
    pile.classList.toggle("tucked", !isSpread);
    pile.querySelector(".spreader")?.replaceChildren(isSpread ? "Gather" : "Spread");
  }

  /** An arrow goes to the nearest thing that way. @param {KeyboardEvent} event */
  #moveFocus(event) {
    const [from, way] = [event.target, ARROWS[event.key]];
    if (!(way && from instanceof HTMLElement && from.matches(".thing"))) return;
    const start = from.getBoundingClientRect();
    const ahead = all(this.node, ".thing").flatMap((node) => {
      const box = node.getBoundingClientRect();
      const [x, y] = [box.x - start.x, box.y - start.y];
      const [along, aside] = [x * way[0] + y * way[1], Math.abs(x * way[1] + y * way[0])];
      return along > start.width / 8 ? [{ node, distance: along + 3 * aside }] : [];
    });
    ahead
      .reverse()
      .sort((a, b) => a.distance - b.distance)[0]
      ?.node.focus();
    event.preventDefault();
    event.stopPropagation();
  }
}
