"""Finds a blank where every other card of that type has a value."""

from collections.abc import Iterable, Iterator, Sequence

from generator.check.survey import Deck, DeckColumn
from generator.core.findings import Finding
from generator.core.words import listed
from generator.load.tables.naming import is_unnamed

_FEWEST_OTHERS = 3
_FEWEST_OTHERS_OF_NO_TYPE = 5
_FEWEST_OTHERS_WITH_TEXT = 12
"""A card with no rules is common, so it takes more to make one stand out."""
_ONE_BLANK_IN = 50


def find_missing_values(deck: Deck) -> Iterator[Finding]:
    everything = range(len(deck.pieces))
    by_type: dict[str, list[int]] = {}
    for row in everything:
        by_type.setdefault(deck.types[row], []).append(row)

    lacking: dict[int, list[DeckColumn]] = {}
    title = deck.columns.get(deck.component.title_column or "")
    for column in filter(None, (title, *deck.traits)):
        if not _may_be_blank(column):
            groups = [everything] if column in (title, deck.type_column) else by_type.values()
            for row in _lone_blanks(deck, column, groups):
                lacking.setdefault(row, []).append(column)

    for row, columns in sorted(lacking.items()):
        # An engine knows which blanks matter.
        if deck.pieces[row].values or _is_another_kind(deck, row, columns):
            continue
        of_type = deck.type_column and deck.type_column.cells[row]
        peers = f"{of_type} cards" if of_type and "/" not in of_type else "cards"
        headers = listed((column.header for column in columns), "or")
        message = f"has no {headers}, unlike the other {peers}"
        hint = "Fill it in, or write - if it is meant to have none."
        yield deck.warning("missing-value", row, message, hint)


def _may_be_blank(column: DeckColumn) -> bool:
    """A list may be empty, and nobody owes a remark."""
    lists = sum(count for text, count in column.rows_with.items() if ", " in text)
    holds_lists = not column.is_prose and 4 * lists > column.rows_with.total()
    is_aside = column.is_remark or is_unnamed(column.header)
    return holds_lists or is_aside or column.rules.required is not None


def _lone_blanks(deck: Deck, column: DeckColumn, groups: Iterable[Sequence[int]]) -> list[int]:
    """None if cards of some type have the value or not as they please."""
    lone = []
    for rows in groups:
        blanks = [row for row in rows if not column.cells[row]]
        others = len(rows) - len(blanks)
        if len(blanks) > max(1, len(rows) // _ONE_BLANK_IN if column.is_numeric else 0):
            if others > 1:
                return []
        elif blanks and others >= _fewest_others(column, deck.types[blanks[0]]):
            lone += blanks
    return lone


def _fewest_others(column: DeckColumn, of_type: str) -> int:
    if column.is_prose:
        return _FEWEST_OTHERS_WITH_TEXT
    return _FEWEST_OTHERS if of_type else _FEWEST_OTHERS_OF_NO_TYPE


def _is_another_kind(deck: Deck, row: int, lacking: Sequence[DeckColumn]) -> bool:
    """A card left blank to write on, or a spell in a deck that has no column of types."""
    title = deck.columns.get(deck.component.title_column or "")
    is_nameless = title and not title.cells[row]
    if is_nameless and not any(each.cells[row] for each in deck.traits if each.is_prose):
        return True
    return len(lacking) > 1 and not deck.types[row]
