"""The faults that a simulation proves, each with a game that shows it.

A verdict needs the whole interval on the wrong side of its line, and that interval is widened for
the number of probes, match-ups, seats or abilities that were looked at. Its message quotes the
plain 95% interval, as the tables do.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.core.findings import Finding
from generator.core.words import counted, listed, slug
from generator.simulate.pieces import piece_faults
from generator.simulate.rules import Advice
from generator.simulate.series import Series
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import Ratio, beyond_luck
from generator.simulate.tally import (
    ENDLESS,
    FINISHED,
    OUT_OF_ROUNDS,
    TallyKey,
    bot_won,
    seat_won,
    undefeated,
)
from generator.simulate.wording import games, percent, rate_of

UNBEATABLE_SEEN = 0.9
UNBEATABLE_PROVED = 2 / 3
MOST_UNFINISHED = 0.05
SEAT_TOLERANCE = 0.1
"""Of a fair share: with two players, 45% to 55% is close enough however sure we are."""

_GENERAL_ADVICE = {
    "endless-turn": "Give one step of the loop a price, or allow it only once a turn.",
    "unbeatable-strategy": "Add a rule that punishes this, or one that ends the game anyway.",
    "unfinished-games": "Add a rule that forces an ending, or raise --max-rounds for a long game.",
    "seat-advantage": "Give the other seats something in return, and try it with `compare`.",
    "unused-ability": "Make it cheaper or stronger, or check that these bots know how to use it.",
    "overpowered-card": "Make it dearer or weaker, and try that with `compare`.",
    "useless-card": "Make it cheaper or stronger, or cut it.",
}


class ProvenFault(NamedTuple):
    finding: Finding
    series: Series
    example: int
    """The index of a game in that series that shows the fault."""

    @property
    def name(self) -> str:
        return "-".join((self.finding.code, *self.finding.subjects))

    @property
    def fault(self) -> str:
        """What two versions may share. Which seat shows an imbalance best is often luck."""
        return self.finding.code if self.finding.code == "seat-advantage" else self.name


def judge(simulation: Simulation) -> list[ProvenFault]:
    return [
        *endless_turns(simulation),
        *exploits(simulation),
        *ruling_plans(simulation),
        *stalls(simulation),
        *_uneven_seats(simulation),
        *_faulty_pieces(simulation),
    ]


def endless_turns(simulation: Simulation) -> Iterator[ProvenFault]:
    """One game is proof enough. Only the commonest loop is named: mend it, and the next shows."""
    loops = [
        (seen.total, key, result)
        for result in simulation.results
        for key, seen in sorted(result.tally.ratios.items())
        if key[0] == ENDLESS
    ]
    if loops:
        stopped, key, result = max(loops, key=lambda loop: loop[0])
        cards = key[1].splitlines()
        message = (
            f"a turn can go on for ever{f', through {listed(cards)}' if cards else ''}: it stopped "
            f"{stopped:,} of {games(result.tally.games)} of {result.series.title}"
        )
        yield _verdict("endless-turn", message, result, (key, True), *map(slug, cards))


def exploits(simulation: Simulation) -> Iterator[ProvenFault]:
    trials = [
        (result, name) for result in simulation.results for name in result.series.tested_probes
    ]
    judged = set()
    finishing = simulation.ordinary_total[FINISHED].rate()
    if finishing and finishing.high < 1 - UNBEATABLE_PROVED:
        return  # When games seldom end anyway, to avoid defeat is no feat.
    for result, name in trials:
        series, tally = result
        safe, event = tally[undefeated(name)], (undefeated(name), True)
        if series.opponents == ("random",):
            # To beat random play is no exploit, so against it only a stall counts.
            safe, event = tally[FINISHED].opposite(), (FINISHED, False)
        seen, proved = safe.rate(), safe.rate(len(trials))
        if name in judged or not (seen and proved):
            continue
        if seen.value >= UNBEATABLE_SEEN and proved.low > UNBEATABLE_PROVED:
            judged.add(name)
            message = (
                f"a player who {series.rules.bots[name].summary} can hardly be beaten: "
                f"{name} avoided defeat by {listed(series.opponents)} in {rate_of(seen)}"
            )
            yield _verdict("unbeatable-strategy", message, result, event, name)


def plan_trials(simulation: Simulation) -> dict[str, list[SeriesResult]]:
    """For each fixed plan that met `search`, all its games against other bots."""
    rivalries = [result for result in simulation.ordinary if result.series.is_fair_contest]
    trials = {
        name: [result for result in rivalries if name in result.series.names]
        for name, kind in simulation.rules.bots.items()
        if kind.plan
    }
    return {name: met for name, met in trials.items() if _against_search(met)}


def _against_search(results: list[SeriesResult]) -> SeriesResult | None:
    return next((result for result in results if "search" in result.series.names), None)


def ruling_plans(simulation: Simulation) -> Iterator[ProvenFault]:
    """A plan that beats every rival in two games of three, `search` among them."""
    trials = plan_trials(simulation)
    for name, results in trials.items():
        key = bot_won(name)
        wins_all = all(_routs(result, name, len(trials)) for result in results)
        if wins_all and (result := _against_search(results)):
            message = (
                f"the wish list {name} beats every other bot that it met: with "
                f"{result.series.title} it won {rate_of(result.tally[key].rate(), 'finished')}"
            )
            yield _verdict("unbeatable-strategy", message, result, (key, True), name)


def _routs(result: SeriesResult, name: str, tests: int) -> bool:
    """Judged by how seldom the others win, since a shared win would count for both sides."""
    series, tally = result
    for rival in set(series.names) - {name}:
        share = tally[bot_won(rival)].rate(tests)
        if not share or share.high * series.bots.count(rival) >= 1 - UNBEATABLE_PROVED:
            return False
    return True


def stalls(simulation: Simulation) -> Iterator[ProvenFault]:
    """One verdict at most: on ordinary play if that stalls, otherwise on the worst probe."""
    tests = len(simulation.results)
    stalled = [
        each for each in simulation.results if _is_too_common(each.tally[OUT_OF_ROUNDS], tests)
    ]
    if not stalled:
        return
    result = max(
        stalled,
        key=lambda each: (
            not each.series.probes,
            each.tally[OUT_OF_ROUNDS].total / each.tally.games,
        ),
    )
    series, tally = result
    fault = "a player can stop the game ending" if series.probes else "games fail to end"
    message = (
        f"{fault}: {series.title} was still going after {counted(series.max_rounds, 'round')} "
        f"in {rate_of(tally[OUT_OF_ROUNDS].rate())}"
    )
    yield _verdict("unfinished-games", message, result, (OUT_OF_ROUNDS, True))


def is_stalled(result: SeriesResult, tests: int) -> bool:
    return _is_too_common(result.tally[FINISHED].opposite(), tests)


def _is_too_common(unfinished: Ratio, tests: int) -> bool:
    share = unfinished.rate(tests)
    return share is not None and share.low > MOST_UNFINISHED


def uneven_seat(result: SeriesResult, tests: int) -> int | None:
    """The seat most clearly favoured or, if there is none, the one most clearly held back."""
    if not result.series.seats_are_comparable:
        return None
    fair = result.fair_share
    gaps = {
        seat: share.value - fair
        for seat, share in enumerate(result.seat_rates(tests))
        if share.excludes(fair)
        and beyond_luck(result.wins[seat], share.sample, fair, tests)
        and abs(share.value - fair) > SEAT_TOLERANCE * fair
    }
    return max(gaps, key=lambda seat: (gaps[seat] > 0, abs(gaps[seat])), default=None)


def _uneven_seats(simulation: Simulation) -> Iterator[ProvenFault]:
    judged = set()
    for result in simulation.ordinary:
        seat = uneven_seat(result, simulation.seat_tests)
        if seat is not None and seat not in judged:
            judged.add(seat)
            share = result.seat_rates()[seat]
            favoured = share.value > result.fair_share
            message = (
                f"seat {seat + 1} is {'favoured' if favoured else 'at a disadvantage'}: with "
                f"{result.series.title} it won {rate_of(share, 'finished')}, where a fair share "
                f"is {percent(result.fair_share)}"
            )
            event = seat_won(seat), favoured
            yield _verdict("seat-advantage", message, result, event, f"seat-{seat + 1}")


def _faulty_pieces(simulation: Simulation) -> Iterator[ProvenFault]:
    for code, message, subject, event, results in piece_faults(simulation):
        result = next((each for each in results if event in each.tally.examples), results[0])
        verdict = _verdict(code, message, result, event, subject.id)
        yield verdict._replace(finding=replace(verdict.finding, place=subject.place))


def _verdict(
    code: str, message: str, result: SeriesResult, event: tuple[TallyKey, bool], *subjects: str
) -> ProvenFault:
    advice = result.series.rules.advice.get(code, Advice(_GENERAL_ADVICE[code]))
    finding = Finding("warning", code, message, advice.hint, advice.place, subjects)
    return ProvenFault(finding, result.series, result.tally.examples.get(event, 0))
