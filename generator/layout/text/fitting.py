"""Finds the largest size at which paragraphs fit a box."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from generator.core.geometry import Box
from generator.layout.text.hyphens import Hyphenator
from generator.layout.text.lines import TextLine, wrap
from generator.layout.text.obstacles import flow_round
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
    measure: float
    lines: list[TextLine]
    too_wide: bool
    too_tall: bool
    top: float | None
    """Where the first line must lie, if the lines were shaped round something."""

    @property
    def fits(self) -> bool:
        return not (self.too_wide or self.too_tall)


def measure_of(box: Box, size: float) -> float:
    """The length of a line, in ems."""
    return (max(box.width, 0) + _SLACK) / size


def fit_at(
    size: float, paragraphs: Sequence[Paragraph], style: TextStyle, box: Box, hyphenator: Hyphenator
) -> Fit:
    measure, top = measure_of(box, size), None
    if style.avoid and measure < math.inf:
        lines_in = partial(wrap, paragraphs, measure, hyphenator, style.hanging)
        top, lines = flow_round(lines_in, style, box, size, measure)
    else:
        lines = wrap(paragraphs, measure, hyphenator, style.hanging)
    height = len(lines) * style.line_height
    if len(lines) == 1:
        height = min(height, _SINGLE_LINE)
    too_wide = any(line.width > line.room for line in lines)
    return Fit(size, measure, lines, too_wide, height * size > box.height + _SLACK, top)


def fit(paragraphs: Sequence[Paragraph], style: TextStyle, box: Box, hyphenator: Hyphenator) -> Fit:
    """At the style's size, or else by bisection down to its least, where it may still not fit."""
    full_size = fit_at(style.size, paragraphs, style, box, hyphenator)
    if full_size.fits or style.min_size >= style.size:
        return full_size

    length = sum(chunk.width for each in paragraphs for chunk in each.chunks)
    area = length * min(style.line_height, _SINGLE_LINE)
    tried: dict[int, Fit] = {}

    def size_after(steps: int) -> float:
        return max(style.size - steps * _STEP, style.min_size, _STEP)

    def fits(steps: int) -> bool:
        size = size_after(steps)
        if area * size > measure_of(box, size) * (box.height + _SLACK):
            return False  # Its words alone would cover the box, so no lines need be broken.
        tried[steps] = fit_at(size, paragraphs, style, box, hyphenator)
        return tried[steps].fits

    most = math.ceil((style.size - style.min_size) / _STEP)
    steps = bisect_left(range(most), True, lo=1, key=fits)
    return tried.get(steps) or fit_at(size_after(steps), paragraphs, style, box, hyphenator)
