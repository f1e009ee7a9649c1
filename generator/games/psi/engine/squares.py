"""Sets of squares. Each is an integer with a bit for each square, which is fast.

As with Python's own sets, `a | b` is the union and `a & b` the intersection. `a & ~b` is the
difference. Squares are numbered as their tiles are placed.
"""

from functools import lru_cache
from typing import Final, TypeAlias

Squares: TypeAlias = int

NO_SQUARES: Final[Squares] = 0
ALL_SQUARES: Final[Squares] = -1


def only(square: int) -> Squares:
    return 1 << square


def has(squares: Squares, square: int) -> int:
    """1 or 0."""
    return squares >> square & 1


def below(square: int) -> Squares:
    """The squares with lower numbers."""
    return (1 << square) - 1


def including(squares: Squares, square: int, wanted: bool) -> Squares:
    """The set with the square in it, or else without."""
    return squares & ~(1 << square) | wanted << square


def moved(squares: Squares, origin: int, destination: int) -> Squares:
    """The set with `destination` in place of `origin`, if that was in it."""
    return squares ^ (1 << origin | 1 << destination) if squares >> origin & 1 else squares


@lru_cache(maxsize=1 << 13)
def each(squares: Squares) -> tuple[int, ...]:
    """The members, lowest first."""
    members = []
    while squares:
        lowest = squares & -squares
        members.append(lowest.bit_length() - 1)
        squares ^= lowest
    return tuple(members)


def nth(squares: Squares, index: int) -> int:
    """`each(squares)[index]`, for a set that is unlikely to be seen again."""
    for _ in range(index):
        squares &= squares - 1
    return (squares & -squares).bit_length() - 1


def in_at_least(needed: int, sets: list[Squares]) -> Squares:
    """The squares that are in `needed` or more of the sets."""
    if len(sets) < needed:
        return NO_SQUARES
    # at_least[n] holds the squares that are in n of the sets so far.
    at_least = [ALL_SQUARES] + [NO_SQUARES] * needed
    for squares in sets:
        for count in range(needed, 0, -1):
            at_least[count] |= at_least[count - 1] & squares
    return at_least[needed]
