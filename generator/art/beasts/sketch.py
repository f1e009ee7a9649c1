"""A beast in the making: parts laid one over another, and the dice that vary them."""

import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeVar

from generator.art.beasts.curves import Curve, knots, outline, oval, sliver, strokes, turn
from generator.art.beasts.palettes import INK, BeastPalette, lit, shaded
from generator.core.colour import Colour

_T = TypeVar("_T")


class Pose(NamedTuple):
    """Where a part that was drawn about its own origin goes."""

    origin: complex = 0
    factor: complex = 1
    flipped: bool = False

    def place(self, curve: Curve) -> Curve:
        origin, factor, flipped = self
        if flipped:
            return [origin - factor * point.conjugate() for point in curve]
        return [origin + factor * point for point in curve]


class Detail(NamedTuple):
    curves: list[Curve]
    colour: Colour


@dataclass
class BodyPart:
    """One inked shape. What is drawn on it stays inside its outline."""

    curves: list[Curve]
    colour: Colour
    pose: Pose
    weight: float
    """The width of its outline."""
    depth: float
    """How far its shadow reaches in from the edge; 0 leaves it flat."""
    patches: list[Detail] = field(default_factory=list)
    shadows: list[Curve] = field(default_factory=list)
    lines: list[Detail] = field(default_factory=list)
    markings: list[Curve] = field(default_factory=list)
    """Those of its patches that line art shows too."""

    def patch(self, shape: str | list[Curve], colour: Colour) -> Self:
        """An area of another colour, which the part's shadow falls across."""
        curves = [outline(shape)] if isinstance(shape, str) else shape
        self.patches.append(Detail([self.pose.place(curve) for curve in curves], colour))
        return self

    def draw(self, curves: list[Curve], colour: Colour = INK) -> Self:
        self.lines.append(Detail([self.pose.place(curve) for curve in curves], colour))
        return self

    def crease(self, text: str, width: float = 0.9, colour: Colour = INK) -> Self:
        """Brush strokes, each through three points."""
        return self.draw([sliver(a.at, b.at, c.at, width) for a, b, c in strokes(text)], colour)

    def shine(self, text: str, width: float = 2) -> Self:
        return self.crease(text, width, lit(self.colour))

    def shade(self, text: str, width: float = 2.6) -> Self:
        return self.crease(text, width, shaded(self.colour))

    def shadow(self, text: str) -> Self:
        """The shadow that something in front casts on it."""
        self.shadows.append(self.pose.place(outline(text)))
        return self

    def spots(self, text: str, colour: Colour) -> Self:
        """Round markings, each written `x,y,radius`."""
        return self.draw([oval(at, size) for at, _, size in knots(text)], colour)


class Sketch:
    """Body plans draw on about 100 × 120 units, facing left, from the back to the front."""

    def __init__(self, seed: str, palettes: Sequence[BeastPalette], terrain: Colour) -> None:
        self._dice = random.Random(seed)
        self._pose = Pose()
        self.parts: list[BodyPart] = []
        self.palette = self.pick(*palettes).tinged(self.between(0, 0.1))
        self.terrain = terrain
        self.nod = 0.0
        """Degrees by which it lifts its head."""
        self.mutant: bool | None = None
        """Whether it has every rare feature, or none. None leaves each to the dice."""

    def between(self, low: float, high: float) -> float:
        # Only random() is promised to give the same numbers in every version of Python.
        return low + (high - low) * self._dice.random()

    def pick(self, *choices: _T) -> _T:
        return choices[int(self.between(0, len(choices)))]

    def mutates(self) -> bool:
        """Whether this beast has a feature that only one in three of its kind has."""
        by_chance = self.pick(True, False, False)
        return by_chance if self.mutant is None else self.mutant

    def part(
        self, shape: str | Curve, colour: Colour, depth: float = 3, weight: float = 1.1
    ) -> BodyPart:
        """A solid, shaded mass."""
        curve = outline(shape) if isinstance(shape, str) else shape
        return self._add([curve], colour, weight, depth)

    def limb(self, text: str, colour: Colour, depth: float = 2.4) -> BodyPart:
        """A mass that grows out of the one below: no line joins its last point to its first."""
        return self.part(outline(text, closed=False), colour, depth)

    def flat(self, curves: list[Curve], colour: Colour, weight: float = 0.6) -> BodyPart:
        """Shapes too small to shade."""
        return self._add(curves, colour, weight, 0)

    @contextmanager
    def posed(
        self, x: float, y: float, tilt: float = 0, scale: float = 1, flipped: bool = False
    ) -> Iterator[None]:
        """Draw about a new origin, turned clockwise by `tilt` degrees."""
        outer = self._pose
        factor = outer.factor * scale * turn(-tilt if outer.flipped else tilt)
        self._pose = Pose(outer.place([complex(x, y)])[0], factor, outer.flipped != flipped)
        yield
        self._pose = outer

    def head(
        self, x: float, y: float, tilt: float = 0, scale: float = 1
    ) -> AbstractContextManager[None]:
        """A pose whose angle and size differ from one beast to the next."""
        tilt += self.nod + self.between(-4, 4)
        return self.posed(x, y, tilt, scale * self.between(0.96, 1.07))

    def both_sides(self) -> Iterator[int]:
        """Run a loop's body twice, the second time mirrored in x = 0."""
        for side in (0, 1):
            with self.posed(0, 0, flipped=bool(side)):
                yield side

    def _add(self, curves: list[Curve], colour: Colour, weight: float, depth: float) -> BodyPart:
        placed = [self._pose.place(curve) for curve in curves]
        self.parts.append(BodyPart(placed, colour, self._pose, weight, depth))
        return self.parts[-1]
