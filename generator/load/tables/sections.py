"""Divides a worksheet into its tables: usually one, but some are stacked, each under a header."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.core.numbers import is_figure
from generator.load.tables import vocabulary
from generator.load.tables.grid import Grid, GridPicture, GridRow
from generator.load.tables.header import known_headers, looks_like_data, split_header
from generator.load.tables.source import TableSource
from generator.model.table import TableOptions


class Section(NamedTuple):
    source: TableSource
    header: GridRow | None
    rows: Sequence[GridRow]
    pictures: Sequence[GridPicture] = ()
    worksheet: str = ""
    """Named only when several are read together."""
    is_list: bool = False
    """Whether its rows were listed as cards, so that none can be a heading or a total."""


def split_sections(grid: Grid, options: TableOptions, source: TableSource) -> list[Section]:
    header, rows = split_header(grid.rows, options, source)
    tables = _stacked(header, rows, source) if header else [(None, list(rows))]
    sections = [Section(source, top, below) for top, below in tables]
    starts = [0, *(section.header.line for section in sections[1:] if section.header), 2**63]
    return [
        section._replace(pictures=[each for each in grid.pictures if start <= each.line < stop])
        for section, (start, stop) in zip(sections, pairwise(starts), strict=True)
    ]


def _stacked(
    header: GridRow, rows: Sequence[GridRow], source: TableSource
) -> Iterator[tuple[GridRow | None, list[GridRow]]]:
    below: list[GridRow] = []
    for row, following in pairwise(rows):
        if not (below and _starts_a_table(row, header, below[-1], following)):
            below.append(row)
            continue
        if len(below) > 1 and len(below[-1].cells) == 1 and below[-1].line > below[-2].line + 1:
            heading = below.pop()
            message = "skipped this row, which looks like the next table's heading"
            source.findings.note("skipped-row", message, "", source.at(heading.line))
        message = f"row {row.line} is the header of another table"
        hint = "If it is a card, move it to the end."
        source.findings.note("guess", message, hint, source.at(row.line))
        yield header, below
        header, below = row, []
    yield header, [*below, *rows[-1:]]


def _starts_a_table(row: GridRow, header: GridRow, before: GridRow, after: GridRow) -> bool:
    texts = row.cells.values()
    if len(texts) < 2 or any(map(looks_like_data, texts)) or row.cells == header.cells:
        return False
    repeats_a_label = any(
        header.cells.get(column) == text
        and text not in (before.cells.get(column), after.cells.get(column))
        for column, text in row.cells.items()
    )
    if not repeats_a_label:
        return known_headers(row) >= 2 and bool(vocabulary.find_column(texts, vocabulary.TITLE))
    heads_numbers = any(is_figure(after.cells.get(column, "")) for column in row.cells)
    return heads_numbers or any(vocabulary.mentions(text, vocabulary.TITLE) for text in texts)
