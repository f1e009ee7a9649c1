"""Short rulers, which show whether a sheet came out at its true size."""

import math

from generator.core.colour import BLACK
from generator.core.geometry import Box, Pen
from generator.core.length import INCH, MM
from generator.core.marks import Mark, Marks, Shape
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import Typesetter

RULER_HEIGHT = 9
_UNITS = {"in": (INCH, 8), "cm": (10 * MM, 10)}
_NUMERALS = TextStyle(size=6, align="right", line_height=1, markup=False)


def ruler(typesetter: Typesetter, unit: str, units: int) -> tuple[float, Marks]:
    """A ruler's length and its marks, from the origin."""
    step, divisions = _UNITS[unit]
    length = float(step * units)
    pen = Pen().move((0, RULER_HEIGHT)).line((length, RULER_HEIGHT))
    numerals: list[Mark] = []
    for tick in range(units * divisions + 1):
        x = float(step * tick / divisions)
        whole, share = divmod(tick, divisions)
        height = RULER_HEIGHT if not share else 3.5 if 2 * share == divisions else 2
        pen.move((x, RULER_HEIGHT)).line((x, RULER_HEIGHT - height))
        if whole and not share:
            text = f"{whole} {unit}" if whole == units else str(whole)
            numerals += typesetter.set(text, _NUMERALS, Box(x - 26.2, -0.6, 25, math.inf)).marks
    return length, (Shape(pen.path(), stroke=BLACK, stroke_width=0.3), *numerals)
