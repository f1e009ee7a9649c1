"""A starting set of `expect` rules, from what a table holds today."""

from collections import Counter
from collections.abc import Iterator

from generator.check.directions import better_way
from generator.check.odd_values import odd_values
from generator.check.outliers import outlying_rows, usual_numbers
from generator.check.survey import Deck, DeckColumn
from generator.layout.automatic.quoting import yaml_text
from generator.model.game import Component

_MOST_CHOICES = 12


def starting_rules(cards: Component) -> list[str]:
    """As lines of YAML. What `check` takes for a slip is left out, so that they would catch it."""
    deck = Deck(cards)
    lines = ["expect:", f"  total: {sum(piece.copies for piece in deck.pieces)}"]
    if even := [yaml_text(column.header) for column in deck.traits if _is_even(deck, column)]:
        lines.append(f"  equal: [{', '.join(even)}]")
    columns = [
        f"    {yaml_text(column.header)}: {{{rules}}}"
        for column in deck.traits
        if not column.is_remark and (rules := ", ".join(_column_rules(deck, column)))
    ]
    return [*lines, "  columns:", *columns] if columns else lines


def _column_rules(deck: Deck, column: DeckColumn) -> Iterator[str]:
    if column.numbers.keys() == column.rows_with.keys():
        usual = usual_numbers(column, outlying_rows(deck, column))
        yield f"min: {min(usual):.15g}, max: {max(usual):.15g}"
        if way := better_way(column):
            yield f"better: {way}"
    elif choices := _choices(column):
        yield f"one_of: [{', '.join(map(yaml_text, choices))}]"
    if all(column.cells) and not column.is_prose:
        yield "required: true"


def _choices(column: DeckColumn) -> list[str]:
    if not column.holds_labels:
        return []
    slips = odd_values(column)
    values = [text for text in column.rows_with if text not in slips]
    is_a_choice = len(values) <= min(_MOST_CHOICES, column.rows_with.total() // 2)
    return values if is_a_choice else []


def _is_even(deck: Deck, column: DeckColumn) -> bool:
    copies: Counter[str] = Counter()
    for piece, text in zip(deck.pieces, column.cells, strict=True):
        copies[text] += piece.copies
    is_split = len(_choices(column)) == len(copies) > 1
    return is_split and len(set(copies.values())) == 1
