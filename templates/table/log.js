// The moves in words, round by round, with the latest in view.

import { element, seatMark } from "./dom.js";

/**
 * @param {HTMLElement} list
 * @param {LogEntry[]} entries
 * @param {(line: HTMLElement, entry: LogEntry) => void} [furnish] Adds to a move's line.
 */
export function showLog(list, entries, furnish) {
  const lines = entries.flatMap((entry, index) => {
    const { round, seat, words, isPass, notes = [] } = entry;
    const mark = seat === null ? [] : [seatMark(seat)];
    const isNewRound = round > 0 && round !== entries[index - 1]?.round;
    const said = element("span", "said", element("span", "words", words), ...changesIn(entry));
    const line = element("li", isPass ? "move pass" : "move", ...mark, said);
    furnish?.(line, entry);
    return [
      ...(isNewRound ? [element("li", "round", `Round ${round}`)] : []),
      line,
      ...notes.map((note) => element("li", "pinned", note)),
    ];
  });
  const [moves, scrolled] = [`${entries.at(-1)?.number} ${entries.length}`, list.scrollTop];
  list.replaceChildren(...lines);
  list.scrollTop = list.dataset.moves === moves ? scrolled : list.scrollHeight;
  list.dataset.moves = moves;
}

/** `−2 life`, with a seat's mark if it is not the mover's own. @param {LogEntry} entry */
function changesIn({ seat: mover, changes = [] }) {
  return changes.map(({ name, value, seat }) => {
    const whose = seat === null || seat === mover ? [] : [seatMark(seat)];
    return element(
      "span",
      "change",
      ...whose,
      `${value < 0 ? "−" : "+"}${Math.abs(value)} ${name}`,
    );
  });
}
