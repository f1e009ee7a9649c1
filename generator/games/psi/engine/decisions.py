"""A decision is a verb and four numbers, of which a 0 below is unused.

    verb     who       ability  chosen              last
    PASS     0         0        0                   0
    PLACE    terrain   0        0                   index in the player's frontier
    COIN     0         0        0                   square
    SPAWN    card      0        0                   square
    DRAW     0         0        0                   square: a blind spawn, its card not yet known
    MOVE     square    0        0                   where to
    push, …  user      index    the target          where to
    kill, …  user      index    any other targets   a target, or 0 when it hits all

The user is a square: for a group, that of any ready creature of its card. The ability is an
index in its card's own or, in the middle of an effect, in the ways that it can go on. `chosen` is
a set of squares. Plain tuples are used because they are quick to make.
"""

from typing import Final, TypeAlias

PASS: Final = "pass"
PLACE: Final = "place"
COIN: Final = "coin"
SPAWN: Final = "spawn"
DRAW: Final = "draw"
MOVE: Final = "move"

PsiDecision: TypeAlias = tuple[str, int, int, int, int]

Bundle: TypeAlias = tuple[str, int, int, int, int]
"""Decisions that differ only in their last number, which here is the set of them."""

PASSING: Final[PsiDecision] = (PASS, 0, 0, 0, 0)
ONLY_ZERO: Final = 1
"""The set for a bundle whose last number is unused."""
JUST_PASSING: Final[Bundle] = (PASS, 0, 0, 0, ONLY_ZERO)
