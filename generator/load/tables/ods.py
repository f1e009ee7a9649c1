"""OpenDocument spreadsheets, which keep each cell's text just as it is shown."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.core.limits import CELL_LENGTH, WORKBOOK_SIZE
from generator.load.tables.archive import Archive, attributes
from generator.load.tables.grid import UNCOMPUTED, GridCell, Merge, Worksheet, formula_error

_VALUES = ("string-value", "value", "date-value", "time-value", "boolean-value")
_SPACING = {"tab": "\t", "line-break": "\n", "annotation": ""}


class _Run(NamedTuple):
    """Like cells side by side, which the file writes once."""

    columns: range
    text: str
    fault: str
    height: int
    """In rows: more than 1 for a merged cell."""


_Block = tuple[range, list[_Run]]
"""Like rows, one below another."""


def ods_worksheets(archive: Archive) -> list[Worksheet]:
    sheets = []
    hidden_styles = set()
    blocks: list[_Block] = []
    line = 1
    characters = 0
    for element in archive.elements("content.xml", "style", "table-row", "table"):
        given = attributes(element)
        if element.tag == "style":
            if any(attributes(part).get("display") == "false" for part in element):
                hidden_styles.add(given.get("name"))
        elif element.tag == "table-row":
            lines = range(line, line + int(given.get("number-rows-repeated", 1)))
            if runs := list(_runs(element)):
                blocks.append((lines, runs))
                characters += sum(len(run.text) for run in runs)
                WORKBOOK_SIZE.enforce(characters, "the workbook's text")
            line = lines.stop
        else:
            hidden = given.get("style-name", "") in hidden_styles
            sheets.append(Worksheet(given.get("name", ""), hidden, partial(_cells, blocks)))
            blocks, line = [], 1
    return sheets


def _cells(blocks: Sequence[_Block]) -> Iterator[GridCell | Merge]:
    for lines, runs in blocks:
        for line in lines:
            for columns, text, fault, height in runs:
                for column in columns:
                    yield GridCell(line, column, text, fault)
                    if height > 1:
                        yield Merge(range(line, line + height), column)


def _runs(row: Element) -> Iterator[_Run]:
    column = 0
    for cell in row:
        given = attributes(cell)
        columns = range(column, column + max(1, int(given.get("number-columns-repeated", 1))))
        column = columns.stop
        if cell.tag != "table-cell":  # Hidden under a merged cell.
            continue
        paragraphs = [_text(part) for part in cell if part.tag == "p"]
        stored = next((given[key] for key in _VALUES if key in given), "")
        text = "\n".join(paragraphs) if paragraphs else stored
        formula = given.get("formula")
        height = int(given.get("number-rows-spanned", 1))
        if formula and not paragraphs and "value-type" not in given:
            yield _Run(columns, formula, UNCOMPUTED, height)
        elif given.get("value-type") == "error" or (formula and _is_error(text)):
            yield _Run(columns, text, formula_error(text), height)
        elif text.strip():
            yield _Run(columns, text, "", height)


def _is_error(text: str) -> bool:
    return text.startswith("Err:") or (text.startswith("#") and text.endswith(("!", "?", "N/A")))


def _text(element: Element) -> str:
    if element.tag == "s":
        return " " * min(int(attributes(element).get("c", 1)), 100)
    if element.tag in _SPACING:
        return _SPACING[element.tag]
    text = (element.text or "") + "".join(_text(part) + (part.tail or "") for part in element)
    return text[: CELL_LENGTH.most + 1]
