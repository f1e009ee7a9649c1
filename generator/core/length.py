"""Lengths as exact fractions of a point, so that three thirds of five inches make five inches."""

import re
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from generator.core.findings import BadValue, did_you_mean

Length: TypeAlias = Fraction

POINT = Length(1)
INCH = Length(72)
MM = INCH * 10 / 254

PX_PER_INCH = 300
"""Unless a game says otherwise."""

_UNITS = {
    "px": INCH / PX_PER_INCH,
    "pt": POINT,
    "mm": MM,
    "cm": 10 * MM,
    **dict.fromkeys(("in", "inch", "inches", '"', "″", "”"), INCH),
}
_LENGTH = re.compile(
    r"""(?P<sign>[-+−]?)\s*
    (?: (?:(?P<whole>\d{1,9})\s+)? (?P<over>\d{1,9})\s*/\s*(?P<under>\d{1,9})
      | (?P<decimal>\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20}) )
    \s*(?P<unit>[a-z"″”]*)""",
    re.VERBOSE | re.IGNORECASE,
)
BETWEEN_SIDES = re.compile("(?<!p)x|×", re.IGNORECASE)
_PIXELS = re.compile(
    r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})(?=\s*(?:px|[x×]\s*[\d.]{1,20}\s*px))", re.I
)
_LENGTH_HINT = "Write a number and a unit, such as 1.5in, 5/3in, 63mm or 9pt."


class Size(NamedTuple):
    width: Length
    height: Length

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        """In inches where that gives plain numbers, else in millimetres."""
        in_inches = all((side / INCH * 48).denominator == 1 for side in self)
        if in_inches:
            return f"{_inches(self.width)} × {_inches(self.height)} in"
        width, height = (f"{round(float(side / MM), 2):g}" for side in self)
        return f"{width} × {height} mm"


def _inches(length: Length) -> str:
    """Exactly: `2.5`, but `1 2/3`."""
    whole, part = divmod(length / INCH, 1)
    if (part * 1000).denominator == 1:
        return f"{float(length / INCH):g}"
    return f"{whole} {part}" if whole else str(part)


def _millimetres(width: str, height: str) -> Size:
    return Size(Fraction(width) * MM, Fraction(height) * MM)


CARD_SIZES = {
    "poker": _millimetres("63.5", "88.9"),
    "bridge": _millimetres("57.15", "88.9"),
    "mini-us": _millimetres("41", "63"),
    "mini-euro": _millimetres("44", "68"),
    "tarot": _millimetres("69.85", "120.65"),
    "square": _millimetres("70", "70"),
}
PAPER_SIZES = {
    "letter": Size(INCH * 17 / 2, 11 * INCH),
    "a4": _millimetres("210", "297"),
    "a3": _millimetres("297", "420"),
    "legal": Size(INCH * 17 / 2, 14 * INCH),
    "tabloid": Size(11 * INCH, 17 * INCH),
}


def parse_length(text: str, default_unit: str = "") -> Length:
    """Read `1.5in`, `5/3in`, `1 2/3"` or `6,3 cm`. Only zero may go without a unit."""
    match = _LENGTH.fullmatch(text.strip())
    if not match or (match["under"] and not int(match["under"])):
        raise BadValue(f"{text!r} is not a length", _LENGTH_HINT)
    if match["decimal"]:
        number = Fraction(match["decimal"].replace(",", "."))
    else:
        number = int(match["whole"] or 0) + Fraction(int(match["over"]), int(match["under"]))
    unit = match["unit"].lower() or default_unit
    if not unit and not number:
        return Length(0)
    if unit not in _UNITS:
        problem = f"has the unknown unit {unit!r}" if unit else "has no unit"
        raise BadValue(f"{text!r} {problem}", _LENGTH_HINT)
    return (-number if match["sign"] in ("-", "−") else number) * _UNITS[unit]


def with_usual_px(written: Any, px_per_inch: int) -> Any:
    """Text, or lists and mappings of it, with a game's own px put into the usual ones."""
    if px_per_inch == PX_PER_INCH:
        return written
    if isinstance(written, list):
        return [with_usual_px(item, px_per_inch) for item in written]
    if isinstance(written, dict):
        return {name: with_usual_px(item, px_per_inch) for name, item in written.items()}
    if not isinstance(written, str):
        return written
    return _PIXELS.sub(lambda n: f"{float(n[0]) * PX_PER_INCH / px_per_inch:.6f}", written)


def parse_size(text: str, named: dict[str, Size] = CARD_SIZES) -> Size:
    """Read a standard name, `63x88mm`, `5/3in x 3in`, or one length for both sides."""
    name = re.sub(r"[\s_]+", "-", text.strip().lower())
    if name in named:
        return named[name]
    sides = BETWEEN_SIDES.split(text.lower())
    last = _LENGTH.fullmatch(sides[-1].strip())
    if len(sides) > 2 or not last:
        hint = f"{did_you_mean(name, named)} Or give both sides, such as 63x88mm."
        raise BadValue(f"{text!r} is not a size", hint)
    height = parse_length(sides[-1])
    size = Size(parse_length(sides[0], default_unit=last["unit"]), height)
    if min(size) <= 0:
        raise BadValue(f"the size {text!r} has no area", "Make both sides longer than 0.")
    return size
