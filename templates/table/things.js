// Squares, tokens and cards. Each is a button that shows its printed face, or else its name.

import { element, seatColour, seatMark, styled } from "./dom.js";

const LISTS = ["squares", "tokens", "captions", "piles", "readouts", "cards"];
// A card with no printed face is wider than a real one, to leave room for its name.
const CARD_ASPECT = 0.9;

/** Undoes generator/simulate/packed_pictures.py.
 * @param {any[]} parts @param {number} index @returns {any} */
export function unpack(parts, index) {
  const part = parts[index];
  if (typeof part === "string") return part;
  if (Array.isArray(part)) return part.map((item) => unpack(parts, item));
  const lists = LISTS.filter((name) => name in part).map((name) => [
    name,
    unpack(parts, part[name]),
  ]);
  return { ...part, ...Object.fromEntries(lists) };
}

/** @param {{x: number, y: number}} place */
export const cellKey = ({ x, y }) => `${x},${y}`;

/** @param {Thing} thing */
export function faceOf({ face, label = "" }) {
  const node = face
    ? Object.assign(element("img", "face"), { src: face.address, alt: label, draggable: false })
    : element("span", label ? "face plain" : "face back", label);
  return styled(node, { aspect: face?.aspect ?? CARD_ASPECT });
}

/** Keeps each thing's node from one picture to the next, so that only what changed is redrawn. */
export class Things {
  /** @type {WeakMap<Element, {thing: Thing, keys: string[]}>} */
  about = new WeakMap();
  /** @type {Map<string, HTMLElement>} */
  #earlier = new Map();
  /** @type {Map<string, HTMLElement>} */
  #drawn = new Map();

  nextPicture() {
    [this.#earlier, this.#drawn] = [this.#drawn, new Map()];
  }

  /** @param {Square} square */
  square(square) {
    const { label = "", note, seat, colour, face } = square;
    const node = this.#node("square", square, [square.key, cellKey(square)], [square, note]);
    node.append(face ? (node.firstChild ?? faceOf(square)) : element("span", "name", label));
    if (seat !== undefined) node.append(seatMark(seat));
    return styled(noted(node, note), { colour, ink: inkOn(colour) });
  }

  /** @param {Token} token */
  token(token) {
    const { label = "", note, seat, face } = token;
    const node = this.#node("token", token, [token.key, cellKey(token)], { ...token, note: "" });
    if (face) node.append(node.firstChild ?? faceOf(token));
    const isLetter = !face && [...label].length <= 2;
    node.append(element("span", isLetter ? "letter" : "name", label));
    if (seat !== undefined && !isLetter) node.append(seatMark(seat));
    return noted(node, note);
  }

  /** @param {PileCard} card @param {Pile} pile */
  card(card, pile) {
    const identity = [pile.name, pile.seat, card.label, card.face];
    const node = this.#node("card", card, [card.key], identity, card.copies);
    node.append(node.firstChild ?? faceOf(card));
    node.classList.toggle("stack", card.copies > 1);
    if (card.copies > 1) node.append(element("span", "copies", `${card.copies}`));
    return styled(noted(node, card.note), { aspect: card.face?.aspect ?? CARD_ASPECT });
  }

  /** An empty cell that can be picked. @param {{x: number, y: number}} place */
  spot(place) {
    const node = Object.assign(element("button", "thing spot"), { type: "button" });
    node.ariaLabel = `The empty place at ${cellKey(place)}`;
    this.about.set(node, { thing: {}, keys: [cellKey(place)] });
    return node;
  }

  /** The node, with nothing in it but any picture that it had.
   * @param {string} kind @param {Thing | Token} thing @param {(string | undefined)[]} keys
   * @param {unknown} identity */
  #node(kind, thing, keys, identity, copies = 1) {
    let name = JSON.stringify([kind, identity]);
    while (this.#drawn.has(name)) name += "+";
    const kept = this.#earlier.get(name);
    const node = kept ?? Object.assign(element("button"), { type: "button" });
    this.#drawn.set(name, node);
    node.className = `thing ${kind}${kept || !this.#earlier.size ? "" : " fresh"}`;
    node.replaceChildren(...node.querySelectorAll("img"));
    const words = [
      thing.label || (kind === "card" ? "Face down" : kind),
      thing.seat !== undefined && `seat ${thing.seat + 1}`,
      "x" in thing && `at ${cellKey(thing)}`,
      copies > 1 && `${copies} of them`,
      thing.note,
    ];
    node.ariaLabel = words.filter(Boolean).join(", ");
    this.about.set(node, { thing, keys: keys.filter((key) => key !== undefined) });
    return styled(node, { seat: seatColour(thing.seat) });
  }
}

/** @param {HTMLElement} node @param {string} [note] */
function noted(node, note) {
  if (note) node.append(element("span", "tag", note));
  return node;
}

/** @param {string} colour */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue < 140 ? "#fff" : "#11151c";
}
