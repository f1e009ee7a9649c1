"""Workbooks from Excel 2003 and before."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

from generator.load.tables.grid import GridCell, GridItem, Merge, Worksheet, formula_error
from generator.load.tables.workbooks.date_formats import EPOCH, MAC_EPOCH
from generator.load.tables.workbooks.number_formats import BUILT_IN_FORMATS, show_number, show_text
from generator.load.tables.workbooks.rich_text import Tags, marked_up, tags_of
from generator.load.tables.workbooks.xls_pictures import XlsPictures


def xls_worksheets(data: bytes) -> list[Worksheet]:
    import xlrd

    log = io.StringIO()
    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=log, formatting_info=True, ragged_rows=True, on_demand=True
        )
    except Exception as error:  # xlrd meets damage with errors of every kind.
        raise ValueError("xlrd cannot read it") from error
    # Pictures are in records that xlrd passes over, so they are read from its copy of the stream.
    pictures = XlsPictures(book.mem, book.base)
    sheets = zip(book.sheet_names(), book._sheet_visibility, book._sh_abs_posn, strict=True)
    return [
        Worksheet(name, bool(hidden), partial(_cells, book, index, pictures, start))
        for index, (name, hidden, start) in enumerate(sheets)
    ]


def _cells(book: Any, index: int, pictures: XlsPictures, start: int) -> Iterator[GridItem]:
    try:
        sheet = book.sheet_by_index(index)
    except Exception as error:
        raise ValueError("xlrd cannot read it") from error
    book.unload_sheet(index)
    for row in range(sheet.nrows):
        for column, value in enumerate(sheet.row_values(row)):
            if value != "":
                changes = sheet.rich_text_runlist_map.get((row, column), [])
                yield GridCell(row + 1, column, *_shown(book, sheet.cell(row, column), changes))
    for top, bottom, left, right in sheet.merged_cells:
        yield Merge(range(top + 1, bottom + 1), range(left, right))
    yield from pictures.of_worksheet(start)


def _shown(book: Any, cell: Any, font_changes: list[tuple[int, int]]) -> tuple[str, str]:
    import xlrd

    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE", ""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        code = xlrd.error_text_from_code[cell.value]
        return code, formula_error(code)
    style = book.xf_list[cell.xf_index]
    own = book.format_map.get(style.format_key)
    code = BUILT_IN_FORMATS.get(style.format_key) or (own and own.format_str) or "General"
    if cell.ctype != xlrd.XL_CELL_TEXT:
        return show_number(float(cell.value), code, MAC_EPOCH if book.datemode else EPOCH), ""
    units = cell.value.encode("utf-16-le", "surrogatepass")  # A change's place counts these.
    starts = [(0, style.font_index), *font_changes]
    runs = [
        (units[2 * start : 2 * stop].decode("utf-16-le", "replace"), _tags(book.font_list[font]))
        for (start, font), (stop, _) in zip(starts, [*font_changes, (len(units), 0)], strict=True)
    ]
    return show_text(marked_up(runs), code), ""


def _tags(font: Any) -> Tags:
    return tags_of(
        b=font.weight >= 600,
        i=font.italic,
        u=font.underline_type,
        s=font.struck_out,
        sup=font.escapement == 1,
        sub=font.escapement == 2,
    )
