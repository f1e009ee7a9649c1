// One piece enlarged: its faces before and after a change, its row, and how it is played.

import { byId, createPicture, element, reconcile, setSize, setText, showPicture } from "./dom.js";
import { showFindings } from "./findings.js";

const MOST_FINDINGS = 3;

export function showCloser({ piece, component, findings }, errors) {
  const closer = byId("closer");
  setText(byId("closer-title"), piece.change ? `${piece.title} (${piece.change})` : piece.title);
  setSize(closer, component);
  const faces = facesOf(piece);
  closer.style.setProperty("--faces", String(Math.max(faces.length, 2)));
  const create = () => element("figure", "", createPicture(), element("figcaption"));
  reconcile(closer.querySelector(".faces"), faces, create, (figure, { key, picture }) => {
    showPicture(figure.firstChild, picture, `${piece.title}, ${key}`);
    setText(figure.lastChild, key);
  });
  showRow(closer.querySelector("dl"), piece);
  showFindings(
    closer.querySelector(".notes"),
    [...new Set([...errors, ...findings])],
    MOST_FINDINGS,
  );
}

function facesOf(piece) {
  return ["front", "back"].flatMap((side) => {
    const now = piece[side],
      before = piece.before?.[side];
    const pair = [
      { key: `${side} before`, picture: before },
      { key: `${side} now`, picture: now },
    ];
    return (before && before !== now ? pair : [{ key: side, picture: now }]).filter(
      (face) => face.picture,
    );
  });
}

function showRow(list, { place, row, reading, simulated }) {
  const played = simulated === false ? "Played, in part, as" : "Played as";
  const facts = [["From", place], ...row, [played, reading || (simulated === false && "nothing")]];
  const entries = facts.filter(([, value]) => value);
  list.replaceChildren(
    ...entries.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
  );
}
