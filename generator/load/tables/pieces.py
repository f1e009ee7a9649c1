"""From rows of named fields to pieces, each with an id and a number of copies."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from generator.core.findings import BadValue, Findings, Place
from generator.core.limits import CELLS, COLUMNS, COPIES
from generator.core.numbers import read_whole_number, settle
from generator.core.words import slug
from generator.load.tables import vocabulary
from generator.load.tables.values import plain_lines
from generator.load.tables.vocabulary import find_column
from generator.model.game import Piece
from generator.model.table import Table

Record: TypeAlias = tuple[Mapping[str, str], Place]

_TIMES = re.compile(r"^[x×']|[x×]$", re.IGNORECASE)
_LONGEST_ID = 60


def parse_copies(text: str) -> int:
    copies = read_whole_number(text)
    if copies is None:
        copies = read_whole_number(_TIMES.sub("", text.strip()))
    # A spreadsheet makes 2.0 or 2.00 of 2, but 2.000 may be two thousand.
    if copies is None or copies < 0 or (copies < 1000 and re.search(r"[.,]000", text)):
        hint = "Write a whole number such as 3, or 0 to leave it out."
        raise BadValue(f"{text[:40]!r} is not a number of copies", hint, "bad-copies")
    COPIES.enforce(copies, f"{text[:20]} copies")
    return copies


def table_from_rows(rows: Sequence[Record], findings: Findings) -> Table:
    """A table of pieces that were written out one by one in a game file."""
    columns = tuple(dict.fromkeys(column for fields, _ in rows for column in fields))
    COLUMNS.enforce(len(columns), "the list")
    CELLS.enforce(len(rows) * len(columns), "the list")
    records = [(dict.fromkeys(columns, "") | dict(fields), place) for fields, place in rows]
    title = find_column(columns, ("name", "title"))
    copies = find_column(columns, ("copies",))
    return make_table(columns, records, title, copies, findings, lone=False)


def make_table(
    columns: tuple[str, ...],
    records: Sequence[Record],
    title_column: str | None,
    copies_column: str | None,
    findings: Findings,
    *,
    lone: bool,
) -> Table:
    id_column = find_column(columns, vocabulary.ID) or ""
    ids = _Ids({fields.get(id_column, "") for fields, _ in records})
    first_use: dict[str, Place] = {}
    pieces = []
    for fields, place in _settled(columns, records):
        given = fields.get(id_column, "")
        if not given:
            piece_id = ids.fresh(_stem(fields, title_column, copies_column))
        elif given in first_use:
            piece_id = ids.fresh(given)
            report = findings.warning if lone else findings.error
            message = f"the id {given!r} is already used on line {first_use[given].line}"
            message += f", so this card is {piece_id!r}" if lone else ""
            report("duplicate-id", message, "Give each row its own id.", place, given)
        else:
            piece_id, first_use[given] = given, place
        try:
            copies = parse_copies(fields.get(copies_column or "") or "1")
        except BadValue as bad:
            message = f"row {place.line}, column {copies_column!r}: {bad.message}"
            findings.error(bad.code, message, bad.hint, place, piece_id)
            copies = 1
        pieces.append(Piece(piece_id, copies, fields, place))
    return Table(columns, tuple(pieces), title_column, copies_column)


def _settled(columns: Sequence[str], records: Sequence[Record]) -> Sequence[Record]:
    """The records, in which a cell such as 1,500 knows what its column shows it to mean."""
    for column in columns:
        texts = [fields[column] for fields, _ in records]
        if (settled := settle(texts)) is not texts:
            rows = zip(records, settled, strict=True)
            records = [({**fields, column: text}, place) for (fields, place), text in rows]
    return records


def _stem(fields: Mapping[str, str], title_column: str | None, copies_column: str | None) -> str:
    """An id from the row's own words, so that sorting the table does not change it."""
    if title_column:
        words = fields[title_column]
    else:
        words = max((t for c, t in fields.items() if c != copies_column), key=len, default="")
    return slug(" ".join(plain_lines(words)))[:_LONGEST_ID].rstrip("-") or "card"


class _Ids:
    """Hands out ids that nothing else has: `sift`, then `sift-2`."""

    def __init__(self, reserved: set[str]) -> None:
        self._taken = reserved
        self._repeats: Counter[str] = Counter()

    def fresh(self, stem: str) -> str:
        candidate = stem
        while candidate in self._taken:
            self._repeats[stem] += 1
            candidate = f"{stem}-{self._repeats[stem] + 1}"
        self._taken.add(candidate)
        return candidate
