"""Places and draws resolved elements."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial

from generator.core.findings import BadValue
from generator.core.geometry import Box, Matrix
from generator.core.marks import Group, Mark
from generator.layout.boxes import box_of
from generator.layout.canvas import Canvas, Drawn
from generator.layout.clipping import clipped
from generator.layout.effects import faded, with_effects
from generator.layout.grids import GridPainter
from generator.layout.lettering import describe_text, draw_text
from generator.layout.pictures import draw_generated, draw_icon, draw_image
from generator.layout.problems import Problem
from generator.layout.resolve import Resolved
from generator.layout.shapes import draw_shape
from generator.layout.stacks import Stack
from generator.model.elements import (
    ArtElement,
    ClippedElement,
    ContainerElement,
    Element,
    GridElement,
    IconElement,
    ImageElement,
    LineElement,
    ShapeElement,
    StackElement,
    TextElement,
)


class ElementPainter:
    def __init__(self) -> None:
        # Most elements are the same on many cards. Sharing their marks helps exporters too.
        self._in_parent = lru_cache(maxsize=4096)(self._place)
        self._in_slot = lru_cache(maxsize=4096)(self._fill)

    def paint(
        self, elements: Iterable[Resolved], box: Box, canvas: Canvas, scale: float = 1
    ) -> Drawn:
        return _together([self._in_parent(each, box, canvas, scale) for each in elements])

    def _place(self, resolved: Resolved, parent: Box, canvas: Canvas, scale: float) -> Drawn:
        element = resolved.element
        return self._draw(resolved, element, box_of(element, parent), canvas, scale)

    def _fill(self, resolved: Resolved, slot: Box, canvas: Canvas, scale: float) -> Drawn:
        return self._draw(resolved, resolved.element, slot, canvas, scale)

    def _draw(
        self, resolved: Resolved, element: Element, box: Box, canvas: Canvas, scale: float
    ) -> Drawn:
        place = resolved.blueprint.place
        turn = Matrix.rotate(element.rotate, box.centre) if element.rotate else None
        turned = replace(canvas, turn=turn.then(canvas.turn)) if turn else canvas
        try:
            drawn = self._upright(resolved, element, box, turned, scale)
            if isinstance(element, ClippedElement):
                drawn = clipped(drawn, element, box, turned, place)
        except BadValue as problem:
            fault = Problem("error", problem.code, problem.message, problem.hint, place)
            return Drawn(problems=(fault,))
        marks = faded(drawn.marks, element.fade, box) if element.fade else drawn.marks
        # The light falls from the same side, however the element is turned.
        marks = (Group(marks, turn),) if turn else marks
        return Drawn(with_effects(marks, element, canvas.look), drawn.problems)

    def _upright(
        self, resolved: Resolved, element: Element, box: Box, canvas: Canvas, scale: float
    ) -> Drawn:
        if isinstance(element, TextElement):
            return draw_text(resolved.blueprint, element, box, canvas, scale)
        needs_room = not isinstance(element, LineElement | ContainerElement)
        if needs_room and not min(box.width, box.height) > 0:
            return Drawn()
        match element:
            case GridElement():
                grid = GridPainter(resolved.blueprint, element, box, canvas)
                paint = partial(self._in_slot, canvas=canvas, scale=scale)
                return _together(grid.parts(resolved.children, paint))
            case ShapeElement():
                return Drawn((draw_shape(element, box, canvas),))
            case ImageElement():
                return draw_image(element, box, canvas, resolved.blueprint.place)
            case IconElement():
                return draw_icon(element, box, canvas)
            case ArtElement():
                return draw_generated(element, box, canvas)
            case StackElement():
                return self._stack(resolved, element, box, canvas, scale)
        return self.paint(resolved.children, box, canvas, scale)

    def _stack(
        self, resolved: Resolved, stack: StackElement, box: Box, canvas: Canvas, scale: float
    ) -> Drawn:
        boxes, scale, fits = Stack(stack, resolved.children, canvas).arrange(box, scale)
        slots = zip(resolved.children, boxes, strict=True)
        drawn = _together(self._in_slot(child, slot, canvas, scale) for child, slot in slots)
        return drawn if fits else Drawn(drawn.marks, (_overflow(resolved), *drawn.problems))


def _together(parts: Iterable[Drawn]) -> Drawn:
    marks: list[Mark] = []
    problems: list[Problem] = []
    for part in parts:
        marks += part.marks
        problems += part.problems
    return Drawn(tuple(marks), tuple(problems))


def _overflow(stack: Resolved) -> Problem:
    kind, place = stack.blueprint.element.type, stack.blueprint.place
    hint = f"Shorten or drop something, or give the {kind} more room."
    texts = [
        (child.blueprint, element.text)
        for child in stack.children
        if isinstance(element := child.element, TextElement)
    ]
    if not texts:
        return Problem("error", "overflow", f"a {kind} is overfull", hint, place)
    longest = max(texts, key=lambda each: len(each[1]))
    message = f"{describe_text(*longest)} does not fit, even at its smallest size"
    return Problem("error", "text-overflow", message, hint, place)
