"""Pages as pixels. They are rendered from the PDF, so the two cannot differ."""

import ctypes
import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager

import pypdfium2 as pdfium
from PIL import Image

from generator.core.findings import BadValue
from generator.core.length import INCH, Size
from generator.core.limits import RASTER_PIXELS
from generator.core.locks import PDFIUM
from generator.core.memory import expect_pictures
from generator.export.folder import File
from generator.export.pdf import render_pdf
from generator.graphics.png import encode_png
from generator.impose.document import Document, Page

Pixels = tuple[int, int]
NamedImage = tuple[str, Image.Image, float]
"""A file's name, its picture, and how many pixels that has to the inch."""

_MOST_PIXELS_WAITING = 20_000_000
_BITMAPS = {"RGB": (pdfium.raw.FPDFBitmap_BGR, "BGR"), "RGBA": (pdfium.raw.FPDFBitmap_BGRA, "BGRA")}


def pixel_size(size: Size, dpi: int) -> Pixels:
    width, height = (max(1, round(side / INCH * dpi)) for side in size)
    if width * height > RASTER_PIXELS.most:
        refusal = RASTER_PIXELS.refusal(f"a page of {size} at {dpi} dpi")
        most = int((RASTER_PIXELS.most / (size.width * size.height)) ** 0.5 * INCH)
        raise BadValue(refusal.message, f"Use --dpi {most} or less.", refusal.code)
    return width, height


def rasterise(page: Page, pixels: Pixels, clear: bool = False) -> Image.Image:
    """On white paper, or on a clear ground."""
    ground = Image.new("RGBA", pixels) if clear else Image.new("RGB", pixels, "white")
    with opened([page]) as pdf:
        return drawn_over(ground, pdf, 0)


@contextmanager
def opened(pages: Iterable[Page]) -> Iterator[pdfium.PdfDocument]:
    data = render_pdf(Document("", "", "sheets", tuple(pages)))
    with PDFIUM:
        pdf = pdfium.PdfDocument(data)
    try:
        yield pdf
    finally:
        with PDFIUM:
            pdf.close()


def drawn_over(ground: Image.Image, pdf: pdfium.PdfDocument, index: int) -> Image.Image:
    """Draws a page over an RGB or RGBA image, stretched to fill it exactly, and gives it back."""
    kind, order = _BITMAPS[ground.mode]
    buffer = bytearray(ground.tobytes("raw", order))
    memory = (ctypes.c_ubyte * len(buffer)).from_buffer(buffer)
    with (
        PDFIUM,
        closing(pdf[index]) as page,
        closing(pdfium.PdfBitmap.new_native(*ground.size, kind, buffer=memory)) as bitmap,
    ):
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *ground.size, 0, 0)
    ground.frombytes(buffer, "raw", order)
    return ground


def png_files(images: Iterable[NamedImage]) -> Iterator[File]:
    """In order. PDFium draws on one core only, so the others compress what it has drawn."""
    expect_pictures()
    cores = os.cpu_count() or 1
    waiting: deque[tuple[str, int, Future[bytes]]] = deque()
    with ThreadPoolExecutor(cores) as pool:
        for name, image, dpi in images:
            waiting.append((name, image.width * image.height, pool.submit(encode_png, image, dpi)))
            while len(waiting) > cores or sum(each[1] for each in waiting) > _MOST_PIXELS_WAITING:
                name, _, png = waiting.popleft()
                yield name, png.result()
        yield from ((name, png.result()) for name, _, png in waiting)
