"""CSV and TSV.

The standard `csv` module either refuses a cell typed as `"Run!" she said` or drops its quotes,
and lets one unclosed quote swallow every later row. This reader keeps the first and names the
second.
"""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter

from generator.load.tables.grid import GridCell, GridRow
from generator.load.tables.header import find_header, known_headers

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_NO_SEPARATOR = "\0"
_UNCLOSED = "opens a quote that is never closed"


def read_delimited(text: str, *, header: bool, tabs_first: bool) -> Iterator[GridCell]:
    if declared := _DECLARED.match(text):  # Excel's way of naming the separator.
        return _cells(text[declared.end() :], declared[1])
    sample = text[:100_000]
    separators = sorted(_SEPARATORS, key=lambda each: tabs_first and each != "\t")
    fits = {each: _fit(sample, each, header) for each in separators}
    best = max(fits, key=fits.__getitem__)
    return _cells(text, best if any(fits[best]) else _NO_SEPARATOR)


def _fit(sample: str, separator: str, header: bool) -> tuple[int, int, int]:
    """How well a separator explains the first rows: not at all, if it leaves the header whole."""
    lines = groupby(islice(_cells(sample, separator), 5_000), attrgetter("line"))
    rows = [
        GridRow(line, {cell.column: cell.text for cell in cells}, {})
        for line, cells in islice(lines, 40)
    ]
    rows = rows[find_header(rows) :] if header else rows
    if not rows or separator not in sample:
        return 0, 0, 0
    first_line = sample.split("\n", rows[0].line)[rows[0].line - 1]
    if header and len(rows[0].cells) < 2 and separator not in first_line:
        return 0, 0, 0
    width = max(rows[0].cells) + 1
    fitting = sum(0 < max(row.cells) < width for row in rows)
    if not header and 2 * sum(max(row.cells) > 0 for row in rows) <= len(rows):
        return 0, 0, 0
    return known_headers(rows[0]) if header else 0, fitting, width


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
