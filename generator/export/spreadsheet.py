"""Writes CSV in which users' text stays text."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Such as 007, 1e5, 1.10 and 3/4. A plain whole number comes out as it went in.
_REWRITTEN_AS_NUMBER = re.compile(r"(?![1-9]\d{0,10}$|0$)\.?\d[-+\d.,:/ eE]*")


def spreadsheet(rows: Iterable[Sequence[object]], encoding: str = "utf-8-sig") -> bytes:
    """By default it starts with the mark that tells Excel it is UTF-8."""
    text = StringIO()
    # Unquoted, `a;=1+1` would be split into two cells where the list separator is a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode(encoding, "replace")


def _inert(cell: object) -> object:
    text = cell.strip() if isinstance(cell, str) else ""
    changes = text.startswith(_FORMULA_STARTS) or _REWRITTEN_AS_NUMBER.fullmatch(text)
    return f"'{cell}" if changes else cell
