// The moves in words, round by round, with the latest in view.

import { element, seatMark } from "./dom.js";

/**
 * @param {HTMLElement} list
 * @param {LogEntry[]} entries
 * @param {(entry: LogEntry) => Node[]} [extras] What follows a move's words.
 */
export function showLog(list, entries, extras = () => []) {
  const lines = entries.flatMap((entry, index) => {
    const { round, seat, words, isPass, notes = [] } = entry;
    const mark = seat === null ? [] : [seatMark(seat)];
    const isNewRound = round > 0 && round !== entries[index - 1]?.round;
    return [
      ...(isNewRound ? [element("li", "round", `Round ${round}`)] : []),
      element(
        "li",
        isPass ? "move pass" : "move",
        ...mark,
        element("span", "words", words),
        ...extras(entry),
      ),
      ...notes.map((note) => element("li", "pinned", note)),
    ];
  });
  const [moves, scrolled] = [`${entries.at(-1)?.number} ${entries.length}`, list.scrollTop];
  list.replaceChildren(...lines);
  list.scrollTop = list.dataset.moves === moves ? scrolled : list.scrollHeight;
  list.dataset.moves = moves;
}
