"""Ranks many versions of a game, then tries the best again on seeds that it has not met.

The best of many was also the luckiest, so only the second trial says what it is worth.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from generator.core import limits
from generator.core.findings import BadValue
from generator.simulate.aims import Rounds, Shortfall, aim_behind, shortfall, tie_break
from generator.simulate.comparison import Comparison, compare_versions
from generator.simulate.rules import GameRules
from generator.simulate.series import RunSettings
from generator.simulate.simulation import Simulation
from generator.simulate.verdict import plays_alike

Combination: TypeAlias = tuple[str, ...]
"""A `KEY=VALUE` for each key that is varied."""

Runner: TypeAlias = Callable[[Sequence[GameRules], RunSettings], list[Simulation]]

FINALISTS = 2


class SweepEntry(NamedTuple):
    combination: Combination
    shortfall: Shortfall
    comparison: Comparison
    """With the game as it stands."""

    @property
    def values(self) -> dict[str, str]:
        return dict(setting.split("=", 1) for setting in self.combination)

    @property
    def breaks_the_game(self) -> bool:
        """Whether its data gains an error, such as a card that can never work."""
        return any(fault.severity == "error" for fault in self.comparison.faults["gained"])

    @property
    def changes_play(self) -> bool:
        """False for the values that the game already has, and for any that play just as they do."""
        return not plays_alike(self.comparison.before, self.comparison.after)

    @property
    def standing(self) -> tuple[bool, float]:
        """The least is the best."""
        return self.breaks_the_game, self.shortfall.total


class SweepTrial(NamedTuple):
    baseline: Simulation
    baseline_shortfall: Shortfall
    entries: list[SweepEntry]

    @property
    def alternative(self) -> SweepEntry | None:
        """The best that is not the game as it stands."""
        return next((entry for entry in self.entries if entry.changes_play), None)


@dataclass(frozen=True, slots=True)
class Sweep:
    ranking: SweepTrial
    """Best first."""
    retrial: SweepTrial | None
    """The finalists in the same order, on fresh seeds. None if the sweep was cut short."""
    rounds: Rounds | None

    @property
    def best(self) -> SweepEntry:
        """As it did on fresh seeds, if it got that far."""
        return (self.retrial or self.ranking).entries[0]

    @property
    def idle_keys(self) -> list[str]:
        """Those whose values all play alike, whatever the other keys are."""
        entries = self.ranking.entries
        keys = list(entries[0].values)
        if not self.ranking.alternative:
            return keys
        return [key for at, key in enumerate(keys) if _is_idle(at, entries)]

    @property
    def confirmed(self) -> bool:
        """Whether on fresh seeds the best still falls less short, and not by luck alone."""
        if self.retrial is None:
            return False
        was, (_, now, comparison) = self.retrial.baseline_shortfall, self.best
        nearer = {aim for aim, old, new in zip(now._fields, was, now, strict=True) if new < old}
        moved = (change.figure.key for change in comparison.changes if change.clear)
        proved = any(aim_behind(key, comparison.after) in nearer for key in moved)
        return now.total < was.total and proved and not self.best.breaks_the_game


def _is_idle(at: int, entries: Sequence[SweepEntry]) -> bool:
    firsts: dict[Combination, Simulation] = {}
    for combination, _, comparison in entries:
        first = firsts.setdefault(combination[:at] + combination[at + 1 :], comparison.after)
        if first is not comparison.after and not plays_alike(first, comparison.after):
            return False
    return len(firsts) < len(entries)


def parse_axis(text: str) -> tuple[str, list[str]]:
    """The key and the values of `KEY=A,B,C`. A blank value leaves the key unset."""
    key, equals, values = text.partition("=")
    if not (equals and key.strip()):
        raise BadValue(f"{text!r} is not KEY=A,B,C", "For example, rules.round_limit=20,30,40.")
    return key.strip(), [value.strip() for value in values.split(",")]


def grid(axes: Iterable[tuple[str, list[str]]]) -> list[Combination]:
    """Every combination, once. A key that is given twice has the values of both."""
    settings: dict[str, dict[str, None]] = {}
    for key, values in axes:
        settings.setdefault(key, {}).update(dict.fromkeys(f"{key}={each}" for each in values))
    limits.SWEEP_SIZE.enforce(prod(map(len, settings.values())), "this grid")
    return list(product(*settings.values()))


def sweep_versions(
    baseline: GameRules,
    candidates: Mapping[Combination, GameRules],
    settings: RunSettings,
    run: Runner,
    rounds: Rounds | None = None,
) -> Sweep:
    def trial(combinations: Sequence[Combination], settings: RunSettings) -> SweepTrial:
        first, *others = run([baseline, *map(candidates.__getitem__, combinations)], settings)
        entries = _entries(first, dict(zip(combinations, others, strict=True)), rounds)
        return SweepTrial(first, shortfall(first, rounds), list(entries))

    ranking = trial(list(candidates), settings)
    ranking.entries.sort(key=lambda each: (each.standing, tie_break(each.comparison.after)))
    if ranking.baseline.interrupted:
        return Sweep(ranking, None, rounds)
    chosen = filter(None, (*ranking.entries[:FINALISTS], ranking.alternative))
    finalists = list(dict.fromkeys(entry.combination for entry in chosen))
    retrial = trial(finalists, replace(settings, seed=settings.seed + 1))
    return Sweep(ranking, None if retrial.baseline.interrupted else retrial, rounds)


def _entries(
    baseline: Simulation, versions: Mapping[Combination, Simulation], rounds: Rounds | None
) -> Iterator[SweepEntry]:
    for combination, version in versions.items():
        yield SweepEntry(
            combination, shortfall(version, rounds), compare_versions(baseline, version)
        )
