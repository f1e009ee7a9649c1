"""Each value of a sweep, charted against its results."""

import re
from collections.abc import Iterator
from math import inf

from generator.core.words import listed
from generator.simulate.report.content import Bar, BarChart
from generator.simulate.rules import MeasureKind
from generator.simulate.statistics import Estimate, median
from generator.simulate.sweep import SweepTrial
from generator.simulate.tally import FINISHED, seat_won
from generator.simulate.wording import titles


def value_charts(ranking: SweepTrial) -> Iterator[BarChart]:
    """Each key's values, with the other keys at their best."""
    best = ranking.entries[0].values
    for key in best:
        along = [each for each in ranking.entries if _differ_only_in(key, each.values, best)]
        along.sort(key=lambda each: _by_size(each.values[key]))
        if len(along) == 1:
            continue
        others = listed(f"{other}={value}" for other, value in best.items() if other != key)
        note = f"By {key}{f', with {others}' if others else ''}."
        names = [
            (each.values[key] or "unset") + ("" if each.changes_play else " (as it stands)")
            for each in along
        ]
        totals = (each.shortfall.total for each in along)
        gaps = [Estimate(gap, gap, gap, ranking.baseline.total.games) for gap in totals]
        yield BarChart("Shortfall", f"{note} Less is better.", list(map(Bar, names, gaps)), "mean")
        tallies = [each.comparison.after.typical[0].tally for each in along]
        note += f" Played by {titles(ranking.baseline.typical[:1])}."
        figures: list[tuple[str, MeasureKind, list[Estimate | None]]] = [
            ("Games that finish", "rate", [tally[FINISHED].rate() for tally in tallies]),
            ("Median rounds", "mean", [median(tally.lengths) for tally in tallies]),
            ("Seat 1 wins", "rate", [tally[seat_won(0)].rate() for tally in tallies]),
        ]
        for title, kind, estimates in figures:
            if bars := [Bar(name, e) for name, e in zip(names, estimates, strict=True) if e]:
                yield BarChart(title, note, bars, kind)


def _differ_only_in(key: str, values: dict[str, str], best: dict[str, str]) -> bool:
    return key in values and values | {key: best[key]} == best


def _by_size(value: str) -> tuple[float, str]:
    return (float(value), "") if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", value) else (inf, value)
