"""A compiled game: a flat list of steps, and the tables that they look things up in.

It holds closures and never changes. All that changes, the place in the program included, is
plain data in a `CardTable`, so a game can be copied in the middle of a card.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from generator.games.cards.materials import Materials

if TYPE_CHECKING:
    from generator.games.cards.engine.table import CardTable

T = TypeVar("T")
Get: TypeAlias = Callable[["CardTable"], T]
Step: TypeAlias = Get[int | None]
"""Does one thing. Gives the step to go to, `PAUSE`, or None for the next."""
Decision: TypeAlias = tuple[int, Hashable]
"""The index of a branch, and what was picked for it."""

PAUSE = -1
NOBODY = -1
STOP = "stop"
CARRY_ON: Decision = (-1, None)
"""The only move of a game that has gone on for long with nothing to decide."""
NEXT_DEAL: Decision = (-2, None)
"""The only move of a game that has stopped for people to see how a deal ended."""


class Label:
    """A place in the program, which may be used before it is known."""

    __slots__ = ("at",)
    at: int


class CardChoice(NamedTuple):
    pile: int
    kind: int
    """`NOBODY` for a card that the chooser cannot see."""
    position: int | None = None
    """Given only for a card that differs from its copies, as by damage."""


@lru_cache(maxsize=256)
def plain_choices(pile: int, kinds: int) -> list[CardChoice]:
    """One for each kind, made once."""
    return [CardChoice(pile, kind) for kind in range(kinds)]


@dataclass(slots=True)
class Branch:
    """One way to go on from a decision."""

    verb: str
    offers: Get[Sequence[Hashable]]
    """What may be picked: `CardChoice`s, words, or just None."""
    accept: Callable[["CardTable", Any], None] | None = None
    entry: Label = field(default_factory=Label)
    option: str = ""
    """What the whole option does, where the verb would not say."""
    shown_to: Get[int] = lambda table: 0
    """The seats that will see a card that is picked."""
    whither: Get[str] | None = None
    """Where that card will go, if the verb does not say: `into the shore`."""
    spoken: str = ""
    """For people, in place of `option` or `STOP`, which are for records."""


class Listener(NamedTuple):
    """A trigger, or a lasting effect."""

    kind: int | None
    """The card that it is printed on. None for a rule of the game."""
    zone: str | None
    """Where that card must be. None for in play, and "" for anywhere."""
    applies: Callable[["CardTable", int, int], int]
    """For a card and a seat, either of which may be `NOBODY`: whether it applies, or how much."""
    entry: Label | None = None


@dataclass(slots=True)
class Program:
    materials: Materials
    steps: list[Step] = field(default_factory=list)
    branches: list[Branch] = field(default_factory=list)
    texts: list[Label | Get[None] | None] = field(default_factory=list)
    """What playing each kind does: a routine to call, one plain step, or nothing."""
    plain_kinds: set[int] = field(default_factory=set)
    """Those with no routine, which can all be played in one step."""
    triggers: dict[str, list[Listener]] = field(default_factory=dict)
    lasting: dict[str, list[Listener]] = field(default_factory=dict)
    turn_end: Label = field(default_factory=Label)
    deal_end: Label = field(default_factory=Label)
    game_end: Label = field(default_factory=Label)
    has_deals: bool = False
    by_rounds: bool = False
    is_scored: bool = False
    measured: frozenset[tuple[str, str]] = frozenset()
    """Each measure that a simulation reports, with each of its subjects."""
    standing: Get[Sequence[int]] = lambda table: ()
    """How well each seat is doing by the game's first measure of winning. More is better."""
