// The table. The server holds the game, and this shows what one seat may know of it.

import { askForNote, askForSeats, enlarge, forgetEnlarged, magnify } from "./dialogs.js";
import { all, button, byId, element, seatMark } from "./dom.js";
import { Felt } from "./felt.js";
import { showMoves } from "./moves.js";
import { Picking } from "./picking.js";
import { choicesOf, nameOf, problemLine, resultOf } from "./prompt.js";
import { unpack } from "./things.js";

const RETRY_MS = 1000;
/** @type {Picture} */
const NOTHING = { squares: [], tokens: [], captions: [], rulers: false, piles: [], readouts: [] };

const felt = new Felt(byId("felt"));
let picking = new Picking([]);
let usesKeyboard = false;
/** @type {SeatView} */
let view;

/** @param {string} act @returns {Promise<{answer: number | null} | null>} null if it was refused. */
async function ask(act, details = {}) {
  const body = JSON.stringify({ position: view.position, ...details });
  const response = await fetch(`/${act}`, { method: "POST", body }).catch(() => null);
  return response?.ok ? response.json() : null;
}

/** @param {Offer} offer */
const make = (offer) => ask("move", { number: view.offers.indexOf(offer) });
const newGame = () => askForSeats(view, (seats) => ask("new", { seats }));

/** @param {LogEntry} entry */
function writeNote(entry) {
  const pin = async (/** @type {string} */ note) =>
    Boolean(await ask("note", { number: entry.number, note }));
  askForNote(entry, view.longestNote, pin);
}

async function showHint() {
  const asked = picking;
  const reply = await ask("hint");
  if (!reply || asked !== picking) return;
  Object.assign(picking, { picked: [], hint: picking.offers[reply.answer ?? 0] });
  showPrompt();
  all(document, "#choices .main")[0]?.focus({ preventScroll: true });
}

function cancel() {
  Object.assign(picking, { picked: [], hint: undefined });
  showPrompt();
}

/** @param {SeatView} next */
function show(next) {
  const hasMoved = next.position !== view?.position || next.viewer !== view.viewer;
  if (next.viewer !== view?.viewer) forgetEnlarged();
  view = hasMoved ? next : { ...next, offers: view.offers };
  const { picture, viewer, player } = view;
  document.title = `${view.title}: table`;
  byId("title").textContent = view.title;
  document.body.classList.toggle("covered", picture === null);
  if (hasMoved) {
    picking = new Picking(view.offers);
    const names = picture === null ? [] : view.seats.map((_, seat) => nameOf(view, seat));
    felt.show(picture === null ? NOTHING : unpack(view.parts, picture), { names, player, viewer });
  }
  byId("undo", HTMLButtonElement).disabled = !view.canUndo;
  byId("hint", HTMLButtonElement).disabled = !view.offers.length;
  byId("note", HTMLButtonElement).disabled = !view.log.length;
  byId("record").textContent = view.record ? `Saved as ${view.record}` : "";
  byId("edited").hidden = !view.isEdited;
  byId("problems").replaceChildren(...view.problems.map(problemLine));
  byId("left-out").hidden = !view.leftOut.length;
  byId("left-out-list").replaceChildren(...view.leftOut.map(problemLine));
  showPrompt();
  // Last, as the log scrolls to its end in whatever room the rest has left.
  showMoves(view, hasMoved, writeNote);
  if (hasMoved) all(felt.node, ".card.open")[0]?.scrollIntoView({ block: "nearest" });
}

