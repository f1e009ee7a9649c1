"""The creature table's columns of numbers."""

from typing import NamedTuple

from generator.core.findings import BadValue
from generator.core.limits import CHOSEN_TARGETS, GAME_NUMBER
from generator.core.numbers import read_whole_number
from generator.games.psi.language.meanings import ANY


class NumberColumn(NamedTuple):
    least: int = 1
    most: int = GAME_NUMBER.most
    unlimited: str = ""
    """The word for no limit, if the column has one."""
    blank: str = ""
    """What an empty cell means, unless the number is required."""

    def parse(self, text: str) -> int:
        if text and text.casefold() == self.unlimited:
            return ANY
        number = read_whole_number(text)
        if number is not None and self.least <= number <= self.most:
            return number
        span = f"a whole number from {self.least} to {self.most}" if self.most > 1 else "1"
        hint = f"Write {span}, or {self.unlimited}." if self.unlimited else f"Write {span}."
        if not text:
            raise BadValue("is blank, but this ability needs it", hint, "missing-value")
        raise BadValue(f"cannot be {text!r}", hint)

    def printed(self, number: int) -> int | str:
        return self.unlimited if number == ANY else number


NUMBER_COLUMNS = {
    "range": NumberColumn(unlimited="any"),
    "targets": NumberColumn(most=1, unlimited="all", blank="1"),
    "distance": NumberColumn(unlimited="any"),
    "group": NumberColumn(blank="1"),
    "rounds": NumberColumn(),
    "rest": NumberColumn(least=0, blank="0"),
    "speed": NumberColumn(least=0, unlimited="any", blank="1"),
}

COLUMNS_IN_SENTENCES = NUMBER_COLUMNS | {
    "targets": NUMBER_COLUMNS["targets"]._replace(most=CHOSEN_TARGETS.most)
}
"""A short form may be worded by a template that knows of one target or all. A sentence is not."""
