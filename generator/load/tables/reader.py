"""From a file to a table: its cells, then its headers, then its cards."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from generator.core.findings import BadValue, ContentError, Findings
from generator.load.tables.assembly import assemble
from generator.load.tables.delimited import read_delimited
from generator.load.tables.encoding import decode
from generator.load.tables.grid import gather
from generator.load.tables.list_files import LIST_SUFFIXES, holds_a_list, read_lists
from generator.load.tables.listed import listed_section
from generator.load.tables.sections import Section, split_sections
from generator.load.tables.source import TableSource
from generator.load.text_files import read_bytes, shown
from generator.model.table import Table, TableOptions

_TABBED = {".tsv", ".tab", ".txt"}
_SUFFIXES = {".csv", ".xlsx", ".xlsm", ".xls", ".ods", *_TABBED}
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_table(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES or holds_a_list(path)


def read_table(
    path: Path,
    options: TableOptions,
    findings: Findings,
    *,
    lone: bool = False,
    is_templated: bool = False,
    is_partial: bool = False,
    data: bytes | None = None,
) -> Table:
    """Read a table in any format. `lone` says that it was given with no game file.

    With `data`, the path only names it. Faults in single rows go to `findings`. If no table can
    be made, this raises `ContentError`.
    """
    source = TableSource(shown(path), lone, findings, is_templated, is_partial)
    try:
        data = read_bytes(path) if data is None else data
        # The contents decide, since files are often saved under the wrong suffix.
        if data.startswith(_WORKBOOK_MARKS):
            from generator.load.tables.workbooks import read_workbook

            sections, worksheet = read_workbook(data, options, source)
        else:
            sections, worksheet = _text_sections(data, path.suffix.lower(), options, source), None
        table = _table(sections, options, source)
    except BadValue as bad:
        raise ContentError(bad.at(source.at())) from None
    header = sections[0].header
    settled = replace(
        options,
        worksheet=worksheet or options.worksheet,
        header=header is not None,
        header_rows=2 if header and header.is_joined else options.header_rows,
    )
    return replace(table, options=settled)


def read_rows(
    rows: Iterable[Mapping[str, object]], options: TableOptions, findings: Findings
) -> Table:
    """Read rows that a script holds in memory, as a lone table called `rows`."""
    source = TableSource("rows", True, findings)
    try:
        section = listed_section(enumerate(rows, start=1), source)
        if not section.rows:
            raise BadValue("there are no rows", "Give a row for each card.", "empty-table")
        return assemble([section], options, source)
    except BadValue as bad:
        raise ContentError(bad.at(source.at())) from None


def _text_sections(
    data: bytes, suffix: str, options: TableOptions, source: TableSource
) -> list[Section]:
    text = decode(data, options.encoding, source)
    if suffix in LIST_SUFFIXES:
        return read_lists(text, suffix, options.worksheet, source)
    if options.worksheet:
        message = f"a text table has no worksheets, so {options.worksheet!r} was ignored"
        hint = f"Leave out {source.option('worksheet')}."
        source.findings.warning("unused-option", message, hint, source.at())
    cells = read_delimited(text, source, header=options.header, tabs_first=suffix in _TABBED)
    grid = gather(cells, source.file)
    return split_sections(grid, options, source) if grid.rows else []


def _table(sections: list[Section], options: TableOptions, source: TableSource) -> Table:
    if not sections:
        hint = "Put the names of the columns in the first row, and one card in each row below."
        raise BadValue("the table is empty", hint, "empty-table")
    return assemble(sections, options, source)
