"""Runs resvg and PDFium in a process of their own, within the limits on time and memory.

A few bytes can ask either for endless work. Neither can be interrupted, and each ends its whole
process when it runs out of memory.
"""

import atexit
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock
from typing import Any, TypeVar

from generator.core.findings import BadValue
from generator.core.limits import DRAWING_MEMORY, DRAWING_TIME
from generator.load.images import drawing_process
from generator.load.images.drawing_process import OUT_OF_TIME, DrawingFailure

_Result = TypeVar("_Result")


class Confined:
    """The work on one file. Once that has passed a limit, the rest is refused at once."""

    def __init__(self, name: str, kind: str, remedy: str) -> None:
        self._name, self._kind, self._remedy = name, kind, remedy
        self._limit_passed: DrawingFailure | None = None
        self._rehearsed = 0.0

    def run(self, job: Callable[..., _Result], *arguments: object) -> _Result:
        """`job` is a function of `drawing_process`."""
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
        failure, result, seconds = _worker().ask(job.__name__, arguments, allowed)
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


class _Worker:
    """Starting a process takes longer than most jobs do, so one is kept."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._process: Popen[bytes] | None = None
        atexit.register(self._end)

    def ask(self, *request: object) -> tuple[DrawingFailure | None, Any, float]:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self._start()
            assert self._process and self._process.stdin and self._process.stdout
            try:
                pickle.dump(request, self._process.stdin)
                self._process.stdin.flush()
                failure, result, seconds = pickle.load(self._process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                return _cause_of(self._process.wait()), None, 0
            except BaseException:  # Its answer would be taken for that of the next job.
                self._end()
                raise
            return failure, result, seconds

    def _start(self) -> None:
        self._end()
        script = Path(drawing_process.__file__)
        command = [sys.executable, "-P", str(script), str(DRAWING_MEMORY.most)]
        # On Windows, the folder that it stands in could not be renamed.
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, cwd=script.parent)

    def _end(self) -> None:
        if self._process:
            with suppress(OSError), self._process:
                self._process.kill()
        self._process = None


_WORKERS: dict[int, _Worker] = {}


def _worker() -> _Worker:
    """By process, since a forked one must not share its parent's pipes."""
    if os.getpid() not in _WORKERS:
        _WORKERS.setdefault(os.getpid(), _Worker())
    return _WORKERS[os.getpid()]


def _cause_of(status: int) -> DrawingFailure:
    if status == OUT_OF_TIME:
        return "time"
    # Both libraries end themselves by a signal when they are refused memory.
    return "memory" if status < 0 and status != -signal.SIGSEGV else "damage"
