"""The objects of a PDF file, numbered and written out by ReportLab.

ReportLab's canvas cannot place shaped glyphs, so this goes beneath it to the private document
model. No other file does, and pyproject.toml bounds the version.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NewType, TypeAlias

from reportlab.pdfbase import pdfdoc

_QUICK_DEFLATE = 3

Reference = NewType("Reference", object)
PdfValue: TypeAlias = "str | float | Reference | Sequence[PdfValue] | Mapping[str, PdfValue]"
"""A `str` is PDF syntax as it stands, such as `/Page`: never a user's text."""


class PdfFile:
    """Streams are written as they are added, and the small objects at the end."""

    def __init__(self, title: str) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        info = self._document.info
        info.title = title.encode(errors="replace").decode()
        info.creator, info.author, info.subject = "Cutsheet", "", ""
        self._output = pdfdoc.PDFFile((1, 7))

    def add(self, entries: Mapping[str, PdfValue]) -> Reference:
        """A dictionary that others refer to. It is read when the file is finished."""
        return Reference(self._document.Reference(_LateDictionary(entries)))

    def add_stream(self, data: bytes, **entries: PdfValue) -> Reference:
        """A stream, compressed here unless `entries` says how it already is."""
        if "Filter" not in entries:
            data, entries["Filter"] = zlib.compress(data, _QUICK_DEFLATE), "/FlateDecode"
        self._document.updateSignature(data[-64:])
        reference = self._document.Reference(pdfdoc.PDFStream(_convert(entries), data))
        self._write(reference.name)
        self._document.idToObject[reference.name].content = b""
        return Reference(reference)

    def add_page(self, **entries: PdfValue) -> None:
        page = pdfdoc.PDFPage()
        for key, value in entries.items():
            setattr(page, key, _convert(value))
        self._document.addPage(page)

    def take_written(self) -> Iterator[bytes]:
        """The next parts of the file, which are then forgotten."""
        yield from self._output.strings
        self._output.strings.clear()

    def finish(self, **viewer_preferences: PdfValue) -> None:
        document = self._document
        document.Catalog.ViewerPreferences = _convert(viewer_preferences)
        document.Catalog.Outlines = None
        document.info.invariant = True
        document.info.digest(document.signature)
        root, info = document.Reference(document.Catalog), document.Reference(document.info)
        names: list[str] = []
        # Writing one object may number others.
        while name := document.numberToId.get(len(names) + 1):
            names.append(name)
            if name not in document.idToOffset:
                self._write(name)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        start = self._output.add(table.format(document))
        trailer = pdfdoc.PDFTrailer(start, len(names) + 1, Root=root, Info=info, ID=document.ID())
        self._output.add(trailer.format(document))

    def _write(self, name: str) -> None:
        numbered = pdfdoc.PDFIndirectObject(name, self._document.idToObject[name])
        self._document.idToOffset[name] = self._output.add(numbered.format(self._document))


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
