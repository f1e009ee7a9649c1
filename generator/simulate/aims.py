"""The measure that a sweep ranks by: how many percentage points a game falls short of its aims."""

import re
from collections.abc import Callable, Mapping
from statistics import fmean
from typing import NamedTuple

from generator.core.findings import BadValue
from generator.simulate.faults import MOST_UNFINISHED, SEAT_TOLERANCE
from generator.simulate.pieces import SoundRange, is_fair_test, sound_ranges
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import percentile
from generator.simulate.tally import (
    BY_CLOCK,
    FINISHED,
    FIRST_OVER_LAST,
    ROUNDS,
    TallyKey,
    seat_won,
    undefeated,
)

MOST_BY_CLOCK = 0.5
MOST_UNDEFEATED = 0.35


class Rounds(NamedTuple):
    """The median length that the designer wants."""

    fewest: int
    most: int


def parse_rounds(text: str) -> Rounds:
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[-–,:]|to)\s*([0-9]{1,6})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise BadValue(f"{text!r} is not a range of rounds", "Write the fewest first: 15-40.")
    return Rounds(int(match[1]), int(match[2]))


class Shortfall(NamedTuple):
    """Each part is in percentage points, and is 0 once its aim is met."""

    unfinished: float
    clock: float
    seats: float
    exploits: float
    abilities: float
    length: float

    @property
    def total(self) -> float:
        return round(sum(self), 1)


def shortfall(simulation: Simulation, rounds: Rounds | None = None) -> Shortfall:
    safeties = [
        max(safe.value - MOST_UNDEFEATED, 0)
        for result in simulation.results
        for name in result.series.tested_probes
        if (safe := result.tally[undefeated(name)].rate())
    ]
    parts = (
        _by_games(simulation, lambda result: _unfinished(result) - MOST_UNFINISHED),
        _by_games(simulation, lambda result: _by_clock(result) - MOST_BY_CLOCK),
        _by_games(simulation, lambda result: _seat_gap(result, SEAT_TOLERANCE)),
        fmean(safeties or [0]),
        _by_games(simulation, lambda result: _unsoundness(result, sound_ranges(simulation))),
        _by_games(simulation, lambda result: _off_length(result, rounds)),
    )
    return Shortfall(*(round(100.0 * part, 1) for part in parts))


def aim_behind(key: TallyKey, simulation: Simulation) -> str | None:
    """The part of a shortfall that a measure feeds."""
    aims = {
        FINISHED: "unfinished",
        BY_CLOCK: "clock",
        ROUNDS: "length",
        FIRST_OVER_LAST: "seats",
        **{seat_won(seat): "seats" for seat in range(simulation.rules.players)},
        **{undefeated(name): "exploits" for name in simulation.rules.bots},
        **dict.fromkeys(sound_ranges(simulation), "abilities"),
    }
    return aims.get(key)


def tie_break(simulation: Simulation) -> tuple[int, float]:
    """Of versions that fall equally short, sound data wins, then fewer stalls and fairer seats."""
    blemish = _by_games(simulation, lambda result: _unfinished(result) + _seat_gap(result, 0))
    return len(simulation.faults), blemish


def _by_games(simulation: Simulation, excess: Callable[[SeriesResult], float]) -> float:
    """Each match-up is judged alone, so that one bot's bias cannot cancel another's."""
    results = simulation.typical
    games = sum(result.tally.games for result in results)
    return sum(max(excess(result), 0) * result.tally.games for result in results) / max(games, 1)


def _unfinished(result: SeriesResult) -> float:
    return result.unfinished / result.tally.games


def _by_clock(result: SeriesResult) -> float:
    return result.tally[BY_CLOCK].total / max(result.tally.finished, 1)


def _seat_gap(result: SeriesResult, tolerance: float) -> float:
    fair, shares = result.fair_share, result.seat_rates()
    return max((abs(share.value - fair) - tolerance * fair for share in shares), default=0)


def _unsoundness(result: SeriesResult, ranges: Mapping[TallyKey, SoundRange]) -> float:
    return sum(
        max(sound.least - share.value, share.value - sound.most, 0)
        for key, sound in ranges.items()
        if is_fair_test(result, sound) and (share := result.tally[key].rate())
    )


def _off_length(result: SeriesResult, rounds: Rounds | None) -> float:
    if rounds is None or not result.tally.lengths:
        return 0
    median = percentile(result.tally.lengths, 0.5)
    return min(max(1 - median / rounds.fewest, median / rounds.most - 1), 1)
