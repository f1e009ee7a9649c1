"""Finds a word in a column of numbers, such as the letter O typed for a zero."""

import re
from collections.abc import Iterator

from generator.core.findings import Finding
from generator.core.numbers import is_figure
from generator.core.words import variable_name
from generator.model.game import Component

_TRIMMINGS = re.compile(r"[$€£¥\s]|(?<=\d)(?:\+$|/(?=\d+$))")
"""What a price, `3+` and `1/2` have beside their digits."""
# Designers write these among numbers on purpose.
_STAND_INS = frozenset({"-", "–", "—", "*", "?", "x", "∞", "any", "all", "n/a", "none"})
_LEAST_SHARE_OF_NUMBERS = 0.7
_FEWEST_NUMBERS = 2


def find_stray_words(component: Component) -> Iterator[Finding]:
    for column in component.columns:
        if column == component.title_column or variable_name(column) == "id":
            continue
        cells = [(piece, piece.fields.get(column, "").strip()) for piece in component.pieces]
        filled = [(piece, text) for piece, text in cells if text and text.lower() not in _STAND_INS]
        words = [(piece, text) for piece, text in filled if not is_figure(_TRIMMINGS.sub("", text))]
        numbers = len(filled) - len(words)
        outnumbered = len(words) == 1 or numbers >= _LEAST_SHARE_OF_NUMBERS * len(filled)
        if numbers < _FEWEST_NUMBERS or not outnumbered:
            continue
        for piece, text in words:
            message = f"{component.title_of(piece)}: {column} is {text[:40]!r}, among numbers"
            hint = f"{numbers} other rows have a number here. Is it a slip, or the wrong column?"
            yield Finding("warning", "stray-word", message, hint, piece.place, (piece.id,))
