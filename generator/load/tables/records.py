"""Tells the rows that are cards from the headings, remarks and totals among them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from generator.core.findings import BadValue
from generator.core.numbers import is_figure
from generator.core.words import column_letters, counted
from generator.load.tables import vocabulary
from generator.load.tables.grid import GridRow, formula_error
from generator.load.tables.pieces import Record, parse_copies
from generator.load.tables.roles import Roles
from generator.load.tables.sections import Section
from generator.load.tables.source import TableSource
from generator.load.tables.values import is_picture, printed_length
from generator.load.tables.vocabulary import header_key

_LONGEST_CODE = 12
_NOT_FOUND, _MANY = "#N/A", 5
# What a failed formula leaves behind in a CSV file.
_ERROR_CODES = {"#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#N/A", "#NUM!", "#NULL!", "#ERROR!"}


def card_records(section: Section, roles: Roles, skip_placeholders: bool) -> Iterator[Record]:
    section = _without_empty_look_ups(section, roles)
    skipped = _placeholder_lines(section, roles) if skip_placeholders else set()
    for row in section.rows if section.is_list else _card_rows(section, roles, skipped):
        _report_faults(row, roles, section.source)
        fields = {name: row.cells.get(column, "") for column, name in roles.columns.items()}
        yield fields, section.source.at(row.line)


def _without_empty_look_ups(section: Section, roles: Roles) -> Section:
    """One `#N/A` is a slip. Many in a column are its look-up's way of saying that there is none."""
    found = Counter(c for row in section.rows for c in row.faults if row.cells[c] == _NOT_FOUND)
    columns = {c for c, times in found.items() if times >= _MANY and c in roles.columns}
    columns -= {roles.position(roles.copies), roles.position(roles.title)}
    if not columns:
        return section
    for column in sorted(columns):
        message = (
            f"{found[column]} cells under {roles.columns[column]!r} are {_NOT_FOUND}, read as blank"
        )
        hint = 'If that is meant, wrap the formula in IFNA(…, "").'
        section.source.findings.warning("bad-cell", message, hint, section.source.at())
    rows = [
        row._replace(
            cells={c: t for c, t in row.cells.items() if t != _NOT_FOUND or c not in columns}
        )
        for row in section.rows
    ]
    return section._replace(rows=[row for row in rows if row.cells])


def _card_rows(section: Section, roles: Roles, placeholders: set[int]) -> Iterator[GridRow]:
    source, header = section.source, section.header
    copies_at = roles.position(roles.copies)
    totals = set() if copies_at is None else _total_lines(section.rows, copies_at)
    for row in section.rows:
        place = source.at(row.line)
        uncounted = copies_at is not None and copies_at not in row.cells
        if header and len(row.cells) > 1 and row.cells == header.cells:
            source.findings.note("skipped-row", "skipped a repeat of the header", "", place)
        elif len(row.cells) == 1 and (uncounted or _spans_the_table(row, header)):
            [text] = row.cells.values()
            message = f"skipped {text[:40]!r}, which looks like a heading or a remark"
            remedy = (
                f"give it a number under {roles.copies!r}" if uncounted else "unmerge its cells"
            )
            source.findings.note("skipped-row", message, f"To print it, {remedy}.", place)
        elif row.line in totals:
            message = "skipped this row, which looks like the total of the rows above"
            source.findings.warning(
                "skipped-row", message, "To print it, make it the first.", place
            )
        elif row.line not in placeholders:
            if uncounted:
                message = f"nothing under {roles.copies!r}, so this row is one card"
                hint = "Write its number of copies, or 0 to leave it out."
                source.findings.warning("missing-copies", message, hint, place)
            yield row


def _spans_the_table(row: GridRow, header: GridRow | None) -> bool:
    width = sum(row.widths.values())
    return width > 1 and (header is None or 2 * width > len(header.cells))


def _placeholder_lines(section: Section, roles: Roles) -> set[int]:
    """Rows set aside for cards yet to be designed: no title, and only a kind or a code or two."""
    title_at = roles.position(roles.title)
    if title_at is None or roles.copies or not section.header or section.is_list:
        return set()
    kinds = {c for c, name in roles.columns.items() if vocabulary.amounts_to(name, vocabulary.KIND)}
    lines = [
        row.line
        for row in section.rows
        if title_at not in row.cells and 3 * len(row.cells) < len(section.header.cells)
        if all(column in kinds or _is_a_code(text) for column, text in row.cells.items())
    ]
    if lines:
        message = f"skipped {counted(len(lines), 'row')} with no {roles.title!r} and little else"
        hint = "To print one, give it a title."
        section.source.findings.note("skipped-row", message, hint, section.source.at(lines[0]))
    return set(lines)


def _is_a_code(text: str) -> bool:
    return printed_length(text) <= _LONGEST_CODE and not is_picture(text)


def _total_lines(rows: Sequence[GridRow], copies_at: int) -> set[int]:
    """Rows whose copies are the sum of the cards above, or of those since the last such row."""
    numbered = [row for row in rows if copies_at in row.cells]
    lines = set()
    cards = whole = section = 0
    for row in numbered:
        try:
            copies = parse_copies(row.cells[copies_at])
        except BadValue:
            continue
        # A bare number may be a total too, but only at the foot of the table.
        is_bare = row is numbered[-1] and len(row.cells) == 1
        if cards >= 2 and copies in (whole, section) and (is_bare or _says_total(row)):
            lines.add(row.line)
            section = 0
        else:
            cards, whole, section = cards + 1, whole + copies, section + copies
    return lines


def _says_total(row: GridRow) -> bool:
    labels = [text for text in row.cells.values() if not is_figure(text)]
    return bool(labels) and all(header_key(label) in vocabulary.TOTAL for label in labels)


def _report_faults(row: GridRow, roles: Roles, source: TableSource) -> None:
    for column, text in row.cells.items():
        if column in roles.columns and (column in row.faults or text in _ERROR_CODES):
            fault = row.faults.get(column)
            cell = f"cell {column_letters(column)}{row.line} ({roles.columns[column]!r})"
            message = f"{cell} {fault or formula_error(text)}"
            hint = "Mend it in a spreadsheet program, and save the file again."
            report = source.findings.error if fault else source.findings.warning
            report("bad-cell", message, hint, source.at(row.line))
