"""Where the cards lie on a ready-made sheet. Measures are in points."""

import math
from typing import NamedTuple

from PIL import Image, ImageFilter

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.length import CARD_SIZES, MM, Size
from generator.load.images.pdf import PdfDocument
from generator.load.pdf_options import GridShape, PdfOptions
from generator.load.sources.card_sizes import rounded_size, sides_of

_SLACK = 1.5
_WIDEST_BLEED = float(4 * MM)
_WIDEST_BORDER = float(6 * MM)
_GLANCE = 1500
"""Pixels along a page, which place an edge to about 0.2 mm."""
_THIN = 4
"""In those pixels, half the width of the widest line that is not taken for part of a card."""


class SheetInk:
    """Where a page is not white."""

    def __init__(self, document: PdfDocument, number: int) -> None:
        self.page = document.boxes(number).whole
        self._scale = _GLANCE / max(self.page.width, self.page.height)
        width, height = (math.ceil(side * self._scale) for side in self.page[2:])
        part = Box(0, 0, width / self._scale, height / self._scale)
        seen = document.render(number, part, (width, height))
        grey = Image.alpha_composite(Image.new("RGBA", seen.size, "white"), seen).convert("L")
        self._ink = grey.point(lambda level: 255 * (level < 250))

    def is_in(self, cell: Box) -> bool:
        """Whether it holds more than a cut line round its edge."""
        inside = cell.inset(min(cell.width, cell.height) / 16)
        left, top, width, height = (round(each * self._scale) for each in inside)
        return self._ink.crop((left, top, left + width + 1, top + height + 1)).getbbox() is not None

    def solid_bounds(self) -> Box | None:
        """Round its areas of colour, passing over cut marks and small print."""
        solid = self._ink.filter(ImageFilter.BoxBlur(_THIN)).point(lambda level: level // 255)
        if (found := solid.getbbox()) is None:
            return None
        left, top, right, bottom = (each / self._scale for each in found)
        return Box(left, top, right - left, bottom - top).inset(-_THIN / self._scale)


class SheetOfCards(NamedTuple):
    size: Size
    """Of a card as it lies."""
    cells: list[Box]
    """In reading order."""
    misses_ink: bool
    """Whether the page's colour runs further outside the grid than any bleed would."""


def find_grid(sheet: SheetInk, card: Size | None, options: PdfOptions) -> SheetOfCards:
    card = card or CARD_SIZES["poker"]
    columns, rows = options.grid or GridShape(1, 1)
    across, down = map(float, options.gap or (0, 0))
    page, ink = sheet.page, sheet.solid_bounds()
    grids = []
    for size in (card, card.turned()):
        width, height = sides_of(size)
        spare = (
            page.width - columns * (width + across) + across,
            page.height - rows * (height + down) + down,
        )
        left, top = map(float, options.corner or (spare[0] / 2, spare[1] / 2))
        if left > spare[0] + _SLACK or top > spare[1] + _SLACK:
            continue
        if ink and not options.corner:
            (x, x_rim), (y, y_rim) = (
                _first_cut(ink.x, ink.width, width, across, left),
                _first_cut(ink.y, ink.height, height, down, top),
            )
            if abs(x_rim - y_rim) < _SLACK and -_WIDEST_BORDER < x_rim < _WIDEST_BLEED:
                left, top = x, y
        cells = [
            Box(left + column * (width + across), top + row * (height + down), width, height)
            for row in range(rows)
            for column in range(columns)
        ]
        cells = [cell for cell in cells if _overrun(cell, page) < _SLACK]
        if cells:
            whole = Box(*cells[0][:2], cells[-1].right - cells[0].x, cells[-1].bottom - cells[0].y)
            grids.append(
                SheetOfCards(size, cells, bool(ink and _overrun(ink, whole) > _WIDEST_BLEED))
            )
    if not grids:
        paper = rounded_size(page.width, page.height)
        message = f"{columns} cards of {card} across and {rows} down do not fit a page of {paper}"
        hint = "Measure a card and give it with --card, or check --grid and --pages."
        raise BadValue(message, hint)
    return min(grids, key=lambda grid: grid.misses_ink)


def _first_cut(
    start: float, length: float, side: float, gap: float, centred: float
) -> tuple[float, float]:
    """Along one axis: where whole cards start within this much ink, and how far it overlaps them.

    A centred grid is known more exactly than the ink can be measured, so it wins where it agrees.
    """
    pitch = side + gap
    rim = (length + gap - max(1, round((length + gap) / pitch)) * pitch) / 2
    agrees = abs(math.remainder(start + rim - centred, pitch)) < _SLACK
    return centred if agrees else start + rim, rim


def _overrun(inner: Box, outer: Box) -> float:
    sides = outer.x - inner.x, outer.y - inner.y
    return max(*sides, inner.right - outer.right, inner.bottom - outer.bottom)
