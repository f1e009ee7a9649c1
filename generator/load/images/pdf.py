"""A page of a PDF, or a part of one, as a picture. Boxes are in points, as the page is shown."""

import hashlib
import math
import os
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from PIL import Image

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.limits import PDF_PAGES, PDF_SIZE
from generator.core.marks import Bitmap, Group, Marks, PlacedImage
from generator.core.words import counted
from generator.graphics.png import encode_png
from generator.graphics.renderers import count_pages, measure_page, page_as_bgra
from generator.load.images.bleed import USUAL_BLEED
from generator.load.images.confined import Confined
from generator.load.text_files import opened

_PIXEL = 72 / 300
_MOST_PIXELS = 40_000_000
_NUMBER = r"(-?\d{1,6}(?:\.\d+)?)"
# As in a link to a PDF (RFC 8118), but a bare number will do for the page.
_FRAGMENT = re.compile(rf"(?:page=)?(\d{{1,9}})(?:&viewrect={','.join([_NUMBER] * 4)})?")

_Edges: TypeAlias = tuple[float, float, float, float]


class PageBoxes(NamedTuple):
    whole: Box
    trim: Box
    """The finished piece. It is the whole page if the PDF does not say."""
    bleed: Box


class PdfDocument:
    def __init__(self, path: Path) -> None:
        self.name, self._file = path.name, str(path)
        remedy = "Open it in a PDF viewer, and save or print it to a new PDF."
        self._pdfium = Confined(self.name, "a PDF", remedy)
        self._boxes: dict[int, PageBoxes] = {}
        self.page_count = self._pdfium.run(count_pages, self._file)
        PDF_PAGES.enforce(self.page_count, self.name)

    def boxes(self, number: int) -> PageBoxes:
        if not 1 <= number <= self.page_count:
            hint = f"It has {counted(self.page_count, 'page')}, counted from 1."
            raise BadValue(f"{self.name} has no page {number}", hint, "bad-image")
        if number not in self._boxes:
            size, degrees, outer, *inner = self._pdfium.run(measure_page, self._file, number - 1)
            if not all(1 <= side < math.inf for side in size):
                hint = "Leave it out, or crop it again in a PDF editor."
                raise BadValue(f"page {number} of {self.name} has no size", hint, "bad-image")
            whole = Box(0, 0, *size)
            trim, bleed = (_as_shown(box, outer, degrees, whole) for box in inner)
            self._boxes[number] = PageBoxes(whole, trim, bleed)
        return self._boxes[number]

    def render(self, number: int, part: Box, size: tuple[int, int]) -> Image.Image:
        """Where nothing is drawn, it is see-through."""
        across, down = size[0] / part.width, size[1] / part.height
        matrix = across, 0, 0, down, -part.x * across, -part.y * down
        pixels = self._pdfium.run(page_as_bgra, self._file, number - 1, matrix, size)
        return Image.frombytes("RGBA", size, pixels, "raw", "BGRA")


class PdfPage:
    """Measured as if it were a picture of 300 dpi, so that its bleed is recognised like one's."""

    losses: tuple[str, ...] = ()
    stated_dpi = 300

    def __init__(self, document: PdfDocument, fragment: str = "") -> None:
        """`fragment` is what follows the # in `cards.pdf#3`."""
        match = _FRAGMENT.fullmatch(fragment or "1")
        if not match or (match[2] and min(float(match[4]), float(match[5])) < 1):
            hint = f"Write its number, as in {document.name}#2."
            raise BadValue(f"#{fragment} is not a page of {document.name}", hint, "bad-image")
        self._document, self._number = document, int(match[1])
        _, self._box, bleed = document.boxes(self._number)
        if match[2]:
            self._box = bleed = Box(*map(float, match.groups()[1:]))
        box = self._box
        self.width, self.height = box.width / _PIXEL, box.height / _PIXEL
        sides = box.x - bleed.x, box.y - bleed.y, bleed.right - box.right, bleed.bottom - box.bottom
        # Further out there may be crop marks.
        self.overhang = max(0, min(*sides, USUAL_BLEED)) / _PIXEL
        self._bitmaps: dict[tuple[Box, tuple[int, int]], Bitmap] = {}

    def draw(self, source: Box, target: Box, dpi: float) -> Marks:
        """The `source` part of the page, filling `target`."""
        if min(source.width, source.height, target.width, target.height) <= 0:
            return ()
        x, y, width, height = (each * _PIXEL for each in source)
        part = Box(self._box.x + x, self._box.y + y, width, height)
        scale = min(dpi / 72, math.sqrt(_MOST_PIXELS / (target.width * target.height)))
        size = max(1, round(target.width * scale)), max(1, round(target.height * scale))
        if (part, size) not in self._bitmaps:
            self._bitmaps[part, size] = _bitmap(self._document.render(self._number, part, size))
        # In a group, since unlike a bare image it is rendered sharp however large it is drawn.
        return (Group((PlacedImage(self._bitmaps[part, size], target),)),)


def page_name(file: str, number: int, part: Box | None = None) -> str:
    """What an `image` element calls a page, or a part of one."""
    if part is None:
        return f"{file}#{number}"
    return f"{file}#page={number}&viewrect={','.join(f'{each:.3f}' for each in part)}"


def read_pdf(path: Path) -> PdfDocument:
    """Each of a deck's pages asks for the same file."""
    with opened(path, PDF_SIZE) as stream:
        status = os.fstat(stream.fileno())
    return _read_pdf(path.resolve(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4)
def _read_pdf(path: Path, *version: int) -> PdfDocument:
    return PdfDocument(path)


def _as_shown(box: _Edges | None, outer: _Edges, degrees: int, whole: Box) -> Box:
    """From a PDF's own axes, which start at the foot of the page before it is turned."""
    if box is None:
        return whole
    left, bottom, right, top = outer
    (x0, x1), (y0, y1) = sorted(box[::2]), sorted(box[1::2])
    margins = [max(0, each) for each in (x0 - left, top - y1, right - x1, y0 - bottom)]
    turns = degrees // 90
    before, above, after, below = margins[-turns:] + margins[:-turns]
    shown = Box(before, above, whole.width - before - after, whole.height - above - below)
    return shown if min(shown.width, shown.height) >= 1 else whole


def _bitmap(image: Image.Image) -> Bitmap:
    if image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    # From the pixels, so that a change to one page of the file reprints that page alone.
    digest = hashlib.sha256(repr(image.size).encode() + image.tobytes()).hexdigest()[:32]
    return Bitmap(digest, "png", *image.size, encode_png(image))
