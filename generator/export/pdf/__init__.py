"""Documents as PDF."""

from generator.export.pdf.document import render_pdf

__all__ = ["render_pdf"]
