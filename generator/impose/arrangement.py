"""Where pieces lie on a sheet, in exact lengths from its top left."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.core.die import Die, Lines
from generator.core.geometry import Box, Matrix, Path
from generator.core.length import Length, Size
from generator.layout.frame import Cutout


class Rect(NamedTuple):
    x: Length
    y: Length
    width: Length
    height: Length

    @classmethod
    def around(cls, rects: Iterable["Rect"]) -> "Rect":
        xs, ys, rights, bottoms = zip(*((r.x, r.y, r.right, r.bottom) for r in rects), strict=True)
        return cls(min(xs), min(ys), max(rights) - min(xs), max(bottoms) - min(ys))

    @property
    def right(self) -> Length:
        return self.x + self.width

    @property
    def bottom(self) -> Length:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def box(self) -> Box:
        return Box(*map(float, self))

    @property
    def edges(self) -> "Edges":
        return Edges(float(self.x), float(self.y), float(self.right), float(self.bottom))

    def moved(self, right: Length, down: Length) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def transposed(self) -> "Rect":
        return Rect(self.y, self.x, self.height, self.width)


class Edges(NamedTuple):
    """A rectangle for drawing. Each edge is rounded on its own, so shared edges stay equal."""

    left: float
    top: float
    right: float
    bottom: float


class Mirror(NamedTuple):
    """The line about which paper turns over, in a printer or in a fold."""

    vertical: bool
    at: Length

    def reflect(self, rect: Rect) -> Rect:
        if self.vertical:
            return rect._replace(x=2 * self.at - rect.right)
        return rect._replace(y=2 * self.at - rect.bottom)

    def rotation_behind(self, rotation: int) -> int:
        """The turn that puts a back's top at the same edge of the piece as its front's."""
        return (-rotation if self.vertical else 180 - rotation) % 360


class Spot(NamedTuple):
    """The place of one piece's front."""

    rect: Rect
    rotation: int
    die: Die
    folded: bool = False
    """Its back lies across the sheet's fold."""
    blank: bool = False
    whole: Rect | None = None
    """Where a split piece would lie if the paper were large enough. `rect` is the part shown."""

    @property
    def upright(self) -> Box:
        """The whole piece's box, in its own coordinates."""
        size = (self.whole or self.rect).size
        return Box(0, 0, *map(float, size.turned() if self.rotation % 180 else size))

    @property
    def matrix(self) -> Matrix:
        """From the piece's own coordinates to the page's."""
        left, top, right, bottom = (self.whole or self.rect).edges
        origins = {0: (left, top), 90: (right, top), 180: (right, bottom), 270: (left, bottom)}
        return Matrix.rotate(self.rotation).then(Matrix.translate(*origins[self.rotation]))

    def on_page(self, lines: Lines) -> Path:
        return lines(self.upright).transformed(self.matrix)

    def moved(self, right: Length, down: Length) -> "Spot":
        whole = self.whole and self.whole.moved(right, down)
        return self._replace(rect=self.rect.moved(right, down), whole=whole)

    def behind(self, mirror: Mirror) -> "Spot":
        return self._replace(
            rect=mirror.reflect(self.rect),
            rotation=mirror.rotation_behind(self.rotation),
            die=self.die.from_behind(),
            whole=self.whole and mirror.reflect(self.whole),
        )


@dataclass(frozen=True, eq=False)
class Arrangement:
    """Sheets that are laid out alike share one, so its marks are worked out once."""

    spots: tuple[Spot, ...]
    fold: Mirror | None = None

    @cached_property
    def faces(self) -> tuple[Spot, ...]:
        """Every spot, then the backs of those that are folded."""
        if not self.fold:
            return self.spots
        return self.spots + tuple(spot.behind(self.fold) for spot in self.spots if spot.folded)

    @cached_property
    def extent(self) -> Rect:
        return Rect.around(spot.rect for spot in self.faces)

    def moved(self, right: Length, down: Length) -> "Arrangement":
        fold = self.fold
        if fold:
            fold = fold._replace(at=fold.at + (right if fold.vertical else down))
        return Arrangement(tuple(spot.moved(right, down) for spot in self.spots), fold)


class SplitPart(NamedTuple):
    """One sheet's share of a split piece."""

    cell: tuple[int, int]
    """Its column and row, from 0."""
    cells: tuple[tuple[int, int], ...]
    """Those of every part, in the order of their sheets."""

    @property
    def number(self) -> int:
        return self.cells.index(self.cell) + 1


class Sheet(NamedTuple):
    arrangement: Arrangement
    cutouts: tuple[Cutout, ...]
    """One for each spot."""
    part: SplitPart | None = None
