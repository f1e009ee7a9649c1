// The table's log, whose moves take notes and show their cards, and a rival's latest move.

import { enlarge, magnify } from "./dialogs.js";
import { button, byId } from "./dom.js";
import { showLog } from "./log.js";

/** @param {SeatView} view @param {boolean} isNew @param {(entry: LogEntry) => void} writeNote */
export function showMoves({ log, viewer }, isNew, writeNote) {
  showLog(byId("log"), log, (line, entry) => {
    const card = cardIn(entry);
    if (card) {
      line.classList.add("readable");
      line.addEventListener("pointerover", () => magnify(card));
      line.querySelector(".said")?.addEventListener("click", () => enlarge(card));
    }
    const pin = button("Note", () => writeNote(entry), "pin");
    pin.ariaLabel = `Pin a note to: ${entry.words}`;
    line.append(pin);
  });
  const latest = log.findLast(({ isPass }) => !isPass);
  if (!latest || latest.seat === null || latest.seat === viewer)
    return byId("latest").replaceChildren();
  byId("latest").textContent = `Player ${latest.seat + 1}: ${latest.words}`;
  const card = cardIn(latest);
  if (card && isNew && !document.querySelector(".thing:hover")) magnify(card);
}

/** @param {LogEntry} entry */
const cardIn = ({ face, words }) => face && { face, label: words };
