"""A document's pages as one PDF file."""

from collections.abc import Iterator

from generator.core.decimals import numbers
from generator.core.length import Length, Size
from generator.export.pdf.objects import PdfFile, PdfValue
from generator.export.pdf.painter import PdfPainter
from generator.export.repeats import repeated_marks
from generator.impose.document import Document

_DUPLEX = {
    None: "/Simplex",
    "long-edge": "/DuplexFlipLongEdge",
    "short-edge": "/DuplexFlipShortEdge",
}


def render_pdf(document: Document) -> bytes:
    return b"".join(stream_pdf(document))


def stream_pdf(
    document: Document, bleed: Length | None = None, jpeg_quality: int | None = None
) -> Iterator[bytes]:
    """The file in parts, with no more than a page's pictures in memory.

    With `bleed`, each page is one face with that much to trim off, and its boxes say so.
    """
    file = PdfFile(document.title)
    painter = PdfPainter(file, repeated_marks(document.pages), jpeg_quality)
    for page in document.pages:
        boxes = {"MediaBox": _box(page.size)}
        if bleed is not None:
            boxes |= {"BleedBox": _box(page.size), "TrimBox": _box(page.size, bleed)}
        file.add_page(**boxes, **painter.page(page))
        yield from file.take_written()
    painter.embed_fonts()
    preferences: dict[str, PdfValue] = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    if document.kind == "sheets" or document.duplex:
        preferences["Duplex"] = _DUPLEX[document.duplex]
    file.finish(**preferences)
    yield from file.take_written()


def _box(size: Size, inset: Length = Length(0)) -> str:
    return f"[{numbers(*map(float, (inset, inset, size.width - inset, size.height - inset)))}]"
