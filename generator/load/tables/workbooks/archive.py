"""The zip file of XML parts that both XLSX and ODS are, read a little at a time."""

import io
from collections.abc import Iterator
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.core.limits import WORKBOOK_ROW, WORKBOOK_SIZE, WORKBOOK_TAGS

_CHUNK = 64 * 1024
_DEEPEST = 100


def local(name: str) -> str:
    """An XML name without its namespace, which differs between dialects."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = ZipFile(io.BytesIO(data))
        self._parts = {
            part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()
        }
        self._unpacked = 0
        self._tags = 0
        self._files: dict[str, bytes] = {}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        """A part that is not XML. Many cells may show one picture."""
        if name not in self._files:
            self._files[name] = b"".join(self._chunks(name))
        return self._files[name]

    def elements(self, name: str, *wanted: str) -> Iterator[Element]:
        """Each wanted element as it ends, its tags made local. It is emptied after use."""
        parser: XMLPullParser[Element] = XMLPullParser(["start", "end"])
        finished: list[Element] = []
        pending = depth = 0
        before = b""
        for chunk in self._chunks(name):
            # No spreadsheet declares entities, and they can expand without end.
            if b"<!ENTITY" in (before + chunk).replace(b"\0", b""):
                raise ValueError("it declares XML entities")
            before = chunk[-16:]
            self._tags += chunk.count(b"<")
            WORKBOOK_TAGS.enforce(self._tags, "the workbook")
            pending += len(chunk)
            WORKBOOK_ROW.enforce(pending, "part of the workbook")
            parser.feed(chunk)
            for event, element in cast("Iterator[tuple[str, Element]]", parser.read_events()):
                depth += 1 if event == "start" else -1
                if depth > _DEEPEST:
                    raise ValueError("no spreadsheet nests its XML so deeply")
                if event == "start":
                    continue
                element.tag = local(element.tag)
                finished.append(element)
                if element.tag in wanted:
                    yield element
                    for each in finished:
                        each.clear()
                    finished.clear()
                    pending = 0
        parser.close()

    def _chunks(self, name: str) -> Iterator[bytes]:
        part = self._parts[name.lower()]
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError("only deflate unpacks in bounded steps")
        self._unpacked += part.file_size  # ZipFile stops there, even if the figure is a lie.
        WORKBOOK_SIZE.enforce(self._unpacked, "the workbook")
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                yield chunk
