"""Finds the largest size at which paragraphs fit a box."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from generator.core.geometry import Box
from generator.layout.text.lines import TextLine, wrap
from generator.layout.text.paragraphs import Paragraph
from generator.layout.text.style import TextStyle

# Sizes go down in steps, so that cards with much the same text get the same size.
_STEP = 0.25
# Rounding must not push out text that was measured to fit exactly.
_SLACK = 0.001
# A single line needs room for its letters, but not for the space between lines.
_SINGLE_LINE = 1.1


class Fit(NamedTuple):
    size: float
    lines: list[TextLine]
    too_wide: bool
    too_tall: bool

    @property
    def fits(self) -> bool:
        return not (self.too_wide or self.too_tall)


def measure_of(box: Box, size: float) -> float:
    """The length of a line, in ems."""
    return (max(box.width, 0) + _SLACK) / size


def fit_at(size: float, paragraphs: Sequence[Paragraph], style: TextStyle, box: Box) -> Fit:
    measure = measure_of(box, size)
    lines = wrap(paragraphs, measure)
    height = len(lines) * style.line_height
    if len(lines) == 1:
        height = min(height, _SINGLE_LINE)
    too_wide = any(line.width > measure for line in lines)
    return Fit(size, lines, too_wide, height * size > box.height + _SLACK)


def fit(paragraphs: Sequence[Paragraph], style: TextStyle, box: Box) -> Fit:
    """At the style's size, or else by bisection down to its least, where it may still not fit."""
    full_size = fit_at(style.size, paragraphs, style, box)
    if full_size.fits or style.min_size >= style.size:
        return full_size

    def shrunk(steps: int) -> Fit:
        size = max(style.size - steps * _STEP, style.min_size, _STEP)
        return fit_at(size, paragraphs, style, box)

    most = math.ceil((style.size - style.min_size) / _STEP)
    return shrunk(bisect_left(range(most), True, lo=1, key=lambda steps: shrunk(steps).fits))
