// What the scripts are sent: see generator/simulate/picture.py and generator/table/seat_view.py.

interface Face {
  address: string;
  aspect: number;
}

interface Thing {
  label?: string;
  seat?: number;
  note?: string;
  face?: Face;
  key?: string;
}

interface Token extends Thing {
  x: number;
  y: number;
}

interface Square extends Token {
  colour: string;
  size: number;
}

interface PileCard extends Thing {
  copies: number;
}

interface Pile {
  name: string;
  cards: PileCard[];
  seat?: number;
  key?: string;
}

interface Readout {
  name: string;
  value: number;
  seat?: number;
}

interface Picture {
  squares: Square[];
  tokens: Token[];
  captions: string[];
  rulers: boolean;
  piles: Pile[];
  readouts: Readout[];
}

interface Seating {
  names: string[];
  /** The seat that is to play. */
  player: number | null;
  /** The seat that is drawn nearest. */
  viewer: number | null;
}

interface LogEntry {
  number: number;
  round: number;
  seat: number | null;
  words: string;
  face?: Face | null;
  changes?: { name: string; value: number; seat: number | null }[];
  isPass?: boolean;
  notes?: string[];
}

interface Offer {
  words: string;
  clicks: string[];
}

interface Problem {
  message: string;
  hint: string;
  file: string | null;
  line: number | null;
}

interface SeatView {
  version: string;
  position: string;
  title: string;
  seats: string[];
  sitters: Record<string, string>;
  viewer: number | null;
  awaited: number | null;
  player: number | null;
  round: number;
  picture: number | null;
  parts: unknown[];
  offers: Offer[];
  log: LogEntry[];
  outcome: { winners: number[]; scores: number[]; reason: string } | null;
  intermission: string;
  stopped: string;
  canUndo: boolean;
  record: string | null;
  isEdited: boolean;
  longestNote: number;
  problems: Problem[];
  leftOut: Problem[];
}

interface Film {
  seats: string[];
  result: string;
  passes: number;
  opening: { step: number; why: string };
  moments: [round: number, seat: number, picture: number, words: string][];
}
