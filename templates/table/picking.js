// Narrows the legal moves down, one pick at a time.

export class Picking {
  /** @type {string[]} */
  picked = [];
  /** @type {Offer | undefined} */
  hint;

  /** @param {Offer[]} offers */
  constructor(offers) {
    this.offers = offers;
  }

  /** The moves that begin with what has been picked. */
  get possible() {
    return this.offers.filter(({ clicks }) => this.picked.every((key, at) => key === clicks[at]));
  }

  /** The moves that need no more picks. */
  get ready() {
    return this.possible.filter(({ clicks }) => clicks.length === this.picked.length);
  }

  get open() {
    return [...new Set(this.possible.flatMap(({ clicks }) => clicks[this.picked.length] ?? []))];
  }

  /**
   * A first pick never makes a move, so that a card can be read before it is played.
   * @param {string[]} keys Those of the thing that was clicked.
   * @returns {Offer | boolean} The move to make, or else whether the thing counted as a pick.
   */
  pick(keys) {
    const open = this.open;
    const next = keys.find((key) => open.includes(key));
    if (next) {
      this.picked.push(next);
      return (this.picked.length > 1 && this.#onlyMove) || true;
    }
    if (keys.includes(this.picked.at(-1) ?? "")) {
      if (this.#onlyMove) return this.#onlyMove;
      this.picked.pop();
      return true;
    }
    const first = keys.find((key) => this.offers.some(({ clicks }) => clicks[0] === key));
    if (first) this.picked = [first];
    return Boolean(first);
  }

  get #onlyMove() {
    return this.possible.length === 1 ? this.ready[0] : undefined;
  }
}
