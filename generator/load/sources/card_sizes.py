"""Guesses the size of the card that a picture shows."""

import math
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from generator.core.length import CARD_SIZES, INCH, MM, Size
from generator.load.images.bleed import USUAL_DPIS, bleed_of, lies_sideways, shapes_apart

Sides: TypeAlias = tuple[float, float]

SCAN_TOLERANCE = 0.03
"""How far a scan that was cropped by hand strays from its card."""

_EXPORT_TOLERANCE = 0.012
_POKER = CARD_SIZES["poker"]


class SizeGuess(NamedTuple):
    size: Size
    """Upright."""
    reason: str


def guess_size(pixels: Sides, dpi: float | None) -> SizeGuess:
    """`dpi` is the resolution that the file states, if it is one meant for print."""
    short, long = upright = min(pixels), max(pixels)
    if dpi:
        stated = short * 72 / dpi, long * 72 / dpi
        size = _standard_near(upright, stated, SCAN_TOLERANCE) or rounded_size(*stated)
        return SizeGuess(size, f"the {dpi:.0f} dpi that they state")
    for usual in USUAL_DPIS:
        printed = short * 72 / usual, long * 72 / usual
        if standard := _standard_near(upright, printed, _EXPORT_TOLERANCE):
            return SizeGuess(standard, f"their pixels at {usual} dpi")
    if misfit(upright, _POKER) <= SCAN_TOLERANCE:
        return SizeGuess(_POKER, "their shape")
    nearest = min(CARD_SIZES.values(), key=lambda size: shapes_apart(upright, sides_of(size)))
    if shapes_apart(upright, sides_of(nearest)) > SCAN_TOLERANCE:
        height = float(_POKER.height)
        nearest = rounded_size(short / long * height, height)
    return SizeGuess(nearest, "their shape")


def misfit(pixels: Sides, size: Size) -> float:
    """About what share of a picture is lost when it is turned and cropped to fill a card."""
    card = sides_of(size)
    pixels = as_laid(pixels, size)
    return 0 if bleed_of(pixels, card) else shapes_apart(pixels, card)


def as_laid(pixels: Sides, size: Size) -> Sides:
    return (pixels[1], pixels[0]) if lies_sideways(pixels, sides_of(size)) else pixels


def sizes_apart(one: Sides, other: Sides) -> float:
    return max(abs(math.log(a / b)) for a, b in zip(one, other, strict=True))


def sides_of(size: Size) -> Sides:
    return float(size.width), float(size.height)


def rounded_size(width: float, height: float) -> Size:
    """From points: to sixteenths of an inch where that is plainly meant, or else to 0.1 mm."""
    width, height = max(1, width), max(1, height)  # So that its shape is still a ratio.
    sixteenths = Size(*(round(side * 16 / 72) * INCH / 16 for side in (width, height)))
    if math.dist(sides_of(sixteenths), (width, height)) < 0.015:
        return sixteenths
    return Size(*(round(side * 10 / MM) * MM / 10 for side in (width, height)))


def _standard_near(pixels: Sides, printed: Sides, tolerance: float) -> Size | None:
    def misses() -> Iterator[tuple[float, Size]]:
        for size in CARD_SIZES.values():
            card = sides_of(size)
            bleed = bleed_of(pixels, card)
            yield sizes_apart(printed, (card[0] + 2 * bleed, card[1] + 2 * bleed)), size

    miss, size = min(misses())
    return size if miss <= tolerance else None
