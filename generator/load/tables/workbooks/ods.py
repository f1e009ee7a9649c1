"""OpenDocument spreadsheets, which keep each cell's text just as it is shown."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.core.limits import CELL_LENGTH, TABLE_TEXT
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
from generator.load.tables.workbooks.rich_text import StyledRun, marked_up, tags_of

_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_STYLE_KEYS = {
    "font-weight": "b",
    "font-style": "i",
    "text-underline-style": "u",
    "text-line-through-style": "s",
    "text-line-through-type": "s",
}
_SPACING = {"tab": "\t", "line-break": "\n", "annotation": ""}
_MOST_ALIKE = 10**9


class _Run(NamedTuple):
    """Like cells side by side, which the file writes once."""

    columns: range
    text: str
    fault: str
    merged: tuple[int, int]
    """How many rows and columns each stretches over."""
    pictures: Sequence[bytes]


_Block = tuple[range, list[_Run]]
"""Like rows, one below another."""
_TextStyle = dict[str, bool]
"""The tags that a style turns on or off."""


def ods_worksheets(archive: Archive) -> list[Worksheet]:
    sheets = []
    hidden_styles = set()
    styles: dict[str, _TextStyle] = {}
    blocks: list[_Block] = []
    loose: list[bytes] = []
    line = 1
    characters = 0
    for element in archive.elements("content.xml", "style", "shapes", "table-row", "table"):
        given = attributes(element)
        if element.tag == "style":
            if any(attributes(part).get("display") == "false" for part in element):
                hidden_styles.add(given.get("name"))
            for part in element.findall("text-properties"):
                styles[given.get("name", "")] = _text_style(attributes(part))
        elif element.tag == "shapes":
            loose = _pictures(element, archive)
        elif element.tag == "table-row":
            lines = range(line, line + _count(given, "rows-repeated"))
            if runs := list(_runs(element, styles, archive)):
                blocks.append((lines, runs))
                characters += sum(len(run.text) for run in runs)
                TABLE_TEXT.enforce(characters, "the workbook")
            line = lines.stop
        else:
            hidden = given.get("style-name", "") in hidden_styles
            sheets.append(Worksheet(given.get("name", ""), hidden, partial(_cells, blocks, loose)))
            blocks, loose, line = [], [], 1
    return sheets


def _cells(blocks: Sequence[_Block], loose: Sequence[bytes]) -> Iterator[GridItem]:
    for lines, runs in blocks:
        for line in lines:
            for columns, text, fault, (height, width), pictures in runs:
                for column in columns:
                    yield GridCell(line, column, text, fault)
                    yield from (GridPicture(line, column, data) for data in pictures)
                    if height > 1 or width > 1:
                        yield Merge(range(line, line + height), range(column, column + width))
    yield from (GridPicture(0, 0, data) for data in loose)


def _runs(row: Element, styles: dict[str, _TextStyle], archive: Archive) -> Iterator[_Run]:
    column = 0
    for cell in row:
        given = attributes(cell)
        columns = range(column, column + _count(given, "columns-repeated"))
        column = columns.stop
        if cell.tag != "table-cell":  # Hidden under a merged cell.
            continue
        style = styles.get(given.get("style-name", ""), {})
        paragraphs = [
            run
            for part in cell.findall("p")
            for run in (("\n", tags_of()), *_styled(part, style, styles))
        ]
        stored = next((given[key] for key in _VALUES if key in given), "")
        text = marked_up(paragraphs[1:]) if paragraphs else stored
        formula, fault = given.get("formula"), ""
        if formula and not paragraphs and "value-type" not in given:
            text, fault = formula, UNCOMPUTED
        elif given.get("value-type") == "error" or (formula and _is_error(text)):
            fault = formula_error(text)
        pictures = _pictures(cell, archive)
        if text.strip() or pictures:
            height, width = _count(given, "rows-spanned"), _count(given, "columns-spanned")
            yield _Run(columns, text[: CELL_LENGTH.most + 1], fault, (height, width), pictures)


def _count(given: dict[str, str], what: str) -> int:
    return min(max(1, int(given.get(f"number-{what}", 1))), _MOST_ALIKE)


def _is_error(text: str) -> bool:
    return text.startswith("Err:") or (text.startswith("#") and text.endswith(("!", "?", "N/A")))


def _styled(element: Element, style: _TextStyle, styles: dict[str, _TextStyle]) -> list[StyledRun]:
    given = attributes(element)
    style = style | styles.get(given.get("style-name", ""), {})
    tags = tags_of(**style)
    if element.tag == "s":
        return [(" " * min(int(given.get("c", 1)), 100), tags)]
    if element.tag in _SPACING:
        return [(_SPACING[element.tag], tags)]
    runs = [(element.text or "", tags)]
    for part in element:
        runs += [*_styled(part, style, styles), (part.tail or "", tags)]
    return [run for run in runs if run[0]]


def _text_style(given: dict[str, str]) -> _TextStyle:
    style = {
        tag: given[key] not in ("normal", "none", "400")
        for key, tag in _STYLE_KEYS.items()
        if key in given
    }
    if position := given.get("text-position", "").partition(" ")[0]:
        style["sub"] = position == "sub" or position.startswith("-")
        style["sup"] = not style["sub"] and position != "0%"
    return style


def _pictures(holder: Element, archive: Archive) -> list[bytes]:
    """A frame may offer one picture in several formats, of which the first is best."""
    images = (frame.find("image") for frame in holder.iter("frame") if frame.find("object") is None)
    names = (attributes(image).get("href", "") for image in images if image is not None)
    return [archive.read(name) for name in names if name in archive]
