"""A game with its settings fixed: how it starts, who plays it, and what is asked of it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from generator.core.findings import NOWHERE, Place
from generator.simulate.chance import Chance
from generator.simulate.search import SearchBot, SearchBudget
from generator.simulate.state import ActionT, GameState

MeasureKind: TypeAlias = Literal["rate", "mean"]


class Bot(Protocol):
    """One player in one game. It may remember what it has seen."""

    def choose(self, state: Any, /) -> Any:
        """A legal action. It must not change the state, nor look past its own seat's view."""


class BotKind(NamedTuple):
    summary: str
    """How it plays, to follow its name: `never spawns the last creature needed`."""
    probe: bool = False
    """Whether it tries an exploit, so that the question is how often it avoids defeat."""
    plan: bool = False
    """Whether it follows a fixed plan, which should not beat every other way to play."""


class Matchup(NamedTuple):
    bots: tuple[str, ...]
    """A name for each seat. The runner rotates them when they differ."""
    weight: int = 1
    """Its share of the games in a run."""
    quick: bool = True
    """Whether it is cheap and telling enough for the short run that `check` plays."""


class Subject(NamedTuple):
    """What a sample is about, such as a card."""

    id: str
    name: str
    place: Place = NOWHERE


class Measure(NamedTuple):
    """A figure for each subject. Those with the same question share a table."""

    id: str
    question: str
    label: str
    subjects: tuple[Subject, ...]
    kind: MeasureKind = "rate"
    ability_use: bool = False
    """Whether this is the share of games that use an ability: a low one is `unused-ability`."""
    judges: Literal["strength", "effect"] | None = None
    """`strength`: how often a card's user wins. `effect`: how often playing it does anything."""


class Advice(NamedTuple):
    hint: str
    place: Place = NOWHERE


GENERAL_BOTS = {
    "random": BotKind("picks any legal action"),
    "search": BotKind("imagines how the game could go on, many times over, before it chooses"),
}


class GameRules(ABC):
    """It never changes, and is pickled for worker processes."""

    bots: Mapping[str, BotKind] = GENERAL_BOTS
    """By name. Every game has `random`."""
    search_budget = SearchBudget()
    matchups: Sequence[Matchup] = ()
    """What to play when the user names no bots. The first is the best guide to real play."""
    measures: Sequence[Measure] = ()
    advice: Mapping[str, Advice] = {}
    """How this game's designer might answer a finding, by its code. Any may be missing."""
    essence: object = None
    """Equal for two versions only if they play alike. Without it, their games are compared."""
    players: int

    @abstractmethod
    def start(self, chance: Chance) -> GameState[Any]:
        """A game at its first decision."""

    def start_at_table(self, chance: Chance) -> GameState[Any]:
        """The same game, which may also stop at moves that `start`'s makes by itself.

        People then see them. `write` gives "" for those, so that the record is the same.
        """
        return self.start(chance)

    def bot(self, name: str, random: Random) -> Bot:
        if name == "search":
            return SearchBot(self.players, self.search_budget, random)
        return RandomBot(random)


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, state: GameState[ActionT]) -> ActionT:
        return state.random_action(self._random)


def matchups_of(rules: GameRules) -> Sequence[Matchup]:
    """The game's own, or else search against itself and random play, which `check` can afford."""
    return rules.matchups or (
        Matchup(("search",) * rules.players, quick=False),
        Matchup(("random",) * rules.players, weight=4),
    )
