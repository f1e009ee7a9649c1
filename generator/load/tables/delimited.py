"""CSV and TSV.

The standard `csv` module either refuses a cell typed as `"Run!" she said` or drops its quotes,
and lets one unclosed quote swallow every later row. This reader keeps the first and names the
second.
"""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from generator.load.tables.grid import GridCell, GridRow
from generator.load.tables.header import find_header, known_headers
from generator.load.tables.source import TableSource

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_NO_SEPARATOR = "\0"
_UNCLOSED = "opens a quote that is never closed"


class _Fit(NamedTuple):
    """How well a separator explains the first rows, the weightiest sign first."""

    known_headers: int
    split_rows: int
    fitting_rows: int
    stands_alone: bool
    """Unlike the comma of a sentence or of a decimal."""
    width: int


def read_delimited(
    text: str, source: TableSource, *, header: bool, tabs_first: bool
) -> Iterator[GridCell]:
    if declared := _DECLARED.match(text):  # Excel's way of naming the separator.
        return _cells(text[declared.end() :], declared[1])
    sample = text[:100_000]
    separators = sorted(_SEPARATORS, key=lambda each: tabs_first and each != "\t")
    fits = {each: fit for each in separators if (fit := _fit(sample, each, header))}
    best, *others = sorted(fits, key=fits.__getitem__, reverse=True) or [_NO_SEPARATOR]
    if others and fits[others[0]][:2] == fits[best][:2] and fits[others[0]].stands_alone:
        message = f"split the columns at {_SEPARATORS[best]}, but {_SEPARATORS[others[0]]} fit too"
        source.doubt("guess", message, f"If that is wrong, add the first line sep={others[0]}")
    return _cells(text, best)


def _fit(sample: str, separator: str, header: bool) -> _Fit | None:
    """None if it leaves the header whole or, with no header, most rows."""
    lines = groupby(islice(_cells(sample, separator), 5_000), attrgetter("line"))
    every = [
        GridRow(line, {cell.column: cell.text for cell in cells}, {})
        for line, cells in islice(lines, 40)
    ]
    rows = every[find_header(every) :] if header else every
    if not rows or separator not in sample:
        return None
    first_line = sample.split("\n", rows[0].line)[rows[0].line - 1]
    if header and len(rows[0].cells) < 2 and separator not in first_line:
        return None
    split = sum(max(row.cells) > 0 for row in every)
    if not header and 2 * split <= len(rows):
        return None
    width = max(rows[0].cells) + 1
    alone = r"(?<!\d),(?! )|,(?![\d ])" if separator == "," else f"{re.escape(separator)}(?! )"
    return _Fit(
        known_headers(rows[0]) if header else 0,
        split,
        sum(0 < max(row.cells) < width for row in rows),
        bool(re.search(alone, sample)),
        width,
    )


def _cells(text: str, separator: str) -> Iterator[GridCell]:
    mark = re.escape(separator)
    token = re.compile(
        rf"""((?:[{mark}\n\ ]++|""(?=[{mark}\n]))*+)       # separators, and the blank cells between
        (?: "((?:[^"]++|"")*+)"\ *+(?=[{mark}\n]|\Z)       # a quoted cell
          | ([^{mark}\n]++)                                # or a plain one
          | \Z )""",
        re.VERBOSE,
    )
    line = row = 1
    column = 0
    for match in token.finditer(text):
        gap, quoted, plain = match.groups()
        if "\n" in gap:
            line = row = line + gap.count("\n")
            column, gap = 0, gap[gap.rindex("\n") :]
        column += gap.count(separator)
        if quoted:
            line += quoted.count("\n")
            yield GridCell(row, column, quoted.replace('""', '"'))
        elif plain:
            unclosed = plain[0] == '"' and plain.count('"') % 2
            yield GridCell(row, column, plain, _UNCLOSED if unclosed else "")
