"""The filled cells of a table in any format, gathered into rows."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from generator.core.findings import ContentError, Place
from generator.core.limits import CELL_LENGTH, CELLS, COLUMNS, ROWS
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


class Worksheet(NamedTuple):
    name: str
    hidden: bool
    cells: Callable[[], Iterable[GridItem]]


def gather(cells: Iterable[GridItem], file: str) -> Grid:
    """Only what is filled is kept, so a sparse sheet costs no more than a small one."""
    rows: list[GridRow] = []
    merges: list[Merge] = []
    pictures: list[GridPicture] = []
    for count, cell in enumerate(cells, start=1):
        if isinstance(cell, Merge):
            merges.append(cell)
            continue
        if isinstance(cell, GridPicture):
            pictures.append(cell)
            ROWS.enforce(len(pictures), "the table")
            continue
        line, column, raw, fault = cell
        text = raw.strip()
        if len(text) == len(raw):
            text = raw  # A number may know how it is to be read.
        if text:
            if not rows or rows[-1].line != line:
                rows.append(GridRow(line, {}, {}))
            rows[-1].cells[column] = text
            if fault:
                rows[-1].faults[column] = fault
        if len(text) > CELL_LENGTH.most:
            refusal = CELL_LENGTH.refusal(f"the cell in column {column_letters(column)}")
        elif text and len(rows[-1].cells) > COLUMNS.most:
            refusal = COLUMNS.refusal("this row")
        elif len(rows) > ROWS.most + 1:  # The header is not one of them.
            refusal = ROWS.refusal("the table")
        elif count > CELLS.most:
            refusal = CELLS.refusal("the table")
        else:
            continue
        raise ContentError(refusal.at(Place(file, line)))
    _merge(rows, merges)
    return Grid(rows, pictures)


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
