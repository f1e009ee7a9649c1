"""Results as JSON. Seats count from 1, and nothing here depends on the clock or the machine."""

from collections.abc import Iterable, Sequence

from generator.simulate.aims import Shortfall
from generator.simulate.comparison import Comparison
from generator.simulate.faults import ProvenFault
from generator.simulate.report.answers import answers, endings
from generator.simulate.report.examples import ExampleGame
from generator.simulate.rules import Measure
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.statistics import as_json, median
from generator.simulate.sweep import Sweep, SweepEntry, SweepTrial
from generator.simulate.tally import (
    BY_CLOCK,
    FINISHED,
    ROUNDS,
    TIED,
    Tally,
    bot_won,
    seat_won,
    undefeated,
)

Json = dict[str, object]


def simulation_json(simulation: Simulation) -> Json:
    settings, measures = simulation.settings, simulation.rules.measures
    return {
        **_counts(simulation.total, simulation.rules.players),
        "seed": settings.seed,
        "max_rounds": settings.max_rounds,
        "interrupted": simulation.interrupted,
        "answers": [answer._asdict() for answer in answers(simulation)],
        "matchups": [_matchup(result, measures) for result in simulation.results],
        "measures": _measures(simulation.typical_total, measures),
    }


def findings_json(examples: Iterable[ExampleGame]) -> list[Json]:
    return [
        {**finding.as_json(), "record": each.path.as_posix(), "replay": each.command}
        for each in examples
        if (finding := each.cited_finding)
    ]


def comparison_json(comparison: Comparison) -> Json:
    return {
        "interrupted": comparison.after.interrupted,
        "before": simulation_json(comparison.before),
        "after": simulation_json(comparison.after),
        "changes": [change.as_json() for change in comparison.changes],
        **_faults(comparison),
    }


def sweep_json(sweep: Sweep) -> Json:
    return {
        "interrupted": sweep.retrial is None,
        "best": sweep.ranking.entries[0].values if sweep.ranking.baseline.results else None,
        "confirmed": sweep.confirmed,
        **_trial(sweep.ranking),
        "confirmation": sweep.retrial and _trial(sweep.retrial),
    }


def _counts(tally: Tally, players: int) -> Json:
    return {
        "games": tally.games,
        "finished": tally.finished,
        "wins": [tally[seat_won(seat)].total for seat in range(players)],
        "decisions": tally.decisions,
    }


def _matchup(result: SeriesResult, measures: Sequence[Measure]) -> Json:
    series, tally = result
    return {
        "bots": list(series.bots),
        "alternate_seats": series.alternates,
        "probes": list(series.probes),
        **_counts(tally, len(series.bots)),
        "endings": dict(endings(tally)),
        "finish_rate": as_json(tally[FINISHED].rate()),
        "clock_rate": as_json(tally[BY_CLOCK].rate()),
        "tie_rate": as_json(tally[TIED].rate()),
        "median_rounds": as_json(median(tally.lengths)),
        "mean_rounds": as_json(tally[ROUNDS].mean()),
        "seat_win_rates": list(map(as_json, result.seat_rates())),
        "by_bot": {
            name: {
                "wins": tally[bot_won(name)].total,
                "win_rate": as_json(tally[bot_won(name)].rate()),
                "undefeated_rate": as_json(tally[undefeated(name)].rate()),
            }
            for name in series.names
        },
        "measures": _measures(tally, measures),
    }


def _measures(tally: Tally, measures: Sequence[Measure]) -> Json:
    return {
        measure.id: {
            subject.id: as_json(tally.estimate((measure.id, subject.id), measure.kind))
            for subject in measure.subjects
        }
        for measure in measures
    }


def _trial(trial: SweepTrial) -> Json:
    return {
        "seed": trial.baseline.settings.seed,
        "baseline": _version(trial.baseline, trial.baseline_shortfall),
        "results": [_entry(rank, entry) for rank, entry in enumerate(trial.entries, 1)],
    }


def _entry(rank: int, entry: SweepEntry) -> Json:
    comparison = entry.comparison
    return {
        "rank": rank,
        "set": entry.values,
        **_version(comparison.after, entry.shortfall),
        "changes": [change.as_json() for change in comparison.changes],
        "findings_gained": _unsaved(comparison.gained),
        "findings_lost": _unsaved(comparison.lost),
        "findings_kept": _unsaved(comparison.kept),
        **_faults(comparison),
    }


def _faults(comparison: Comparison) -> Json:
    return {
        f"faults_{fate}": [fault.as_json() for fault in faults]
        for fate, faults in comparison.faults.items()
    }


def _version(simulation: Simulation, shortfall: Shortfall) -> Json:
    return {
        "shortfall": shortfall.total,
        "shortfall_parts": shortfall._asdict(),
        **_counts(simulation.total, simulation.rules.players),
        "matchups": [_matchup(result, simulation.rules.measures) for result in simulation.results],
    }


def _unsaved(verdicts: Iterable[ProvenFault]) -> list[Json]:
    return [verdict.finding.as_json() for verdict in verdicts]
