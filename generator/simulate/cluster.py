"""Plays games on a Dask cluster that is already running.

Rules travel as data, so its machines need Cutsheet and the game's engine, but none of its files.
"""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any, NoReturn

from generator.core.findings import ContentError, Finding
from generator.core.words import listed
from generator.simulate.workers import Workers

PATIENCE = 5
"""Seconds to wait for the scheduler to answer, and again for it to have a worker."""

_SAME_SOFTWARE = (
    "Install this version of Cutsheet, and the game's engine, on the scheduler and every worker."
)
_ADDRESS = (
    "Give the address that `dask scheduler` printed, such as tcp://HOST:8786, "
    "or leave --scheduler out to use this machine."
)


class _OnCluster(ThreadPoolExecutor):
    """A thread waits for each batch. Dask's own executor breaks if a worker goes as one ends."""

    def __init__(self, client: Any, capacity: int) -> None:
        super().__init__(max(capacity, 1))
        self._client = client

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        # No batch is the same as another, so there is nothing to gain by hashing them.
        return super().submit(self._client.submit(fn, *args, pure=False, **kwargs).result)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Raises ContentError if the cluster cannot be reached, or fails during the block."""
    dask = _import_dask()
    with _no_logging(), _connect(dask, address) as client:
        try:
            _check_workers(client, address)
            capacity = 2 * sum(client.nthreads().values())
            yield Workers(_OnCluster(client, capacity), capacity, lambda: not _has_a_worker(client))
        except (CancelledError, ImportError, OSError, RuntimeError, dask.KilledWorker) as error:
            cause = str(error).strip().partition("\n")[0] or "the connection was lost"
            hint = f"Check that it is still running. {_SAME_SOFTWARE}"
            _refuse(f"the cluster at {address} could not play the games: {cause}", hint)


def _import_dask() -> Any:
    try:
        import distributed
    except ImportError:
        hint = 'Install the extra `cutsheet[cluster]`: in a checkout, pip install ".[cluster]".'
        _refuse("--scheduler needs Dask, which is not installed", hint, "cluster-missing")
    return distributed


@contextmanager
def _no_logging() -> Iterator[None]:
    """Dask logs a traceback for each failure, which we go on to report in words."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _connect(dask: Any, address: str) -> Any:
    try:
        # A client that is given a malformed address takes many seconds to die.
        dask.comm.get_address_host_port(address)
    except ValueError:
        _refuse(f"{address!r} is not the address of a Dask scheduler", _ADDRESS)
    try:
        return dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, RuntimeError):
        _refuse(f"no Dask scheduler answered at {address}", _ADDRESS)


def _has_a_worker(client: Any) -> bool:
    """One that is only restarting has time to come back."""
    try:
        client.wait_for_workers(1, timeout=PATIENCE)
    except TimeoutError:
        return False
    return True


def _check_workers(client: Any, address: str) -> None:
    if not _has_a_worker(client):
        _refuse(f"the cluster at {address} has no workers", "Start some with `dask worker`.")
    # Another version's bots would give other results, without a word.
    ours = version("cutsheet")
    if others := set(client.run(version, "cutsheet").values()) - {ours}:
        message = f"this is Cutsheet {ours}, but the cluster has {listed(sorted(others))}"
        _refuse(message, _SAME_SOFTWARE, "cluster-version")


def _refuse(message: str, hint: str, code: str = "cluster-unreachable") -> NoReturn:
    raise ContentError(Finding("error", code, message, hint)) from None
