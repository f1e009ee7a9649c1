"""Draws pages of PDFs into PNG files. Worker processes run this, so it imports little."""

import ctypes
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from threading import RLock
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image

from generator.core.memory import expect_pictures
from generator.graphics.png import encode_png, encode_rows

Pixels = tuple[int, int]

LARGEST_GRID_SIDE = 4096
"""Of a texture that every graphics card can hold."""
# It must never be in two threads at once, and a script may export in several.
_PDFIUM = RLock()
_BITMAPS = {"RGB": pdfium.raw.FPDFBitmap_BGR, "RGBA": pdfium.raw.FPDFBitmap_BGRA}


class PageOfPdf(NamedTuple):
    pdf: bytes
    number: int
    """From 0."""


class LayeredImage(NamedTuple):
    """On white, from the bottom up. A page is stretched to fill it exactly."""

    pixels: Pixels
    layers: Sequence[PageOfPdf | Image.Image]
    mask: Image.Image | None = None
    """It is clear where this is black."""


class SinglePng(NamedTuple):
    file: str
    dpi: float
    image: LayeredImage

    @property
    def area(self) -> int:
        return self.image.pixels[0] * self.image.pixels[1]


class GridPng(NamedTuple):
    """Images of one size, edge to edge, in rows from the top left."""

    file: str
    dpi: float
    images: Sequence[LayeredImage]
    columns: int
    rows: int
    clear: bool = False
    """Whether the ground is clear, and not white."""
    image_files: Sequence[str] = ()
    """Where each image is also saved by itself."""

    @property
    def area(self) -> int:
        width, height = self.images[0].pixels
        return self.columns * width * self.rows * height


Png = SinglePng | GridPng


def draw_pngs(pngs: Iterable[Png]) -> list[tuple[str, bytes]]:
    """Each file's name and contents."""
    expect_pictures()
    with closing(_Easel()) as easel:
        return [file for png in pngs for file in easel.files(png)]


def rendered(page: PageOfPdf, pixels: Pixels) -> Image.Image:
    """On a clear ground."""
    canvas = _Canvas("RGBA", pixels, bytearray(4 * pixels[0] * pixels[1]))
    with closing(_Easel()) as easel:
        easel.draw_over(canvas, page)
    return canvas.image()


class _Canvas(NamedTuple):
    """PDFium draws on bare rows and a PNG is made from them, so most never pass through Pillow."""

    mode: str
    pixels: Pixels
    rows: bytearray

    @classmethod
    def of(cls, image: Image.Image) -> "_Canvas":
        return cls(image.mode, image.size, bytearray(image.tobytes()))

    def image(self) -> Image.Image:
        return Image.frombytes(*self)


class _Easel:
    """Keeps each PDF open, with its fonts, for the next of its pages."""

    def __init__(self) -> None:
        self._open: dict[int, pdfium.PdfDocument] = {}

    def close(self) -> None:
        with _PDFIUM:
            for document in self._open.values():
                document.close()

    def files(self, png: Png) -> Iterator[tuple[str, bytes]]:
        if isinstance(png, SinglePng):
            yield png.file, encode_rows(*self._drawn(png.image), png.dpi)
            return
        width, height = png.images[0].pixels
        size = width * png.columns, height * png.rows
        grid = Image.new("RGBA", size) if png.clear else Image.new("RGB", size, "white")
        for slot, canvas in enumerate(map(self._drawn, png.images)):
            row, column = divmod(slot, png.columns)
            grid.paste(canvas.image(), (column * width, row * height))
            if png.image_files:
                yield png.image_files[slot], encode_rows(*canvas, png.dpi)
        # Only a grid of one image can be too large.
        grid.thumbnail((LARGEST_GRID_SIDE, LARGEST_GRID_SIDE))
        yield png.file, encode_png(grid, png.dpi * grid.width / size[0])

    def draw_over(self, canvas: _Canvas, page: PageOfPdf) -> None:
        mode, pixels, rows = canvas
        memory = (ctypes.c_ubyte * len(rows)).from_buffer(rows)
        with (
            _PDFIUM,
            closing(self._document(page.pdf)[page.number]) as loaded,
            closing(pdfium.PdfBitmap.new_native(*pixels, _BITMAPS[mode], buffer=memory)) as bitmap,
        ):
            red_first = pdfium.raw.FPDF_REVERSE_BYTE_ORDER
            pdfium.raw.FPDF_RenderPageBitmap(bitmap, loaded, 0, 0, *pixels, 0, red_first)

    def _document(self, pdf: bytes) -> pdfium.PdfDocument:
        if id(pdf) not in self._open:
            self._open[id(pdf)] = pdfium.PdfDocument(pdf)
        return self._open[id(pdf)]

    def _drawn(self, image: LayeredImage) -> _Canvas:
        width, height = image.pixels
        canvas = _Canvas("RGB", image.pixels, bytearray(b"\xff") * (3 * width * height))
        for layer in image.layers:
            if isinstance(layer, PageOfPdf):
                self.draw_over(canvas, layer)
            else:
                pasted = canvas.image()
                pasted.paste(layer, mask=layer)
                canvas = _Canvas.of(pasted)
        if image.mask:
            cut = canvas.image()
            cut.putalpha(image.mask)
            canvas = _Canvas.of(cut)
        return canvas
