"""The report on two versions of a game."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from generator.core.findings import Finding
from generator.core.words import counted, listed
from generator.simulate.aims import Rounds
from generator.simulate.comparison import Comparison, MeasuredChange
from generator.simulate.report.content import (
    FATES,
    Answer,
    Bar,
    BarChart,
    Fate,
    Histogram,
    LengthBin,
    Report,
    ReportCell,
    ReportTable,
    cell,
    extent,
)
from generator.simulate.report.simulation import length_chart, longest
from generator.simulate.report.verdict import better_or_worse
from generator.simulate.verdict import plays_alike
from generator.simulate.wording import (
    games,
    interval,
    name_of,
    number,
    percent,
    points,
    sentence,
    signed,
)

WIDENED = "The ranges of changes are widened, so that all of them hold together 19 times in 20."


def comparison_report(comparison: Comparison, changed: str, rounds: Rounds | None = None) -> Report:
    answers = [what_moved(comparison, "What moved?"), *_findings(comparison)]
    report = Report(
        "Comparison",
        f"Before and after {changed}: both played {extent(comparison.after)}, with seats "
        "alternated. Ranges are 95% intervals.",
        answers,
        list(change_tables(comparison)),
        list(length_charts(comparison)),
        list(change_charts(comparison)),
        lead=better_or_worse(comparison, changed, rounds),
        faults=faults_by_fate(comparison),
    )
    if plays_alike(comparison.before, comparison.after):
        return replace(report, answers=(), tables=(), bar_charts=())
    return report


def faults_by_fate(comparison: Comparison) -> list[tuple[Fate, Finding]]:
    return [(FATES[fate], each) for fate, faults in comparison.faults.items() for each in faults]


def what_moved(comparison: Comparison, question: str) -> Answer:
    changes = comparison.changes
    moved = [change for change in changes if change.clear]
    if not moved:
        caveat = (
            f"None of {counted(len(changes), 'measure')} moved by more than luck could explain."
        )
        return Answer(question, "There is no clear change.", [caveat])
    verdict = f"{len(moved)} of {counted(len(changes), 'measure')} clearly moved."
    if len(moved) < len(changes):
        verdict += " The rest show no clear change."
    grounds = [f"{each.bots}: {_in_words(each)}" for each in comparison.headlines if each.clear]
    return Answer(question, verdict, [*grounds, *_largest_of_each_measure(comparison.details)])


def _largest_of_each_measure(details: Sequence[MeasuredChange]) -> Iterator[str]:
    """A line for every card would bury the rest, and the table has them all."""
    moved: dict[str, list[MeasuredChange]] = {}
    for change in details:
        if change.clear:
            measure, _ = change.figure.key
            moved.setdefault(measure, []).append(change)
    for changes in moved.values():
        largest = max(
            changes, key=lambda each: abs(each.difference.value if each.difference else 0)
        )
        others = len(changes) - 1
        more = f" {counted(others, 'other')} moved on this measure too." if others else ""
        yield sentence(_in_words(largest)) + more
    if moved:
        yield f"Lines that name no bots were played by {details[0].bots}."


def _in_words(change: MeasuredChange) -> str:
    level, step = _writers(change)
    before, after, difference = change.before, change.after, change.difference
    assert before and after and difference, "a clear change has both of its ends"
    was, now = level(before.value), level(after.value)
    span = f"slightly from {was}" if was == now else f"from {was} to {now}"
    evidence = f"{interval(difference, step)}, {games(difference.sample)}"
    return f"{change.figure.label}, {change.verdict} {span} ({evidence})."


def _writers(change: MeasuredChange) -> tuple[Callable[[float], str], Callable[[float], str]]:
    return (percent, points) if change.figure.kind == "rate" else (number, signed)


def _findings(comparison: Comparison) -> Iterator[Answer]:
    fates = {word: found for fate, word in FATES.items() if (found := comparison.findings[fate])}
    grounds = [sentence(f"{fate}: {listed(map(name_of, found))}") for fate, found in fates.items()]
    counts = listed(f"{len(found)} {fate}" for fate, found in fates.items())
    verdict = sentence(counts) if counts else "Neither version has any."
    yield Answer("Which findings are new or mended?", verdict, grounds)


def change_tables(comparison: Comparison, suffix: str = "") -> Iterator[ReportTable]:
    headings = ("", "Before", "After", "Change", "Verdict")
    if comparison.headlines:
        rows = [_row(change, change.bots) for change in comparison.headlines]
        yield ReportTable(f"The game as a whole{suffix}", headings, rows, WIDENED)
    if comparison.details:
        note = f"Played by {comparison.details[0].bots}."
        yield ReportTable(f"In detail{suffix}", headings, list(map(_row, comparison.details)), note)


def _row(change: MeasuredChange, detail: str = "") -> Sequence[ReportCell]:
    step, difference = _writers(change)[1], change.difference
    moved = (
        ReportCell(step(difference.value), interval(difference, step))
        if difference
        else ReportCell("–")
    )
    return (
        ReportCell(change.figure.label, detail),
        cell(change.before, change.figure.kind),
        cell(change.after, change.figure.kind),
        moved,
        ReportCell(change.verdict, strong=change.clear),
    )


def length_charts(comparison: Comparison) -> Iterator[Histogram]:
    most = longest(comparison.before, comparison.after)
    for before, after in zip(comparison.before.typical, comparison.after.typical, strict=True):
        pair = (
            length_chart(before, most, "Game length before"),
            length_chart(after, most, "Game length after"),
        )
        tallest = max(column.games for chart in pair for column in chart.columns)
        any_stalled = before.unfinished or after.unfinished
        for chart in pair:
            lacks_stalls = any_stalled and not chart.columns[-1].unfinished
            blank = [LengthBin("unfinished", 0, unfinished=True)] if lacks_stalls else []
            yield chart._replace(columns=[*chart.columns, *blank], tallest=tallest)


def change_charts(comparison: Comparison) -> Iterator[BarChart]:
    note = "After less before. Where the range crosses the dashed line there is no clear change."
    groups = {
        "Changes in the game": [(f"{c.bots}: {c.figure.label}", c) for c in comparison.headlines],
        "Changes in detail": [(c.figure.label, c) for c in comparison.details],
    }
    for title, changes in groups.items():
        bars = [
            Bar(label, change.difference)
            for label, change in changes
            if change.difference and change.figure.kind == "rate"
        ]
        if bars:
            yield BarChart(title, note, bars, guide=0, changes=True)
