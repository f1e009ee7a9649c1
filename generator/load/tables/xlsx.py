"""Excel workbooks, which keep a cell's value apart from the format that says how to show it.

The libraries lose either the formats and the error cells, or control of time and memory.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache, partial
from xml.etree.ElementTree import Element

from generator.load.tables.archive import Archive, attributes
from generator.load.tables.grid import UNCOMPUTED, GridCell, Merge, Worksheet, formula_error
from generator.load.tables.number_formats import BUILT_IN_FORMATS, show_number

_EPOCH = datetime(1899, 12, 30)
_MAC_EPOCH = datetime(1904, 1, 1)
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
_SPAN = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")


@dataclass(frozen=True, slots=True)
class _Workbook:
    archive: Archive
    strings: list[str]
    formats: list[str]
    epoch: datetime

    def cells(self, part: str) -> Iterator[GridCell | Merge]:
        line = 0
        for row in self.archive.elements(part, "row", "mergeCell"):
            if row.tag == "mergeCell":
                if span := _SPAN.fullmatch(row.get("ref", "")):
                    yield Merge(range(int(span[2]), int(span[3]) + 1), _column(span[1]))
                continue
            line = int(row.get("r", line + 1))
            column = -1
            for cell in row.findall("c"):
                name = cell.get("r")
                column = _column(name.rstrip("0123456789")) if name else column + 1
                if len(cell):
                    yield GridCell(line, column, *self._shown(cell))

    def _shown(self, cell: Element) -> tuple[str, str]:
        """The cell's text, and its fault if it has one."""
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if kind == "inlineStr":
            return "".join(map(_string, cell.findall("is"))), ""
        if not value:
            formula = cell.findtext("f")
            uncomputed = formula is not None and (value is None or kind != "str")
            return (f"={formula}", UNCOMPUTED) if uncomputed else ("", "")
        if kind == "s":
            return self.strings[int(value)], ""
        if kind == "e":
            return value, formula_error(value)
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE", ""
        if kind == "str" or (kind == "d" and "-" not in value):
            return _unescaped(value), ""
        if kind == "d":
            moment = datetime.fromisoformat(value).replace(tzinfo=None)
            number = (moment - self.epoch) / timedelta(days=1)
        else:
            number = float(value)
        style = int(cell.get("s", 0))
        code = self.formats[style] if style < len(self.formats) else "General"
        return show_number(number, code, self.epoch), ""


def xlsx_worksheets(archive: Archive) -> list[Worksheet]:
    [book_part] = _parts(_links(archive, ""), "officeDocument")
    links = _links(archive, book_part)
    sheets, epoch = [], _EPOCH
    for element in archive.elements(book_part, "workbookPr", "sheet"):
        if element.tag == "sheet":
            sheets.append(attributes(element))
        elif element.get("date1904") in ("1", "true"):
            epoch = _MAC_EPOCH
    strings = [
        _string(item)
        for part in _parts(links, "sharedStrings")
        if part in archive
        for item in archive.elements(part, "si")
    ]
    formats = [code for part in _parts(links, "styles") for code in _formats(archive, part)]
    book = _Workbook(archive, strings, formats, epoch)
    return [
        Worksheet(
            sheet["name"],
            sheet.get("state", "visible") != "visible",
            partial(book.cells, links[sheet["id"]][1]),
        )
        for sheet in sheets
        if sheet.get("id") in links
    ]


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the name of each part that this one refers to, by the id of the link."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in archive.elements(listing, "Relationship")
    }


def _parts(links: dict[str, tuple[str, str]], wanted: str) -> list[str]:
    return [part for kind, part in links.values() if kind == wanted]


def _formats(archive: Archive, part: str) -> list[str]:
    """The number format of each cell style."""
    codes = dict(BUILT_IN_FORMATS)
    for element in archive.elements(part, "numFmts", "cellXfs"):
        if element.tag == "cellXfs":
            return [codes.get(int(style.get("numFmtId", 0)), "General") for style in element]
        codes |= {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in element}
    return []


def _string(item: Element) -> str:
    """Plain text or its styled runs, but not the phonetic guides that Japanese cells carry."""
    runs = [item, *item.findall("r")]
    return _unescaped("".join(run.findtext("t") or "" for run in runs))


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(f"{letters!r} is not a column")
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1
