"""Gives every column a name of its own, and finds the one that a user means."""

from collections.abc import Iterable, Sequence

from generator.core.findings import BadValue, did_you_mean
from generator.core.limits import COLUMNS
from generator.core.words import column_letters
from generator.load.tables.grid import GridRow
from generator.load.tables.source import TableSource
from generator.load.tables.vocabulary import header_key

_UNNAMED = "Column "


def is_unnamed(column: str) -> bool:
    """Whether this name is ours, for a column that had no header."""
    return column.startswith(_UNNAMED) and column.removeprefix(_UNNAMED).isupper()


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


def unknown_column(wanted: str, names: Iterable[str]) -> BadValue:
    hint = did_you_mean(wanted, names)
    return BadValue(f"the table has no column {wanted!r}", hint, "unknown-column")
