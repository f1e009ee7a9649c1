"""From a file to a table: its rows, then its header, then its cards."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.core.findings import BadValue, ContentError, Findings
from generator.core.limits import CELLS
from generator.load.tables.delimited import read_delimited
from generator.load.tables.encoding import decode
from generator.load.tables.grid import GridRow, gather_rows
from generator.load.tables.header import name_columns, split_header
from generator.load.tables.listed import listed_rows
from generator.load.tables.pieces import make_table
from generator.load.tables.records import card_records
from generator.load.tables.roles import assign_roles
from generator.load.tables.source import TableSource
from generator.load.text_files import read_bytes, shown
from generator.model.table import Table, TableOptions

_TABBED = {".tsv", ".tab", ".txt"}
_SUFFIXES = {".csv", ".xlsx", ".xlsm", ".xls", ".ods", *_TABBED}
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def read_table(
    path: Path, options: TableOptions, findings: Findings, *, lone: bool = False
) -> Table:
    """Read a table in any format. `lone` says that it was given with no game file.

    Faults in single rows go to `findings`. If no table can be made, this raises `ContentError`.
    """
    source = TableSource(shown(path), lone, findings)
    try:
        return _table(_rows(path, options, source), options, source)
    except BadValue as bad:
        raise ContentError(bad.at(source.at())) from None


def read_rows(
    rows: Iterable[Mapping[str, object]], options: TableOptions, findings: Findings
) -> Table:
    """Read rows that a script holds in memory, as a lone table called `rows`."""
    source = TableSource("rows", True, findings)
    try:
        header, cards = listed_rows(enumerate(rows, start=1), source.file)
        if not cards:
            raise BadValue("there are no rows", "Give a row for each card.", "empty-table")
        roles = assign_roles(name_columns(header, cards, source), cards, options, source)
        records = [
            ({name: row.cells.get(c, "") for c, name in roles.columns.items()}, source.at(row.line))
            for row in cards
        ]
        columns = tuple(roles.columns.values())
        return make_table(columns, records, roles.title, roles.copies, findings, lone=True)
    except BadValue as bad:
        raise ContentError(bad.at(source.at())) from None


def _rows(path: Path, options: TableOptions, source: TableSource) -> list[GridRow]:
    data = read_bytes(path)
    # The contents decide, since files are often saved under the wrong suffix.
    if data.startswith(_ZIP):
        from generator.load.tables.workbook import read_workbook

        return read_workbook(data, options.worksheet, source)
    if data.startswith(_OLD_OFFICE):
        message = "this is an old Excel file, or one that has a password"
        raise BadValue(message, "Save it as XLSX with no password, or as CSV.", "bad-table")
    if options.worksheet:
        message = f"a text table has no worksheets, so {options.worksheet!r} was ignored"
        hint = f"Leave out {source.option('worksheet')}."
        source.findings.warning("unused-option", message, hint, source.at())
    text = decode(data, options.encoding, source)
    cells = read_delimited(text, header=options.header, tabs_first=path.suffix.lower() in _TABBED)
    return gather_rows(cells, source.file)


def _table(all_rows: list[GridRow], options: TableOptions, source: TableSource) -> Table:
    if not all_rows:
        hint = "Put the names of the columns in the first row, and one card in each row below."
        raise BadValue("the table is empty", hint, "empty-table")
    header, rows = split_header(all_rows, source) if options.header else (None, all_rows)
    roles = assign_roles(name_columns(header, rows, source), rows, options, source)
    CELLS.enforce(len(rows) * len(roles.columns), "the table")
    records = list(card_records(rows, header, roles, source))
    if source.lone and not records:
        hint = f"Add a row for each card. If there is no header, use {source.option('header')}."
        raise BadValue("the table has a header but no cards", hint, "empty-table")
    columns = tuple(roles.columns.values())
    return make_table(
        columns, records, roles.title, roles.copies, source.findings, lone=source.lone
    )
