"""Draws a board of square or hexagonal cells."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.core.colour import BLACK, WHITE, Colour
from generator.core.findings import BadValue
from generator.core.geometry import Box, Path, hexagon, rectangle
from generator.core.length import MM
from generator.core.marks import Group, Marks, Shape
from generator.core.paint import darkest
from generator.core.words import column_letters
from generator.layout.canvas import SLACK, Canvas, Drawn
from generator.layout.grid_cells import BoardCell, cells_of, extent_of, unseen_fields
from generator.layout.lettering import SMALLEST_TYPE, draw_text
from generator.layout.paints import placed
from generator.layout.pictures import draw_icon
from generator.layout.resolve import Resolved
from generator.model.elements import GridElement, IconElement, TextElement
from generator.model.template import Blueprint
from generator.model.values import as_colour

_POINT_TO_POINT = 2 / math.sqrt(3)
_LABEL_ROOM = 2.0
"""Beside the grid, in ems."""
_DARK = 0.5
_RING = 0.05
"""How far inside a cell its ring lies, as a share of its size."""


class _Lattice(NamedTuple):
    """Cells whose opposite sides are one unit apart."""

    width: float = 1
    height: float = 1
    across: float = 1
    down: float = 1
    """From one column to the next, and one row to the next."""
    row_shift: float = 0
    column_shift: float = 0
    """How far every second row moves right, or every second column down."""
    clear: float = 0.08
    """How far inside its box a cell's contents keep, to miss its corners."""

    def box(self, column: int, row: int) -> Box:
        x = column * self.across + row % 2 * self.row_shift
        y = row * self.down + column % 2 * self.column_shift
        return Box(x, y, self.width, self.height)


_LATTICES = {
    "square": _Lattice(),
    "hex": _Lattice(_POINT_TO_POINT, 1, 0.75 * _POINT_TO_POINT, 1, 0, 0.5, 0.16),
    "pointy-hex": _Lattice(1, _POINT_TO_POINT, 1, 0.75 * _POINT_TO_POINT, 0.5, 0, 0.16),
}


