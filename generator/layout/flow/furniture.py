"""What surrounds a rulebook's text: the margins and columns, the title band and the footer."""

import math
from dataclasses import dataclass

from generator.core.geometry import Box, polygon, polyline, rectangle
from generator.core.length import Size
from generator.core.marks import Group, Mark, Marks, Shape
from generator.layout.flow.markdown import Words
from generator.layout.flow.slices import Slice, Writer
from generator.layout.flow.theme import QUIET_INK, BookTheme
from generator.layout.text.style import TextStyle
from generator.model.spans import TextSpan

_MARGIN, _GUTTER, _FOOTER = 38.0, 18.0, 14.0
_FOOTER_OVERHANG = 5.0
_IDEAL_COLUMN = 265.0
_TITLE_SIZE = 27.0


@dataclass(frozen=True, slots=True)
class PageGrid:
    text: Box
    columns: int

    @classmethod
    def of(cls, paper: Size, margin: float) -> "PageGrid":
        """`margin` is what the printer cannot reach. The page's own is usually wider."""
        page = Box(0, 0, float(paper.width), float(paper.height))
        side = min(page.width, page.height)
        area = page.inset(max(min(_MARGIN, side / 12), min(margin + _FOOTER_OVERHANG, side / 4)))
        text = area._replace(height=max(area.height - _FOOTER, 1))
        return cls(text, max(1, round(text.width / _IDEAL_COLUMN)))

    @property
    def column_width(self) -> float:
        return (self.text.width + _GUTTER) / self.columns - _GUTTER

    def left_of(self, column: int) -> float:
        return self.text.x + column * (self.column_width + _GUTTER)


def title_band(
    title: Words, subtitle: Words, width: float, theme: BookTheme, writer: Writer
) -> Slice:
    size = min(_TITLE_SIZE, max(width / 10, theme.size))
    pad = 0 if theme.low_ink else size / 2
    style = TextStyle("display", size, colour=theme.on_band, line_height=1.1)
    inner = Box(pad, pad * 0.8, (width - 2 * pad) * 0.88, math.inf)
    heading = writer.set(title, style, inner)
    style = theme.scaled(1.08, line_height=1.3)._replace(colour=theme.on_band, icon_colour=None)
    tagline = writer.set(subtitle, style, inner._replace(y=heading.bounds.bottom))
    band = Box(0, 0, width, tagline.bounds.bottom + size * 0.38)
    return Slice((_backdrop(band, theme), *heading.marks, *tagline.marks), band.height)


def _backdrop(band: Box, theme: BookTheme) -> Mark:
    if not theme.band:
        rule = polyline([(0, band.bottom), (band.right, band.bottom)])
        return Shape(rule, stroke=theme.accent, stroke_width=1.5)
    marks = [Shape(rectangle(band), theme.band)]
    for step in (3, 2, 1):
        top, foot = (band.right - (step * 0.03 + lean) * band.width for lean in (-0.015, 0.02))
        stripe = [(top, 0), (band.right, 0), (band.right, band.bottom), (foot, band.bottom)]
        marks.append(Shape(polygon(stripe), theme.band.lighter(0.13 * (4 - step))))
    return Group(tuple(marks), clip=rectangle(band, 4))


def page_footer(text: str, number: str, grid: PageGrid, theme: BookTheme, writer: Writer) -> Marks:
    area = grid.text
    y = area.bottom + _FOOTER * 0.55
    rule = polyline([(area.x, y), (area.right, y)])
    style = TextStyle(size=7, colour=QUIET_INK)
    line = Box(area.x, y + 2.5, area.width, math.inf)
    folio = writer.set([TextSpan(number, bold=True)], style._replace(align="right"), line)
    label = writer.set([TextSpan(text)], style, line._replace(width=folio.bounds.x - area.x - 6))
    return Shape(rule, stroke=theme.hairline, stroke_width=0.5), *label.marks, *folio.marks
