"""A face that has been laid out, and the physical piece that carries it."""

from dataclasses import dataclass

from generator.core.die import RECTANGLE, Die
from generator.core.geometry import Box
from generator.core.length import Size
from generator.core.marks import Marks
from generator.model.game import Component, Piece


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """Marks measured from the face's top left. Backgrounds run past the edge, to be clipped.

    Copies that look alike share one frame, so exporters may cache by identity.
    """

    size: Size
    marks: Marks
    die: Die = RECTANGLE
    panels: tuple["Frame", ...] = ()
    """The face of each of the die's panels, upright."""

    @property
    def box(self) -> Box:
        return Box(0, 0, float(self.size.width), float(self.size.height))


@dataclass(frozen=True, slots=True, eq=False)
class Cutout:
    """One copy of a piece, ready to print and cut out."""

    component: Component
    piece: Piece
    copy: int
    front: Frame
    back: Frame | None = None
    index_card: str | None = None
    """The colour of index card that it was drawn for, or None for paper."""
