"""A rule as conditions on a move. Its card's sentence and its play both come from these."""

import re
from dataclasses import dataclass
from typing import Final, NamedTuple

from generator.core.findings import NOWHERE, BadValue, Place
from generator.core.limits import GAME_NUMBER
from generator.core.numbers import read_whole_number
from generator.games.board.component_set import PieceType

PLACE, MOVE, REMOVE = VERBS = ("place", "move", "remove")
FORWARD, BACK = DIRECTIONS = ("forward", "back")


class NumberRange(NamedTuple):
    """Some whole numbers: a range, or the odd or even ones."""

    least: int = 0
    most: int | None = None
    parity: str = ""

    def holds(self, number: int) -> bool:
        if self.parity and self.parity != ("even", "odd")[number % 2]:
            return False
        return self.least <= number and (self.most is None or number <= self.most)


_SPELLINGS: Final = (
    r"(?:exactly )?(?P<least>(?P<most>\d+))",
    r"(?P<least>\d+) ?(?:to|-|–|\.\.) ?(?P<most>\d+)",
    r"(?P<least>\d+) ?(?:or more|\+)",
    r"(?:at least|>=|≥) ?(?P<least>\d+)",
    r"(?P<most>\d+) or (?:fewer|less)",
    r"(?:at most|up to|<=|≤) ?(?P<most>\d+)",
)


def parse_span(text: str) -> NumberRange | None:
    """None for a blank, which asks nothing."""
    number = read_whole_number(text)
    spelling = text.casefold() if number is None else str(number)
    if spelling in ("", "any"):
        return None
    if spelling in ("odd", "even"):
        return NumberRange(1 if spelling == "odd" else 0, None, spelling)
    found = next(filter(None, (re.fullmatch(each, spelling[:40]) for each in _SPELLINGS)), None)
    if found is None:
        hint = "Write it like one of these: 3, 2 to 4, 2 or more, 3 or fewer, odd, even."
        raise BadValue(f"cannot be {text!r}", hint)
    ends = {name: int(digits) for name, digits in found.groupdict().items()}
    GAME_NUMBER.enforce(max(ends.values()), text)
    span = NumberRange(ends.get("least", 0), ends.get("most"))
    if span.most is not None and span.most < span.least:
        raise BadValue(f"{text!r} runs backwards", f"Write {span.most} to {span.least}.")
    return span


@dataclass(frozen=True, slots=True)
class Rule:
    """A move obeys it by meeting every condition. An empty one asks nothing."""

    id: str
    name: str
    copies: int = 1
    verbs: tuple[str, ...] = VERBS
    """Only those to which all the other conditions can apply."""
    pieces: tuple[str, ...] = ()
    """Any one of these kinds."""
    attributes: tuple[str, ...] = ()
    """All of these."""
    distance: NumberRange | None = None
    direction: str = ""
    from_squares: tuple[str, ...] = ()
    to_squares: tuple[str, ...] = ()
    from_crowd: NumberRange | None = None
    """How many pieces the square holds, the moving one included."""
    to_crowd: NumberRange | None = None
    """How many other pieces are there already."""
    place: Place = NOWHERE

    def allows_piece(self, piece: PieceType) -> bool:
        is_named = not self.pieces or piece.kind in self.pieces
        return is_named and all(each in piece.attributes for each in self.attributes)

    def allows_step(self, step: int) -> bool:
        """A step is a distance, below zero when it goes back."""
        if self.direction and (step <= 0 if self.direction == FORWARD else step >= 0):
            return False
        return self.distance is None or self.distance.holds(abs(step))

    def allows_origin(self, kind: str) -> bool:
        return not self.from_squares or kind in self.from_squares

    def allows_target(self, kind: str) -> bool:
        return not self.to_squares or kind in self.to_squares

    def allows_origin_crowd(self, crowd: int) -> bool:
        return self.from_crowd is None or self.from_crowd.holds(crowd)

    def allows_target_crowd(self, crowd: int) -> bool:
        return self.to_crowd is None or self.to_crowd.holds(crowd)
