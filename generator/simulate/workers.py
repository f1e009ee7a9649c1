"""Where games are played: in this process, or on this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from types import ModuleType
from typing import NamedTuple, ParamSpec, TypeVar

from generator.core.findings import ContentError, Finding

MOST_JOBS = 61 if sys.platform == "win32" else 1024

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class Workers(NamedTuple):
    executor: Executor
    capacity: int
    """How many batches to have under way, so that no core waits for its next."""
    are_lost: Callable[[], bool] = lambda: False
    """Whether none is left to play the games that are under way."""


class _InProcess(Executor):
    def submit(
        self, fn: Callable[Arguments, Value], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Value]:
        future: Future[Value] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


IN_PROCESS = Workers(_InProcess(), 1)


class _Pool(ProcessPoolExecutor):
    def submit(
        self, fn: Callable[Arguments, Value], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Value]:
        # A worker is started by a submission, and must not hear Ctrl-C while it is still loading.
        with _interrupts_held_back(), _main_hidden():
            return super().submit(fn, *args, **kwargs)


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int | None = None) -> Iterator[Workers]:
    """A process for each job, or for each core. None outlives the block."""
    jobs = min(jobs or usable_cores(), MOST_JOBS)
    if jobs == 1:
        yield IN_PROCESS
        return
    others = set(multiprocessing.active_children())
    pool = _Pool(jobs, multiprocessing.get_context("spawn"), _serve_parent)
    try:
        yield Workers(pool, 2 * jobs)
    except BrokenProcessPool:
        message = "a worker process stopped before its games were over"
        hint = "It may have run out of memory. Try again with a lower --jobs."
        raise ContentError(Finding("error", "worker-lost", message, hint)) from None
    finally:
        # Nobody wants the games still under way, and one of them could take minutes.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _serve_parent() -> None:
    """Ctrl-C is the parent's to answer. If the parent is killed, its workers go too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _main_hidden() -> Iterator[None]:
    """A new worker would run the caller's script again, and it needs nothing from there."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
