"""Deals slices into columns, and draws a column."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from generator.core.geometry import Box, Matrix, rectangle
from generator.core.marks import Group, Mark, Shape
from generator.layout.flow.slices import Slice
from generator.layout.flow.theme import BookTheme

PageColumn: TypeAlias = list[Slice]


def height_of(column: Sequence[Slice]) -> float:
    return sum(each.gap + each.height for each in column) - column[0].gap if column else 0.0


def units_of(slices: Sequence[Slice], tallest: float) -> list[list[Slice]]:
    """Runs of slices that stay together. A run that no column could hold comes apart."""
    units: list[list[Slice]] = []
    for each in slices:
        if units and units[-1][-1].keep and height_of([*units[-1], each]) <= tallest:
            units[-1].append(each)
        else:
            units.append([each])
    return units


def fill(
    units: Sequence[list[Slice]], start: int, count: int, height: float
) -> tuple[list[PageColumn], int]:
    """Fill `count` columns from `units[start]`, and say which unit is the first left over."""
    columns: list[PageColumn] = []
    for _ in range(count):
        column: PageColumn = []
        used = 0.0
        while start < len(units):
            unit = units[start]
            if not column and unit[0].header:
                unit = [unit[0].header, *unit]
            used += height_of(unit) + (unit[0].gap if column else 0)
            if used > height:
                break
            column += unit
            start += 1
        columns.append(column)
    return columns, start


def balance(
    units: Sequence[list[Slice]], start: int, count: int, height: float
) -> list[PageColumn]:
    """The rest of the units, which fit in this height, in columns as short as they can be."""

    def holds_all(points: int) -> bool:
        return fill(units, start, count, points)[1] == len(units)

    least = bisect_left(range(int(height) + 1), True, key=holds_all)
    return fill(units, start, count, min(least, height))[0]


def draw_column(column: PageColumn, x: float, y: float, theme: BookTheme) -> Iterator[Mark]:
    placed = []
    for index, each in enumerate(column):
        y += each.gap if index else 0
        placed.append((each, y))
        y += each.height
    for call_out, run in groupby(placed, lambda pair: pair[0].call_out):
        slices = list(run)
        if call_out:
            top, (last, last_top) = slices[0][1], slices[-1]
            box = Box(x + call_out.x, top, call_out.width, last_top + last.height - top)
            yield _call_out_box(box, theme)
        for each, top in slices:
            if each.marks:
                yield Group(each.marks, Matrix.translate(x, top - each.top))


def _call_out_box(box: Box, theme: BookTheme) -> Mark:
    bar = Shape(rectangle(box._replace(width=1.2 if theme.low_ink else 2.4)), theme.accent)
    if not theme.tint:
        return bar
    return Group((Shape(rectangle(box), theme.tint), bar), clip=rectangle(box, 2))
