"""Shares games out in batches, and adds up what comes back.

A game depends only on its seed, and a tally only on which games it holds. So batches are sized by
the clock, to keep every core busy and progress smooth, without touching the result.
"""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from math import ceil
from time import perf_counter
from typing import NamedTuple

from generator.core.progress import Progress
from generator.simulate.play import play_game
from generator.simulate.rules import GameRules
from generator.simulate.series import RunSettings, Series, plan
from generator.simulate.simulation import SeriesResult, Simulation
from generator.simulate.tally import Tally, observe
from generator.simulate.workers import IN_PROCESS, Workers

BATCH_SECONDS = 0.25
LARGEST_BATCH = 500


class PlayedBatch(NamedTuple):
    tallies: tuple[Tally, ...]
    """One for each version."""
    seconds: float


def play_batch(versions: Sequence[Series], indices: range) -> PlayedBatch:
    started = perf_counter()
    first, *rest = ([observe(i, play_game(series, i)) for i in indices] for series in versions)
    tallies = (Tally.of(first), *(Tally.of(games, before=first) for games in rest))
    return PlayedBatch(tallies, perf_counter() - started)


@dataclass(slots=True)
class _Job:
    """One match-up, in every version."""

    versions: tuple[Series, ...]
    tallies: tuple[Tally, ...]
    issued: int = 0
    batch_size: int = 1

    @property
    def games(self) -> int:
        return self.versions[0].games

    def next_batch(self, capacity: int) -> range:
        fair_part = ceil((self.games - self.issued) / capacity)
        start, self.issued = self.issued, self.issued + min(self.batch_size, fair_part)
        return range(start, self.issued)

    def add(self, batch: PlayedBatch) -> None:
        # One assignment, so that Ctrl-C never leaves a batch half counted.
        self.tallies = tuple(map(Tally.__add__, self.tallies, batch.tallies))
        games = batch.tallies[0].games
        fitting = int(games * BATCH_SECONDS / max(batch.seconds, 1e-6))
        self.batch_size = max(1, min(fitting, 4 * games, LARGEST_BATCH))


def run(
    versions: Sequence[GameRules],
    settings: RunSettings,
    workers: Workers = IN_PROCESS,
    progress: Progress | None = None,
) -> list[Simulation]:
    """Plays every version on the same seeds. If it is cut short, gives the games so far."""
    jobs = [_Job(each, (Tally(),) * len(versions)) for each in plan(versions, settings)]
    try:
        interrupted = workers_lost = not _play(jobs, workers, progress)
    except KeyboardInterrupt:
        interrupted, workers_lost = True, False
    started = [job for job in jobs if job.tallies[0].games]
    return [
        Simulation(
            rules,
            settings,
            tuple(SeriesResult(job.versions[index], job.tallies[index]) for job in started),
            interrupted,
            workers_lost,
        )
        for index, rules in enumerate(versions)
    ]


def _play(jobs: Sequence[_Job], workers: Workers, progress: Progress | None) -> bool:
    """False if the workers were lost."""
    total = sum(job.games * len(job.versions) for job in jobs)
    under_way: dict[Future[PlayedBatch], _Job] = {}
    while True:
        waiting = [job for job in jobs if job.issued < job.games]
        if waiting and len(under_way) < workers.capacity:
            # The one furthest behind, so that a run cut short has seen something of them all.
            job = min(waiting, key=lambda job: job.issued / job.games)
            indices = job.next_batch(workers.capacity)
            under_way[workers.executor.submit(play_batch, job.versions, indices)] = job
        elif under_way:
            # Windows delivers Ctrl-C only between waits.
            done = wait(under_way, timeout=0.2, return_when=FIRST_COMPLETED).done
            if not done and workers.are_lost():
                return False
            for future in done:
                under_way.pop(future).add(future.result())
            if progress:
                progress(sum(tally.games for job in jobs for tally in job.tallies), total)
        else:
            return True
