"""Opens an XLSX or ODS workbook, and chooses the worksheet that holds the cards."""

import zlib
from collections.abc import Sequence
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from generator.core.findings import BadValue, did_you_mean
from generator.load.tables.archive import Archive
from generator.load.tables.grid import GridRow, Worksheet, gather_rows
from generator.load.tables.header import find_header, known_headers
from generator.load.tables.ods import ods_worksheets
from generator.load.tables.source import TableSource
from generator.load.tables.xlsx import xlsx_worksheets

# RuntimeError is how ZipFile speaks of passwords and unknown features.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ParseError, LookupError, ValueError)
_MOST_TRIED = 10


def read_workbook(data: bytes, worksheet: str | None, source: TableSource) -> list[GridRow]:
    try:
        archive = Archive(data)
        sheets = ods_worksheets(archive) if "content.xml" in archive else xlsx_worksheets(archive)
        if worksheet:
            return gather_rows(_named(sheets, worksheet).cells(), source.file)
        return _likeliest(sheets, source)
    except BadValue:
        raise
    except _DAMAGE:
        hint = "Open it in a spreadsheet program, and save it again as XLSX, ODS or CSV."
        raise BadValue("this is not a workbook, or it is damaged", hint, "bad-table") from None


def _named(sheets: Sequence[Worksheet], name: str) -> Worksheet:
    by_name = {str(number): sheet for number, sheet in enumerate(sheets, start=1)}
    by_name |= {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if sheet := by_name.get(name.strip().casefold()):
        return sheet
    hint = did_you_mean(name, (sheet.name for sheet in sheets))
    raise BadValue(f"the workbook has no worksheet {name!r}", hint, "unknown-worksheet")


def _likeliest(sheets: Sequence[Worksheet], source: TableSource) -> list[GridRow]:
    """The first visible worksheet with a header that we know; failing that, the fullest."""
    visible = [sheet for sheet in sheets if not sheet.hidden] or sheets
    name = ""
    best: list[GridRow] = []
    for sheet in visible[:_MOST_TRIED]:
        rows = gather_rows(sheet.cells(), source.file)
        recognised = len(rows) > 1 and known_headers(rows[find_header(rows)])
        if recognised or _size(rows) > _size(best):
            name, best = sheet.name, rows
        if recognised:
            break
    if best and len(sheets) > 1:
        others = [sheet.name for sheet in sheets if sheet.name != name]
        listing = ", ".join(others[:8]) + (", …" if len(others) > 8 else "")
        source.guess(f"read the worksheet {name!r} (there is also {listing})", "worksheet")
    return best


def _size(rows: Sequence[GridRow]) -> int:
    return sum(len(row.cells) for row in rows)
