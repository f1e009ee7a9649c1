"""Finds the header row, and gives every column a name of its own."""

from collections.abc import Sequence

from generator.core.findings import BadValue, did_you_mean
from generator.core.limits import COLUMNS
from generator.core.numbers import is_figure
from generator.core.words import counted
from generator.load.tables.grid import GridRow, column_letters
from generator.load.tables.source import TableSource
from generator.load.tables.values import is_address, is_picture, printed_length
from generator.load.tables.vocabulary import header_key, is_known

_LOOK_AHEAD = 20
_UNNAMED = "Column "


def is_unnamed(column: str) -> bool:
    """Whether this name is ours, for a column that had no header."""
    return column.startswith(_UNNAMED) and column.removeprefix(_UNNAMED).isupper()


def known_headers(row: GridRow) -> int:
    return sum(is_known(text) for text in row.cells.values())


def find_header(rows: Sequence[GridRow]) -> int:
    """The index of the header: the first row that is not a title or a remark above the table."""
    for index, row in enumerate(rows[:_LOOK_AHEAD]):
        if not _is_preamble(row, rows[index + 1 : index + _LOOK_AHEAD]):
            return index
    return 0


def _is_preamble(row: GridRow, below: Sequence[GridRow]) -> bool:
    filled, known = len(row.cells), known_headers(row)
    wider = [other for other in below if len(other.cells) > filled]
    if not wider:
        return not known and any(known_headers(other) >= 2 for other in below[:1])
    if known_headers(wider[0]) > known:
        return True
    much_wider = sum(len(other.cells) >= 2 * filled for other in wider)
    return not known and much_wider >= 2 and 2 * much_wider > len(below)


def split_header(rows: Sequence[GridRow], source: TableSource) -> tuple[GridRow, Sequence[GridRow]]:
    """The header, and the rows below it."""
    index = find_header(rows)
    header = rows[index]
    hint = f"If the table has no header, use {source.option('header', 'false')}."
    if not known_headers(header) and any(map(_looks_like_data, header.cells.values())):
        message = f"row {header.line} was read as the header, but it looks like a card"
        source.findings.warning("guess", message, hint, source.at(header.line))
    elif index:
        message = f"row {header.line} is the header; skipped {counted(index, 'row')} above it"
        source.findings.note("guess", message, hint, source.at(header.line))
    elif source.lone and not known_headers(header):
        message = f"row {header.line} is the header"
        source.findings.note("guess", message, hint, source.at(header.line))
    return header, rows[index + 1 :]


def _looks_like_data(text: str) -> bool:
    return is_figure(text) or is_picture(text) or is_address(text) or printed_length(text) > 40


def name_columns(
    header: GridRow | None, rows: Sequence[GridRow], source: TableSource
) -> dict[int, str]:
    """A distinct name for each column that has a header or any text."""
    headers = header.cells if header else {}
    first_use = {column: row.line for row in reversed(rows) for column in row.cells}
    COLUMNS.enforce(len(headers.keys() | first_use.keys()), "the table")
    names: dict[int, str] = {}
    taken: set[str] = set()
    for column in sorted(headers.keys() | first_use.keys()):
        letters = column_letters(column)
        name = wanted = " ".join(headers.get(column, _UNNAMED + letters).split())
        repeat = 1
        while name.casefold() in taken:
            repeat += 1
            name = f"{wanted} {repeat}"
        taken.add(name.casefold())
        names[column] = name
        if header and name != wanted:
            message = f"two columns are called {wanted!r}, so column {letters} became {name!r}"
            hint = "Give each column its own header."
            source.findings.warning("duplicate-column", message, hint, source.at(header.line))
        elif header and column not in headers:
            message = f"column {letters} has text but no header, so it is called {name!r}"
            hint = "Give it a header. In a CSV file, put quotes round text that holds a comma."
            source.findings.warning("unnamed-column", message, hint, source.at(first_use[column]))
    return names


def look_up(wanted: str, names: dict[int, str]) -> str | None:
    """The column that a user means by its header, however spelt, or by its letter or number."""
    spelling = wanted.strip()
    spellings = (
        (name for name in names.values() if name == spelling),
        (name for name in names.values() if header_key(name) == header_key(spelling)),
        (n for c, n in names.items() if spelling.upper() in (column_letters(c), str(c + 1))),
    )
    return next((name for matches in spellings for name in matches), None)


def unknown_column(wanted: str, names: dict[int, str]) -> BadValue:
    hint = did_you_mean(wanted, names.values())
    return BadValue(f"the table has no column {wanted!r}", hint, "unknown-column")
