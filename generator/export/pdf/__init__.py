"""Documents as PDF."""

from generator.export.pdf.document import render_pdf, stream_pdf

__all__ = ["render_pdf", "stream_pdf"]
