"""Tells which backs may share a cut: those that are drawn alike near their edges."""

from collections.abc import Hashable, Iterator
from itertools import product
from typing import assert_never

from generator.core.geometry import IDENTITY, Box, Matrix
from generator.core.marks import Group, Marks, PlacedImage, Shape, TextRun
from generator.layout.frame import Frame


class BackEdges:
    """Numbers backs by what lies within `reach` of their edges, which drift shows a neighbour."""

    def __init__(self, reach: float) -> None:
        self._reach = reach
        self._numbers: dict[Hashable, int] = {}
        self._of_frames: dict[Frame, int] = {}
        self._of_groups: dict[tuple[Group, Matrix, Box], Hashable] = {}

    def of(self, back: Frame) -> int:
        if back not in self._of_frames:
            drawn = tuple(self._outside(back.box.inset(self._reach), back.marks, IDENTITY))
            edge = drawn and (back.box, back.die, drawn)
            self._of_frames[back] = self._numbers.setdefault(edge, len(self._numbers))
        return self._of_frames[back]

    def _outside(self, middle: Box, marks: Marks, matrix: Matrix) -> Iterator[Hashable]:
        for mark in marks:
            if not isinstance(mark, Group):
                if not _lies_in(middle, _bounds(mark), matrix):
                    yield mark
            elif described := self._group(middle, mark, mark.matrix.then(matrix)):
                yield described

    def _group(self, middle: Box, group: Group, matrix: Matrix) -> Hashable:
        """Groups are equal only to themselves, so they are compared by what they hold."""
        key = group, matrix, middle
        if key not in self._of_groups:
            hidden = group.clip and _lies_in(middle, group.clip.bounds, matrix)
            marks = () if hidden else tuple(self._outside(middle, group.marks, matrix))
            self._of_groups[key] = marks and (marks, *group[1:])
        return self._of_groups[key]


def _bounds(mark: Shape | TextRun | PlacedImage) -> Box:
    match mark:
        case Shape():
            return mark.path.bounds.inset(-mark.stroke_width / 2 if mark.stroke else 0)
        case TextRun():
            width = mark.size * sum(word.width for word in mark.words)
            return Box(mark.x, mark.y - 0.8 * mark.size, width, mark.size)
        case PlacedImage():
            return mark.box
    assert_never(mark)


def _lies_in(outer: Box, box: Box, matrix: Matrix) -> bool:
    corners = map(matrix.apply, product((box.x, box.right), (box.y, box.bottom)))
    return all(outer.x <= x <= outer.right and outer.y <= y <= outer.bottom for x, y in corners)
