"""What is kept of many games: sums that do not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, TypeVar

from generator.simulate.play import PlayedGame
from generator.simulate.rules import MeasureKind
from generator.simulate.statistics import Estimate, Observation, Paired, Ratio

TallyKey: TypeAlias = tuple[str, str]
"""A measure and its subject. The colon keeps those below apart from a game's own."""

FINISHED: TallyKey = (":finished", "")
OUT_OF_ROUNDS: TallyKey = (":out-of-rounds", "")
"""Stopped at the cap on rounds, and not by an endless turn."""
ROUNDS: TallyKey = (":rounds", "")
TIED: TallyKey = (":tied", "")
BY_CLOCK: TallyKey = (":by-clock", "")
FIRST_OVER_LAST: TallyKey = (":first-over-last", "")
"""Of the games won by just one of those two seats. A half is fair at a table of any size."""
ENDLESS = ":endless"


def endless(cards: Iterable[str]) -> TallyKey:
    """Of the games that a loop of these cards stopped."""
    return ENDLESS, "\n".join(sorted(set(cards)))


def seat_won(seat: int) -> TallyKey:
    return ":seat-won", str(seat + 1)


def bot_won(name: str) -> TallyKey:
    return ":bot-won", name


def undefeated(name: str) -> TallyKey:
    """Of all games, not only the finished: a stalled game defeats nobody."""
    return ":undefeated", name


class Observed(NamedTuple):
    """One game, boiled down."""

    index_in_series: int
    decisions: int
    ending: str | None
    figures: Mapping[TallyKey, Observation]


def observe(index: int, game: PlayedGame) -> Observed:
    outcome = game.state.outcome
    samples: list[tuple[TallyKey, int]] = [(FINISHED, outcome is not None)]
    samples.append((OUT_OF_ROUNDS, outcome is None and game.loop is None))
    if game.loop is not None:
        samples.append((endless(game.loop), True))
    for seat, name in enumerate(game.bots):
        won = outcome is not None and seat in outcome.winners
        drawn = outcome is None or not outcome.winners
        samples.append((undefeated(name), won or drawn))
        if outcome is not None:
            samples += [(seat_won(seat), won), (bot_won(name), won)]
    if outcome is not None:
        samples.append((ROUNDS, game.state.round))
        samples += [(TIED, len(outcome.winners) != 1), (BY_CLOCK, outcome.by_clock)]
        if (first := 0 in outcome.winners) != (len(game.bots) - 1 in outcome.winners):
            samples.append((FIRST_OVER_LAST, first))
    samples += [((measure, subject), value) for measure, subject, value in game.state.samples()]
    figures: dict[TallyKey, Observation] = {}
    for key, value in samples:
        total, count = figures.get(key, (0, 0))
        figures[key] = total + value, count + 1
    return Observed(index, game.decisions, outcome.ending if outcome else None, figures)


@dataclass(frozen=True, slots=True)
class Tally:
    games: int = 0
    decisions: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """Finished games, by their rounds."""
    endings: Counter[str] = field(default_factory=Counter)
    ratios: Mapping[TallyKey, Ratio] = field(default_factory=dict)
    examples: Mapping[tuple[TallyKey, bool], int] = field(default_factory=dict)
    """The first game in which each thing did happen, and the first in which it did not."""
    changes: Mapping[TallyKey, Paired] = field(default_factory=dict)
    """Against the first version of the game, when several are played."""

    @classmethod
    def of(cls, games: Sequence[Observed], before: Sequence[Observed] = ()) -> "Tally":
        columns: defaultdict[TallyKey, list[Observation]] = defaultdict(list)
        examples: dict[tuple[TallyKey, bool], int] = {}
        for game in games:
            for key, observation in game.figures.items():
                columns[key].append(observation)
                examples.setdefault((key, observation[0] > 0), game.index_in_series)
        return cls(
            len(games),
            sum(game.decisions for game in games),
            Counter(rounds for rounds, _ in columns.get(ROUNDS, ())),
            Counter(game.ending for game in games if game.ending is not None),
            {key: Ratio.of(column) for key, column in columns.items()},
            examples,
            _pair(before, games) if before else {},
        )

    def __add__(self, other: "Tally") -> "Tally":
        examples = dict(self.examples)
        for event, index in other.examples.items():
            examples[event] = min(index, examples.get(event, index))
        return Tally(
            self.games + other.games,
            self.decisions + other.decisions,
            self.lengths + other.lengths,
            self.endings + other.endings,
            _merge(self.ratios, other.ratios),
            examples,
            _merge(self.changes, other.changes),
        )

    def __getitem__(self, key: TallyKey) -> Ratio:
        return self.ratios.get(key, Ratio())

    def estimate(
        self, key: TallyKey, kind: MeasureKind = "rate", tests: int = 1
    ) -> Estimate | None:
        return self[key].rate(tests) if kind == "rate" else self[key].mean(tests)

    def change(self, key: TallyKey, kind: MeasureKind, tests: int) -> Estimate | None:
        paired = self.changes.get(key, Paired())
        return paired.change_in_rate(tests) if kind == "rate" else paired.change_in_mean(tests)

    @property
    def finished(self) -> int:
        return self[FINISHED].total


def pooled(tallies: Iterable[Tally]) -> Tally:
    return sum(tallies, Tally())


def _pair(before: Sequence[Observed], after: Sequence[Observed]) -> dict[TallyKey, Paired]:
    columns: defaultdict[TallyKey, list[tuple[Observation, Observation]]] = defaultdict(list)
    for old, new in zip(before, after, strict=True):
        for key in old.figures.keys() | new.figures.keys():
            columns[key].append((old.figures.get(key, (0, 0)), new.figures.get(key, (0, 0))))
    return {key: Paired.of(column) for key, column in columns.items()}


Sums = TypeVar("Sums", Ratio, Paired)


def _merge(mine: Mapping[TallyKey, Sums], theirs: Mapping[TallyKey, Sums]) -> dict[TallyKey, Sums]:
    merged = dict(mine)
    for key, sums in theirs.items():
        merged[key] = merged[key] + sums if key in merged else sums
    return merged