/** @returns {[string, string, HTMLElement[]]} A headline, a line beneath it, and buttons. */
function promptParts() {
  const { viewer, awaited, player, seats, picture } = view;
  const look = (/** @type {number | null} */ seat) => () => ask("look", { seat });
  if (picture === null) {
    const people = seats.flatMap((sitter, seat) => (sitter === "human" ? [seat] : []));
    const others = people.filter((seat) => seat !== awaited);
    const looks = others.map((seat) =>
      button(`Show Player ${seat + 1}'s side`, look(seat), "quiet"),
    );
    if (awaited === null) return ["The table is covered.", "", looks];
    const name = nameOf(view, awaited);
    const ready = button(`I am ${name}`, look(awaited), "main");
    return [`Pass the screen to ${name}.`, "Everyone else, look away.", [ready, ...looks]];
  }
  if (player === null) {
    const [headline, reason] = resultOf(view);
    return [headline, reason, [button("Play again", newGame, "main")]];
  }
  if (view.intermission) {
    const onward = view.offers.map((offer) => button(offer.words, () => make(offer), "main"));
    return [view.intermission, "", onward];
  }
  const name = nameOf(view, player);
  if (awaited === null)
    return [name === "You" ? "You have no choice here." : `${name} is playing…`, "", []];
  if (awaited !== viewer)
    return [`${name} is to play.`, "", [button("Cover the table", look(null), "main")]];
  return [
    name === "You" ? "Your move." : `${name}, your move.`,
    ...choicesOf(picking, { make, cancel }),
  ];
}

function showPrompt() {
  const [headline, advice, buttons] = promptParts();
  felt.offer(picking.open, picking.picked, picking.hint?.clicks ?? []);
  const thing = felt.thingAt(all(felt.node, ".picked").at(-1) ?? null)?.thing;
  if (thing?.face) buttons.push(button("Enlarge", () => enlarge(thing), "quiet"));
  const mark = view.player === null || view.intermission ? [] : [seatMark(view.player)];
  byId("status").replaceChildren(...mark, element("b", "", headline), ` ${advice}`);
  byId("choices").replaceChildren(...buttons);
  byId("prompt").classList.toggle("over", view.player === null);
  const isAdrift = document.activeElement?.matches("body, .thing:not(.open, .picked)");
  if (usesKeyboard && isAdrift) focusOnward();
}

function focusOnward() {
  all(document, ".felt .open[tabindex='0'], #choices button")[0]?.focus();
}

felt.node.addEventListener("click", ({ target }) => {
  const about = felt.thingAt(target);
  const result = about ? picking.pick(about.keys) : false;
  if (typeof result === "object") return void make(result);
  if (!result) return about?.thing.label ? enlarge(about.thing) : cancel();
  picking.hint = undefined;
  showPrompt();
  if (usesKeyboard) focusOnward();
});
felt.node.addEventListener("contextmenu", (event) => {
  const thing = felt.thingAt(event.target)?.thing;
  if (!thing?.label) return;
  event.preventDefault();
  enlarge(thing);
});
for (const kind of ["pointerover", "focusin"]) {
  felt.node.addEventListener(kind, ({ target }) => {
    const thing = felt.thingAt(target)?.thing;
    if (thing?.label) magnify(thing);
  });
}

byId("undo").addEventListener("click", () => ask("undo"));
byId("hint").addEventListener("click", showHint);
byId("note").addEventListener("click", () => writeNote(view.log[view.log.length - 1]));
byId("new").addEventListener("click", newGame);
document.addEventListener("pointerdown", () => {
  usesKeyboard = false;
});
document.addEventListener("keydown", (event) => {
  usesKeyboard = true;
  if (event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"))
    return;
  const key = event.key.toLowerCase();
  const thing = felt.thingAt(event.target)?.thing;
  const shortcut = all(document, "[aria-keyshortcuts]").find(
    (node) => node.ariaKeyShortcuts === key,
  );
  if (shortcut) shortcut.click();
  else if (key === "escape") cancel();
  else if (key === "e" && thing?.label) enlarge(thing);
  else return;
  event.preventDefault();
});

async function follow() {
  for (let version = ""; ; ) {
    const next = await fetch(`/state?after=${version}`)
      .then((reply) => reply.json())
      .catch(() => null);
    byId("offline").hidden = Boolean(next);
    if (!next) await new Promise((resume) => setTimeout(resume, RETRY_MS));
    else if (next.version !== view?.version) show(next);
    version = next?.version ?? "";
  }
}

follow();
