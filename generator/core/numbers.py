"""Reads numbers as people write them, with a decimal point or a decimal comma.

Only `1,500` and its like can be read two ways. `settle` decides those from the rest of their
column, and whatever it cannot decide is refused.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.core.findings import BadValue

_PLAIN = re.compile(r"[-+−]?(?:\d{1,15}(?:\.\d*|,\d+)?|[.,]\d+)(?:[eE][-+]?\d{1,2})?")
_GROUPED = re.compile(
    r"""(?P<whole>[-+−]?[1-9]\d{0,2}
        (?P<mark>[.,'’\ \u00a0\u2009\u202f])\d{3}(?:(?P=mark)\d{3}){0,3})
    (?:(?!(?P=mark))[.,](?P<fraction>\d+))?""",
    re.VERBOSE,
)
_ONE_MARK = re.compile(r"[-+−]?[1-9]\d{0,2}[.,]\d{3}")
_FIGURE = re.compile(r"[-+−]?\d[\d.,]*\s?%?")


class Readings(NamedTuple):
    """What a number means where decimals follow a point, and where they follow a comma."""

    with_point: float
    with_comma: float


class _Thousands(str):
    """A cell such as `1,500`, in a column which shows that it is fifteen hundred."""


class _Decimals(str):
    """A cell such as `1,500`, in a column which shows that it is one and a half."""


def read_number(text: str) -> float | None:
    """None if this is no number. Raises `BadValue` if it could be either of two."""
    both = readings(text)
    if both and both.with_point != both.with_comma:
        raise ambiguity(text)
    return both.with_point if both else None


def read_whole_number(text: str) -> int | None:
    """Spreadsheets may save 3 as 3.0."""
    number = read_number(text)
    return int(number) if number is not None and number.is_integer() else None


def readings(text: str) -> Readings | None:
    """The two differ only for a number that is in doubt."""
    bare = text.strip()
    if _ONE_MARK.fullmatch(bare):
        large, small = _float(re.sub("[.,]", "", bare)), _float(bare)
        if isinstance(text, _Thousands):
            return Readings(large, large)
        return Readings(small if "." in bare or isinstance(text, _Decimals) else large, small)
    if _PLAIN.fullmatch(bare):
        number = _float(bare)
    elif grouped := _GROUPED.fullmatch(bare):
        whole = grouped["whole"].replace(grouped["mark"], "")
        number = _float(f"{whole}.{grouped['fraction'] or 0}")
    else:
        return None
    return Readings(number, number)


def ambiguity(text: str) -> BadValue:
    large, small = (f"{number:g}" for number in readings(text) or (0, 0))
    hint = f"Write {large} or {small}, whichever you mean."
    return BadValue(f"{text!r} could be {large} or {small}", hint, "ambiguous-number")


def is_figure(text: str) -> bool:
    """Whether it prints like a number, as 25% and 1.2.3 do too."""
    return bool(_FIGURE.fullmatch(text) or readings(text))


def settle(column: Sequence[str]) -> Sequence[str]:
    """The same cells. Each that is like `1,500` remembers what the others show it to mean."""
    if not any(map(_ONE_MARK.fullmatch, column)):
        return column
    mark = _decimal_mark(text for text in column if not _ONE_MARK.fullmatch(text))
    if not mark:
        return column
    return [
        (_Decimals if mark in text else _Thousands)(text) if _ONE_MARK.fullmatch(text) else text
        for text in column
    ]


def with_decimal_point(text: str) -> str:
    """The same text, known to come from a program in which a comma only ever marks thousands."""
    return _Thousands(text) if "," in text and _ONE_MARK.fullmatch(text) else text


def _decimal_mark(texts: Iterable[str]) -> str | None:
    """The one that these numbers agree on. With no other sign, 200 shows that 1,500 is large."""
    marks = set()
    has_hundreds = False
    for text in texts:
        if number := readings(text):
            has_hundreds |= abs(number.with_point) >= 100
            if last := re.findall("[.,]", text)[-1:]:
                marks.add(last[0] if text.count(last[0]) == 1 else ".,".replace(last[0], ""))
    if not marks:
        return "." if has_hundreds else None
    return marks.pop() if len(marks) == 1 else None


def _float(text: str) -> float:
    return float(text.replace("−", "-").replace(",", "."))
