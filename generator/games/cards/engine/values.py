"""The small values that a game in progress is made of."""

from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from generator.games.cards.engine.program import NOBODY, Label

Chain: TypeAlias = Any
"""A stack as nested tuples, the rest of it first, so that copies of a state may share it."""


class Stage(Enum):
    DEALING = "dealing"
    PLAYING = "playing"
    SCORING = "scoring"
    ENDED = "ended"


class Note(NamedTuple):
    """A mark, some damage, or a change to a number, on a card or a player."""

    name: str
    amount: int
    until: tuple[int, int] | str = ""
    """A seat and which of its turns, the end of the `turn` or of the `card`, or for good."""


class Call(NamedTuple):
    entry: Label
    you: int
    this: int
    it: tuple[int, ...] = ()
    them: int = NOBODY


def bounded(number: int) -> int:
    """So that doubling for ever cannot fill the memory."""
    return max(-(10**9), min(number, 10**9))
