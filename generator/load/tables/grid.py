"""The filled cells of a table in any format, gathered into rows."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from generator.core.findings import BadValue, ContentError, Place
from generator.core.limits import CELL_LENGTH, CELLS, COLUMNS, ROWS, TABLE_TEXT
from generator.core.words import column_letters

UNCOMPUTED = "holds a formula that has never been calculated"
_LINE = attrgetter("line")


def formula_error(code: str) -> str:
    return f"holds the spreadsheet error {code}"


class GridCell(NamedTuple):
    line: int
    column: int
    """From 0."""
    text: str
    fault: str = ""
    """Why the text cannot be trusted, in words that follow the cell's name."""


class Merge(NamedTuple):
    """A cell that a workbook stretches over several rows or columns."""

    lines: range
    columns: range


class GridPicture(NamedTuple):
    line: int
    """0 if it is anchored to no cell."""
    column: int
    data: bytes


GridItem: TypeAlias = GridCell | Merge | GridPicture


class GridRow(NamedTuple):
    line: int
    cells: dict[int, str]
    faults: dict[int, str]
    widths: Mapping[int, int] = MappingProxyType({})
    """In columns, for each cell that is merged across several."""
    is_joined: bool = False
    """Whether this is a header made of two rows."""


class Grid(NamedTuple):
    rows: list[GridRow]
    pictures: list[GridPicture]

    @property
    def size(self) -> int:
        return sum(len(row.cells) for row in self.rows)


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    cells: Callable[[], Iterable[GridItem]]


def gather(items: Iterable[GridItem], file: str, earlier_cells: int = 0) -> Grid:
    """Only what is filled is kept, so a sparse sheet costs no more than a small one.

    `earlier_cells` are those of other worksheets, which count towards the same limit.
    """
    rows: list[GridRow] = []
    merges: list[Merge] = []
    pictures: list[GridPicture] = []
    characters = 0
    for count, item in enumerate(items, start=earlier_cells + 1):
        if isinstance(item, GridCell):
            characters += len(item.text)
            refusal = _add(item, rows)
            if count > CELLS.most:
                refusal = CELLS.refusal("the table")
            elif characters > TABLE_TEXT.most:
                refusal = TABLE_TEXT.refusal("the table")
            if refusal:
                raise ContentError(refusal.at(Place(file, item.line)))
        elif isinstance(item, Merge):
            merges.append(item)
        else:
            pictures.append(item)
            ROWS.enforce(len(pictures), "the table")
    _merge(rows, merges)
    return Grid(rows, pictures)


def _add(cell: GridCell, rows: list[GridRow]) -> BadValue | None:
    """Gives the refusal, if this cell takes its row or its table past a limit."""
    line, column, raw, fault = cell
    if not (text := raw.strip()):
        return None
    if len(text) > CELL_LENGTH.most:
        return CELL_LENGTH.refusal(f"the cell in column {column_letters(column)}")
    if not rows or rows[-1].line != line:
        if len(rows) > ROWS.most:  # The header is not one of them.
            return ROWS.refusal("the table")
        rows.append(GridRow(line, {}, {}))
    cells = rows[-1].cells
    cells[column] = raw if len(text) == len(raw) else text  # A number may know how to read it.
    if fault:
        rows[-1].faults[column] = fault
    return COLUMNS.refusal("this row") if len(cells) > COLUMNS.most else None


def _merge(rows: list[GridRow], merges: list[Merge]) -> None:
    """Gives a merged cell's text to each row that it stands beside. A blank row stays blank."""
    filled = 0
    for lines, columns in merges:
        column = columns.start
        start, stop = (bisect_left(rows, at, key=_LINE) for at in (lines.start, lines.stop))
        filled += stop - start
        CELLS.enforce(filled, "the table")
        if start >= stop or rows[start].line != lines.start or column not in rows[start].cells:
            continue
        if len(columns) > 1:
            rows[start] = rows[start]._replace(widths={**rows[start].widths, column: len(columns)})
        for row in rows[start + 1 : stop]:
            row.cells[column] = rows[start].cells[column]
