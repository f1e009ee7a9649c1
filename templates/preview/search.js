// Finds pieces by any of their words, however the accents, ligatures and quotes were typed.

const PLAIN = {
  œ: "oe",
  æ: "ae",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  "’": "'",
  "‘": "'",
  "“": '"',
  "”": '"',
};

const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u00ad*]/g, "")
    .replace(/[œæßøłđı’‘“”]/g, (letter) => PLAIN[letter]);

const known = new WeakMap();

function wordsOf(piece) {
  if (!known.has(piece))
    known.set(
      piece,
      folded([piece.title, piece.id, piece.text, ...piece.row.map(([, cell]) => cell)].join("\n")),
    );
  return known.get(piece);
}

export function matcher(sought) {
  const words = folded(sought).split(/\s+/).filter(Boolean);
  return (piece) => words.every((word) => wordsOf(piece).includes(word));
}

export const titleMatcher = (sought) => (piece) =>
  folded(piece.title).includes(folded(sought).trim());
