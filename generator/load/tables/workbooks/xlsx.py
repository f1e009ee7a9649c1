"""Excel workbooks, which keep a cell's value apart from the format that says how to show it.

The libraries lose either the formats and the error cells, or control of time and memory.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias
from xml.etree.ElementTree import Element

from generator.load.tables.grid import (
    UNCOMPUTED,
    GridCell,
    GridItem,
    GridPicture,
    Merge,
    Worksheet,
    formula_error,
)
from generator.load.tables.workbooks.archive import Archive, attributes
from generator.load.tables.workbooks.date_formats import EPOCH, MAC_EPOCH
from generator.load.tables.workbooks.number_formats import BUILT_IN_FORMATS, show_number, show_text
from generator.load.tables.workbooks.rich_text import UNSTYLED, Tags, marked_up, tags_of
from generator.load.tables.workbooks.xlsx_parts import links_of, parts_of
from generator.load.tables.workbooks.xlsx_pictures import floating_pictures, placed_pictures

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_SPAN = re.compile(r"([A-Z]+)(\d+):([A-Z]+)(\d+)")
_WEB_PICTURE = re.compile(r'IMAGE\("([^"]+)"')

_Runs: TypeAlias = Sequence[tuple[str, Tags | None]]
"""A run with no style of its own has its cell's."""


class _CellStyle(NamedTuple):
    format: str = "General"
    tags: Tags = UNSTYLED


@dataclass(frozen=True, slots=True)
class _Workbook:
    archive: Archive
    strings: list[_Runs]
    styles: dict[str, _CellStyle]
    pictures: dict[str, str]
    epoch: datetime
    _shared: dict[tuple[str, _CellStyle], str] = field(default_factory=dict)
    """Any number of cells may show one string of many runs."""

    def cells(self, part: str) -> Iterator[GridItem]:
        line = 0
        for row in self.archive.elements(part, "row", "mergeCell"):
            if row.tag == "mergeCell":
                if span := _SPAN.fullmatch(row.get("ref", "")):
                    lines = range(int(span[2]), int(span[4]) + 1)
                    yield Merge(lines, range(_column(span[1]), _column(span[3]) + 1))
                continue
            line = int(row.get("r") or line + 1)
            column = -1
            for cell in row.findall("c"):
                name = cell.get("r")
                column = _column(name.rstrip("0123456789")) if name else column + 1
                if picture := self.pictures.get(cell.get("vm", "")):
                    yield GridPicture(line, column, self.archive.read(picture))
                elif len(cell):
                    yield GridCell(line, column, *self._shown(cell))
        yield from floating_pictures(self.archive, part)

    def _shown(self, cell: Element) -> tuple[str, str]:
        """The cell's text, and its fault if it has one."""
        kind, value, formula = cell.get("t") or "n", cell.findtext("v"), cell.findtext("f")
        style = self.styles.get(cell.get("s") or "0") or _CellStyle()
        if kind == "inlineStr":
            return _text([run for item in cell.findall("is") for run in _runs(item)], style), ""
        if formula and (kind == "e" or not value) and (picture := _WEB_PICTURE.search(formula)):
            return picture[1], ""
        if not value:
            uncomputed = formula is not None and (value is None or kind != "str")
            return (f"={formula}", UNCOMPUTED) if uncomputed else ("", "")
        if kind == "s":
            if (value, style) not in self._shared:
                self._shared[value, style] = _text(self.strings[int(value)], style)
            return self._shared[value, style], ""
        if kind == "e":
            return value, formula_error(value)
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE", ""
        if kind == "str" or (kind == "d" and "-" not in value):
            return _text([(_unescaped(value), None)], style), ""
        if kind == "d":
            moment = datetime.fromisoformat(value).replace(tzinfo=None)
            number = (moment - self.epoch) / timedelta(days=1)
        else:
            number = float(value)
        return show_number(number, style.format, self.epoch), ""


def xlsx_worksheets(archive: Archive) -> list[Worksheet]:
    [book_part] = parts_of(archive, links_of(archive, ""), "officeDocument")
    links = links_of(archive, book_part)
    sheets, epoch = [], EPOCH
    for element in archive.elements(book_part, "workbookPr", "sheet"):
        if element.tag == "sheet":
            sheets.append(attributes(element))
        elif element.get("date1904") in ("1", "true"):
            epoch = MAC_EPOCH
    strings = [
        _runs(item)
        for part in parts_of(archive, links, "sharedStrings")
        for item in archive.elements(part, "si")
    ]
    styles = (
        each for part in parts_of(archive, links, "styles") for each in _styles(archive, part)
    )
    numbered = {str(number): style for number, style in enumerate(styles)}
    book = _Workbook(archive, strings, numbered, placed_pictures(archive, links), epoch)
    return [
        Worksheet(
            sheet["name"],
            sheet.get("state", "visible") != "visible",
            partial(book.cells, links[sheet["id"]].part),
        )
        for sheet in sheets
        if sheet.get("id") in links
    ]


def _styles(archive: Archive, part: str) -> list[_CellStyle]:
    codes = {str(number): code for number, code in BUILT_IN_FORMATS.items()}
    fonts: dict[str, Tags] = {}
    for element in archive.elements(part, "numFmts", "fonts", "cellXfs"):
        if element.tag == "numFmts":
            codes |= {each.attrib["numFmtId"]: each.get("formatCode", "") for each in element}
        elif element.tag == "fonts":
            fonts = {str(number): _tags(font) for number, font in enumerate(element)}
        else:
            return [
                _CellStyle(
                    codes.get(each.get("numFmtId", ""), "General"),
                    fonts.get(each.get("fontId", ""), UNSTYLED),
                )
                for each in element
            ]
    return []


def _tags(font: Element) -> Tags:
    given = {each.tag: each.get("val", "true") for each in font}
    on = {name for name, value in given.items() if value not in ("0", "false", "none")}
    raised = given.get("vertAlign")
    return tags_of(s="strike" in on, sup=raised == "superscript", sub=raised == "subscript") | (
        on & {"b", "i", "u"}
    )


def _runs(item: Element) -> _Runs:
    """Plain text or its styled runs, but not the phonetic guides that Japanese cells carry."""
    return [
        (_unescaped(text), None if (font := run.find("rPr")) is None else _tags(font))
        for run in (item, *item.findall("r"))
        if (text := run.findtext("t"))
    ]


def _text(runs: _Runs, style: _CellStyle) -> str:
    styled = [(text, style.tags if tags is None else tags) for text, tags in runs]
    return show_text(marked_up(styled), style.format)


def _unescaped(text: str) -> str:
    """An escape is one unit of UTF-16, so an emoji takes two."""
    if "_x" in text:
        units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return re.sub("\r\n?|[\u2028\u2029]", "\n", text)


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(f"{letters!r} is not a column")
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1])) - 1
