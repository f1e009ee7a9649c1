"""The report on a grid of versions."""

import re
from collections.abc import Iterator, Sequence

from generator.core.words import counted, listed
from generator.simulate.aims import MOST_BY_CLOCK, MOST_UNDEFEATED, Rounds, Shortfall
from generator.simulate.faults import LEAST_USE, MOST_UNFINISHED, SEAT_TOLERANCE
from generator.simulate.report.comparison import (
    change_charts,
    change_tables,
    length_charts,
    what_moved,
)
from generator.simulate.report.content import Answer, Report, ReportCell, ReportTable, cell, extent
from generator.simulate.simulation import Simulation
from generator.simulate.statistics import median
from generator.simulate.sweep import Sweep, SweepEntry, SweepTrial
from generator.simulate.tally import FINISHED, seat_won
from generator.simulate.wording import name_of, number, percent, titles

AS_IT_STANDS = "as it stands"


def sweep_report(sweep: Sweep) -> Report:
    ranking, retrial = sweep.ranking, sweep.retrial
    preface = (
        f"{counted(len(ranking.entries), 'combination')}, and the game as it stands: each played "
        f"{extent(ranking.baseline)}, with seats alternated. Ranges are 95% intervals."
    )
    if not ranking.baseline.results:
        return Report("Sweep", preface, [], [])
    best = sweep.best.comparison
    rankings = [_table("Ranking", ranking, aims_in_words(sweep.rounds))]
    if retrial:
        rankings.append(_table(f"On fresh seeds (seed {retrial.baseline.settings.seed})", retrial))
    return Report(
        "Sweep",
        preface,
        [_best(ranking), *_confirmation(sweep), what_moved(best, "What does it change?")],
        list(change_tables(best, ", with the best")),
        list(length_charts(best)),
        list(change_charts(best)),
        rankings,
    )


def aims_in_words(rounds: Rounds | None) -> str:
    aims = [
        f"{percent(1 - MOST_UNFINISHED)} of games finish",
        f"the clock ends at most {percent(MOST_BY_CLOCK)} of those",
        f"no seat strays by more than {percent(SEAT_TOLERANCE)} of its fair share",
        f"probes avoid defeat in at most {percent(MOST_UNDEFEATED)} of games",
        f"every ability is used in {percent(LEAST_USE)}",
    ]
    if rounds:
        aims.append(f"the median is {rounds.fewest} to {rounds.most} rounds")
    return (
        f"Shortfall adds up the percentage points by which these aims are missed: {listed(aims)}."
    )


def label(entry: SweepEntry) -> str:
    return ", ".join(re.sub("^([^=]*)=$", r"\1 unset", each) for each in entry.combination)


def _best(ranking: SweepTrial) -> Answer:
    best, now = ranking.entries[0], ranking.baseline_shortfall
    grounds = [f"It {_in_words(best.shortfall)}. As it stands, the game {_in_words(now)}."]
    if level := sum(each.standing == best.standing for each in ranking.entries[1:]):
        grounds.append(
            f"It ties with {counted(level, 'other')}; faults, stalls and seats broke the tie."
        )
    if faults := best.comparison.after.faults:
        grounds.append(f"`check` still finds fault with its data: {listed(map(name_of, faults))}.")
    caveat = ""
    if best.breaks_the_game:
        caveat = ", but it has an error that the game as it stands does not"
    elif best.shortfall.total >= now.total:
        caveat = ", but it is no better than the game as it stands"
    return Answer("Which combination is best?", f"{label(best)}{caveat}.", grounds)


def _in_words(shortfall: Shortfall) -> str:
    if not shortfall.total:
        return "meets every aim that these games test"
    return f"falls {number(shortfall.total)} points short of the aims below ({_parts(shortfall)})"


def _parts(shortfall: Shortfall) -> str:
    return ", ".join(f"{aim} {number(part)}" for aim, part in shortfall._asdict().items() if part)


def _confirmation(sweep: Sweep) -> Iterator[Answer]:
    question = "Does that hold on fresh seeds?"
    if sweep.retrial is None:
        yield Answer(question, "It was not confirmed: the sweep was stopped early.")
        return
    best, *others = sweep.retrial.entries
    now = sweep.retrial.baseline_shortfall
    grounds = [f"It {_in_words(best.shortfall)}. As it stands, the game {_in_words(now)}."]
    grounds += [f"The runner-up, {label(each)}, {_in_words(each.shortfall)}." for each in others]
    verdict = "It is not confirmed as clearly better than the game as it stands."
    if sweep.confirmed:
        verdict = "Yes: it is confirmed as better than the game as it stands."
    if any(each.standing < best.standing for each in others):
        verdict += " The runner-up did better this time, so their order is not settled."
    yield Answer(question, verdict, grounds)


def _table(title: str, trial: SweepTrial, note: str = "") -> ReportTable:
    rows = [
        _row(
            ReportCell(f"{rank}. {label(entry)}", _findings(entry)),
            entry.shortfall,
            entry.comparison.after,
        )
        for rank, entry in enumerate(trial.entries, 1)
    ]
    rows.append(_row(ReportCell(AS_IT_STANDS), trial.baseline_shortfall, trial.baseline))
    headings = ("", "Shortfall", "Finished", "Median rounds", "Seat 1 wins")
    played = f"The figures are for {titles(trial.baseline.typical[:1])}"
    played += ", but shortfall counts every match-up." if trial.baseline.results[1:] else "."
    return ReportTable(title, headings, rows, f"{played} {note}".strip())


def _row(name: ReportCell, shortfall: Shortfall, simulation: Simulation) -> Sequence[ReportCell]:
    tally = simulation.typical[0].tally
    return (
        name,
        ReportCell(number(shortfall.total), _parts(shortfall), strong=True),
        cell(tally[FINISHED].rate()),
        cell(median(tally.lengths), "mean"),
        cell(tally[seat_won(0)].rate()),
    )


def _findings(entry: SweepEntry) -> str:
    findings = entry.comparison.findings
    fates = {"loses": findings["lost"], "gains": findings["gained"]}
    return "; ".join(f"{fate} {listed(map(name_of, each))}" for fate, each in fates.items() if each)
