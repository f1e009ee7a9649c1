// The bar that says what is happening, and holds the moves that are made by a button.

import { button, element } from "./dom.js";

const MOST_VERBS = 4;

/** @param {SeatView} view @param {number} seat */
export function nameOf({ seats }, seat) {
  if (seats[seat] !== "human") return `Player ${seat + 1} (${seats[seat]})`;
  return seats.filter((each) => each === "human").length === 1 ? "You" : `Player ${seat + 1}`;
}

/** @param {SeatView} view */
export function resultOf(view) {
  if (!view.outcome) return ["The game has stopped.", view.stopped];
  const { winners, scores, reason } = view.outcome;
  const names = new Intl.ListFormat("en-GB").format(winners.map((seat) => nameOf(view, seat)));
  const verb = winners.length > 1 ? "share the win." : names === "You" ? "win!" : "wins.";
  const tally = scores.length ? ` Scores: ${scores.join(", ")}.` : "";
  return [names ? `${names} ${verb}` : "Nobody wins.", reason + tally];
}

/**
 * @param {import("./picking.js").Picking} picking
 * @param {{make: (offer: Offer) => unknown, cancel: () => unknown}} acts
 * @returns {[string, HTMLElement[]]} What to do next, and the buttons for it.
 */
export function choicesOf(picking, { make, cancel }) {
  const { picked, possible, ready, hint } = picking;
  const buttons = [...new Set([...(hint ? [hint] : []), ...ready])].map((offer) => {
    const isMain = hint ? offer === hint : picked.length > 0;
    return button(offer.words, () => make(offer), isMain ? "offer main" : "offer");
  });
  if (picked.length) buttons.push(button("Cancel", cancel, "quiet"));
  const further = possible.filter((offer) => !ready.includes(offer));
  if (hint) return ["The search bot would play this:", buttons];
  if (!further.length) return [picked.length ? "" : "Choose one.", buttons];
  return [`Pick ${picked.length ? "a lit target" : "something lit"}${verbsOf(further)}.`, buttons];
}

/** ` to play or attack`, from each move's first word. @param {Offer[]} offers */
function verbsOf(offers) {
  const verbs = new Set(
    offers.map(({ words }) => words.replace(/^.*: /, "").split(" ")[0].toLowerCase()),
  );
  const list = new Intl.ListFormat("en-GB", { type: "disjunction" });
  return verbs.size > MOST_VERBS ? "" : ` to ${list.format(verbs)}`;
}

/** @param {Problem} problem */
export function problemLine({ message, hint, file, line }) {
  const place = [file, line].filter(Boolean).join(":");
  return element("li", "", element("b", "", place), ` ${message}. ${hint}`);
}
