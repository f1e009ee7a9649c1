"""Decides which columns are the title and the copies, and which are kept."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.findings import ContentError
from generator.load.tables import vocabulary
from generator.load.tables.grid import GridRow
from generator.load.tables.header import look_up, unknown_column
from generator.load.tables.source import TableSource
from generator.load.tables.values import (
    is_address,
    is_colour_code,
    is_picture,
    printed_length,
)
from generator.load.tables.vocabulary import find_column, header_key
from generator.model.table import TableOptions

_LONGEST_USUAL_TITLE = 40
_OBVIOUS = {"name", "title", "id", "copies"}
_NEVER_TITLES = (
    vocabulary.TEXT + vocabulary.ANSWER + vocabulary.FLAVOUR + vocabulary.COLOUR + vocabulary.IMAGE
)


class Roles(NamedTuple):
    columns: dict[int, str]
    """The columns that are kept, in the order wanted."""
    title: str | None
    copies: str | None


def assign_roles(
    names: dict[int, str], rows: Sequence[GridRow], options: TableOptions, source: TableSource
) -> Roles:
    wanted = options.columns or ()
    if not options.header and not all(look_up(name, names) for name in wanted):
        # With no header to choose from, the list names the columns from the left.
        names, wanted = names | dict(enumerate(dict.fromkeys(wanted))), ()
        names = dict(sorted(names.items()))
    asked = [*wanted, *_named(options.title_column), *_named(options.copies_column)]
    if unknown := [name for name in asked if not look_up(name, names)]:
        raise ContentError(*(unknown_column(name, names).at(source.at()) for name in unknown))

    if options.copies_column is None:
        copies = find_column(names.values(), vocabulary.COPIES)
        perhaps = find_column(names.values(), vocabulary.PERHAPS_COPIES)
        none = "no copies column: one of each" + (f" (or is it {perhaps!r}?)" if perhaps else "")
        _announce(source, "copies_column", copies, "copies come", none)
    else:
        copies = look_up(options.copies_column, names)
    if options.title_column is None:
        title = _guess_title({c: name for c, name in names.items() if name != copies}, rows)
        _announce(source, "title_column", title, "titles come", "no title column")
    else:
        title = look_up(options.title_column, names)

    if wanted:
        id_column = find_column(names.values(), vocabulary.ID)
        kept = [*(look_up(name, names) for name in wanted), title, copies, id_column]
        positions = {name: column for column, name in names.items()}
        names = {positions[name]: name for name in kept if name}
    return Roles(names, title, copies)


def _named(option: str | None) -> list[str]:
    """The column that an option names, unless it says that there is none."""
    return [] if option is None or option.strip().casefold() in ("", "none") else [option]


def _announce(
    source: TableSource, key: str, column: str | None, subject: str, otherwise: str
) -> None:
    if column is None:
        if source.lone:
            source.guess(otherwise, key)
    elif source.lone or header_key(column) not in _OBVIOUS:
        source.guess(f"{subject} from the column {column!r}", key)


def _guess_title(names: dict[int, str], rows: Sequence[GridRow]) -> str | None:
    if named := find_column(names.values(), vocabulary.TITLE):
        return named
    id_column = find_column(names.values(), vocabulary.ID)
    others = {
        name: [row.cells[column] for row in rows[:200] if column in row.cells]
        for column, name in names.items()
        if name != id_column and header_key(name) not in _NEVER_TITLES
    }
    likely = (name for name, texts in others.items() if _are_titles(texts, len(rows[:200])))
    return next(likely, id_column)


def _are_titles(texts: Sequence[str], row_count: int) -> bool:
    """Whether most rows have a short text of their own here."""
    others = (is_picture, is_address, is_colour_code)
    worded = (text for text in texts if any(map(str.isalpha, text)))
    words = {text for text in worded if not any(test(text) for test in others)}
    too_long = sum(printed_length(text) > _LONGEST_USUAL_TITLE for text in words)
    return 2 * len(words) > row_count and 8 * too_long < len(words)
