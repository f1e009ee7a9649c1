"""The report on recorded games, each beside bots' games of the version that it was played under."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.core.findings import Finding, Findings
from generator.core.words import counted
from generator.load.records import GameRecord
from generator.simulate.play import PlayedGame
from generator.simulate.replay import Replayed
from generator.simulate.report.content import (
    Answer,
    Histogram,
    Report,
    ReportCell,
    ReportTable,
    cell,
    extent,
)
from generator.simulate.report.simulation import length_chart, longest
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import median, percentile
from generator.simulate.tally import ROUNDS, TIED, Tally, observe, seat_won
from generator.simulate.wording import games, number, sentence, titles


class RecordedGame(NamedTuple):
    record: GameRecord
    replayed: Replayed


class Playtest(NamedTuple):
    """The games of one version."""

    version: str
    recorded: Sequence[RecordedGame]
    bots: Simulation

    @property
    def tally(self) -> Tally:
        """Of the games that were recorded to their end."""
        seats = ("",) * self.bots.rules.players
        ends = (
            each.position for _, each in self.recorded if each.position.outcome and not each.fault
        )
        return Tally.of([observe(0, PlayedGame(seats, state, 0)) for state in ends])


def playtest_report(playtests: Sequence[Playtest], warnings: Sequence[Finding] = ()) -> Report:
    recorded = [game for each in playtests for game in each.recorded]
    tables = [
        _games(playtests),
        _notes(recorded),
        *(t for each in playtests for t in _beside(each)),
    ]
    illegal = filter(None, (each.replayed.fault for each in recorded))
    faults = Findings([*illegal, *warnings, *(f for each in playtests for f in each.bots.faults)])
    lead, *others = (_length(each, named=len(playtests) > 1) for each in playtests)
    return Report(
        "Recorded games",
        f"{counted(len(recorded), 'recorded game')}. Beside each version, bots played "
        f"{extent(playtests[0].bots)}. Ranges are 95% intervals: a few games prove little.",
        others,
        [],
        [chart for each in playtests for chart in _length_charts(each)],
        rankings=[table for table in tables if table.rows],
        lead=lead,
        caution="Bots can show that a rule is broken. Only people can say that a game is fun.",
        faults=[("", fault) for fault in faults],
    )


def _length(playtest: Playtest, named: bool) -> Answer:
    where = f", in {playtest.version}" if named else ""
    question = f"Do these games run as the bots' do{where}?"
    ours, theirs = playtest.tally.lengths, playtest.bots.typical_total.lengths
    if not (ours and theirs):
        return Answer(question, f"No {'bot' if ours else 'recorded'} game reached its end.")
    middle, (short, long) = percentile(ours, 0.5), (percentile(theirs, at) for at in (0.1, 0.9))
    way = "shorter" if middle < short else "longer" if middle > long else "about as long"
    grounds = [
        f"The median of {games(ours.total(), 'finished')} is {counted(number(middle), 'round')}.",
        f"With {titles(playtest.bots.typical)}, at least 8 in 10 took "
        f"{number(short)} to {counted(number(long), 'round')}.",
    ]
    return Answer(question, f"They are {way}.", grounds)


def _games(playtests: Sequence[Playtest]) -> ReportTable:
    rows = [
        (
            ReportCell(record.name, playtest.version),
            ReportCell(str(replayed.position.round)),
            ReportCell(replayed.result, ", ".join(record.players), strong=bool(replayed.fault)),
        )
        for playtest in playtests
        for record, replayed in playtest.recorded
    ]
    return ReportTable("The games", ("Record", "Rounds", "Result"), rows)


def _notes(recorded: Sequence[RecordedGame]) -> ReportTable:
    rows = []
    for record, replayed in recorded:
        for text, place in record.notes:
            step = replayed.step_before(place)
            moment = ReportCell(step.words, f"seat {step.seat + 1}") if step else ReportCell("–")
            rows.append((ReportCell(record.name, f"line {place.line}"), moment, ReportCell(text)))
    return ReportTable("Notes", ("Record", "After", "Note"), rows)


def _beside(playtest: Playtest) -> Iterator[ReportTable]:
    rules, sides = playtest.bots.rules, (playtest.tally, playtest.bots.typical_total)
    if not sides[0].games:
        return
    rows = [
        (ReportCell("Median rounds"), *(cell(median(each.lengths), "mean") for each in sides)),
        (ReportCell("Mean rounds"), *(cell(each[ROUNDS].mean(), "mean") for each in sides)),
        (ReportCell("Tied"), *(cell(each[TIED].rate()) for each in sides)),
    ]
    for seat in range(rules.players):
        wins = (cell(each[seat_won(seat)].rate()) for each in sides)
        rows.append((ReportCell(f"Seat {seat + 1} wins"), *wins))
    headings = ("", "Recorded", titles(playtest.bots.typical))
    yield ReportTable("Length and seats", headings, rows, playtest.version)
    for measure in rules.measures:
        keys = {subject.name: (measure.id, subject.id) for subject in measure.subjects}
        if any(key in sides[0].ratios for key in keys.values()):
            rows = [
                (
                    ReportCell(name),
                    *(cell(s.estimate(key, measure.kind), measure.kind) for s in sides),
                )
                for name, key in keys.items()
            ]
            yield ReportTable(sentence(measure.label)[:-1], headings, rows, playtest.version)


def _length_charts(playtest: Playtest) -> Iterator[Histogram]:
    ours, bots = playtest.tally, playtest.bots
    if ours.games and bots.typical:
        most = max(longest(bots), *ours.lengths)
        chart = length_chart(SeriesResult(bots.typical[0].series, ours), most, "Recorded games")
        yield chart._replace(note=f"{playtest.version}: rounds in {games(ours.games)}")
        yield length_chart(bots.typical[0], most, "Bots' games")
