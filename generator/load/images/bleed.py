"""Tells from a picture's size whether it was drawn with bleed for a card, and which way it lies."""

import math

from generator.core.length import INCH, MM

USUAL_BLEED = float(INCH / 8)
USUAL_DPIS = (300, 600, 800, 1200)
# The Game Crafter's and most printers', MakePlayingCards', and the metric one.
_BLEEDS = (USUAL_BLEED, float(INCH * 12 / 100), float(3 * MM))
_ROUNDING = 0.6
"""In points: how far a shop's pixels stray from the exact size."""
_QUARTER_INCH = 18
_SAME_SHAPE = 0.004
_OTHER_SHAPE = 0.012


def bleed_of(picture: tuple[float, float], card: tuple[float, float]) -> float:
    """How much of the picture, on each side, lies outside the cut: 0 if it has no bleed.

    The picture is in pixels and lies the same way as the card. The rest is in points.
    """
    sizes = {bleed: (card[0] + 2 * bleed, card[1] + 2 * bleed) for bleed in _BLEEDS}
    misses = {
        bleed: min(_miss(picture, size, dpi) for dpi in USUAL_DPIS) for bleed, size in sizes.items()
    }
    if min(misses.values()) <= _ROUNDING:
        return min(misses, key=misses.__getitem__)
    # At any other resolution only its shape can tell, since bleed makes an oblong stubbier.
    bleed = min(sizes, key=lambda each: shapes_apart(picture, sizes[each]))
    is_clear = shapes_apart(card, sizes[bleed]) > _OTHER_SHAPE
    return bleed if is_clear and shapes_apart(picture, sizes[bleed]) < _SAME_SHAPE else 0


def lies_sideways(picture: tuple[float, float], card: tuple[float, float]) -> bool:
    """Whether it would fill clearly more of the card after a quarter turn."""
    turned = picture[1], picture[0]
    return shapes_apart(turned, card) + 0.05 < shapes_apart(picture, card)


def _miss(picture: tuple[float, float], size: tuple[float, float], dpi: int) -> float:
    """One side may have been padded to a quarter inch, as the image for a hexagon is."""
    width, height = (pixels * 72 / dpi for pixels in picture)
    padded = math.ceil(size[1] / _QUARTER_INCH) * _QUARTER_INCH
    return max(abs(width - size[0]), min(abs(height - size[1]), abs(height - padded)))


def shapes_apart(one: tuple[float, float], other: tuple[float, float]) -> float:
    return abs(math.log(one[0] / one[1] * other[1] / other[0]))
