"""Finds a rare value that is a slip for a common one, such as Watr among Water."""

from collections.abc import Iterator

from generator.check.slips import Spellings, plain_spelling, singulars
from generator.check.survey import Deck, DeckColumn
from generator.core.findings import Finding
from generator.core.words import counted

_FEWEST_OF_A_COMMON_VALUE = 2
_TIMES_AS_COMMON = 2
_MOST_REPEATS_OF_A_SLIP = 2


def find_odd_values(deck: Deck) -> Iterator[Finding]:
    for column in deck.traits:
        if column.rules.one_of or column.rules.names:
            continue
        meant = odd_values(column)
        for row, text in enumerate(column.cells if meant else ()):
            if right := meant.get(text):
                hint = f"Did you mean {right!r}, as in {counted(column.rows_with[right], 'row')}?"
                yield deck.warning("odd-value", row, f"{column.header} is {text!r}", hint)


def odd_values(column: DeckColumn) -> dict[str, str]:
    """Each slip, with the value that was likely meant."""
    if not column.holds_labels:
        return {}
    rows = column.rows_with
    common = [text for text, count in rows.most_common() if count >= _FEWEST_OF_A_COMMON_VALUE]
    spellings = Spellings(common)
    plurals = {one: text for text in reversed(common) for one in singulars(plain_spelling(text))}
    meant = {}
    for text, count in rows.items() if common else ():
        # Codes such as w and W may well be two things.
        if len(text) < 3:
            continue
        alike = spellings.same(text), plurals.get(plain_spelling(text)), spellings.near(text)
        right = max(filter(None, alike), key=rows.__getitem__, default=text)
        is_rare = count <= max(_MOST_REPEATS_OF_A_SLIP, rows[right] // 10)
        if is_rare and rows[right] >= _TIMES_AS_COMMON * count:
            meant[text] = right
    return meant
