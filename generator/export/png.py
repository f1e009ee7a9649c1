"""Pages as pixels. They are rendered from the PDF, so the two cannot differ."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from io import BytesIO

import pypdfium2 as pdfium
from PIL import Image

from generator.core.findings import BadValue
from generator.core.length import INCH, Size
from generator.core.limits import RASTER_PIXELS
from generator.core.locks import PDFIUM

Pixels = tuple[int, int]


def pixel_size(size: Size, dpi: int) -> Pixels:
    width, height = (max(1, round(side / INCH * dpi)) for side in size)
    if width * height > RASTER_PIXELS.most:
        refusal = RASTER_PIXELS.refusal(f"a page of {size} at {dpi} dpi")
        most = int((RASTER_PIXELS.most / (size.width * size.height)) ** 0.5 * INCH)
        raise BadValue(refusal.message, f"Use --dpi {most} or less.", refusal.code)
    return width, height


def rasterise(pdf: bytes, sizes: Iterable[Pixels]) -> Iterator[Image.Image]:
    """Each page in turn, at exactly its size in pixels."""
    with PDFIUM:
        document = pdfium.PdfDocument(pdf)
    try:
        for index, size in enumerate(sizes):
            yield _render(document, index, *size)
    finally:
        with PDFIUM:
            document.close()


def _render(document: pdfium.PdfDocument, index: int, width: int, height: int) -> Image.Image:
    with (
        PDFIUM,
        closing(document[index]) as page,
        closing(pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)) as bitmap,
    ):
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
        image: Image.Image = bitmap.to_pil()
    return image


def encode_png(image: Image.Image, dpi: float) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "png", dpi=(dpi, dpi), compress_level=3)
    return encoded.getvalue()
