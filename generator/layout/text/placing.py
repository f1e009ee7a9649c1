"""Lays fitted lines in their box."""

import math

from generator.core.geometry import Box
from generator.core.marks import Marks
from generator.layout.text.fitting import Fit
from generator.layout.text.lines import TextLine
from generator.layout.text.style import TextStyle
from generator.model.elements import SHARE_BEFORE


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
        top += (box.height - height) * SHARE_BEFORE[style.valign]
    whole, is_endless = box.width, box.width == math.inf
    if is_endless:
        whole = size * max((line.width for line in text.lines), default=0)

    baseline = top + (pitch + cap_height * size) / 2
    is_justified = style.align == "justify" and not is_endless
    share_before = SHARE_BEFORE[style.align]
    placed = []
    edges: list[float] = []
    for line in map(TextLine.justified, text.lines) if is_justified else text.lines:
        room = whole if is_endless or line.room == text.measure else line.room * size
        width, before = line.width * size, share_before or (1.0 if line.level else 0.0)
        x = box.x + line.start * size + (room - width) * before
        placed.append(tuple(line.marks(x, baseline, size, style.colour)))
        if line.chunks:
            edges += x, x + width
        baseline += pitch
    left, right = (min(edges), max(edges)) if edges else (box.x, box.x)
    return tuple(placed), Box(left, top, right - left, height)
