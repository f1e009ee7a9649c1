"""What icons are made of: SVG path data on a grid of 24, either filled or drawn as a line."""

import math
from typing import NamedTuple, TypeAlias

GRID = 24


class IconLine(NamedTuple):
    d: str
    width: float = 2.6


IconPart: TypeAlias = str | IconLine
"""Plain path data is filled, and an outline inside another is a hole."""

Icons: TypeAlias = dict[str, tuple[IconPart, ...]]


def disc(x: float, y: float, radius: float) -> str:
    half = f"A{radius} {radius} 0 0 1"
    return f"M{x - radius} {y}{half} {x + radius} {y}{half} {x - radius} {y}z"


def burst(x: float, y: float, outer: float, inner: float, points: int) -> str:
    """A star with one point straight up."""
    corners = (
        (inner if index % 2 else outer, math.pi * index / points) for index in range(2 * points)
    )
    pairs = (f"{x + r * math.sin(turn):.2f} {y - r * math.cos(turn):.2f}" for r, turn in corners)
    return f"M{' '.join(pairs)}z"
