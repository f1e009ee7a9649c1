"""Opens a workbook of any kind, and says so if it is damaged."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from generator.core.findings import BadValue
from generator.load.tables.grid import GridItem, Worksheet
from generator.load.tables.sections import Section
from generator.load.tables.source import TableSource
from generator.load.tables.workbooks.archive import Archive
from generator.load.tables.workbooks.ods import ods_worksheets
from generator.load.tables.workbooks.xls import xls_worksheets
from generator.load.tables.workbooks.xlsx import xlsx_worksheets
from generator.load.tables.worksheets import worksheet_sections
from generator.model.table import TableOptions

# RuntimeError is how ZipFile speaks of passwords and unknown features.
_DAMAGE = (
    *(BadZipFile, zlib.error, struct.error, ParseError),
    *(EOFError, RuntimeError, LookupError, ValueError),
)


def read_workbook(
    data: bytes, options: TableOptions, source: TableSource
) -> tuple[list[Section], str | None]:
    with _naming_damage():
        sheets = _worksheets(data)
    guarded = [sheet._replace(cells=partial(_cells, sheet)) for sheet in sheets]
    return worksheet_sections(guarded, options, source)


def _worksheets(data: bytes) -> list[Worksheet]:
    if not data.startswith(b"PK"):
        return xls_worksheets(data)
    archive = Archive(data)
    return ods_worksheets(archive) if "content.xml" in archive else xlsx_worksheets(archive)


def _cells(sheet: Worksheet) -> Iterator[GridItem]:
    with _naming_damage():
        yield from sheet.cells()


@contextmanager
def _naming_damage() -> Iterator[None]:
    try:
        yield
    except BadValue:
        raise
    except _DAMAGE:
        message = "this is not a workbook, or it is damaged, or it has a password"
        hint = "Open it in a spreadsheet program, and save it again as XLSX, ODS or CSV."
        raise BadValue(message, hint, "bad-table") from None
