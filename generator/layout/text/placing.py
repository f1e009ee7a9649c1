"""Lays fitted lines in their box."""

import math

from generator.core.geometry import Box
from generator.core.marks import Marks
from generator.layout.text.fitting import Fit
from generator.layout.text.style import SHARE_BEFORE, TextStyle


def place_lines(
    text: Fit, style: TextStyle, box: Box, cap_height: float
) -> tuple[tuple[Marks, ...], Box]:
    """Each line's marks, and the box round them. Capitals are centred in their line."""
    size, pitch = text.size, text.size * style.line_height
    if len(text.lines) == 1 and not text.too_tall:
        pitch = min(pitch, box.height)
    height = pitch * len(text.lines)
    top = box.y if text.top is None else text.top
    if text.top is None and height < box.height < math.inf:
        top += (box.height - height) * SHARE_BEFORE.get(style.valign, 0.0)
    whole, is_endless = box.width, box.width == math.inf
    if is_endless:
        whole = size * max((line.width for line in text.lines), default=0)

    baseline = top + (pitch + cap_height * size) / 2
    placed = []
    edges: list[float] = []
    for line in text.lines:
        if style.align == "justify" and not is_endless:
            line = line.justified()
        room = whole if is_endless or line.room == text.measure else line.room * size
        before = SHARE_BEFORE.get(style.align, 1.0 if line.level else 0.0)
        x = box.x + line.start * size + (room - line.width * size) * before
        placed.append(tuple(line.marks(x, baseline, size, style.colour)))
        if line.chunks:
            edges += x, x + line.width * size
        baseline += pitch
    left, right = min(edges, default=box.x), max(edges, default=box.x)
    return tuple(placed), Box(left, top, right - left, height)
