"""The games that were played of one version of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.core.findings import Finding
from generator.simulate.rules import GameRules, Subject
from generator.simulate.series import RunSettings, Series
from generator.simulate.statistics import Estimate, rate
from generator.simulate.tally import Tally, TallyKey, pooled, seat_won


class SeriesResult(NamedTuple):
    series: Series
    tally: Tally

    @property
    def unfinished(self) -> int:
        return self.tally.games - self.tally.finished

    @property
    def wins(self) -> list[int]:
        """By seat. A shared win counts for each."""
        return [self.tally[seat_won(seat)].total for seat in range(len(self.series.bots))]

    @property
    def fair_share(self) -> float:
        """How often each seat would win the finished games, if none were favoured."""
        return sum(self.wins) / len(self.wins) / max(self.tally.finished, 1)

    def seat_rates(self, tests: int = 1) -> list[Estimate]:
        """Empty if no game finished."""
        return list(filter(None, (rate(won, self.tally.finished, tests) for won in self.wins)))


@dataclass(frozen=True, slots=True)
class Simulation:
    rules: GameRules
    settings: RunSettings
    results: tuple[SeriesResult, ...]
    interrupted: bool = False
    workers_lost: bool = False
    """Whether it was this, and not Ctrl-C, that interrupted it."""
    faults: tuple[Finding, ...] = ()
    """What a review of this version's data found, for comparing it with another."""

    @property
    def total(self) -> Tally:
        return pooled(result.tally for result in self.results)

    @property
    def ordinary(self) -> list[SeriesResult]:
        """The series in which every bot plays to win, without trying an exploit."""
        return [result for result in self.results if not result.series.probes]

    @property
    def typical(self) -> Sequence[SeriesResult]:
        """The best guide to real play that there is: the probes only if nothing else was played."""
        return self.ordinary or self.results

    @property
    def typical_total(self) -> Tally:
        return pooled(result.tally for result in self.typical)

    @property
    def ordinary_total(self) -> Tally:
        return pooled(result.tally for result in self.ordinary)

    @property
    def seat_tests(self) -> int:
        """How many seats are judged at once. Of two, one's gain is the other's loss."""
        judged = sum(result.series.seats_are_comparable for result in self.ordinary)
        return judged * (self.rules.players if self.rules.players > 2 else 1)

    @property
    def abilities(self) -> dict[TallyKey, Subject]:
        """Where the share of games that use each ability is tallied."""
        measures = (measure for measure in self.rules.measures if measure.ability_use)
        return {(each.id, subject.id): subject for each in measures for subject in each.subjects}
