"""The protocol for a game whose moves cannot be listed, and the adapter that plays it.

Such a game brings all of its own bots and reads its own records. It has no `search` and no table.
"""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NoReturn, Protocol, runtime_checkable

from generator.simulate.chance import Chance
from generator.simulate.picture import Picture, Square, Token
from generator.simulate.rules import Advice, Bot, BotKind, GameRules, Matchup, Measure, Subject
from generator.simulate.state import GameState, Outcome, Sample

__all__ = [
    "Advice",
    "Bot",
    "BotKind",
    "Matchup",
    "Measure",
    "Outcome",
    "Picture",
    "Sample",
    "Square",
    "Subject",
    "Token",
]


class Position(Protocol):
    """A game at one moment. These mean what they do in `GameState`."""

    @property
    def player(self) -> int: ...

    @property
    def round(self) -> int: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def picture(self) -> Picture: ...


class State(Position, Protocol):
    """A game that bots are playing. It changes in place."""

    def view(self) -> Any:
        """All that the player to move may know, and no more. Their bot chooses from this."""

    def play(self, action: Any, chance: Random) -> None:
        """Makes a legal decision, which is trusted."""

    def record(self) -> list[str]:
        """A line for each decision so far, with what chance and the other players made of it."""

    def samples(self) -> Iterable[Sample]: ...


class Replay(Position, Protocol):
    """A game that follows a record, perhaps from a real table. It needs no chance or secrets."""

    def legal(self) -> list[str] | None:
        """Every legal decision in record notation, or None if they cannot be listed."""

    def follow(self, line: str) -> str:
        """Plays a line that is not blank or a comment, and returns it in its tidy form.

        An illegal line raises `BadValue` with the reason, and changes nothing.
        """


@runtime_checkable
class KnowsPlayersByName(Protocol):
    """A `Replay` that takes the names in a record's `# players:` line."""

    def name_players(self, names: Sequence[str]) -> None: ...


class Rules(Protocol):
    """These mean what they do in `GameRules`.

    It may also have `essence`, and `in_words(line)` to put a record's line in plain words.
    """

    @property
    def players(self) -> int: ...

    @property
    def bots(self) -> Mapping[str, BotKind]: ...

    @property
    def matchups(self) -> Sequence[Matchup]: ...

    @property
    def measures(self) -> Sequence[Measure]: ...

    @property
    def advice(self) -> Mapping[str, Advice]: ...

    def start(self, chance: Random) -> State: ...

    def bot(self, name: str, chance: Random) -> Bot: ...

    def replay(self) -> Replay: ...


class _Unlisted(GameState[Any]):
    def __init__(self, position: Position) -> None:
        self._position = position
        self._catch_up()

    def _catch_up(self) -> None:
        position = self._position
        self.player, self.round, self.outcome = position.player, position.round, position.outcome

    def picture(self, seat: int | None = None) -> Picture:
        return self._position.picture()

    def write(self, action: Any) -> str:
        """Not known until it has been played."""
        return ""

    def legal(self) -> NoReturn:
        raise TypeError("this game's moves cannot be listed")

    def copy(self) -> NoReturn:
        raise TypeError("this game cannot be copied")


class AdaptedState(_Unlisted):
    def __init__(self, inner: State) -> None:
        super().__init__(inner)
        self.inner = inner

    def play(self, action: Any, chance: Chance) -> None:
        self.inner.play(action, chance.random)
        self._catch_up()

    def samples(self) -> Iterable[Sample]:
        return self.inner.samples()


class AdaptedReplay(_Unlisted):
    def __init__(self, replay: Replay, players: Sequence[str]) -> None:
        super().__init__(replay)
        self.replay = replay
        if isinstance(replay, KnowsPlayersByName):
            replay.name_players(players)

    def follow(self, line: str) -> str:
        tidy = self.replay.follow(line)
        self._catch_up()
        return tidy

    def play(self, action: str, chance: Chance) -> None:
        self.follow(action)


class _AdaptedBot:
    def __init__(self, inner: Bot) -> None:
        self._choose = inner.choose

    def choose(self, state: AdaptedState) -> Any:
        return self._choose(state.inner.view())


class AdaptedRules(GameRules):
    def __init__(self, inner: Rules) -> None:
        self.inner = inner
        self.players, self.bots, self.matchups = inner.players, inner.bots, inner.matchups
        self.measures, self.advice = inner.measures, inner.advice
        self.essence = getattr(inner, "essence", None)

    def in_words(self, line: str) -> str:
        return str(getattr(self.inner, "in_words", str)(line))

    def start(self, chance: Chance) -> AdaptedState:
        return AdaptedState(self.inner.start(chance.random))

    def bot(self, name: str, random: Random) -> Bot:
        return _AdaptedBot(self.inner.bot(name, random))


def adapted(rules: GameRules | Rules) -> GameRules:
    return rules if isinstance(rules, GameRules) else AdaptedRules(rules)
