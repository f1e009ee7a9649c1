"""Hides what lies outside an element's `clip`, and reports any text that would be lost."""

from collections.abc import Callable
from functools import partial
from itertools import product

from generator.core.die import PLAIN_DIES, RECTANGLE
from generator.core.findings import Place
from generator.core.geometry import Box, Matrix, Path, Point, polygon, rectangle
from generator.core.marks import BLEED_REACH, Group, Marks, TextRun, find_marks
from generator.core.polygons import depth_inside, encloses
from generator.layout.boxes import bled, points_in
from generator.layout.canvas import SLACK, Canvas, Drawn
from generator.layout.problems import Problem
from generator.model.elements import ClippedElement

_CAPITALS = 0.7
"""Their height, in ems."""


def clipped(drawn: Drawn, element: ClippedElement, box: Box, canvas: Canvas, place: Place) -> Drawn:
    if element.clip == "none" and not element.radius:
        return drawn
    clip, shows = _clip(element, box, canvas.piece)
    problems = drawn.problems
    overflows = any(each.code == "text-overflow" for each in problems)
    if not overflows and (line := _cut_off_text(drawn.marks, shows)):
        message = f'"{line:.40}" is cut off by the edge of its group'
        hint = "Give the text an `inset`, or the group more room or a smaller `radius`."
        problems += (Problem("error", "text-overflow", message, hint, place),)
    return Drawn((Group(drawn.marks, clip=clip),), problems)


def _clip(element: ClippedElement, box: Box, piece: Box) -> tuple[Path, Callable[[Point], bool]]:
    """The outline, and whether a point is inside it."""
    shape, radius = element.clip, element.radius
    if radius or shape == "none":
        return rectangle(box, radius), partial(_in_rounded, box, radius)
    if shape == "rect" if element.bleed is None else element.bleed:
        box = bled(box, piece, BLEED_REACH)
    if isinstance(shape, str):
        die = PLAIN_DIES[shape]
        return die.cut(box), lambda at: die.depth_of([at], box) >= -SLACK
    if isinstance(shape, Path):
        path = shape.transformed(Matrix(box.width, 0, 0, box.height, box.x, box.y))
    else:
        path = polygon(points_in(shape, box))
    return path, partial(encloses, path)


def _in_rounded(box: Box, radius: float, point: Point) -> bool:
    clear_of_corners = RECTANGLE.depth_of([point], box) >= 0.3 * radius
    return clear_of_corners or depth_inside(point, rectangle(box, radius)) >= -SLACK


def _cut_off_text(marks: Marks, shows: Callable[[Point], bool]) -> str | None:
    """The first line that the clip would hide any of."""
    for run, matrix in find_marks(TextRun, marks):
        width = run.size * sum(word.width for word in run.words)
        ends = run.x + SLACK / 50, run.x + width - SLACK / 50
        corners = product(ends, (run.y - _CAPITALS * run.size, run.y))
        if not all(shows(matrix.apply(at)) for at in corners):
            return "".join(word.text for word in run.words)
    return None
