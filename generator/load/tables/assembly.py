"""Makes one table of a file's sections: its worksheets, and the tables stacked in each."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.findings import BadValue, ContentError
from generator.core.limits import CELLS, COLUMNS, ROWS
from generator.load.tables.cell_pictures import place_pictures
from generator.load.tables.naming import look_up, name_columns, unknown_column
from generator.load.tables.pieces import Record, make_table
from generator.load.tables.records import card_records
from generator.load.tables.roles import Roles, assign_roles, named_columns
from generator.load.tables.sections import Section
from generator.load.tables.source import TableSource
from generator.model.table import Table, TableOptions

WORKSHEET = "Worksheet"
"""The column that says where each card came from, when several worksheets are read."""


def assemble(sections: Sequence[Section], options: TableOptions, source: TableSource) -> Table:
    pictures: dict[str, bytes] = {}
    sections = [place_pictures(section, pictures) for section in sections]
    names = [name_columns(each.header, each.rows, each.source) for each in sections]
    wanted = options.columns or ()
    if not sections[0].header and not all(look_up(name, names[0]) for name in wanted):
        # With no header to choose from, the list names the columns from the left.
        names = [dict(sorted((n | dict(enumerate(dict.fromkeys(wanted)))).items())) for n in names]
        options = replace(options, columns=None)
    if not source.is_partial:
        _refuse_unknown_columns(options, names, source)
    roles = [assign_roles(n, s.rows, options, source) for n, s in zip(names, sections, strict=True)]
    title = next((each.title for each in roles if each.title), None)
    copies = next((each.copies for each in roles if each.copies), None)
    shared: dict[str, str] = {}
    records: list[Record] = []
    for section, guessed in zip(sections, roles, strict=True):
        ROWS.enforce(len(records) + len(section.rows), "the table")
        CELLS.enforce(len(section.rows) * len(guessed.columns), "the table")
        own = _in_shared_columns(guessed, {guessed.title: title, guessed.copies: copies}, shared)
        origin = _origin(section, own, shared)
        skip = options.skip_placeholders or source.lone or bool(section.worksheet)
        records += (({**row, **origin}, at) for row, at in card_records(section, own, skip))
    columns = tuple(shared.values())
    COLUMNS.enforce(len(columns), "the table")
    CELLS.enforce(len(records) * len(columns), "the table")
    if source.lone and not records:
        hint = f"Add a row for each card. If there is no header, use {source.option('header')}."
        raise BadValue("the table has a header but no cards", hint, "empty-table")
    if len(sections) > 1:
        records = [({c: fields.get(c, "") for c in columns}, place) for fields, place in records]
    table = make_table(columns, records, title, copies, source.findings, lone=source.lone)
    return replace(table, pictures=pictures)


def _refuse_unknown_columns(
    options: TableOptions, names: Sequence[dict[int, str]], source: TableSource
) -> None:
    known = [name for each in names for name in each.values()]
    unknown = [n for n in named_columns(options) if not any(look_up(n, each) for each in names)]
    if unknown:
        raise ContentError(*(unknown_column(name, known).at(source.at()) for name in unknown))


def _in_shared_columns(
    roles: Roles, renamed: dict[str | None, str | None], shared: dict[str, str]
) -> Roles:
    """The same, under the first spelling of each header. Those spellings are kept in `shared`."""
    taken = {name.casefold() for name in roles.columns.values()}
    names = {}
    for name in roles.columns.values():
        # Every section's title goes in one column, whatever each calls it; and so do its copies.
        wanted = renamed.get(name) or name
        wanted = name if wanted.casefold() in taken else wanted
        names[name] = shared.setdefault(wanted.casefold(), wanted)
    return Roles(
        {column: names[name] for column, name in roles.columns.items()},
        names.get(roles.title or ""),
        names.get(roles.copies or ""),
    )


def _origin(section: Section, roles: Roles, shared: dict[str, str]) -> dict[str, str]:
    key = WORKSHEET.casefold()
    if not section.worksheet or key in map(str.casefold, roles.columns.values()):
        return {}
    return {shared.setdefault(key, WORKSHEET): section.worksheet}
