"""Sizes a card's stats, and packs them into rows."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.layout.automatic.survey import ColumnSurvey
from generator.layout.lettering import SMALLEST_TYPE
from generator.load.tables.values import printed_length

if TYPE_CHECKING:
    from generator.layout.automatic.plan import CardPlan

_FEW_STATS = 4
_SHORT = 5
"""The most characters in a stat that is set as a number."""
_LETTER = 0.58
"""A generous guess at the width of a letter, in ems."""


class StatRow(NamedTuple):
    shares: Mapping[ColumnSurvey, int]
    height: float


class _StatSizes(NamedTuple):
    label: float
    number: float
    word: float


class StatLayout:
    def __init__(self, plan: "CardPlan") -> None:
        self._plan = plan

    @cached_property
    def _sizes(self) -> _StatSizes:
        if self._plan.compact:
            # These do not grow with the card, so that a larger card holds more columns.
            word, number = (min(self._plan.type_size(size), size) for size in (8, 12))
            # A few numbers cost one row, so they stay large.
            short = sum(
                column.longest <= _SHORT
                for column in (*self._plan.all("stat"), *self._plan.left_out)
            )
            return _StatSizes(SMALLEST_TYPE, number if short <= _FEW_STATS else word, word)
        if self._plan.all("text", "image"):
            on_poker = 6.5, 13, 9
        elif len(self._plan.all("stat")) > _FEW_STATS or self._plan.is_token:
            on_poker = 6.5, 16, 9
        else:
            on_poker = 8, 22, 14
        return _StatSizes(*map(self._plan.type_size, on_poker))

    @property
    def label_size(self) -> float:
        return self._sizes.label

    def value_size(self, column: ColumnSurvey) -> float:
        """Numbers stand out, and words take less room."""
        return self._sizes.number if column.longest <= _SHORT else self._sizes.word

    @cached_property
    def rows(self) -> list[StatRow]:
        room = self._plan.width - 2 * self._plan.margins[0]
        columns = self._plan.all("stat", "cost") if self._plan.is_token else self._plan.all("stat")
        needs = {column: min(self._width(column), room) for column in columns}
        fewest = len(self._packed(needs, room))
        # The narrowest rows that are no more numerous come out the most even.
        trials = (self._packed(needs, room * share / 20) for share in range(8, 21))
        rows = next(rows for rows in trials if len(rows) <= fewest)
        return [StatRow(_evened(row, needs, room), self._height(row)) for row in rows]

    def _packed(self, needs: Mapping[ColumnSurvey, float], room: float) -> list[list[ColumnSurvey]]:
        """A blank stat takes no room, so a row may list more than any one card shows."""
        rows: list[list[ColumnSurvey]] = []
        used = [math.inf] * len(self._plan.fillings)
        for column, need in needs.items():
            own = [need * (column.header in filled) for filled in self._plan.fillings]
            used = [before + more for before, more in zip(used, own, strict=True)]
            if max(used) > room:
                rows.append([])
                used = own
            rows[-1].append(column)
        return rows

    def _width(self, column: ColumnSurvey) -> float:
        label = printed_length(column.label) * self.label_size
        value = column.widest_line * self.value_size(column)
        return max(_LETTER * max(label, value), 14 * self._plan.scale) + 8

    def _height(self, row: Iterable[ColumnSurvey]) -> float:
        values = max(self.value_size(column) * column.most_lines for column in row)
        return 1.2 * (self.label_size + values) + 4


def _evened(
    row: Sequence[ColumnSurvey], needs: Mapping[ColumnSurvey, float], room: float
) -> dict[ColumnSurvey, int]:
    """Equal shares, unless one of them needs more."""
    equal = len(row) * max(needs[column] for column in row) <= 1.1 * room
    return {column: 1 if equal else round(needs[column]) for column in row}
