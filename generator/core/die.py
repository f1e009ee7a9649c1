"""A die is all that is done to a printed sheet to make one piece of it: its cuts and its folds."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from generator.core.geometry import Box, Matrix, Path, Point, ellipse, hexagon, rectangle
from generator.core.length import Size
from generator.core.polygons import depth_inside

PanelRole: TypeAlias = Literal["front", "back", "side", "base", "face"]
Lines: TypeAlias = Callable[[Box], Path]
"""Lines as they lie on a piece that fills the box."""


@dataclass(frozen=True, slots=True)
class Stretched:
    """Lines drawn in the unit square."""

    path: Path

    @classmethod
    def within(cls, box: Box, path: Path) -> "Stretched":
        to_origin = Matrix.translate(-box.x, -box.y)
        return cls(path.transformed(to_origin.then(Matrix.scale(1 / box.width, 1 / box.height))))

    def __call__(self, box: Box) -> Path:
        return self.path.transformed(Matrix(box.width, 0, 0, box.height, box.x, box.y))

    def mirrored(self) -> "Stretched":
        return Stretched(self.path.transformed(Matrix(a=-1, e=1)))


NO_LINES = Stretched(Path(()))


class Panel(NamedTuple):
    """One flat face of a piece that folds. It is designed upright, as a piece of its own."""

    name: str
    role: PanelRole
    size: Size
    matrix: Matrix
    """From its own coordinates to those of the flat piece."""
    die: "Die"


@dataclass(frozen=True, slots=True)
class Die:
    name: str
    """The `shape` that asks for it in a game file."""
    cut: Lines
    """The closed outline."""
    inscribed: float = 1
    """The share of its width and height that a box in its middle may take."""
    folds: Stretched = NO_LINES
    slits: Stretched = NO_LINES
    """Cuts inside the outline that take nothing away."""
    glue: Stretched = NO_LINES
    panels: tuple[Panel, ...] = ()

    @property
    def is_rectangle(self) -> bool:
        return self.cut is rectangle

    def from_behind(self) -> "Die":
        """As it looks when the piece is turned over from side to side."""
        if not isinstance(self.cut, Stretched):
            return self
        return replace(self, cut=self.cut.mirrored(), folds=self.folds.mirrored())

    def depth_of(self, points: Iterable[Point], box: Box) -> float:
        """How far inside the cut they all are: negative outside. The common shapes are quick."""
        if self.is_rectangle:
            left, top, right, bottom = box.x, box.y, box.right, box.bottom
            return min([min(x - left, right - x, y - top, bottom - y) for x, y in points])
        if self.cut is ellipse and box.width == box.height:
            return box.width / 2 - max(math.dist(point, box.centre) for point in points)
        outline = self.cut(box)
        return min(depth_inside(point, outline) for point in points)


RECTANGLE = Die("rect", rectangle)
ROUND = Die("round", ellipse, inscribed=0.7)
HEXAGON = Die("hex", hexagon, inscribed=0.62)
PLAIN_DIES = {die.name: die for die in (RECTANGLE, ROUND, HEXAGON)}
