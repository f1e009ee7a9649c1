"""What moved between two versions of a game that were played on the same seeds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.core.findings import Finding
from generator.simulate.faults import ProvenFault, judge
from generator.simulate.rules import MeasureKind
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import Estimate, as_json
from generator.simulate.tally import (
    BY_CLOCK,
    FINISHED,
    FIRST_OVER_LAST,
    ROUNDS,
    TIED,
    Tally,
    TallyKey,
    bot_won,
    seat_won,
    undefeated,
)
from generator.simulate.wording import titles


class ComparedFigure(NamedTuple):
    key: TallyKey
    label: str
    kind: MeasureKind = "rate"


class MeasuredChange(NamedTuple):
    figure: ComparedFigure
    bots: str
    before: Estimate | None
    after: Estimate | None
    difference: Estimate | None
    """Its interval is widened, so that all of a comparison's hold together 19 times in 20."""

    @property
    def clear(self) -> bool:
        return self.difference is not None and self.difference.excludes(0)

    @property
    def verdict(self) -> str:
        if self.difference and self.clear:
            return "up" if self.difference.value > 0 else "down"
        return "no clear change"

    def as_json(self) -> dict[str, object]:
        measure, subject = self.figure.key
        return {
            "measure": measure.removeprefix(":"),
            "subject": subject or None,
            "label": self.figure.label,
            "bots": self.bots,
            "before": as_json(self.before),
            "after": as_json(self.after),
            "difference": as_json(self.difference),
            "clear": self.clear,
            "verdict": self.verdict,
        }


@dataclass(frozen=True, slots=True)
class Comparison:
    before: Simulation
    after: Simulation
    headlines: list[MeasuredChange]
    """What any game is asked: endings, length, seats and exploits."""
    details: list[MeasuredChange]
    """The game's own measures."""
    gained: list[ProvenFault]
    lost: list[ProvenFault]
    kept: list[ProvenFault]

    @property
    def changes(self) -> list[MeasuredChange]:
        return self.headlines + self.details

    @property
    def faults(self) -> dict[str, list[Finding]]:
        """Those of the data, by fate. Each is known by its code and the piece at fault."""
        was, now = (
            {(each.code, each.subjects[:1]): each for each in version.faults}
            for version in (self.before, self.after)
        )
        return {
            "lost": [fault for name, fault in was.items() if name not in now],
            "gained": [fault for name, fault in now.items() if name not in was],
            "kept": [fault for name, fault in now.items() if name in was],
        }

    @property
    def findings(self) -> dict[str, list[Finding]]:
        """Those of play and then those of the data, by fate."""
        verdicts = {"lost": self.lost, "gained": self.gained, "kept": self.kept}
        return {
            fate: [*(verdict.finding for verdict in verdicts[fate]), *faults]
            for fate, faults in self.faults.items()
        }


class _Question(NamedTuple):
    figure: ComparedFigure
    bots: str
    before: Tally
    after: Tally


def compare_versions(before: Simulation, after: Simulation) -> Comparison:
    """`before` is the first version of a run, and `after` any other of the same run."""
    headlines = [
        _Question(figure, _either(old.series.title, new.series.title), old.tally, new.tally)
        for old, new in zip(before.results, after.results, strict=True)
        for figure in _headline_figures(old, new)
    ]
    bots = _either(titles(before.typical), titles(after.typical))
    totals = before.typical_total, after.typical_total
    details = [_Question(figure, bots, *totals) for figure in _own_figures(before, after)]
    earlier, later = judge(before), judge(after)
    was, now = ({verdict.fault for verdict in each} for each in (earlier, later))
    return Comparison(
        before,
        after,
        _answer(headlines),
        _answer(details),
        gained=[verdict for verdict in later if verdict.fault not in was],
        lost=[verdict for verdict in earlier if verdict.fault not in now],
        kept=[verdict for verdict in later if verdict.fault in was],
    )


def _answer(questions: list[_Question]) -> list[MeasuredChange]:
    # Headlines and details each get half of the error rate, so that a long list of cards does
    # not blunt the few figures that matter most.
    tests = 2 * len(questions)
    changes = (
        MeasuredChange(
            figure,
            bots,
            before.estimate(figure.key, figure.kind),
            after.estimate(figure.key, figure.kind),
            after.change(figure.key, figure.kind, tests),
        )
        for figure, bots, before, after in questions
    )
    return [change for change in changes if change.before or change.after]


def _headline_figures(old: SeriesResult, new: SeriesResult) -> Iterator[ComparedFigure]:
    series = new.series
    yield ComparedFigure(FINISHED, "games that finish")
    if series.tested_probes:
        yield from (
            ComparedFigure(undefeated(name), f"{name} avoids defeat") for name in series.probes
        )
        return
    yield ComparedFigure(ROUNDS, "mean rounds", "mean")
    for key, label in ((BY_CLOCK, "ended by the clock"), (TIED, "tied")):
        if old.tally[key].total or new.tally[key].total:
            yield ComparedFigure(key, label)
    seats = len(series.bots)
    if series.seats_are_comparable and seats == len(old.series.bots):
        for seat in range(seats if seats > 2 else 1):
            yield ComparedFigure(seat_won(seat), f"seat {seat + 1} wins")
    elif series.seats_are_comparable:
        yield ComparedFigure(
            FIRST_OVER_LAST, "the first seat's share of its and the last seat's wins"
        )
    if len(series.names) > 1:
        yield from (ComparedFigure(bot_won(name), f"{name} wins") for name in series.names)


def _own_figures(*versions: Simulation) -> list[ComparedFigure]:
    figures = {
        (measure.id, subject.id): (f"{subject.name}: {measure.label}", measure.kind)
        for version in versions
        for measure in version.rules.measures
        for subject in measure.subjects
    }
    return [ComparedFigure(key, label, kind) for key, (label, kind) in figures.items()]


def _either(before: str, after: str) -> str:
    return before if before == after else f"{before}, then {after}"
