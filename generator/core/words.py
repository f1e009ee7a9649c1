"""Small helpers for names and for counting in English."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

PERCENT_BREAK = r"(?:(?<!\d)%n|%n(?![aeiouyà-ÿ])|%n(?=(?:a|and|or|if|in|at|each|all|any|you)\b))"
"""A pattern for Squib's line break, `%n`, which `100%natural` does not hold."""


def slug(text: str, separator: str = "-") -> str:
    """Lower-case letters and digits of any script, without accents: safe in a file name."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", letters))
    return separator.join(re.findall(r"[^\W_]+", text.casefold()))


def variable_name(header: str) -> str:
    """What templates and `--set` call a column: `Card Name` is `card_name`."""
    return slug(header, "_")


def as_typed(value: object) -> str:
    """A script's value as a designer would type it, in a cell or after `--set KEY=`."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        # A data frame marks a blank as NaN, and makes floats of the whole numbers beside it.
        return "" if value != value else f"{value:.15g}"
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return ", ".join(map(as_typed, value))
    return "" if value is None else str(value)


def counted(number: int | str, one: str, many: str = "") -> str:
    """`1 square`, `2 squares`."""
    return f"{number} {one if str(number) == '1' else many or one + 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def column_letters(column: int) -> str:
    """As a spreadsheet names them: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
