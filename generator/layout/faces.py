"""Draws one template, with one set of values, into a Frame."""

from functools import cache

from generator.core.colour import WHITE, Colour
from generator.core.die import Die
from generator.core.geometry import Box, circle, polyline
from generator.core.length import Size
from generator.core.marks import Marks, Shape
from generator.layout.assets import Assets
from generator.layout.canvas import Canvas
from generator.layout.frame import Frame
from generator.layout.jinja.budget import Budget
from generator.layout.look import Look
from generator.layout.low_ink import outlined
from generator.layout.painter import ElementPainter
from generator.layout.problems import Problem
from generator.layout.resolve import Resolved, Resolver
from generator.layout.shared_sizes import SharedSizes
from generator.model.template import Scope, Template

_ALARM = Colour(220, 20, 20)


class Faces:
    """Draws faces of one size and shape. Faces that look the same share one Frame."""

    def __init__(
        self,
        assets: Assets,
        look: Look,
        size: Size,
        die: Die,
        safe_margin: float,
        sizes: SharedSizes | None = None,
    ) -> None:
        box = Box(0, 0, float(size.width), float(size.height))
        self._size = size
        self._canvas = Canvas(assets, look, box, die, safe_margin, sizes or SharedSizes())
        self._painter = ElementPainter()
        self._frame_of = cache(self._frame)

    def draw(
        self, template: Template, scope: Scope, budget: Budget
    ) -> tuple[Frame, tuple[Problem, ...]]:
        assets = self._canvas.assets
        resolver = Resolver(assets.templates, assets.fixed_text, self._canvas.sizes, budget)
        elements = resolver.face(template, scope)
        return self._frame_of(elements, resolver.has_own_low_ink, tuple(resolver.problems))

    def _frame(
        self, elements: tuple[Resolved, ...], has_own_low_ink: bool, problems: tuple[Problem, ...]
    ) -> tuple[Frame, tuple[Problem, ...]]:
        canvas = self._canvas
        marks, more_problems = self._painter.paint(elements, canvas.piece, canvas)
        problems += more_problems
        if canvas.look.low_ink and not has_own_low_ink:
            marks = outlined(marks)
        if canvas.look.mark_errors and any(each.severity == "error" for each in problems):
            marks += _error_badge(canvas.piece, canvas.die)
        return Frame(self._size, marks, canvas.die), problems


def _error_badge(piece: Box, die: Die) -> Marks:
    """A dashed border and an exclamation mark, which also show in black and white."""
    x, y = piece.centre[0], 8
    return (
        Shape(die.cut(piece.inset(2)), None, _ALARM, 2, (5, 3)),
        Shape(circle((x, y), 6), _ALARM, WHITE, 0.8),
        Shape(polyline([(x, y - 3.4), (x, y + 0.6)]), None, WHITE, 1.7, rounded=True),
        Shape(circle((x, y + 3.3), 1), WHITE),
    )
