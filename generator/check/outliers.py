"""Finds a number that is far from the rest of its column, or of the wrong sign."""

from collections.abc import Iterator, Sequence

from generator.check.directions import is_cost, is_score
from generator.check.survey import Deck, DeckColumn
from generator.core.findings import Finding

_FEWEST_OTHERS = 5
_ONE_STRAY_IN = 20
_LEAST_FAR_NUMBER = 10
_TIMES_THE_REST = 3
_TIMES_UNDER_THE_REST = 8
_WIDE_SCALE = 20
"""Where the rest run from 1 to 100, as money does, 500 is only the next step."""


def find_outliers(deck: Deck) -> Iterator[Finding]:
    for column in deck.traits:
        if not (rows := outlying_rows(deck, column)):
            continue
        rest = usual_numbers(column, rows)
        low, high = min(rest), max(rest)
        others = f"{low:.15g}" if low == high else f"from {low:.15g} to {high:.15g}"
        for row in sorted(rows):
            message = f"{column.header} is {column.cells[row]}, where the others are {others}"
            wrong_sign = column.numbers[column.cells[row]] < 0 <= low
            hint = "Is the minus sign meant?" if wrong_sign else "Is a digit extra, or missing?"
            yield deck.warning("outlier", row, message, hint)


def usual_numbers(column: DeckColumn, outlying: set[int]) -> list[float]:
    cells = (text for row, text in enumerate(column.cells) if row not in outlying)
    return [column.numbers[text] for text in cells if text in column.numbers]


def outlying_rows(deck: Deck, column: DeckColumn) -> set[int]:
    """None are guessed at on a side for which the designer has set a bound."""
    if not column.is_numeric:
        return set()
    numbers = {
        row: column.numbers[text] for row, text in enumerate(column.cells) if text in column.numbers
    }
    low = _too_low(column, column.rising)
    high = _too_high(column.rising[len(low) :])
    strays = {
        *(low if column.rules.min is None else ()),
        *(high if column.rules.max is None else ()),
    }
    # The one boss is meant to be unlike the minions, but nothing is meant to cost less than 0.
    usual_types = {deck.types[row] for row, number in numbers.items() if number not in strays}
    suspects = {
        row: number
        for row, number in numbers.items()
        if number in strays and (deck.types[row] in usual_types or (number < 0 and is_cost(column)))
    }
    others = [each for each in deck.traits if each.is_numeric and each is not column]
    # No one slip explains a card that is huge in another column too.
    return {
        row
        for row, number in suspects.items()
        if number < 0 or not any(_is_huge(each, row) for each in others)
    }


def _is_huge(column: DeckColumn, row: int) -> bool:
    upper_quartile = column.rising[len(column.rising) * 3 // 4]
    number = column.numbers.get(column.cells[row], 0)
    return number >= max(_LEAST_FAR_NUMBER, _TIMES_THE_REST * upper_quartile)


def _stray_counts(rising: Sequence[float]) -> range:
    """How many numbers at one end could be strays, from the most."""
    most = max(len(rising) // _ONE_STRAY_IN, 2 if len(rising) >= 12 else 1)
    return range(min(most, len(rising) - _FEWEST_OTHERS), 0, -1)


def _too_low(column: DeckColumn, rising: Sequence[float]) -> Sequence[float]:
    goes_both_ways = is_score(column) or any(text.startswith("+") for text in column.numbers)
    positives = sum(number > 0 for number in rising)
    for count in _stray_counts(rising):
        stray, least = rising[count - 1], rising[count]
        if stray < 0 <= least and positives >= _FEWEST_OTHERS * count and not goes_both_ways:
            return rising[:count]
        is_narrow = rising[-1] < _WIDE_SCALE * least
        if rising[0] > 0 and is_narrow and least >= _TIMES_UNDER_THE_REST * max(stray, 2):
            return rising[:count]
    mirrored = [-number for number in reversed(rising)]
    return rising[: len(_too_high(mirrored))]


def _too_high(rising: Sequence[float]) -> Sequence[float]:
    smallest = next((number for number in rising if number > 0), 0)
    for count in _stray_counts(rising):
        most, stray = rising[-count - 1], rising[-count]
        times = _WIDE_SCALE if most >= _WIDE_SCALE * max(smallest, 1) else _TIMES_THE_REST
        is_far = stray - most > 2 * (most - rising[0]) and stray >= times * abs(most)
        if is_far and most and stray >= _LEAST_FAR_NUMBER:
            return rising[-count:]
    return ()
