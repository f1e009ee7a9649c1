"""Which of a game's pieces a simulation proves too strong, or not worth using."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.simulate.rules import Measure, Subject
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.tally import TallyKey, pooled
from generator.simulate.wording import percent, rate_of, titles

LEAST_USE = 0.1
OVERPOWERED_ODDS = 2.5
"""Times a fair share's odds of winning: 71% with two players, and 56% with three."""
USELESS_ODDS = 2 / 3
"""Likewise: 40% with two players, and 25% with three."""


class PieceFault(NamedTuple):
    code: str
    message: str
    subject: Subject
    event: tuple[TallyKey, bool]
    """What a game that shows it did, or did not do."""
    results: list[SeriesResult]


def piece_faults(simulation: Simulation) -> Iterator[PieceFault]:
    """At most one for each piece."""
    faults = [*_unused(simulation)]
    for measure in simulation.rules.measures:
        if measure.judges == "effect":
            faults += _idle(simulation, measure)
        elif measure.judges == "strength":
            faults += _lopsided(simulation, measure)
    judged = set()
    for fault in faults:
        if fault.subject not in judged:
            judged.add(fault.subject)
            yield fault


def _unused(simulation: Simulation) -> Iterator[PieceFault]:
    abilities, total = simulation.abilities, simulation.ordinary_total
    for key, subject in abilities.items():
        proved = total[key].rate(len(abilities))
        if proved and proved.high < LEAST_USE:
            message = (
                f"{subject.name} is hardly ever used: in {rate_of(total[key].rate())} "
                f"with {titles(simulation.ordinary)}"
            )
            yield PieceFault("unused-ability", message, subject, (key, False), simulation.ordinary)


def _idle(simulation: Simulation, measure: Measure) -> Iterator[PieceFault]:
    total = simulation.ordinary_total
    for subject in measure.subjects:
        key = measure.id, subject.id
        proved = total[key].rate(len(measure.subjects))
        if proved and proved.high < LEAST_USE:
            message = (
                f"{subject.name} hardly ever does anything: its text had an effect in "
                f"{total[key].total:,} of {total[key].count:,} plays"
            )
            yield PieceFault("useless-card", message, subject, (key, False), simulation.ordinary)


def _lopsided(simulation: Simulation, measure: Measure) -> Iterator[PieceFault]:
    """Only games between like bots count: a better player's habits would pass for better cards."""
    results = [each for each in simulation.ordinary if len(each.series.names) == 1]
    total, seats = pooled(each.tally for each in results), simulation.rules.players
    most, least = (odds / (odds + seats - 1) for odds in (OVERPOWERED_ODDS, USELESS_ODDS))
    abilities = set(simulation.abilities.values())
    for subject in measure.subjects:
        key = measure.id, subject.id
        # A high trump, or a card that is only points, is meant to go with winning.
        if subject not in abilities or not (proved := total[key].rate(len(abilities))):
            continue
        grounds = (
            f"whoever used it most won {rate_of(total[key].rate())} with {titles(results)}, "
            f"where a fair share is {percent(1 / seats)}"
        )
        if proved.low > most:
            message = f"{subject.name} looks too strong: {grounds}"
            yield PieceFault("overpowered-card", message, subject, (key, True), results)
        elif proved.high < least:
            message = f"{subject.name} looks not worth playing: {grounds}"
            yield PieceFault("useless-card", message, subject, (key, False), results)