class GridPainter:
    def __init__(self, blueprint: Blueprint, grid: GridElement, box: Box, canvas: Canvas) -> None:
        self._blueprint, self._grid, self._box, self._canvas = blueprint, grid, box, canvas
        self._lattice, self._cells = _LATTICES[grid.shape], cells_of(grid)
        boxes = [self._lattice.box(cell.column, cell.row) for cell in self._cells]
        width = max((each.right for each in boxes), default=1)
        height = max((each.bottom for each in boxes), default=1)
        room = box.inset(_LABEL_ROOM * grid.size if grid.labels == "edges" else 0)
        largest = min(room.width / width, room.height / height)
        self._unit = grid.cell_size or largest
        if not 0 < self._unit <= largest + SLACK:
            message = f"the grid's box has room for cells of only {max(largest, 0.0) / MM:.1f} mm"
            raise BadValue(message, "Give it a larger box, or smaller or fewer cells.", "overflow")
        x, y = room.centre
        width, height = width * self._unit, height * self._unit
        self._area = Box(x - width / 2, y - height / 2, width, height)

    def parts(
        self, contents: tuple[Resolved, ...], paint: Callable[[Resolved, Box], Drawn]
    ) -> Iterator[Drawn]:
        """`contents` has a group for each cell, or is empty for the usual icon and text."""
        yield Drawn((), tuple(unseen_fields(self._grid, self._blueprint)))
        grid, boxes = self._grid, [self._box_of(each.column, each.row) for each in self._cells]
        outlines = [self._outline(box) for box in boxes]
        ground = placed(grid.fill, self._area)
        for index, cell in enumerate(self._cells):
            colour, outline = _colour_of(cell), outlines[index]
            if fill := colour or ground:
                yield Drawn((Shape(outline, fill),))
            ink = _ink_on(fill, grid) if isinstance(fill, Colour) else grid.colour or BLACK
            if contents:
                marks, problems = paint(contents[index], boxes[index])
                yield Drawn((Group(marks, clip=outline),) if marks else (), problems)
                colour = _ground_among(marks, boxes[index], outline) or colour
            if colour and self._canvas.look.low_ink:
                yield Drawn((Shape(self._ring(boxes[index]), stroke=colour),))
            yield from self._inside(cell, boxes[index], ink, usual=not contents)
        if grid.stroke_width and (stroke := placed(grid.stroke, self._area)):
            lines = Path(tuple(segment for each in outlines for segment in each.segments))
            yield Drawn((Shape(lines, None, stroke, grid.stroke_width, grid.dash, grid.rounded),))
        if grid.labels == "edges":
            yield from self._edge_labels()

    def _box_of(self, column: int, row: int) -> Box:
        x, y, width, height = (each * self._unit for each in self._lattice.box(column, row))
        return Box(self._area.x + x, self._area.y + y, width, height)

    def _outline(self, box: Box) -> Path:
        return rectangle(box) if self._grid.shape == "square" else hexagon(box)

    def _ring(self, box: Box) -> Path:
        """In low ink, it is what tells a coloured cell from a plain one."""
        x, y = _RING * box.width, _RING * box.height
        return self._outline(Box(box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y))

    def _inside(self, cell: BoardCell, box: Box, ink: Colour, usual: bool) -> Iterator[Drawn]:
        """From the top: its label, its icon and its text."""
        room = box.inset(self._lattice.clear * self._unit)
        if self._grid.labels == "cells":
            size = max(SMALLEST_TYPE, self._grid.size * 0.75)
            yield self._text(cell.label, room._replace(height=1.2 * size), ink, size)
            room = Box(room.x, room.y + 1.2 * size, room.width, room.height - 1.2 * size)
        icon, text = (cell.fields.get(name) if usual else None for name in ("icon", "text"))
        if usual and self._canvas.look.low_ink and cell.fields.get("colour") and not (icon or text):
            text = cell.symbol.strip(".")
        if icon:
            above = (
                room._replace(height=room.height * 0.55) if text else room.inset(room.height / 12)
            )
            yield draw_icon(IconElement(name=icon, colour=ink), above, self._canvas)
            room = Box(room.x, above.bottom, room.width, room.bottom - above.bottom)
        if text:
            fixed = self._canvas.assets.fixed_text
            yield self._text(fixed.value(text) if fixed else text, room, ink, self._grid.size)

    def _edge_labels(self) -> Iterator[Drawn]:
        """Letters above and below, and numbers on both sides."""
        area, size, ink = self._area, self._grid.size, self._grid.colour or BLACK
        side, (columns, rows) = _LABEL_ROOM * size, extent_of(self._grid)
        for column in range(columns):
            x, _, width, _ = self._box_of(column, 0)
            for y in (area.y - side, area.bottom):
                yield self._text(column_letters(column), Box(x, y, width, side), ink, size)
        for row in range(rows):
            _, y, _, height = self._box_of(0, row)
            for x in (area.x - side, area.right):
                yield self._text(str(row + 1), Box(x, y, side, height), ink, size)

    def _text(self, text: str, box: Box, colour: Colour, size: float) -> Drawn:
        centred = TextElement(align="center", valign="middle", font=self._grid.font)
        element = replace(centred, text=text, colour=colour, size=size, line_height=1.1)
        return draw_text(self._blueprint, element, box, self._canvas, 1)


def _colour_of(cell: BoardCell) -> Colour | None:
    try:
        return as_colour(cell.fields.get("colour"))
    except BadValue as problem:
        raise BadValue(f"cell {cell.label}: {problem.message}", problem.hint) from None


def _ground_among(marks: Marks, cell: Box, outline: Path) -> Colour | None:
    """The colour of the last shape that fills the cell, whose own edge the grid's lines hide."""
    for mark in reversed(marks):
        if isinstance(mark, Shape) and mark.fill and (mark.path == outline or _covers(mark, cell)):
            return None if darkest(mark.fill) == WHITE else darkest(mark.fill)
    return None


def _covers(shape: Shape, cell: Box) -> bool:
    """Whether it has a point at or past each corner of the cell, and none elsewhere."""
    inner = cell.inset(SLACK)
    sides = {
        ((x > inner.right) - (x < inner.x), (y > inner.bottom) - (y < inner.y))
        for segment in shape.path.segments
        for x, y in segment.points
    }
    return sides == {(-1, -1), (1, -1), (1, 1), (-1, 1)}


def _ink_on(fill: Colour, grid: GridElement) -> Colour:
    return WHITE if fill.lightness < _DARK and fill.alpha > _DARK else grid.colour or BLACK
