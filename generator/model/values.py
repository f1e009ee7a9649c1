"""Reads the values that templates hold, whether typed as text or made by an expression."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from generator.core import limits
from generator.core.colour import Colour, parse_colour
from generator.core.findings import BadValue, did_you_mean
from generator.core.geometry import Matrix, Path, Point
from generator.core.length import parse_length
from generator.core.numbers import read_number
from generator.core.path_data import parse_path

_LARGEST = 100_000
_NO = frozenset({"", "0", "no", "false", "none", "off", "n"})
_YES = frozenset({"1", "yes", "true", "on", "y"})
_SPELLINGS = {"centre": "center", "color": "colour"}


class Distance(NamedTuple):
    """A length in points, or a share of the parent box."""

    points: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.points + self.share * whole if self.share else self.points


CENTRED = Distance(math.inf)
"""The position of a box that is to lie in the middle of its parent."""

Corners: TypeAlias = tuple[tuple[Distance, Distance], ...]
Clip: TypeAlias = Literal["none", "rect", "round", "hex"] | Corners | Path
"""A path lies in the unit square."""


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:.10g}"
    if isinstance(value, list | dict):
        raise BadValue("a list or mapping is not text", "Put text that holds [ or { in quotes.")
    return "" if value is None else str(value)


def as_number(value: Any) -> float:
    number = read_number(value) if isinstance(value, str) else value
    if not isinstance(number, int | float | Fraction):
        raise BadValue(f"{_quoted(value)} is not a number", "Write digits, such as 1.5.")
    if not -_LARGEST <= number <= _LARGEST:
        raise BadValue(f"{_quoted(value)} is too large", f"Keep it within {_LARGEST:,}.")
    return float(number)


def as_length(value: Any) -> float:
    """Text needs a unit. A number that an expression worked out is in points."""
    return as_number(_points(value) if isinstance(value, str) else value)


@lru_cache(maxsize=4096)
def _points(text: str) -> float:
    return float(parse_length(text))


def as_measure(value: Any) -> Distance:
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return Distance(share=as_number(value.rstrip()[:-1]) / 100)
    return Distance(as_length(value))


def as_position(value: Any) -> Distance:
    return CENTRED if value in ("center", "centre", "middle") else as_measure(value)


def as_lengths(value: Any) -> tuple[float, ...]:
    lengths = tuple(map(as_length, _parts(value)))
    if lengths and (min(lengths) < 0 or max(lengths) < 0.1):
        raise BadValue("dashes must be longer than 0", "Write two lengths, such as 2mm 1mm.")
    return lengths


def as_points(value: Any) -> Corners:
    """`0,0 100%,0 50%,5mm`, or a list of pairs."""
    pairs = [item.split(",") if isinstance(item, str) else item for item in _parts(value)]
    if len(pairs) < 2 or any(not isinstance(pair, Sequence) or len(pair) != 2 for pair in pairs):
        hint = 'Write two or more x,y pairs, such as "0,0 100%,0 50%,5mm".'
        raise BadValue(f"{_quoted(value)} is not a list of points", hint)
    return tuple((as_measure(x), as_measure(y)) for x, y in pairs)


def as_view(value: Any) -> tuple[float, ...]:
    numbers = tuple(map(as_number, _parts(value)))
    if len(numbers) != 2 or min(numbers) < 0.001:
        raise BadValue(f"{_quoted(value)} is not a width and a height", 'Write "100 100".')
    return numbers


def as_share(value: Any) -> float:
    """`0.4` or `40%`."""
    is_percentage = isinstance(value, str) and value.rstrip().endswith("%")
    share = as_measure(value).share if is_percentage else as_number(value)
    if not 0 <= share <= 1:
        raise BadValue(f"{_quoted(value)} is out of range", "Write 0 to 1, or 0% to 100%.")
    return share


def as_focus(value: Any) -> Point:
    parts = re.split(r"(?<=%)\s*,\s*|,?\s+", value.strip()) if isinstance(value, str) else value
    if not isinstance(parts, Sequence) or len(parts) != 2:
        hint = "Write how far across and down the picture it is, such as 30% 20%."
        raise BadValue(f"{_quoted(value)} is not a point", hint)
    return as_share(parts[0]), as_share(parts[1])


def as_clip(value: Any) -> Clip:
    """A shape's name, points as a polygon has them, or path data."""
    if isinstance(value, str) and re.match(r"\s*[Mm]\s*[-\d.]", value):
        value = {"d": value}
    if isinstance(value, Mapping):
        given = as_options(value, {"d": as_text, "view": as_view})
        if not given.get("d"):
            raise BadValue("this shape has no path data", 'Add d: "M0 0 H100 L50 100 Z".')
        width, height = given.get("view", (100, 100))
        return parse_path(given["d"]).transformed(Matrix.scale(1 / width, 1 / height))
    if isinstance(value, list | tuple) or "," in as_text(value):
        return as_points(value)
    return cast(Clip, one_of("none", "rect", "round", "hex")(value))


