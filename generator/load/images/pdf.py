"""A page of a PDF, or a part of one, as a picture. Boxes are in points, as the page is shown."""

import hashlib
import math
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.limits import PDF_PAGES, PDF_SIZE
from generator.core.locks import PDFIUM
from generator.core.marks import Bitmap, Group, Marks, PlacedImage
from generator.core.words import counted
from generator.graphics.png import encode_png
from generator.load.images.bleed import USUAL_BLEED
from generator.load.text_files import read_bytes

_PIXEL = 72 / 300
_MOST_PIXELS = 40_000_000
_NUMBER = r"(-?\d{1,6}(?:\.\d+)?)"
# As in a link to a PDF (RFC 8118), but a bare number will do for the page.
_FRAGMENT = re.compile(rf"(?:page=)?(\d{{1,9}})(?:&viewrect={','.join([_NUMBER] * 4)})?")


class PageBoxes(NamedTuple):
    whole: Box
    trim: Box
    """The finished piece. It is the whole page if the PDF does not say."""
    bleed: Box


class PdfDocument:
    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        with self._opened() as document:
            self.page_count = len(document)
        PDF_PAGES.enforce(self.page_count, name)

    def boxes(self, number: int) -> PageBoxes:
        with self._page(number) as page:
            whole = Box(0, 0, *page.get_size())
            trim = _as_shown(page, page.get_trimbox(fallback_ok=False)) or whole
            return PageBoxes(whole, trim, _as_shown(page, page.get_bleedbox(False)) or whole)

    def render(self, number: int, part: Box, size: tuple[int, int]) -> Image.Image:
        """Where nothing is drawn, it is see-through."""
        across, down = size[0] / part.width, size[1] / part.height
        matrix = pdfium.raw.FS_MATRIX(across, 0, 0, down, -part.x * across, -part.y * down)
        flags = pdfium.raw.FPDF_ANNOT | pdfium.raw.FPDF_PRINTING
        with (
            self._page(number) as page,
            closing(pdfium.PdfBitmap.new_native(*size, pdfium.raw.FPDFBitmap_BGRA)) as bitmap,
        ):
            bitmap.fill_rect((255, 255, 255, 0), 0, 0, *size)
            clip = pdfium.raw.FS_RECTF(0, 0, *size)
            pdfium.raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, flags)
            image: Image.Image = bitmap.to_pil().copy()
        return image

    @contextmanager
    def _page(self, number: int) -> Iterator[pdfium.PdfPage]:
        if not 1 <= number <= self.page_count:
            hint = f"It has {counted(self.page_count, 'page')}, counted from 1."
            raise BadValue(f"{self.name} has no page {number}", hint, "bad-image")
        with self._opened() as document, closing(document[number - 1]) as page:
            yield page

    @contextmanager
    def _opened(self) -> Iterator[pdfium.PdfDocument]:
        try:
            with PDFIUM, closing(pdfium.PdfDocument(self.data)) as document:
                yield document
        except pdfium.PdfiumError as error:
            locked = error.err_code == pdfium.raw.FPDF_ERR_PASSWORD
            fault = "has a password" if locked else "is damaged, or is not a PDF"
            hint = "Open it in a PDF viewer, and save or print it to a new PDF."
            raise BadValue(f"{self.name} {fault}", hint, "bad-image") from None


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
    status = path.stat()
    return _read_pdf(path.resolve(), status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=4)
def _read_pdf(path: Path, *version: int) -> PdfDocument:
    return PdfDocument(read_bytes(path, PDF_SIZE), path.name)


def _as_shown(page: pdfium.PdfPage, box: tuple[float, ...] | None) -> Box | None:
    """From a PDF's own axes, which start at the foot of the page before it is turned."""
    if box is None:
        return None
    left, bottom, right, top = page.get_bbox()
    (x0, x1), (y0, y1) = sorted(box[::2]), sorted(box[1::2])
    margins = [max(0, each) for each in (x0 - left, top - y1, right - x1, y0 - bottom)]
    turns = page.get_rotation() // 90
    before, above, after, below = margins[-turns:] + margins[:-turns]
    width, height = page.get_size()
    shown = Box(before, above, width - before - after, height - above - below)
    return shown if min(shown.width, shown.height) >= 1 else None


def _bitmap(image: Image.Image) -> Bitmap:
    if image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    # From the pixels, so that a change to one page of the file reprints that page alone.
    digest = hashlib.sha256(repr(image.size).encode() + image.tobytes()).hexdigest()[:32]
    return Bitmap(digest, "png", *image.size, encode_png(image))
