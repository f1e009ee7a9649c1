"""One double-sided sheet that measures a printer's scale and its front-to-back offset.

The front has a cross through the middle of the paper, so it is in the same place whichever way
the sheet turns over. The back has two staircases of dashes, each dash a step further from the
middle and labelled with its distance. A back that prints too far right is matched by a dash from
the left, whose label is the correction. Half a millimetre is hard to read from a ruler through
paper, but it is easy to see which dash lies on a line.
"""

import math
from collections.abc import Iterator

from generator.core.colour import BLACK
from generator.core.findings import BadValue
from generator.core.geometry import Box, Matrix, Pen, polyline
from generator.core.length import MM, Length
from generator.core.marks import Group, Mark, Marks, Shape
from generator.impose.calibration import instructions
from generator.impose.document import Document, Page, Side
from generator.impose.furniture.rulers import ruler
from generator.impose.options import SheetOptions
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import Typesetter

STEP, STEPS_EACH_WAY = MM / 2, 12

# The design is measured in millimetres from the middle of the paper.
_MM = float(MM)
_SMALLEST_PAPER = 208 * MM
_CROSS_REACH = 87
_HEADING = TextStyle(font="display", size=13, min_size=10)
_BODY = TextStyle(size=10, min_size=7, line_height=1.35)
_LABEL = TextStyle(size=6.5, valign="middle", line_height=1, markup=False)
_LABEL_BELOW = TextStyle(size=6.5, align="center", line_height=1, markup=False)


def calibration_sheet(options: SheetOptions, typesetter: Typesetter) -> Document:
    """Any back offset in `options` is applied, and counted in the readings. Raises BadValue."""
    if min(options.paper) < _SMALLEST_PAPER:
        hint = "Use --paper letter or a4, or larger."
        raise BadValue(f"the calibration sheet does not fit on {options.paper}", hint, "no-room")
    if max(map(abs, options.back_offset)) > 10 * MM:
        hint = "Check that the sheet turns on the right edge and prints at actual size."
        raise BadValue("a back offset of over 10 mm is more than a printer drifts", hint)

    def page(side: Side, marks: Marks, right: Length, down: Length) -> Page:
        middle = float(options.paper.width / 2 + right), float(options.paper.height / 2 + down)
        return Page(options.paper, side, marks=(Group(marks, Matrix.translate(*middle)),))

    front = (*_cross(), *_rulers(typesetter), *_panels(instructions.front(options), typesetter))
    back = (*_staircases(options, typesetter), *_panels(instructions.back(options), typesetter))
    pages = page("front", front, Length(0), Length(0)), page("back", back, *options.back_offset)
    backs = options.backs
    duplex = backs if backs == "long-edge" or backs == "short-edge" else None
    return Document("calibration", "Printer calibration", "sheets", pages, duplex)


def _box(x: float, y: float, width: float, height: float) -> Box:
    return Box(x * _MM, y * _MM, width * _MM, height * _MM)


def _cross() -> Marks:
    reach = _CROSS_REACH * _MM
    pen = Pen().move((-reach, 0)).line((reach, 0)).move((0, -reach)).line((0, reach))
    return (Shape(pen.path(), stroke=BLACK, stroke_width=0.35 * _MM),)


def _rulers(typesetter: Typesetter) -> Iterator[Mark]:
    """Along the foot and down the left side, clear of the staircases however the sheet turns."""
    for unit, units, distance in (("cm", 10, 89), ("in", 4, 94)):
        _, marks = ruler(typesetter, unit, units)
        along_foot = Matrix.translate(-50 * _MM, distance * _MM)
        yield Group(marks, along_foot)
        yield Group(marks, along_foot.then(Matrix.rotate(90)))


def _staircases(options: SheetOptions, typesetter: Typesetter) -> Iterator[Mark]:
    right, down = options.back_offset
    for step in range(-STEPS_EACH_WAY, STEPS_EACH_WAY + 1):
        aside = float(step * STEP / MM)
        y, x = -46 + 2.7 * step, 6.5 * step
        for dash in (_box(aside, y - 1.2, 0, 2.4), _box(x - 2.6, aside, 5.2, 0)):
            line = polyline([(dash.x, dash.y), (dash.right, dash.bottom)])
            yield Shape(line, stroke=BLACK, stroke_width=0.3 * _MM)
        beside, below = _box(aside + 1.6, y - 1.5, math.inf, 3), _box(x - 5, aside + 1.4, 10, 3)
        yield from typesetter.set(_reading(right + step * STEP), _LABEL, beside).marks
        yield from typesetter.set(_reading(down + step * STEP), _LABEL_BELOW, below).marks
    yield from typesetter.set("X", _HEADING, _box(-14, -82, 6, 8)).marks
    yield from typesetter.set("Y", _HEADING, _box(-87, -9, 6, 8)).marks


def _reading(offset: Length) -> str:
    """With a plain hyphen, as it is to be typed."""
    return f"{round(float(offset / MM), 2) + 0:g}"


def _panels(panels: instructions.Panels, typesetter: Typesetter) -> Iterator[Mark]:
    """One in each quarter, clear of the cross, so that no words show through a staircase."""
    corners = ((-85, -86), (19, -86), (-85, 20), (19, 20))
    for (x, y), (heading, text) in zip(corners, panels, strict=True):
        yield from typesetter.set(heading, _HEADING, _box(x, y, 66, 7)).marks
        yield from typesetter.set(text, _BODY, _box(x, y + 8, 66, 58)).marks
