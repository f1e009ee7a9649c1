"""Finds a table's header: in one row, in two, or not there at all."""

import re
from collections import Counter
from collections.abc import Sequence

from generator.core.numbers import is_figure
from generator.core.words import counted
from generator.load.tables.grid import GridRow
from generator.load.tables.source import TableSource
from generator.load.tables.values import is_address, is_picture, printed_length
from generator.load.tables.vocabulary import BACK, FRONT, TITLE, header_key, is_known, mentions
from generator.model.table import TableOptions

_LOOK_AHEAD = 20
_SENTENCE = re.compile(r"(?:\S++\s++){2}.*[.!]|.{6,}[。！]", re.DOTALL)
_QUESTION = re.compile(r"(?:\S++\s++){2}.*\?|.{4,}？", re.DOTALL)
_WORDS = "words"


def known_headers(row: GridRow) -> int:
    return sum(is_known(text) for text in row.cells.values())


def looks_like_data(text: str) -> bool:
    return is_figure(text) or is_picture(text) or is_address(text) or printed_length(text) > 40


def find_header(rows: Sequence[GridRow]) -> int:
    """The index of the header: the first row that is not a title or a remark above the table."""
    for index, row in enumerate(rows[:_LOOK_AHEAD]):
        if not _is_preamble(row, rows[index + 1 : index + _LOOK_AHEAD]):
            return index
    return 0


def _is_preamble(row: GridRow, below: Sequence[GridRow]) -> bool:
    filled, known = len(row.cells), known_headers(row)
    wider = [other for other in below if len(other.cells) > filled]
    if filled == 1 and wider[:1] == [*below[:1]] and any(map(known_headers, wider[:1])):
        return True
    if not wider:
        return not known and any(known_headers(other) >= 2 for other in below[:1])
    if known_headers(wider[0]) > known:
        # Unless that is the header of a second table, below this one's cards.
        has_cards = wider[0] is not below[0] and len(below[0].cells) == filled > 1
        starts_alike = min(row.cells.items()) in wider[0].cells.items()
        return not (has_cards and (known > 1 or starts_alike))
    much_wider = sum(len(other.cells) >= 2 * filled for other in wider)
    return not known and much_wider >= 2 and 2 * much_wider > len(below)


def split_header(
    rows: Sequence[GridRow], options: TableOptions, source: TableSource
) -> tuple[GridRow | None, Sequence[GridRow]]:
    """The header, if there is one, and the rows below it."""
    if not options.header:
        return None, rows
    index = find_header(rows)
    header, below = rows[index], rows[index + 1 :]
    hint = f"If the table has no header, use {source.option('header', 'false')}."
    place = source.at(header.line)
    if not _has_a_known_label(header, options):
        is_card = _is_like_the_rest(header, below[:_LOOK_AHEAD])
        if is_card and not source.is_templated:
            message = f"there is no header: row {header.line} is like the rest, so it is a card"
            hint = f"If it is the header, name its title with {source.option('title_column')}."
            source.findings.note("guess", message, hint, place)
            # Only a lone text above a wider table can be its title, and not a card.
            start = next((at for at in range(index) if len(rows[at].cells) > 1), index)
            _note_skipped(rows[:start], source)
            return None, rows[start:]
        if any(map(looks_like_data, header.cells.values())):
            message = f"row {header.line} was read as the header, but it looks like a card"
            source.findings.warning("guess", message, hint, place)
        elif source.lone or is_card:
            is_sure = is_card is False or any(mentions(t, TITLE) for t in header.cells.values())
            message = f"row {header.line} was read as the header"
            if is_sure:
                source.findings.note("guess", message, hint, place)
            else:
                source.doubt("guess", message, hint, header.line)
    if index and _has_two_rows(rows[index - 1], header, options, source):
        header, index = _joined(rows[index - 1], header), index - 1
    if index:
        message = f"row {header.line} is the header; skipped {counted(index, 'row')} above it"
        source.findings.note("guess", message, hint, place)
    return header, below


def _note_skipped(titles: Sequence[GridRow], source: TableSource) -> None:
    for row in titles:
        message = "skipped this row, which looks like the table's title"
        source.findings.note("skipped-row", message, "", source.at(row.line))


def _has_a_known_label(row: GridRow, options: TableOptions) -> bool:
    """One that we know, or one by which the user has named a column."""
    named = (options.title_column, options.copies_column, *(options.columns or ()))
    # A short one is as likely to be a column's letter or number.
    keys = {*FRONT, *BACK, *(header_key(name) for name in named if name and len(name) > 2)}
    return any(is_known(text) or header_key(text) in keys for text in row.cells.values())


def _is_like_the_rest(row: GridRow, below: Sequence[GridRow]) -> bool | None:
    """None if nothing shows either way, as when every cell is a word or two."""
    alike = False
    for column, text in row.cells.items():
        others = [other.cells[column] for other in below if column in other.cells]
        if not others:
            continue
        [(usual, times)] = Counter(map(_kind, others)).most_common(1)
        is_label = _kind(text) == _WORDS and (usual != "sentence" or len(text.split()) < 3)
        if is_label and usual != _WORDS and 4 * times > 3 * len(others):
            return False
        alike |= _kind(text) == usual != _WORDS or others.count(text) > max(1, len(others) // 4)
    # Levels and years head columns of numbers.
    numbers = [int(text) for text in row.cells.values() if text.isdecimal() and len(text) < 5]
    counts_up = len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return True if alike and not counts_up else None


def _kind(text: str) -> str:
    if is_figure(text):
        return "number"
    if is_picture(text) or is_address(text):
        return "file"
    if _QUESTION.fullmatch(text):
        return "question"
    return "sentence" if _SENTENCE.fullmatch(text) or printed_length(text) > 40 else _WORDS


def _has_two_rows(
    upper: GridRow, lower: GridRow, options: TableOptions, source: TableSource
) -> bool:
    if options.header_rows is not None:
        return options.header_rows == 2
    groups_columns = (
        upper.line == lower.line - 1
        and upper.cells.keys() <= lower.cells.keys()
        and not any(looks_like_data(text) or text[-1] == ":" for text in upper.cells.values())
        and (min(upper.cells) > min(lower.cells) or len(upper.widths) > 1)
        and (len(upper.cells) > 1 or bool(upper.widths))
    )
    if groups_columns and source.is_templated:
        message = f"row {upper.line} looks like the upper half of the header"
        hint = f"To name the columns by both rows, use {source.option('header_rows', '2')}."
        source.findings.note("guess", message, hint, source.at(upper.line))
    elif groups_columns:
        message = f"rows {upper.line} and {lower.line} make the header"
        hint = "To use the lower one alone, put a blank row between them."
        source.findings.note("guess", message, hint, source.at(upper.line))
    return groups_columns and not source.is_templated


def _joined(upper: GridRow, lower: GridRow) -> GridRow:
    """A label above reaches as far as it is merged or, if none is, up to the next."""
    cells = {}
    for column in sorted(lower.cells.keys() | upper.cells.keys()):
        label = lower.cells.get(column, "")
        start = max((each for each in upper.cells if each <= column), default=-1)
        is_reached = not upper.widths or column < start + upper.widths.get(start, 1)
        above = upper.cells.get(start, "") if is_reached and not is_known(label) else ""
        cells[column] = label if above == label else f"{above} {label}".strip()
    return lower._replace(cells=cells, is_joined=True)
