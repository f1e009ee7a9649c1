"""Spare pieces to write on."""

from collections import Counter

from generator.core.colour import Colour
from generator.core.geometry import rectangle
from generator.core.length import MM
from generator.core.marks import Shape
from generator.layout.frame import Cutout, Frame
from generator.model.game import Piece

SMALLEST_BLANK = 10 * MM
"""Nobody can write on a piece narrower than this."""

_PIECE = Piece("blank", 1, {})
_BORDER = Colour(170, 170, 170)


class Blanks:
    """Makes blank pieces, numbering each component's from 1."""

    def __init__(self) -> None:
        self._frames: dict[str, Frame] = {}
        self._made = Counter[str]()

    def like(self, model: Cutout) -> Cutout:
        component = model.component
        if component.id not in self._frames:
            self._frames[component.id] = _empty_frame(model.front)
        self._made[component.id] += 1
        front = self._frames[component.id]
        return Cutout(component, _PIECE, self._made[component.id], front, None, model.index_card)


def _empty_frame(model: Frame) -> Frame:
    inside = model.box.inset(min(float(4 * MM), float(min(model.size)) / 10))
    border = rectangle(inside, 4) if model.die.is_rectangle else model.die.cut(inside)
    return Frame(model.size, (Shape(border, stroke=_BORDER, stroke_width=0.5),), model.die)