def as_options(
    value: Mapping[Any, Any], readers: Mapping[str, Callable[[Any], Any]]
) -> dict[str, Any]:
    """The keys of a value such as `{x: 1mm, blur: 2mm}`, each read by its own reader."""
    options: dict[str, Any] = {}
    for written, item in value.items():
        name = _SPELLINGS.get(written, written)
        if name not in readers:
            raise BadValue(f"unknown key {name!r}", did_you_mean(str(name), readers), "unknown-key")
        try:
            options |= {} if item in ("", None) else {name: readers[name](item)}
        except BadValue as problem:
            raise BadValue(f"{name}: {problem.message}", problem.hint, problem.code) from None
    return options


def as_colour(value: Any) -> Colour | None:
    if isinstance(value, Colour):
        return value
    text = as_text(value).strip()
    return None if text.lower() in ("", "none", "transparent") else parse_colour(text)


def as_flag(value: Any) -> bool:
    """A cell that is blank, 0, no or false is false, and any other is true."""
    return value.strip().lower() not in _NO if isinstance(value, str) else bool(value)


def as_written_flag(value: Any) -> bool:
    if not isinstance(value, str) or value.lower() not in _NO | _YES:
        hint = 'Write true, false, or an expression such as "{{ cost }}".'
        raise BadValue(f"{_quoted(value)} is neither true nor false", hint)
    return as_flag(value)


def as_items(value: Any) -> tuple[Any, ...]:
    """A count gives 1, 2, 3…; text gives its comma-separated parts; a mapping gives its keys."""
    if isinstance(value, str) and not re.fullmatch(r"\s*-?\d+\s*", value):
        value = [part.strip() for part in value.split(",") if part.strip()]
    elif isinstance(value, str | int | float):
        limits.ELEMENTS.enforce(float(value) if isinstance(value, str) else value, "the repeat")
        value = range(1, int(as_number(value)) + 1)
    if not isinstance(value, Iterable | Mapping):
        raise BadValue(f"cannot repeat over {_quoted(value)}", "Give a count or a list.")
    items = tuple(islice(value, limits.ELEMENTS.most + 1))
    limits.ELEMENTS.enforce(len(items), "the repeat")
    return items


def one_of(*choices: str) -> Callable[[Any], str]:
    def as_choice(value: Any) -> str:
        text = as_text(value).strip().lower()
        text = _SPELLINGS.get(text, text)
        if text not in choices:
            raise BadValue(f"{text!r} is not a choice here", did_you_mean(text, choices))
        return text

    return as_choice


def within(least: float, most: float, parse: Callable[[Any], float]) -> Callable[[Any], float]:
    def as_bounded(value: Any) -> float:
        number = parse(value)
        if not least <= number <= most:
            unit = "pt" if parse is as_length else ""
            hint = f"Keep it between {least:g}{unit} and {most:g}{unit}."
            raise BadValue(f"{_quoted(value)} is out of range", hint)
        return number

    return as_bounded


def _parts(value: Any) -> Sequence[Any]:
    if isinstance(value, str):
        return re.sub(r"\s*,\s*", ",", value).split()
    return value if isinstance(value, Sequence) else [value]


def _quoted(value: Any) -> str:
    return repr(value[:60]) if isinstance(value, str) else f"{value!s:.60}"
