"""Which way a column's numbers are better, for the few headers that leave no doubt."""

from generator.check.survey import DeckColumn
from generator.load.tables import vocabulary

_COSTS = {
    *vocabulary.COST,
    *map(vocabulary.header_key, ("mana cost", "energy cost", "gold cost", "cmc")),
}


def is_cost(column: DeckColumn) -> bool:
    return column.key in _COSTS


def is_score(column: DeckColumn) -> bool:
    return column.key in vocabulary.SCORE


def better_way(column: DeckColumn) -> str | None:
    """`lower` or `higher`: as the designer says, or else as the header suggests."""
    if column.rules.better:
        return None if column.rules.better == "neither" else column.rules.better
    if not column.is_numeric:
        return None
    if is_cost(column):
        return "lower"
    return "higher" if is_score(column) or column.key in vocabulary.STRENGTH else None
