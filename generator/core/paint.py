"""What a shape, an outline or a letter is coloured with."""

from typing import Literal, NamedTuple, TypeAlias

from generator.core.colour import Colour
from generator.core.geometry import Matrix

GradientKind: TypeAlias = Literal["linear", "radial"]

CLEAR = Colour(0, 0, 0, 0.0)


class Stop(NamedTuple):
    offset: float
    """From 0 to 1."""
    colour: Colour


class Gradient(NamedTuple):
    """Before `matrix` places it, it runs from x = 0 to 1, or from the origin to a radius of 1.

    The first and last colours carry on past its ends.
    """

    kind: GradientKind
    stops: tuple[Stop, ...]
    matrix: Matrix


Paint: TypeAlias = Colour | Gradient


def colours_of(paint: Paint) -> tuple[Colour, ...]:
    return (paint,) if isinstance(paint, Colour) else tuple(stop.colour for stop in paint.stops)


def is_opaque(paint: Paint) -> bool:
    return all(colour.alpha == 1 for colour in colours_of(paint))


def darkest(paint: Paint) -> Colour:
    return min(colours_of(paint), key=lambda colour: colour.lightness)
