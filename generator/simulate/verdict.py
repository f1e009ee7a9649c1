"""Whether a change made the game better, judged by the aims that a sweep ranks by."""

from typing import Literal, NamedTuple

from generator.core.findings import Finding
from generator.simulate.aims import Rounds, aim_behind, shortfall
from generator.simulate.comparison import Comparison
from generator.simulate.simulation import Simulation

LEAST_STEP = 1
"""In points of shortfall. A smaller move is not worth a verdict, however sure it is."""
_ENOUGH_ALIKE = 30


class AimMoved(NamedTuple):
    aim: str
    before: float
    after: float


class Verdict(NamedTuple):
    word: Literal["better", "worse", "mixed", "unclear", "same"]
    nearer: list[AimMoved]
    further: list[AimMoved]
    mended: list[Finding]
    new: list[Finding]
    """These two hold only faults that luck cannot bring or take: of the data, and endless turns."""


def verdict_on(comparison: Comparison, rounds: Rounds | None = None) -> Verdict:
    """An aim counts only if a measure behind it clearly moved."""
    before, after = comparison.before, comparison.after
    if plays_alike(before, after):
        return Verdict("same", [], [], [], [])
    clear = {aim_behind(each.figure.key, after) for each in comparison.changes if each.clear}
    was, now = shortfall(before, rounds), shortfall(after, rounds)
    moves = [AimMoved(*each) for each in zip(was._fields, was, now, strict=True)]
    nearer = [m for m in moves if m.aim in clear and m.before - m.after >= LEAST_STEP]
    further = [m for m in moves if m.aim in clear and m.after - m.before >= LEAST_STEP]
    mended, new = (
        [*(each.finding for each in played if each.finding.code == "endless-turn"), *data]
        for played, data in (
            (comparison.lost, comparison.faults["lost"]),
            (comparison.gained, comparison.faults["gained"]),
        )
    )
    if further or new:
        return Verdict("mixed" if nearer or mended else "worse", nearer, further, mended, new)
    return Verdict("better" if nearer or mended else "unclear", nearer, further, mended, new)


def plays_alike(one: Simulation, other: Simulation) -> bool:
    """By the engine's word if it gives one, and otherwise by the games."""
    if one.rules.essence is not None:
        return one.rules.essence == other.rules.essence
    return one.total.games >= _ENOUGH_ALIKE and went_alike(one, other)


def went_alike(one: Simulation, other: Simulation) -> bool:
    first, second = (
        [(tally.decisions, tally.lengths, tally.ratios) for _, tally in each.results]
        for each in (one, other)
    )
    return first == second


def no_effect(changed: str) -> Finding:
    hint = "`cutsheet show` says how each piece is played, and `check` names columns that are not."
    return Finding("warning", "no-effect", f"{changed} changes nothing that is played", hint)
