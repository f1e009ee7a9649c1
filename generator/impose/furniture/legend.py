"""The strip along one edge of a sheet that holds its label, its rulers and any instructions."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.core.geometry import Box, Matrix
from generator.core.length import INCH, MM, Length
from generator.core.marks import Group, Marks
from generator.impose.arrangement import Edges, Rect
from generator.impose.furniture.guides import MARK_REACH
from generator.impose.furniture.rulers import RULER_HEIGHT, ruler
from generator.impose.options import SheetOptions
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import TextBlock, Typesetter

REMINDER = "Print at actual size (100%)"
SHORTEST_STRIP = 3 * INCH / 2

# How far from the paper's edge printers can print: about half of them, two thirds, and all.
_NARROW, _USUAL, _WIDEST = 34 * MM / 10, INCH / 4, 17 * MM
_TEXT = TextStyle(size=6.5, min_size=6.5, line_height=RULER_HEIGHT / 6.5, markup=False)
_SPACE, _LEADING = 10, 2
_RULERS = ((2, 5), (1, 5), (1, 2))
"""Their lengths, in inches and centimetres."""


class _Item(NamedTuple):
    width: float
    height: float
    marks: Marks = ()


class _Rows(NamedTuple):
    """The strip set out for one length of edge."""

    depth: int
    fixed: Group
    slots: tuple[Box, ...]


class Strip(NamedTuple):
    """The legend's place on one page."""

    rows: _Rows
    matrix: Matrix
    rest: Edges
    """The remainder of the page, for cut marks."""
    figure: Box
    printable: bool
    """Whether it is far enough from the edge for an ordinary printer to reach."""


class Legend:
    """`longest` has the longest wording of each line. `figure` keeps a square free beside them."""

    def __init__(
        self,
        typesetter: Typesetter,
        options: SheetOptions,
        longest: Sequence[str],
        figure: int = 0,
        reminder: str = REMINDER,
    ) -> None:
        self._typesetter, self._paper, self._figure = typesetter, options.paper, figure
        self._reminder = reminder
        self._inset = min(max(options.margin, _USUAL), (min(options.paper) - SHORTEST_STRIP) / 2)
        self._start = max(self._inset, *options.least_margins)
        self._past_bleed = options.back_bleed + 2
        self._past_marks = max(options.bleed + MARK_REACH + 2, self._past_bleed)
        self._foot, self._side = (
            self._set_out(longest, float(side - 2 * self._start)) for side in options.paper
        )

    def rooms(self, *, at_side: bool) -> tuple[Length, Length, Length]:
        """Its need of room between pieces and the paper's edge: at ease, tight, and at a pinch."""
        depth = (self._side if at_side else self._foot).depth
        return (
            self._past_marks + depth + self._inset,
            self._past_bleed + depth + _NARROW,
            self._past_bleed + depth,
        )

    def place(self, extent: Rect) -> Strip | None:
        """At the foot if it prints well there, or else where it lies furthest from the edge."""
        width, height = self._paper
        rooms = (height - extent.bottom, width - extent.right, extent.x, extent.y)
        rows = (self._foot, self._side, self._side, self._foot)
        insets = [self._inset_in(room - each.depth) for room, each in zip(rooms, rows, strict=True)]
        edge = max(range(4), key=lambda edge: min(insets[edge], self._inset))
        if insets[edge] < 0:
            return None
        outer, inner = float(insets[edge]), float(insets[edge] + rows[edge].depth)
        start, right, bottom = float(self._start), float(width), float(height)
        matrix, rest = (
            (Matrix.translate(start, bottom - inner), Edges(0, 0, right, bottom - inner - 2)),
            (_upwards(right - inner, bottom - start), Edges(0, 0, right - inner - 2, bottom)),
            (_upwards(outer, bottom - start), Edges(inner + 2, 0, right, bottom)),
            (Matrix.translate(start, outer), Edges(0, inner + 2, right, bottom)),
        )[edge]
        x, y = matrix.apply((self._figure / 2, self._figure / 2))
        figure = Box(x, y, 0, 0).inset(-self._figure / 2)
        return Strip(rows[edge], matrix, rest, figure, insets[edge] >= _NARROW)

    def draw(self, strip: Strip, lines: Sequence[str]) -> Group:
        slots = zip(lines, strip.rows.slots, strict=False)
        words = (mark for line, box in slots for mark in self._set(line, box).marks)
        return Group((*words, strip.rows.fixed), strip.matrix)

    def _inset_in(self, room: Length) -> Length:
        """Crop marks are cut short before the legend goes where few printers reach."""
        past_marks = min(room - self._past_marks, max(_WIDEST, self._inset))
        return max(past_marks, min(room - self._past_bleed, _USUAL))

    def _set(self, line: str, box: Box) -> TextBlock:
        return self._typesetter.set(line, _TEXT, box)

    def _set_out(self, longest: Sequence[str], length: float) -> _Rows:
        """The rulers are shortened where that saves a row."""
        choices = _RULERS if length > 300 else _RULERS[-1:]
        tries = (self._with_rulers(longest, length, *rulers) for rulers in choices)
        return min(tries, key=lambda rows: rows.depth)

    def _with_rulers(self, longest: Sequence[str], length: float, inches: int, cm: int) -> _Rows:
        # On a very short edge, the words go under the figure and not beside it.
        beside = self._figure + _SPACE if self._figure and length > 4 * self._figure else 0
        room = length - beside
        blocks = [self._set(line, Box(0, 0, room, math.inf)) for line in (*longest, self._reminder)]
        items = [_Item(min(room, b.bounds.width + 1), b.bounds.height, b.marks) for b in blocks]
        for unit, units in (("in", inches), ("cm", cm)):
            width, marks = ruler(self._typesetter, unit, units)
            items.append(_Item(width, RULER_HEIGHT, marks))
        boxes = _wrapped(items, Box(beside, 0 if beside else self._figure, room, math.inf))
        placed = list(zip(items, boxes, strict=True))[len(longest) :]
        fixed = Group(tuple(Group(item.marks, Matrix.translate(*box[:2])) for item, box in placed))
        depth = math.ceil(max(self._figure, *(box.bottom for box in boxes)) - 1e-6)
        slots = tuple(box._replace(height=math.inf) for box in boxes[: len(longest)])
        return _Rows(depth, fixed, slots)


def _upwards(x: float, y: float) -> Matrix:
    return Matrix.rotate(-90).then(Matrix.translate(x, y))


def _wrapped(items: Sequence[_Item], room: Box) -> list[Box]:
    """Items in rows, each row spread from end to end. The two rulers stay side by side."""
    rows: list[list[_Item]] = [[]]
    for group in (*([item] for item in items[:-2]), items[-2:]):
        if rows[-1] and _width([*rows[-1], *group]) > room.width:
            rows.append([])
        rows[-1] += group
    if _width(rows[-1]) > room.width:
        rows.append([rows[-1].pop()])
    boxes, y = [], room.y
    for row in rows:
        x, space = room.x, _SPACE + (room.width - _width(row)) / max(1, len(row) - 1)
        for item in row:
            boxes.append(Box(x, y, item.width, item.height))
            x += item.width + space
        y += max(item.height for item in row) + _LEADING
    return boxes


def _width(row: Sequence[_Item]) -> float:
    return sum(item.width for item in row) + _SPACE * (len(row) - 1)
