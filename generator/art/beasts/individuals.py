"""What tells the copies of one species apart across a table: stance, horns and markings."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.art.beasts.curves import Curve, outline, oval, sliver
from generator.art.beasts.palettes import BONE, INK
from generator.art.beasts.sketch import BodyPart, Detail, Sketch
from generator.core.geometry import Box

_LARGE_PART = 17.0
"""Across, in a sketch's units. Smaller parts carry no markings."""


def _plain(frame: Box) -> Iterator[Curve]:
    yield from ()


def _stripes(frame: Box) -> Iterator[Curve]:
    for row in range(int(frame.height / 13) + 2):
        for column in range(int(frame.width / 34) + 2):
            middle = complex(frame.x + 34 * column - 17 * (row % 2), frame.y + 13 * row)
            yield sliver(middle - 22 + 3j, middle + 2j, middle + 22 - 9j, 5.5)


def _spots(frame: Box) -> Iterator[Curve]:
    for row in range(int(frame.height / 9) + 1):
        for column in range(int(frame.width / 11) + 1):
            wobble = (row * 7 + column * 5) % 4
            x, y = 11 * column + 5.5 * (row % 2) + wobble * 0.6, 9 * row + wobble * 0.5
            yield oval(complex(frame.x + x, frame.y + y), 2.2 + 0.4 * wobble + 0.6j, 0.85)


def _dipped(frame: Box) -> Iterator[Curve]:
    """The lower half, with an edge of flames."""
    middle, steps = frame.centre[1], int(frame.width / 5) + 2
    edge = " ".join(f"{frame.x + 5 * i},{middle + 12 * (i % 2)}!" for i in range(steps))
    foot = frame.y + frame.height
    yield outline(f"{edge} {frame.x + 5 * steps},{foot}! {frame.x},{foot}!")


class Individual(NamedTuple):
    facing: int
    lean: float
    """How far its top moves back, as a share of its height."""
    stretch: float
    nod: float
    mutant: bool
    pattern: Callable[[Box], Iterator[Curve]]
    pale: bool = False

    def mark(self, sketch: Sketch, frame: Box) -> None:
        """The hide keeps its colour, by which players know the species."""
        palette = sketch.palette
        shapes = [(shape, _bounds(shape)) for shape in self.pattern(frame)]
        skins = (palette.hide, palette.far, palette.accent)
        for part in (part for part in sketch.parts if part.colour in skins):
            area = _bounds(part.curves[0])
            if max(area.width, area.height) > _LARGE_PART:
                part.markings = [shape for shape, box in shapes if _overlap(box, area)]
            if part.markings:
                colour = part.colour.mix(BONE, 0.85) if self.pale else part.colour.mix(INK, 0.72)
                part.patches.insert(0, Detail(part.markings, colour))

    def bend(self, part: BodyPart, frame: Box) -> None:
        """Its feet stay where they are."""

        def bent(curves: list[Curve]) -> list[Curve]:
            foot, reach = frame.y + frame.height, self.lean / frame.height
            return [[at + reach * (foot - at.imag) ** 2 for at in curve] for curve in curves]

        part.curves, part.shadows, part.markings = map(
            bent, (part.curves, part.shadows, part.markings)
        )
        part.patches = [Detail(bent(curves), colour) for curves, colour in part.patches]
        part.lines = [Detail(bent(curves), colour) for curves, colour in part.lines]


_INDIVIDUALS = (
    Individual(1, 0, 1, 0, False, _plain),
    Individual(-1, 0.12, 0.94, 14, True, _stripes, pale=True),
    Individual(1, -0.14, 1.04, -12, True, _spots, pale=True),
    Individual(-1, -0.1, 1.06, -8, False, _dipped),
    Individual(1, 0.14, 0.92, 16, False, _stripes),
    Individual(-1, 0, 1, 0, False, _spots),
    Individual(1, 0.08, 0.96, 8, True, _dipped, pale=True),
)


def individual(copy: int) -> Individual:
    """After the last they come round again, facing the other way."""
    rounds, place = divmod(copy - 1, len(_INDIVIDUALS))
    found = _INDIVIDUALS[place]
    return found._replace(facing=-found.facing) if rounds % 2 else found


def _bounds(curve: Curve) -> Box:
    xs, ys = [point.real for point in curve], [point.imag for point in curve]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _overlap(one: Box, other: Box) -> bool:
    across = one.x < other.x + other.width and other.x < one.x + one.width
    return across and one.y < other.y + other.height and other.y < one.y + one.height
