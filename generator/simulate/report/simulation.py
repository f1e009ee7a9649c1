"""The report on one version of a game."""

from collections import Counter
from collections.abc import Iterator

from generator.simulate.report.answers import answers, by_question
from generator.simulate.report.content import (
    Bar,
    BarChart,
    Histogram,
    LengthBin,
    Report,
    ReportCell,
    ReportTable,
    cell,
    extent,
)
from generator.simulate.report.verdict import worst_problem
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import median
from generator.simulate.tally import BY_CLOCK, FINISHED, TIED, bot_won, seat_won, undefeated
from generator.simulate.wording import games, percent, sentence, titles

MOST_COLUMNS = 25
COLUMN_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200)


def simulation_report(simulation: Simulation) -> Report:
    tables = (_matchups(simulation), _seats(simulation), _bots(simulation), *_own(simulation))
    return Report(
        "Simulation",
        f"{extent(simulation)}. Ranges are 95% intervals.",
        answers(simulation),
        [table for table in tables if table.rows],
        [length_chart(result, longest(simulation)) for result in simulation.typical],
        [*_seat_charts(simulation), *_own_charts(simulation)],
        lead=worst_problem(simulation) if simulation.results else None,
        faults=[("", fault) for fault in simulation.faults],
    )


def _matchups(simulation: Simulation) -> ReportTable:
    total = simulation.total
    rates = {"By the clock": BY_CLOCK, "Tied": TIED}
    rates = {heading: key for heading, key in rates.items() if total[key].total}
    rows = [
        (
            ReportCell(series.title, "seats alternate" if series.is_fair_contest else ""),
            cell(tally[FINISHED].rate()),
            cell(median(tally.lengths), "mean"),
            *(cell(tally[key].rate()) for key in rates.values()),
        )
        for series, tally in simulation.results
    ]
    return ReportTable("Endings", ("Bots", "Finished", "Median rounds", *rates), rows)


def _seats(simulation: Simulation) -> ReportTable:
    results = [result for result in simulation.typical if result.tally.finished]
    rows = [
        (
            ReportCell(f"Seat {seat + 1}"),
            *(cell(tally[seat_won(seat)].rate()) for _, tally in results),
        )
        for seat in range(simulation.rules.players if results else 0)
    ]
    headings = ("", *(result.series.title for result in results))
    return ReportTable(
        "Wins by seat", headings, rows, "Of finished games. A shared win counts for each."
    )


def _bots(simulation: Simulation) -> ReportTable:
    rows = [
        (
            ReportCell(name, f"in {series.title}"),
            cell(tally[bot_won(name)].rate()),
            cell(tally[undefeated(name)].rate()),
        )
        for series, tally in simulation.results
        if len(series.names) > 1
        for name in series.tested_probes or series.names
    ]
    return ReportTable(
        "Wins by bot", ("Bot", "Won, of finished games", "Not defeated, of all"), rows
    )


def _own(simulation: Simulation) -> Iterator[ReportTable]:
    total = simulation.typical_total
    for question, measures in by_question(simulation.rules.measures if total.games else ()).items():
        names = {subject.id: subject.name for each in measures for subject in each.subjects}
        rows = [
            (
                ReportCell(name),
                *(cell(total.estimate((m.id, subject), m.kind), m.kind) for m in measures),
            )
            for subject, name in names.items()
        ]
        headings = ("", *(sentence(measure.label)[:-1] for measure in measures))
        yield ReportTable(question, headings, rows, f"Played by {titles(simulation.typical)}.")


def longest(*simulations: Simulation) -> int:
    """Charts of length share one scale, so that the eye can compare them."""
    return max((max(each.typical_total.lengths, default=1) for each in simulations), default=1)


def length_chart(result: SeriesResult, most_rounds: int, title: str = "Game length") -> Histogram:
    width = next((each for each in COLUMN_WIDTHS if each * MOST_COLUMNS >= most_rounds), 500)
    binned = Counter[int]()
    for rounds, count in result.tally.lengths.items():
        binned[max(rounds - 1, 0) // width] += count
    columns = [
        LengthBin("–".join(dict.fromkeys((str(start + 1), str(start + width)))), binned[index])
        for index, start in enumerate(range(0, most_rounds, width))
    ]
    if result.unfinished:
        columns.append(LengthBin("unfinished", result.unfinished, unfinished=True))
    return Histogram(
        title, f"{result.series.title}: rounds in {games(result.tally.games)}", columns
    )


def _seat_charts(simulation: Simulation) -> Iterator[BarChart]:
    for result in simulation.typical:
        if rates := result.seat_rates():
            note = (
                f"{result.series.title}: {games(result.tally.finished, 'finished')}. "
                f"The dashed line is a fair share, {percent(result.fair_share)}."
            )
            bars = [Bar(f"Seat {seat}", rate) for seat, rate in enumerate(rates, 1)]
            yield BarChart("Wins by seat", note, bars, guide=result.fair_share)


def _own_charts(simulation: Simulation) -> Iterator[BarChart]:
    total = simulation.typical_total
    for measure in simulation.rules.measures:
        bars = [
            Bar(subject.name, estimate)
            for subject in measure.subjects
            if (estimate := total.estimate((measure.id, subject.id), measure.kind))
        ]
        if bars:
            note = f"{measure.question} Played by {titles(simulation.typical)}."
            yield BarChart(sentence(measure.label)[:-1], note, bars, measure.kind)
