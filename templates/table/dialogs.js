// The enlarged card, a note's form and the next game's seats.

import { all, byId, element, seatMark } from "./dom.js";
import { faceOf } from "./things.js";

/** @param {string} id */
const dialog = (id) => byId(id, HTMLDialogElement);
const noteText = byId("note-text", HTMLInputElement);

/** @param {Thing} thing */
export function enlarge(thing) {
  byId("enlarged-face").replaceChildren(faceOf(thing), element("p", "", thing.note ?? ""));
  dialog("enlarged").showModal();
}

/** Shows it beside the table. @param {Thing} thing */
export function magnify(thing) {
  byId("loupe").replaceChildren(faceOf(thing));
}

/** For when the screen is passed over. */
export function forgetEnlarged() {
  dialog("enlarged").close();
  for (const id of ["enlarged-face", "loupe"]) byId(id).replaceChildren();
}

/** @param {LogEntry} entry @param {number} longest @param {(note: string) => Promise<boolean>} pin */
export function askForNote(entry, longest, pin) {
  byId("note-move").textContent = entry.words;
  Object.assign(noteText, { value: sessionStorage.getItem("note") ?? "", maxLength: longest });
  byId("note-form").onsubmit = async () => {
    if (await pin(noteText.value)) sessionStorage.removeItem("note");
  };
  dialog("note-dialog").showModal();
}

/** @param {SeatView} view @param {(seats: string[]) => unknown} begin */
export function askForSeats({ seats, sitters }, begin) {
  const rows = seats.map((sitter, seat) => {
    const options = Object.keys(sitters).map(
      (name) => new Option(name === "human" ? "A person" : name, name),
    );
    const select = Object.assign(element("select", "", ...options), { value: sitter });
    const about = element("small", "", sitters[sitter]);
    select.ariaLabel = `Seat ${seat + 1}`;
    select.addEventListener("change", () => about.replaceChildren(sitters[select.value]));
    return element("div", "sitter", seatMark(seat), select, about);
  });
  byId("sitters").replaceChildren(...rows);
  const chosen = () => /** @type {HTMLSelectElement[]} */ (all(byId("sitters"), "select"));
  byId("seats-form").onsubmit = () => begin(chosen().map((select) => select.value));
  dialog("seats-dialog").showModal();
  byId("begin").focus();
}

noteText.addEventListener("input", () => sessionStorage.setItem("note", noteText.value));
dialog("enlarged").addEventListener("click", () => dialog("enlarged").close());
for (const closer of all(document, "[data-close]")) {
  closer.addEventListener("click", () => closer.closest("dialog")?.close());
}
