"""What an element is drawn on, and what drawing it gives."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.die import Die
from generator.core.geometry import IDENTITY, Box, Matrix
from generator.core.marks import Marks
from generator.layout.assets import Assets
from generator.layout.look import Look
from generator.layout.problems import Problem
from generator.layout.shared_sizes import SharedSizes

SLACK = 0.05
"""How far text may pass a limit, in points, before that counts."""


@dataclass(frozen=True, slots=True, eq=False)
class Canvas:
    """One side of a kind of piece."""

    assets: Assets
    look: Look
    piece: Box
    die: Die
    safe_margin: float
    """How far inside the cut text should stay."""
    sizes: SharedSizes = field(default_factory=SharedSizes)
    turn: Matrix = IDENTITY
    """The rotations of the elements round the one being drawn."""


class Drawn(NamedTuple):
    marks: Marks = ()
    problems: tuple[Problem, ...] = ()
