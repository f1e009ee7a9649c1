// The pieces, both faces, and a closer look at one.

import { showCloser } from "./closer.js";
import {
  byId,
  counted,
  createPicture,
  dialogById,
  element,
  reconcile,
  setSize,
  setText,
  showPicture,
} from "./dom.js";

/** @typedef {HTMLElement & {piece: any}} Tile */

const panel = byId("pieces");
const closer = dialogById("closer");
const inSight = new Set();
const tiles = () => /** @type {Tile[]} */ ([...panel.querySelectorAll(".tile")]);
const tileAt = (target) => target.closest(".tile");
let tabStop = null;
let opened = null;
let errors = [];

const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inSight.add(target);
    else inSight.delete(target);
  }
  panel.dispatchEvent(new Event("sight"));
});

export const idsInSight = () => [...new Set([...inSight].map((tile) => tile.piece.id))];
export const copiesIn = (pieces) => pieces.reduce((sum, piece) => sum + piece.copies, 0);

export function showPieces(components, findings, isWanted) {
  errors = findings.filter((each) => each.severity === "error");
  const about = new Map();
  for (const finding of findings.filter((each) => each.severity !== "note")) {
    const [id] = finding.subjects;
    (about.get(id) ?? about.set(id, []).get(id)).push(finding);
  }
  const shown = components
    .map((component) => ({ ...component, wanted: component.pieces.filter(isWanted) }))
    .filter((component) => component.wanted.length);
  reconcile(panel, shown, createSection, (section, component) => {
    const [name, summary] = section.firstChild.children;
    setText(name, component.name);
    setText(summary, `${counted(copiesIn(component.pieces), "piece")} · ${component.size}`);
    setSize(section, component);
    reconcile(section.lastChild, component.wanted, createTile, (tile, piece) => {
      Object.assign(tile, { piece, component, findings: about.get(piece.id) ?? [] });
      updateTile(tile);
    });
  });
  if (!tabStop?.isConnected) moveTabStop(panel.querySelector(".tile"));
  if (closer.open) showCloser(opened, errors);
}

const createSection = () =>
  element(
    "section",
    "",
    element("h2", "", element("span"), element("small")),
    element("div", "spread"),
  );

function createTile() {
  const caption = element(
    "span",
    "caption",
    element("bdi"),
    element("span", "copies"),
    element("span", "flag"),
  );
  const tile = element(
    "button",
    "tile",
    element("span", "faces"),
    caption,
    element("span", "change"),
  );
  tile.tabIndex = -1;
  sight.observe(tile);
  return tile;
}

function updateTile(tile) {
  const { piece, findings } = tile;
  const [faces, caption, change] = tile.children;
  const [title, copies, flag] = caption.children;
  showFaces(faces, piece);
  setText(title, piece.title);
  setText(
    copies,
    [piece.copies > 1 && `×${piece.copies}`, piece.card && `${piece.card} card`]
      .filter(Boolean)
      .join(" · "),
  );
  setText(flag, findings[0]?.severity ?? "");
  flag.className = `flag ${flag.textContent}`;
  setText(change, piece.change ?? "");
  tile.classList.toggle("changed", Boolean(piece.change));
}

function showFaces(parent, piece) {
  const sides = ["front", "back"].filter((side) => piece[side]);
  const update = (image, side) => showPicture(image, piece[side], `${piece.title}, ${side}`);
  reconcile(parent, sides, createPicture, update, (side) => side);
}

function lookCloser(tile) {
  opened = tile;
  showCloser(tile, errors);
  if (!closer.open) closer.showModal();
}

// The Tab key stops at one piece only. Arrows move among them.
function moveTabStop(tile) {
  if (tabStop) tabStop.tabIndex = -1;
  tabStop = tile;
  if (tile) tile.tabIndex = 0;
}

function neighbour(tile, key) {
  const all = tiles();
  const at = all.indexOf(tile);
  const steps = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: all.length - 1 };
  if (key in steps) return all[steps[key]];
  const onward = { ArrowDown: all.slice(at), ArrowUp: all.slice(0, at).reverse() }[key] ?? [];
  const rowTop = onward.find((each) => each.offsetTop !== tile.offsetTop)?.offsetTop;
  const distance = (each) => Math.abs(each.offsetLeft - tile.offsetLeft);
  return onward
    .filter((each) => each.offsetTop === rowTop)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function openFirst(isBest) {
  const all = tiles();
  const tile = all.find((each) => isBest(each.piece)) ?? all[0];
  if (tile) lookCloser(tile);
}

export function focusNextChange() {
  const all = tiles();
  const from = all.indexOf(tileAt(document.activeElement)) + 1;
  [...all.slice(from), ...all].find((tile) => tile.piece.change)?.focus();
}

panel.addEventListener("focusin", ({ target }) => tileAt(target) && moveTabStop(target));
panel.addEventListener("click", ({ target }) => tileAt(target) && lookCloser(tileAt(target)));
panel.addEventListener("keydown", (event) => {
  const next = !event.altKey && !event.metaKey && neighbour(event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
});
closer.addEventListener("keydown", ({ key }) => {
  const next = neighbour(opened, key);
  if (next) lookCloser(next);
});
closer.addEventListener("click", ({ target }) => target === closer && closer.close());
closer.addEventListener("close", () => opened.focus());
