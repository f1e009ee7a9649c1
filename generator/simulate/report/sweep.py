"""The report on a grid of versions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.core.words import counted, listed
from generator.simulate.aims import Shortfall
from generator.simulate.report.comparison import (
    change_charts,
    change_tables,
    faults_by_fate,
    length_charts,
    what_moved,
)
from generator.simulate.report.content import (
    Answer,
    Report,
    ReportCell,
    ReportTable,
    cell,
    extent,
)
from generator.simulate.report.sweep_charts import value_charts
from generator.simulate.report.verdict import aims_by_name
from generator.simulate.simulation import Simulation
from generator.simulate.statistics import median
from generator.simulate.sweep import Sweep, SweepEntry, SweepTrial
from generator.simulate.tally import FINISHED, seat_won
from generator.simulate.wording import name_of, number, titles

AS_IT_STANDS = "as it stands"


def sweep_report(sweep: Sweep) -> Report:
    ranking, retrial = sweep.ranking, sweep.retrial
    preface = (
        f"{counted(len(ranking.entries), 'combination')}, and the game as it stands: each played "
        f"{extent(ranking.baseline)}, with seats alternated. Ranges are 95% intervals."
    )
    if not ranking.baseline.results:
        return Report("Sweep", preface, [], [])
    aims = listed(aims_by_name(sweep.rounds).values())
    note = f"Shortfall adds up the percentage points by which these aims are missed: {aims}."
    rankings = [_table("Ranking", ranking, note)]
    if retrial:
        rankings.append(_table(f"On fresh seeds (seed {retrial.baseline.settings.seed})", retrial))
    faults = faults_by_fate(sweep.best.comparison)
    report = Report("Sweep", preface, [], [], rankings=rankings, lead=_advice(sweep), faults=faults)
    if (alternative := (retrial or ranking).alternative) is None:
        return report
    compared = alternative.comparison
    return replace(
        report,
        answers=[
            *_confirmation(sweep),
            what_moved(compared, f"What does {label(alternative)} change?"),
        ],
        tables=list(change_tables(compared, f", with {label(alternative)}")),
        histograms=list(length_charts(compared)),
        bar_charts=[*value_charts(ranking), *change_charts(compared)],
    )


def label(entry: SweepEntry) -> str:
    return ", ".join(re.sub("^([^=]*)=$", r"\1 unset", each) for each in entry.combination)


def _none_is_nearer(ranking: SweepTrial) -> bool:
    best = ranking.entries[0]
    is_nearer = best.shortfall.total < ranking.baseline_shortfall.total
    return not (best.changes_play and is_nearer) or best.breaks_the_game


def _advice(sweep: Sweep) -> Answer:
    question, ranking = "Which is best?", sweep.ranking
    if (rival := ranking.alternative) is None:
        return Answer(question, "Nothing that is played differs, so bots cannot choose.")
    grounds = [
        f"As it stands, the game {_in_words(ranking.baseline_shortfall)}.",
        f"The best alternative, {label(rival)}, {_in_words(rival.shortfall)}.",
    ]
    if rival.breaks_the_game:
        grounds.append("It has an error that the game as it stands does not.")
    if faults := rival.comparison.after.faults:
        grounds.append(f"`check` finds fault with its data: {listed(map(name_of, faults))}.")
    if not _none_is_nearer(ranking):
        if level := sum(each.standing == rival.standing for each in ranking.entries[1:]):
            tie = f"It ties with {counted(level, 'other')}; faults, stalls and seats broke the tie."
            grounds.append(tie)
        if sweep.confirmed or sweep.retrial is None:
            verdict = f"{'Change to' if sweep.confirmed else 'Perhaps'} {label(rival)}."
            return Answer(question, verdict, grounds)
        grounds.append("That may be luck: it was not confirmed. More games may tell.")
    kept = [each for each in ranking.entries if not each.changes_play]
    if len(kept) != 1:
        return Answer(question, "Keep the game as it stands.", grounds)
    values = (f"{value or 'no value'} for {key}" for key, value in kept[0].values.items())
    return Answer(question, f"Keep {listed(values)}.", grounds)


def _in_words(shortfall: Shortfall) -> str:
    if not shortfall.total:
        return "meets every aim that these games test"
    return f"falls {number(shortfall.total)} points short of the aims ({_parts(shortfall)})"


def _parts(shortfall: Shortfall) -> str:
    return ", ".join(f"{aim} {number(part)}" for aim, part in shortfall._asdict().items() if part)


def _confirmation(sweep: Sweep) -> Iterator[Answer]:
    question = "Does that hold on fresh seeds?"
    if sweep.retrial is None:
        yield Answer(question, "It was not confirmed: the sweep was stopped early.")
        return
    if _none_is_nearer(sweep.ranking) and (rival := sweep.retrial.alternative):
        now = sweep.retrial.baseline_shortfall
        holds = rival.breaks_the_game or rival.shortfall.total >= now.total
        verdict = "Yes." if holds else "No: the alternative did better, so this is not settled."
        both = (
            f"As it stands, the game {_in_words(now)}. {label(rival)} {_in_words(rival.shortfall)}."
        )
        yield Answer(question, verdict, [both])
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
    fates = {"mends": findings["lost"], "adds": findings["gained"]}
    return "; ".join(f"{fate} {listed(map(name_of, each))}" for fate, each in fates.items() if each)
