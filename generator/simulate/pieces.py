"""Which of a game's pieces a simulation proves too strong, or not worth using."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.simulate.rules import Subject
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import Ratio
from generator.simulate.tally import TallyKey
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


class SoundRange(NamedTuple):
    """Where one rate of one piece ought to lie."""

    subject: Subject
    asks: Literal["use", "effect", "strength"]
    least: float
    most: float = 1


def sound_ranges(simulation: Simulation) -> dict[TallyKey, SoundRange]:
    """Only abilities have them: a high trump, or a card of points, is meant to go with winning."""
    ranges = {key: SoundRange(card, "use", LEAST_USE) for key, card in simulation.abilities.items()}
    abilities, rivals = set(simulation.abilities.values()), simulation.rules.players - 1
    wins = [odds / (odds + rivals) for odds in (USELESS_ODDS, OVERPOWERED_ODDS)]
    for measure in simulation.rules.measures:
        for card in measure.subjects:
            if measure.judges and card in abilities:
                limits = wins if measure.judges == "strength" else [LEAST_USE]
                ranges[measure.id, card.id] = SoundRange(card, measure.judges, *limits)
    return ranges


def is_fair_test(result: SeriesResult, sound: SoundRange) -> bool:
    """Between unlike bots, the better player's habits would pass for better cards."""
    return not result.series.probes and (sound.asks != "strength" or len(result.series.names) == 1)


def piece_faults(simulation: Simulation) -> Iterator[PieceFault]:
    """At most one for each piece."""
    ranges, blamed = sound_ranges(simulation), set()
    tests = Counter(sound.asks for sound in ranges.values())
    for key, sound in ranges.items():
        results = [each for each in simulation.results if is_fair_test(each, sound)]
        seen = sum((each.tally[key] for each in results), Ratio())
        proved = seen.rate(tests[sound.asks])
        if not proved or sound.subject in blamed:
            continue
        if (is_high := proved.low > sound.most) or proved.high < sound.least:
            blamed.add(sound.subject)
            code, fault = _described(sound, is_high, seen, results)
            message = f"{sound.subject.name} {fault}"
            yield PieceFault(code, message, sound.subject, (key, is_high), results)


def _described(
    sound: SoundRange, is_high: bool, seen: Ratio, results: list[SeriesResult]
) -> tuple[str, str]:
    share = f"{rate_of(seen.rate())} with {titles(results)}"
    if sound.asks == "use":
        return "unused-ability", f"is hardly ever used: in {share}"
    if sound.asks == "effect":
        return "useless-card", f"hardly ever does anything: when played, it worked in {share}"
    fair = percent(1 / len(results[0].series.bots))
    grounds = f"whoever used it most won {share}, where a fair share is {fair}"
    if is_high:
        return "overpowered-card", f"looks too strong: {grounds}"
    return "useless-card", f"looks not worth playing: {grounds}"
