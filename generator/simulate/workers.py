"""Where games are played: in this process, or on this machine's cores."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from typing import NamedTuple

from generator.core.findings import ContentError, Finding
from generator.core.processes import InProcess, ProcessPool, usable_cores


class Workers(NamedTuple):
    executor: Executor
    capacity: int
    """How many batches to have under way, so that no core waits for its next."""
    are_lost: Callable[[], bool] = lambda: False
    """Whether none is left to play the games that are under way."""


IN_PROCESS = Workers(InProcess(), 1)


@contextmanager
def local_workers(jobs: int | None = None) -> Iterator[Workers]:
    """A process for each job, or for each core. None outlives the block."""
    jobs = jobs or usable_cores()
    if jobs == 1:
        yield IN_PROCESS
        return
    try:
        with ProcessPool(jobs) as pool:
            yield Workers(pool, 2 * pool.size)
    except BrokenExecutor:
        message = "a worker process stopped before its games were over"
        hint = "It may have run out of memory. Try again with a lower --jobs."
        raise ContentError(Finding("error", "worker-lost", message, hint)) from None
