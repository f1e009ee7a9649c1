"""Bends a straight line of text along the top or bottom of a circle."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from generator.core.geometry import Box, Matrix, Point, polyline
from generator.core.marks import Group, Mark, Marks, Shape, TextRun, find_marks
from generator.graphics.bounds import bounds_of
from generator.graphics.letters import glyph_clusters
from generator.layout.text.shaping import unseen_text
from generator.load.fonts import FontBook

# Letters are spaced as usual this far down the line from its outer edge, so they never collide.
_DEPTH = 0.7
_WIDEST_TURN = 0.95 * math.pi
_FLATTEST = 0.01
_DASH = 0.25


class Arc(NamedTuple):
    line: Box
    """Where the text is set straight."""
    centre: Point
    radius: float
    side: int
    """1 along the top, and -1 along the bottom."""

    @classmethod
    def within(cls, box: Box, line_height: float, at_top: bool) -> "Arc":
        """In a wide box it runs from corner to corner, and in a square one round its circle."""
        thickness = max(min(line_height, box.height, box.width / 2), _FLATTEST)
        half = max(box.width / 2, _FLATTEST)
        rise = min(max(box.height - thickness, _FLATTEST), half)
        outer = (half**2 + rise**2) / (2 * rise)
        turn = 2 * math.atan(rise / half)
        if box.height > half + thickness:
            drop = (outer - box.height) / outer
            turn = min(math.acos(max(drop, -1)), _WIDEST_TURN)
        radius = outer - _DEPTH * thickness
        x, length = box.centre[0], 2 * turn * radius
        top = box.y if at_top else box.bottom - thickness
        centre = x, box.y + outer if at_top else box.bottom - outer
        return cls(Box(x - length / 2, top, length, thickness), centre, radius, 1 if at_top else -1)

    def at(self, x: float) -> Matrix:
        """Moves what stands at `x` on the straight line to its place on the arc."""
        along = x - self.centre[0]
        turn = Matrix.rotate(self.side * math.degrees(along / self.radius), self.centre)
        return Matrix.translate(-along, 0).then(turn)

    def bent(self, marks: Marks, fonts: FontBook) -> Marks:
        """A PDF's reader cannot join up turned letters, so it is given the words on a level."""
        letters = tuple(Group((mark,), self.at(x)) for x, mark in _letters(marks))
        words = [word for run, _ in find_marks(TextRun, marks) for word in run.words]
        if not (text := "".join(glyph.text for word in words for glyph in word.glyphs)):
            return letters
        height = self.line.height / 3
        width = min(self.radius / 2, len(text) * height / 2)
        level = Box(self.centre[0] - width / 2, self.line.y + height, width, height)
        return (*letters, unseen_text(text, level, fonts))


def _letters(marks: Marks) -> Iterator[tuple[float, Mark]]:
    """Each letter or icon by itself, with the place of its middle."""
    for mark in marks:
        if isinstance(mark, TextRun):
            yield from _letters_of(mark)
        elif isinstance(mark, Group) and _is_lettering(mark):
            for x, inner in _letters(mark.marks):
                yield mark.matrix.apply((x, 0))[0], Group((inner,), mark.matrix)
        elif isinstance(mark, Shape) and not mark.fill:
            yield from _dashes_of(mark)
        else:
            yield bounds_of((mark,)).centre[0], mark


def _dashes_of(underline: Shape) -> Iterator[tuple[float, Shape]]:
    """In ems, and short enough to pass for a curve."""
    line = underline.path.bounds
    count = max(1, math.ceil(line.width / _DASH))
    for left, right in pairwise(line.x + line.width * at / count for at in range(count + 1)):
        dash = polyline([(left, line.y), (right, line.y)])
        yield (left + right) / 2, underline._replace(path=dash, rounded=True)


def _is_lettering(group: Group) -> bool:
    return not group.clip and any(
        isinstance(mark, TextRun) or (isinstance(mark, Group) and _is_lettering(mark))
        for mark in group.marks
    )


def _letters_of(run: TextRun) -> Iterator[tuple[float, TextRun]]:
    x = run.x
    for word in run.words:
        for letter in glyph_clusters(word):
            start, width = letter[0].x, sum(word.face.advance(glyph.id) for glyph in letter)
            # It is copied as a space, since the words are found elsewhere.
            glyphs = tuple(each._replace(x=each.x - start, text=" ") for each in letter)
            alone = replace(word, text=letter[0].text, glyphs=glyphs, width=width)
            left = x + start * run.size
            yield left + width * run.size / 2, run._replace(x=left, words=(alone,))
        x += word.width * run.size
