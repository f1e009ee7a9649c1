"""Runs functions on this machine's cores, in processes that never outlive this one.

multiprocessing is no use here. Its workers run the caller's script again and hear Ctrl-C, and its
pool waits for ever on one that dies half-way through a long reply.
"""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

_MOST_PROCESSES = 1024
_START = f"import sys; sys.path = sys.argv[1:]; from {__name__} import serve; serve()"


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class InProcess(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class ProcessPool(ThreadPoolExecutor):
    """A thread waits for each call. One whose process dies raises BrokenExecutor."""

    def __init__(self, size: int) -> None:
        self.size = min(size, _MOST_PROCESSES)
        super().__init__(self.size)
        self._started: list[WorkerProcess] = []
        self._idle: SimpleQueue[WorkerProcess] = SimpleQueue()

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        call = pickle.dumps((fn, args, kwargs))
        if len(self._started) < self.size:
            self._started.append(worker := WorkerProcess())
            self._idle.put(worker)
        return super().submit(self._run, call)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Drops the calls that are under way, since one of them could take minutes."""
        for worker in self._started:
            worker.process.kill()
        super().shutdown(cancel_futures=True)
        for worker in self._started:
            worker.close()

    def _run(self, call: bytes) -> Any:
        worker = self._idle.get()
        try:
            return worker.ask(call)
        finally:
            self._idle.put(worker)


class WorkerProcess:
    def __init__(self) -> None:
        try:
            # In a group of its own, so that Ctrl-C is the parent's alone to answer.
            self.process: Any = subprocess.Popen(
                [sys.executable, "-c", _START, *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise BrokenExecutor from error

    def ask(self, call: bytes) -> Any:
        """`call` is a function, its arguments and its keywords, pickled."""
        try:
            _send(call, self.process.stdin)
            result, raised = pickle.loads(_receive(self.process.stdout))
        except (OSError, EOFError) as error:
            raise BrokenExecutor from error
        if raised:
            raise raised
        return result

    def close(self) -> None:
        # Leaving the block closes its pipes, and waits for it.
        with suppress(OSError), self.process:
            self.process.kill()


def serve() -> None:
    """A worker's whole life. It ends as soon as its parent does, even in the middle of a call."""
    calls: SimpleQueue[bytes] = SimpleQueue()
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What is called may read and print, but not through those.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def listen() -> None:
        try:
            while True:
                calls.put(_receive(incoming))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    with suppress(OSError):
        while True:
            _send(_answer(calls.get()), outgoing)
    os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, args, kwargs = pickle.loads(call)
        return pickle.dumps((function(*args, **kwargs), None))
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _send(message: bytes, pipe: IO[bytes]) -> None:
    pipe.writelines((len(message).to_bytes(8), message))
    pipe.flush()


def _receive(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(8))
    message = pipe.read(length)
    if not length or len(message) < length:
        raise EOFError
    return message
