"""Shapes lines round the boxes that their text must avoid."""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from generator.core.geometry import Box
from generator.layout.text.lines import Rooms, TextLine
from generator.layout.text.style import TextStyle
from generator.model.elements import SHARE_BEFORE

# Past this many, a box has long been overfull, and its obstacles no longer matter.
_MOST_LINES = 500
_TOUCHING = 0.01


def flow_round(
    lines_in: Callable[[Rooms], list[TextLine]],
    style: TextStyle,
    box: Box,
    size: float,
    measure: float,
) -> tuple[float, list[TextLine]]:
    """Where the first line lies, and the lines. Unless it is at the top, each decides the other."""
    pitch = size * style.line_height

    def room(top: float, line: int) -> tuple[float, float]:
        above, below = top + line * pitch + _TOUCHING, top + (line + 1) * pitch - _TOUCHING
        beside = [each for each in style.avoid if each.y < below and each.bottom > above]
        if not beside or line > _MOST_LINES:
            return 0.0, measure
        left, right = _widest_gap(box, beside)
        return (left - box.x) / size, (right - left) / size

    def laid(count: int) -> tuple[float, list[TextLine]]:
        top = box.y + (max(0, box.height - count * pitch) * share if share else 0)
        return top, lines_in(partial(room, top))

    share = SHARE_BEFORE[style.valign] if box.height < math.inf else 0.0
    counts = range(min(_MOST_LINES, math.ceil(box.height / pitch)) if share else 0)
    return laid(bisect_left(counts, True, key=lambda count: len(laid(count)[1]) <= count))


def _widest_gap(box: Box, obstacles: list[Box]) -> tuple[float, float]:
    gaps, left = [], box.x
    for each in sorted(obstacles):
        gaps.append((left, min(each.x, box.right)))
        left = max(left, each.right)
    left, right = max([*gaps, (left, box.right)], key=lambda gap: gap[1] - gap[0])
    return left, max(left, right)
