"""The objects of a PDF file, numbered and written out by ReportLab.

ReportLab's canvas cannot place shaped glyphs, so this goes beneath it to the private document
model. No other file does, and pyproject.toml bounds the version.
"""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NewType, TypeAlias

from reportlab.pdfbase import pdfdoc

Reference = NewType("Reference", object)
PdfValue: TypeAlias = "str | float | Reference | Sequence[PdfValue] | Mapping[str, PdfValue]"
"""A `str` is PDF syntax as it stands, such as `/Page`: never a user's text."""


class PdfFile:
    def __init__(self, title: str) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        info = self._document.info
        info.title = title.encode(errors="replace").decode()
        info.creator, info.author, info.subject = "Cutsheet", "", ""

    def add(self, entries: Mapping[str, PdfValue]) -> Reference:
        """A dictionary that others refer to. It is read when the file is finished."""
        return Reference(self._document.Reference(_LateDictionary(entries)))

    def add_stream(self, data: bytes, **entries: PdfValue) -> Reference:
        """A stream, compressed here unless `entries` says how it already is."""
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, 4), "/FlateDecode"
        self._document.updateSignature(data[-64:])
        return Reference(self._document.Reference(pdfdoc.PDFStream(_convert(entries), data)))

    def add_page(self, **entries: PdfValue) -> None:
        page = pdfdoc.PDFPage()
        for key, value in entries.items():
            setattr(page, key, _convert(value))
        self._document.addPage(page)

    def finish(self, **viewer_preferences: PdfValue) -> bytes:
        self._document.Catalog.ViewerPreferences = _convert(viewer_preferences)
        data: bytes = self._document.GetPDFData(None)
        return data


class _LateDictionary(pdfdoc.PDFObject):  # type: ignore[misc]
    def __init__(self, entries: Mapping[str, PdfValue]) -> None:
        self._entries = entries

    def format(self, document: object) -> Any:
        return _convert(self._entries).format(document)


def _convert(value: PdfValue) -> Any:
    if isinstance(value, dict):
        return pdfdoc.PDFDictionary({key: _convert(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([_convert(each) for each in value])
    return value
