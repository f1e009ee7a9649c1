"""Writes tables in each format, and reads them as `cutsheet build TABLE` would."""

import zipfile
from pathlib import Path

import openpyxl

from generator.core.findings import Finding, Findings
from generator.load.tables import read_table
from generator.model.table import Table, TableOptions

_ODS_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)


def read(
    path: Path, lone: bool = True, is_templated=False, **options
) -> tuple[Table, list[Finding]]:
    findings = Findings()
    table = read_table(
        path, TableOptions(**options), findings, lone=lone, is_templated=is_templated
    )
    return table, list(findings)


def cells(table: Table) -> list[list[str]]:
    return [list(piece.fields.values()) for piece in table.pieces]


def problems(findings: list[Finding]) -> list[tuple[str, str, int | None]]:
    return [(f.severity, f.code, f.place.line) for f in findings if f.severity != "note"]


def write_xlsx(path: Path, **sheets: list[list[object]]) -> Path:
    """A cell given as a pair is a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for line, row in enumerate(rows, start=1):
            for column, given in enumerate(row, start=1):
                value, code = given if isinstance(given, tuple) else (given, None)
                cell = sheet.cell(line, column, value)
                cell.number_format = code or cell.number_format
    book.save(path)
    return path


def write_ods(path: Path, rows: str) -> Path:
    """One worksheet, from the XML of its rows."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<office:document-content {_ODS_SPACES}><office:body><office:spreadsheet>"
            f'<table:table table:name="Cards">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods_row(*texts: str, repeat: int = 1) -> str:
    """Each text is a cell's contents or, if it starts with `<table:`, the whole cell."""
    row = "".join(
        text
        if text.startswith("<table:")
        else f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"
        for text in texts
    )
    return f'<table:table-row table:number-rows-repeated="{repeat}">{row}</table:table-row>'


def replace_part(path: Path, name: str, change) -> Path:
    """Rewrite one part of a workbook with `change(its bytes)`."""
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    parts[name] = change(parts[name])
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, data in parts.items():
            archive.writestr(part, data)
    return path
