"""Decides which columns are the title and the copies, and which are kept."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from generator.core.findings import BadValue
from generator.core.words import listed
from generator.load.tables import vocabulary
from generator.load.tables.grid import GridRow
from generator.load.tables.naming import look_up
from generator.load.tables.pieces import parse_copies
from generator.load.tables.source import TableSource
from generator.load.tables.values import is_address, is_colour_code, is_picture, printed_length
from generator.load.tables.vocabulary import amounts_to, find_column, header_key, mentions
from generator.model.table import TableOptions

_SAMPLE = 200
_LONGEST_USUAL_TITLE = 40
_MOST_USUAL_COPIES = 12
_OBVIOUS = {"name", "title", "id", "copies"}
_NEVER_COPIES = vocabulary.SCORE + vocabulary.STRENGTH
_NEVER_TITLES = (
    vocabulary.TEXT + vocabulary.ANSWER + vocabulary.FLAVOUR + vocabulary.COLOUR + vocabulary.IMAGE
)

_Sample = Mapping[str, Sequence[str]]
"""The first filled cells of each column."""


class Roles(NamedTuple):
    columns: dict[int, str]
    """The columns that are kept, in the order wanted."""
    title: str | None
    copies: str | None

    def position(self, name: str | None) -> int | None:
        return next((column for column, each in self.columns.items() if each == name), None)


def named_columns(options: TableOptions) -> list[str]:
    """All that the options name. `none` says that there is no such column."""
    single = filter(None, (options.title_column, options.copies_column))
    return [*(options.columns or ()), *(name for name in single if not _is_none(name))]


def assign_roles(
    names: dict[int, str], rows: Sequence[GridRow], options: TableOptions, source: TableSource
) -> Roles:
    """An option may name a column that only another worksheet or stacked table has."""
    first = rows[:_SAMPLE]
    sample = {name: [r.cells[c] for r in first if c in r.cells] for c, name in names.items()}
    copies = options.copies_column and look_up(options.copies_column, names)
    if options.copies_column is None:
        copies = _guess_copies(sample)
        perhaps = listed(map(repr, _perhaps_copies(sample, len(first))[:3]), "or")
        none = "no copies column: one of each" + (f" (or is it {perhaps}?)" if perhaps else "")
        _announce(source, "copies_column", copies, "copies come", none)
    title = options.title_column and look_up(options.title_column, names)
    if not title and not _is_none(options.title_column):
        # In a game folder the guess gives the pieces their ids, so there it must never change.
        unfit = {copies, *(_numbered_series(sample) if source.lone else ())}
        title = _guess_title(
            {name: sample[name] for name in sample if name not in unfit}, len(first)
        )
        _announce(source, "title_column", title, "titles come", "no title column")
    if options.columns:
        id_column = find_column(names.values(), vocabulary.ID)
        kept = [*(look_up(name, names) for name in options.columns), title, copies, id_column]
        positions = {name: column for column, name in names.items()}
        names = {positions[name]: name for name in kept if name}
    return Roles(names, title or None, copies or None)


def _is_none(option: str | None) -> bool:
    return option is not None and option.strip().casefold() in ("", "none")


def _announce(
    source: TableSource, key: str, column: str | None, subject: str, otherwise: str
) -> None:
    if column is None:
        if source.lone:
            source.guess(otherwise, key)
    elif source.lone or header_key(column) not in _OBVIOUS:
        source.guess(f"{subject} from the column {column!r}", key)


def _guess_copies(sample: _Sample) -> str | None:
    worded = (
        name
        for name, texts in sample.items()
        if amounts_to(name, vocabulary.COPIES) or mentions(name, vocabulary.SURELY_COPIES)
        if 10 * len(_counts(texts)) > 8 * len(texts)
    )
    return find_column(sample, vocabulary.COPIES) or next(worded, None)


def _perhaps_copies(sample: _Sample, row_count: int) -> list[str]:
    """Columns with a hopeful header first, then any of small whole numbers."""
    hopeful, small = [], []
    for name, texts in sample.items():
        counts = _counts(texts)
        counts_up = len(counts) > 2 and counts == list(range(counts[0], counts[0] + len(counts)))
        if len(counts) < max(1, len(texts)) or counts_up:
            continue
        if header_key(name) in vocabulary.PERHAPS_COPIES or mentions(name, vocabulary.COPIES):
            hopeful.append(name)
        elif max(counts) <= _MOST_USUAL_COPIES and 10 * sum(map(bool, counts)) >= 9 * row_count:
            small.append(name)
    small = [name for name in small if not vocabulary.is_known(name)]
    # Among many stats, a count stands at one end.
    ends = [*sample][:1] + [*sample][-1:]
    likely = [name for name in small if len(small) <= 3 or name in ends]
    return hopeful or [name for name in likely if header_key(name) not in _NEVER_COPIES]


def _counts(texts: Sequence[str]) -> list[int]:
    counts = []
    for text in texts:
        try:
            counts.append(parse_copies(text))
        except BadValue:
            continue
    return counts


def _numbered_series(names: Iterable[str]) -> list[str]:
    """`Option 1` and `Option 2` are equals, so neither is the title."""
    stems = {name: name.rstrip("0123456789") for name in names if name[-1:].isdigit()}
    uses = Counter(stems.values())
    return [name for name, stem in stems.items() if uses[stem] > 1]


def _guess_title(sample: _Sample, row_count: int) -> str | None:
    worded = (name for name in sample if sample[name] and amounts_to(name, vocabulary.TITLE))
    if named := find_column(sample, vocabulary.TITLE) or next(worded, None):
        return named
    id_column = find_column(sample, vocabulary.ID)
    likely = [
        name
        for name, texts in sample.items()
        if name != id_column and header_key(name) not in _NEVER_TITLES
        if _are_titles(texts, row_count)
    ]
    # `Monster Name` comes before a column of codes or kinds, but `Ability Name` not before `Hero`.
    for name in likely:
        are_codes = all(any(map(str.isdigit, text)) for text in sample[name])
        if mentions(name, vocabulary.TITLE):
            return name
        if not are_codes and not mentions(name, vocabulary.KIND):
            break
    return next(iter(likely), id_column)


def _are_titles(texts: Sequence[str], row_count: int) -> bool:
    """Whether most rows have a short text of their own here."""
    others = (is_picture, is_address, is_colour_code)
    worded = (text for text in texts if any(map(str.isalpha, text)))
    words = {text for text in worded if not any(test(text) for test in others)}
    too_long = sum(printed_length(text) > _LONGEST_USUAL_TITLE for text in words)
    return 2 * len(words) > row_count and 8 * too_long < len(words)
