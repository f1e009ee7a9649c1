"""A state as something to look at: a report draws it, and a table lets a person pick from it.

A `key` names a thing for `GameState.clicks`. It is unique in its picture, and gives nothing away.
The key `x,y` stands for that cell of the board, even an empty one.
"""

from collections.abc import Sequence
from typing import NamedTuple


class PrintedFace(NamedTuple):
    """One side of a piece in the kit, by the ids of its component and its row."""

    component: str
    piece: str
    back: bool = False


class Square(NamedTuple):
    """Part of a drawn board, in cells from any origin, with y running down."""

    x: float
    y: float
    colour: str
    label: str = ""
    seat: int | None = None
    note: str = ""
    """A few characters for one corner, such as the coins that lie here."""
    size: float = 1
    face: PrintedFace | None = None
    key: str = ""


class Token(NamedTuple):
    """A piece in the cell at x, y. Several may share a cell."""

    x: float
    y: float
    label: str
    seat: int | None = None
    note: str = ""
    face: PrintedFace | None = None
    key: str = ""


class PileCard(NamedTuple):
    """One that the seat cannot see has no label, and shows a back that tells nothing."""

    label: str = ""
    face: PrintedFace | None = None
    key: str = ""
    note: str = ""
    copies: int = 1
    """Above one, it is drawn as a stack: a deck, or a pile in a market."""


class Pile(NamedTuple):
    """Cards off the board: a hand, a deck, a supply. The top one comes first."""

    name: str
    cards: Sequence[PileCard]
    seat: int | None = None
    key: str = ""


class Readout(NamedTuple):
    """A counter, such as a player's life."""

    name: str
    value: int
    seat: int | None = None


class Picture(NamedTuple):
    squares: Sequence[Square] = ()
    tokens: Sequence[Token] = ()
    captions: Sequence[str] = ()
    """Lines to go beside the board, such as each player's score."""
    rulers: bool = False
    """Whether to number the rows and columns, for a game whose records name cells by x and y."""
    piles: Sequence[Pile] = ()
    readouts: Sequence[Readout] = ()
