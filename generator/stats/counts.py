"""How many copies have each value, keyword and icon."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.check.survey import LONGEST_LABEL, Deck, DeckColumn
from generator.core.findings import BadValue, did_you_mean
from generator.core.numbers import read_number
from generator.model.game import Game
from generator.stats.mentions import Mentions, icons_in, keywords_in

BLANK = ""

_WIDEST_HOLE = 2
_AMOUNT = re.compile(r"([$€£¥]?)([-+]?\d{1,9}(?:[.,]\d\d?)?)(\D{0,12})")


@dataclass(frozen=True)
class ColumnCounts:
    counts: Mapping[str, int]
    """Numbers rise, and then words go from the commonest. Blanks come last, under ""."""
    numbers: Mapping[str, float]
    """The values that are numbers, in a column of numbers."""
    mean: float | None
    """Over the copies that have one."""
    by: Mapping[str, Mapping[str, int]]
    """The counts again for each value of another column, if one was asked for."""
    is_telling: bool
    """False for titles, prose and the like, whose counts say nothing."""

    def as_json(self) -> dict[str, object]:
        split = {value: _filled(counts) for value, counts in self.by.items()}
        counted = {"counts": _filled(self.counts), "blank": self.counts.get(BLANK, 0)}
        return counted | {"mean": self.mean} | ({"by": split} if self.by else {})


@dataclass(frozen=True)
class ComponentCounts:
    id: str
    name: str
    total: int
    rows: int
    columns: Mapping[str, ColumnCounts]
    keywords: Mapping[str, Mentions]
    icons: Mapping[str, Mentions]
    by: str | None

    def as_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "total": self.total,
            "rows": self.rows,
            "by": self.by,
            "columns": {header: each.as_json() for header, each in self.columns.items()},
            "keywords": {name: each._asdict() for name, each in self.keywords.items()},
            "icons": {name: each._asdict() for name, each in self.icons.items()},
        }


def decks_of(game: Game, only: Sequence[str] = ()) -> list[Deck]:
    ids = [component.id for component in game.components]
    for name in only:
        if name not in ids:
            raise BadValue(
                f"there is no component {name!r}", did_you_mean(name, ids), "unknown-key"
            )
    return [Deck(each) for each in game.components if each.id in (only or ids)]


def count_decks(
    game: Game, decks: Sequence[Deck], by: Sequence[str]
) -> tuple[ComponentCounts, ...]:
    """Leaves out a deck that lacks a column of `by`, unless they all do."""
    counted, refusals = [], []
    for deck in decks:
        try:
            counted.append(_count_deck(deck, game.keywords, [deck.column(name) for name in by]))
        except BadValue as problem:
            refusals.append((len(deck.columns), problem))
    if refusals and not counted:
        raise max(refusals, key=lambda each: each[0])[1]
    return tuple(counted)


def _count_deck(deck: Deck, keywords: Iterable[str], by: Sequence[DeckColumn]) -> ComponentCounts:
    """With one column in `by`, the others are set against it. With more, only those are."""
    split, chosen = next(iter(by), None), by[1:]
    columns = {}
    for column in deck.columns.values():
        is_telling = column in by or (not chosen and _is_telling(deck, column))
        against = split if is_telling and column is not split else None
        columns[column.header] = _count_column(deck, column, against, is_telling)
    total = sum(piece.copies for piece in deck.pieces)
    component = deck.component
    return ComponentCounts(
        id=component.id,
        name=component.name,
        total=total,
        rows=len(deck.pieces),
        columns=columns,
        keywords=keywords_in(deck, keywords),
        icons=icons_in(deck),
        by=split.header if split else None,
    )


def _is_telling(deck: Deck, column: DeckColumn) -> bool:
    is_wordy = column.is_prose and any(len(text) > LONGEST_LABEL for text in column.rows_with)
    if column not in deck.traits or is_wordy or column.holds_files or column.is_remark:
        return False
    repeats = 3 * len(column.rows_with) <= 2 * column.rows_with.total()
    return len(deck.pieces) > 1 and (repeats or bool(_curve(column)))


def _count_column(
    deck: Deck, column: DeckColumn, against: DeckColumn | None, is_telling: bool
) -> ColumnCounts:
    counts, numbers = _copies_by_value(deck, column), _curve(column)
    by: dict[str, Counter[str]] = {}
    if against:
        by = {value: Counter() for value, n in _copies_by_value(deck, against).items() if n}
        for piece, value, text in zip(deck.pieces, _values(against), _values(column), strict=True):
            by[value][text] += piece.copies
    numbered = [(numbers[text], count) for text, count in counts.items() if text in numbers]
    copies = sum(count for _, count in numbered)
    mean = sum(number * count for number, count in numbered) / copies if copies else None
    return ColumnCounts(counts, numbers, mean, by, is_telling)


def _values(column: DeckColumn) -> list[str]:
    """In a column of numbers, 3 and 3.0 count together under the commoner spelling."""
    if not column.is_numeric:
        return [unicodedata.normalize("NFC", text) for text in column.cells]
    numbers, rarest_first = column.numbers, reversed(column.rows_with.most_common())
    spellings = {numbers[text]: text for text, _ in rarest_first if text in numbers}
    return [spellings[numbers[text]] if text in numbers else text for text in column.cells]


def _copies_by_value(deck: Deck, column: DeckColumn) -> dict[str, int]:
    copies: Counter[str] = Counter()
    for piece, text in zip(deck.pieces, _values(column), strict=True):
        copies[text] += piece.copies
    numbers = _curve(column)
    copies.update(dict.fromkeys(numbers.keys() - column.rows_with.keys(), 0))

    def order(text: str) -> tuple[bool, bool, float]:
        return text == BLANK, text not in numbers, numbers.get(text, -copies[text])

    return {text: copies[text] for text in sorted(copies, key=order)}


def _curve(column: DeckColumn) -> Mapping[str, float]:
    """Its numbers, and the one or two whole ones between, so that a hole shows as one."""
    if not column.is_numeric:
        return _amounts(column)
    used = sorted(set(column.numbers.values()))
    if not all(number.is_integer() for number in used):
        return column.numbers
    gaps = ((int(low) + 1, int(high)) for low, high in pairwise(used))
    skipped = (n for start, end in gaps if end - start <= _WIDEST_HOLE for n in range(start, end))
    return {**column.numbers, **{str(number): number for number in skipped}}


def _amounts(column: DeckColumn) -> dict[str, float]:
    """The numbers in a column such as `2 mana`, if every value has the same unit."""
    parts = [match for text in column.rows_with if (match := _AMOUNT.fullmatch(text))]
    if len(parts) < len(column.rows_with) or len({match.group(1, 3) for match in parts}) > 1:
        return {}
    return {match[0]: read_number(match[2]) or 0 for match in parts}


def _filled(counts: Mapping[str, int]) -> dict[str, int]:
    return {text: count for text, count in counts.items() if text != BLANK and count}
