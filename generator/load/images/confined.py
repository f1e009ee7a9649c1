"""Runs resvg and PDFium in a process of their own, within the limits on time and memory.

A few bytes can ask either for endless work. Neither can be interrupted, and each ends its whole
process when it runs out of memory.
"""

import atexit
import os
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from threading import Lock
from typing import Any, TypeVar

from generator.core.findings import BadValue
from generator.core.limits import DRAWING_MEMORY, DRAWING_TIME
from generator.core.processes import WorkerProcess
from generator.graphics.renderers import OUT_OF_TIME, DrawingFailure, within_limits

_Result = TypeVar("_Result")

_LOCK = Lock()
_WORKERS: dict[int, WorkerProcess] = {}
"""One is kept, since most jobs take less time than its start. A forked process has its own."""


class Confined:
    """The work on one file. Once that has passed a limit, the rest is refused at once."""

    def __init__(self, name: str, kind: str, remedy: str) -> None:
        self._name, self._kind, self._remedy = name, kind, remedy
        self._limit_passed: DrawingFailure | None = None
        self._rehearsed = 0.0

    def run(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """`job` is a function of `graphics.renderers`."""
        result: _Result = self._timed(job, arguments)[0]
        return result

    def rehearse(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """For a small trial of a later job, which has that much less time."""
        result: _Result
        result, self._rehearsed = self._timed(job, arguments)
        return result

    def _timed(
        self, job: Callable[..., object], arguments: tuple[object, ...]
    ) -> tuple[Any, float]:
        if self._limit_passed:
            raise self._refusal(self._limit_passed)
        allowed = max(0.01, DRAWING_TIME.most - self._rehearsed)
        failure, result, seconds = _in_the_worker(allowed, DRAWING_MEMORY.most, job, *arguments)
        if failure in ("time", "memory"):
            self._limit_passed = failure
        if failure:
            raise self._refusal(failure)
        return result, seconds

    def _refusal(self, failure: DrawingFailure) -> BadValue:
        if limit := {"time": DRAWING_TIME, "memory": DRAWING_MEMORY}.get(failure):
            return limit.refusal(self._name, "Simplify it, or save it as PNG.")
        fault = "has a password" if failure == "password" else f"is damaged, or is not {self._kind}"
        return BadValue(f"{self._name} {fault}", self._remedy, "bad-image")


def _in_the_worker(*arguments: object) -> tuple[DrawingFailure | None, Any, float]:
    with _LOCK:
        worker = _living_worker()
        try:
            failure, result, seconds = worker.ask(pickle.dumps((within_limits, arguments, {})))
        except BrokenExecutor:
            failure, result, seconds = _cause_of(worker.process.wait()), None, 0
            _end_worker()
        except BaseException:  # Its answer would be taken for that of the next job.
            _end_worker()
            raise
        return failure, result, seconds


def _living_worker() -> WorkerProcess:
    worker = _WORKERS.get(os.getpid())
    if worker is None or worker.process.poll() is not None:
        _end_worker()
        try:
            worker = _WORKERS[os.getpid()] = WorkerProcess()
        except BrokenExecutor:
            message = "the process that draws PDFs and SVGs could not be started"
            raise BadValue(message, "Close other programs, and try again.", "bad-image") from None
    return worker


@atexit.register
def _end_worker() -> None:
    if worker := _WORKERS.pop(os.getpid(), None):
        worker.close()


def _cause_of(status: int) -> DrawingFailure:
    if status == OUT_OF_TIME:
        return "time"
    # Both libraries end themselves by a signal when they are refused memory.
    return "memory" if status < 0 and status != -signal.SIGSEGV else "damage"
