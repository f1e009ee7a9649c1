"""Lays a template's gradients over their boxes, and paints text with them."""

import math

from generator.core.colour import BLACK, Colour
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.marks import Group, Mark, Marks, TextRun, find_marks
from generator.core.paint import CLEAR, Gradient, Paint
from generator.graphics.bounds import enclosing
from generator.graphics.letters import letterforms
from generator.model.elements import TextElement
from generator.model.paints import Blend, Colouring

_HAIR = 0.01


def placed(colouring: Colouring | None, box: Box) -> Paint | None:
    return gradient_over(colouring, box) if isinstance(colouring, Blend) else colouring


def gradient_over(blend: Blend, box: Box) -> Gradient:
    kind, stops, angle, x, y, radius = blend
    if kind == "radial":
        across, down = (max(_HAIR, radius.of(side)) for side in (box.width, box.height))
        centre = box.x + x.of(box.width), box.y + y.of(box.height)
        return Gradient(kind, stops, Matrix(across, 0, 0, down, *centre))
    # At any angle, the first and last colours just reach the box's corners.
    turn = Matrix.rotate(angle)
    length = max(_HAIR, abs(box.width * turn.a) + abs(box.height * turn.b))
    along = Matrix(length, 0, 0, length, -length / 2, 0)
    return Gradient(kind, stops, along.then(turn).then(Matrix.translate(*box.centre)))


def flat_colour(element: TextElement) -> Colour:
    """What the text is set in, before it is painted. Its icons stay in this colour."""
    if isinstance(element.colour, Blend):
        return max(element.colour.stops, key=lambda stop: stop.colour.alpha).colour
    return element.colour or BLACK


def painted_text(marks: Marks, element: TextElement) -> Marks:
    """With the element's gradient, which spans the letters, and its outline."""
    stroke = element.stroke if element.stroke_width else None
    if not stroke and not isinstance(element.colour, Blend):
        return marks
    letters = enclosing(
        rectangle(letterforms(run).bounds).transformed(at).bounds
        for run, at in find_marks(TextRun, marks)
    )
    fill = placed(element.colour, letters) or CLEAR
    filled = _filled(marks, flat_colour(element), fill)
    if outline := placed(stroke, letters.inset(-element.stroke_width)):
        # Every outline goes first, so that none covers a letter of the line above.
        return _outlines(marks, outline, element.stroke_width) + filled
    return filled


def _filled(marks: Marks, plain: Colour, fill: Paint) -> Marks:
    """Words that markup gave a colour of their own keep it."""
    filled: list[Mark] = []
    for mark in marks:
        if isinstance(mark, TextRun) and mark.colour == plain:
            mark = mark._replace(colour=fill)
        elif isinstance(mark, Group) and any(find_marks(TextRun, mark.marks)):
            mark = mark._replace(marks=_filled(mark.marks, plain, _inside(fill, mark.matrix)))
        filled.append(mark)
    return tuple(filled)


def _outlines(marks: Marks, stroke: Paint, width: float) -> Marks:
    outlines: list[Mark] = []
    for run, at in find_marks(TextRun, marks):
        scaled = width / math.sqrt(abs(at.determinant))
        outline = run._replace(colour=CLEAR, stroke=_inside(stroke, at), stroke_width=scaled)
        outlines.append(outline if at == Matrix() else Group((outline,), at))
    return tuple(outlines)


def _inside(paint: Paint, matrix: Matrix) -> Paint:
    """The same paint, for marks that `matrix` moves."""
    if isinstance(paint, Colour):
        return paint
    return paint._replace(matrix=paint.matrix.then(matrix.inverse()))
