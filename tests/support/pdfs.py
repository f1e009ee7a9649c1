"""PDFs of cards, made by other means than the exporter's."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import RectangleObject
from reportlab.pdfgen.canvas import Canvas


def painted_pdf(size, *pages, trim=None, turn=0, password=None) -> bytes:
    """Each page lists boxes as (colour, x, y, width, height), in points from its top left."""
    drawn = BytesIO()
    canvas = Canvas(drawn, pagesize=size)
    for boxes in pages:
        for colour, x, y, width, height in boxes:
            canvas.setFillColorRGB(*(level / 255 for level in colour))
            canvas.rect(x, size[1] - y - height, width, height, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    writer = PdfWriter(clone_from=drawn)
    for page in writer.pages:
        if trim:
            x, y, width, height = trim
            page.trimbox = RectangleObject((x, size[1] - y - height, x + width, size[1] - y))
        page.rotate(turn)
    if password:
        writer.encrypt(password)
    written = BytesIO()
    writer.write(written)
    return written.getvalue()
