"""Colours in sRGB, as designers write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator.core.findings import BadValue


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        """`#rrggbb`, without the alpha."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def lightness(self) -> float:
        """From 0 to 1: the grey that a black-and-white printer makes of it."""
        return (0.299 * self.red + 0.587 * self.green + 0.114 * self.blue) / 255

    def mix(self, other: "Colour", share: float) -> "Colour":
        """This colour moved `share` of the way to `other`."""
        red, green, blue = (
            round(mine + (theirs - mine) * share)
            for mine, theirs in zip(self[:3], other[:3], strict=True)
        )
        return Colour(red, green, blue, self.alpha)

    def lighter(self, share: float) -> "Colour":
        return self.mix(WHITE, share)

    def darker(self, share: float) -> "Colour":
        return self.mix(BLACK, share)

    def vivid(self) -> "Colour":
        """The same hue, as bright as it can be."""
        channels = self[:3]
        if not any(channels):
            return self.lighter(1)
        red, green, blue = (round(255 * channel / max(channels)) for channel in channels)
        return Colour(red, green, blue, self.alpha)

    def __str__(self) -> str:
        return self.hex if self.alpha == 1 else f"{self.hex}{round(self.alpha * 255):02x}"


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> Colour:
    """Read `#f00`, `#ff0000`, `ff0000`, `#ff000080`, `rgb(255, 0, 0)` or a CSS name."""
    from PIL import ImageColor

    spelling = re.sub(r"\s", "", text.lower())
    if re.fullmatch("[0-9a-f]{6}", spelling):
        spelling = f"#{spelling}"
    try:
        red, green, blue, alpha = (*ImageColor.getrgb(spelling), 255)[:4]
    except ValueError:
        red = green = blue = alpha = 256
    if max(red, green, blue, alpha) > 255:
        hint = 'Write a name such as teal, or a code in quotes such as "#1e8449".'
        raise BadValue(f"{text!r} is not a colour", hint)
    return Colour(red, green, blue, alpha / 255)
