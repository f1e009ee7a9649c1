"""A rulebook's pictures and figures, at the sizes that it asks for."""

import math
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from generator.core.findings import BadValue, Findings, Place
from generator.core.geometry import Matrix, rectangle
from generator.core.length import INCH
from generator.core.marks import Group, Marks, TextRun, find_marks
from generator.layout.flow.markdown import Image
from generator.layout.flow.theme import SMALLEST_TEXT
from generator.layout.frame import Frame
from generator.model.spans import Inline

DrawFigure: TypeAlias = Callable[[str, tuple[float, float]], Frame]
"""From a name, and the most room that a picture may take. A template has a size of its own."""

_USUAL_SIDE, _SIDE_IN_A_CELL = float(INCH * 13 / 4), float(INCH / 2)
# What a share is taken of, to draw a picture finely enough for any column.
_WHOLE = float(INCH * 15 / 2)
# A figure that would have to shrink further to fit a column goes across the page.
_LEAST_SCALE = 0.8
_MIDDLE_OF_CAPITALS, _BESIDE = 0.36, 0.1
"""In ems."""


class FigureSetter:
    def __init__(self, draw: DrawFigure, tallest: float) -> None:
        self._draw, self._tallest = cache(draw), tallest

    def least_width(self, image: Image) -> float:
        """Of a column that could hold it."""
        try:
            frame = self._frame(image)
        except BadValue:
            return 0
        if image.width or image.height:
            return frame.box.width * self._wanted_scale(image, frame, 0)
        least = max(_LEAST_SCALE, min(1, SMALLEST_TEXT / _smallest_text(frame.marks)))
        return frame.box.width * least

    def fitted(
        self, image: Image, width: float, findings: Findings, place: Place
    ) -> tuple[Marks, float, float] | None:
        """Its marks from 0,0, with their width and height. None if it cannot be drawn."""
        try:
            frame = self._frame(image)
        except BadValue as problem:
            findings.add(problem.at(place))
            return None
        box, wanted = frame.box, self._wanted_scale(image, frame, width)
        scale = min(wanted, max(width, 1) / box.width, self._tallest / box.height)
        most = f"{box.width * scale:.0f}pt x {box.height * scale:.0f}pt"
        if scale < 1 and _smallest_text(frame.marks) * scale < SMALLEST_TEXT:
            message = f"the figure {image.source!r} was shrunk to fit, and its text is under 6 pt"
            findings.warning("small-text", message, f"Make its size at most {most}.", place)
        elif (image.width or image.height) and scale < wanted * 0.99:
            message = f"the picture {image.source!r} was shrunk to {most}, to fit the page"
            findings.warning("overflow", message, "Ask for a smaller size.", place)
        drawn = Group(frame.marks, Matrix.scale(scale), rectangle(box))
        return (drawn,), box.width * scale, box.height * scale

    def inline(
        self, image: Image, width: float, em: float, findings: Findings, place: Place
    ) -> Inline | None:
        if not (fitted := self.fitted(image, width - 2 * _BESIDE * em, findings, place)):
            return None
        marks, across, down = fitted
        top = -_MIDDLE_OF_CAPITALS - down / em / 2
        placed = Group(marks, Matrix(1 / em, 0, 0, 1 / em, _BESIDE, top))
        return Inline((placed,), across / em + 2 * _BESIDE)

    def _frame(self, image: Image) -> Frame:
        if not (image.width or image.height):
            side = _SIDE_IN_A_CELL if image.is_inline else _USUAL_SIDE
            return self._draw(image.source, (side, side))
        width, height = (each.of(_WHOLE) if each else math.inf for each in image.sides)
        return self._draw(image.source, (width, height))

    def _wanted_scale(self, image: Image, frame: Frame, column: float) -> float:
        wholes, own = (min(column, _WHOLE * 2), self._tallest), frame.box[2:]
        sides = zip(image.sides, wholes, own, strict=True)
        return min((side.of(whole) / length for side, whole, length in sides if side), default=1)


def _smallest_text(marks: Marks) -> float:
    runs = find_marks(TextRun, marks)
    return min((run.size * math.hypot(at.a, at.b) for run, at in runs), default=math.inf)
