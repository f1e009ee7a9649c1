"""A Markdown table as one slice a row, with its columns as wide as their text needs."""

import math

from generator.core.geometry import Box, polyline, rectangle
from generator.core.marks import Mark, Shape
from generator.layout.flow.columns import draw_column, height_of
from generator.layout.flow.markdown import Image, MarkdownNode, spans_of
from generator.layout.flow.slices import Slice, Writer
from generator.layout.flow.theme import SMALLEST_TEXT, BookTheme
from generator.layout.text.style import TextStyle
from generator.model.elements import Align

_ALIGNMENTS: dict[object, Align] = {"text-align:center": "center", "text-align:right": "right"}
_PAD_X, _PAD_Y = 0.42, 0.26
"""In ems."""
_READABLE_MEASURE = 13.0
"""In ems: wrapped any narrower than this, a sentence is hard to read."""
_WIDEST_PICTURE = 240.0


class TableBlock:
    def __init__(self, node: MarkdownNode, theme: BookTheme, writer: Writer) -> None:
        self._theme, self._writer = theme, writer
        rows = [row.children for part in node.children for row in part.children]
        self._aligns = [_ALIGNMENTS.get(cell.attrs.get("style"), "left") for cell in rows[0]]
        self._rows = [[spans_of(cell, bold=cell.type == "th") for cell in row] for row in rows]
        extents = [
            [writer.extents(cell, theme.small, _WIDEST_PICTURE) for cell in column]
            for column in zip(*self._rows, strict=True)
        ]
        self._least = [max(least for least, _ in column) + 2 * _PAD_X for column in extents]
        self._most = [max(most for _, most in column) + 2 * _PAD_X for column in extents]

    @property
    def comfortable_width(self) -> float:
        ems = (
            max(least, _READABLE_MEASURE) if most > 2 * _READABLE_MEASURE else least
            for least, most in zip(self._least, self._most, strict=True)
        )
        return sum(ems) * self._theme.small.size

    def slices(self, x: float, width: float) -> list[Slice]:
        size = max(min(self._theme.small.size, width / sum(self._least)), SMALLEST_TEXT)
        style = self._theme.small._replace(size=size)
        widths = [ems * size for ems in self._shares(width / size)]
        header, *rows = (self._row(index, style, x, widths) for index in range(len(self._rows)))
        if not any(self._rows[0]):
            return rows
        header.keep = bool(rows)
        for index, row in enumerate(rows):
            row.header = header
            row.keep = len(rows) > 1 and index in (0, len(rows) - 2)
        return [header, *rows]

    def _shares(self, room: float) -> list[float]:
        """Column widths in ems. Spare room goes first to the columns that would have to wrap."""
        spare, wanted = room - sum(self._least), sum(self._most) - sum(self._least)
        if not 0 < spare < wanted:
            widths = self._most if spare > 0 else self._least
            return [each * room / sum(widths) for each in widths]
        widths = list(self._least)
        wishes = {index: most - widths[index] for index, most in enumerate(self._most)}
        for index in sorted(wishes, key=wishes.__getitem__):
            # By square roots, so that a short column is not wrapped to spare a long one a line.
            weight = sum(map(math.sqrt, wishes.values())) or 1
            wish = wishes.pop(index)
            given = min(wish, spare * math.sqrt(wish) / weight)
            widths[index] += given
            spare -= given
        return widths

    def _row(self, index: int, style: TextStyle, left: float, widths: list[float]) -> Slice:
        theme = self._theme
        pad_x, pad_y = _PAD_X * style.size, _PAD_Y * style.size
        style = style if index else style._replace(colour=theme.on_band, icon_colour=None)
        cells, x = [], left
        for cell, align, width in zip(self._rows[index], self._aligns, widths, strict=True):
            aligned = style._replace(align=align)
            cells.append(self._writer.lines(cell, aligned, x + pad_x, width - 2 * pad_x))
            x += width
        tallest = max(style.size * style.line_height, *map(height_of, cells))
        height = tallest + 2 * pad_y

        marks: list[Mark] = []
        if fill := (None if index % 2 else theme.tint) if index else theme.band:
            marks.append(Shape(rectangle(Box(left, 0, x - left, height)), fill))
        if theme.low_ink or index == len(self._rows) - 1:
            rule = polyline([(left, height), (x, height)])
            colour, weight = (theme.hairline, 0.5) if index else (theme.accent, 0.9)
            marks.append(Shape(rule, stroke=colour, stroke_width=weight))
        # A header sits on its column, and words lie level with a picture.
        has_picture = any(isinstance(each, Image) for cell in self._rows[index] for each in cell)
        drop = 0.5 if has_picture else 0 if index else 1
        for lines in cells:
            marks += draw_column(lines, 0, pad_y + drop * (tallest - height_of(lines)), theme)
        return Slice(tuple(marks), height)
