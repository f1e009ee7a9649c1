"""Keeps large data in nameless temporary files, so that a deck's pictures do not fill memory."""

import threading
import weakref
from collections.abc import Callable
from functools import partial

_LEAST_BYTES = 1 << 15
# A file goes when nothing in it is wanted, so a long preview must move on to new ones.
_FULL_BYTES = 1 << 27
_LOCK = threading.Lock()


class _Spool:
    def __init__(self) -> None:
        from tempfile import TemporaryFile

        self.size = 0
        self._file = TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)

    def add(self, data: bytes) -> Callable[[], bytes]:
        start = self._file.seek(self.size)
        if self._file.write(data) != len(data):
            raise OSError("the disk is full")
        self.size += len(data)
        return partial(self._read, start, len(data))

    def _read(self, start: int, length: int) -> bytes:
        with _LOCK:
            self._file.seek(start)
            return self._file.read(length)


_in_use: weakref.WeakSet[_Spool] = weakref.WeakSet()


def set_aside(data: bytes) -> Callable[[], bytes]:
    """A function that gives the data back. It stays in memory if it is small, or finds no room."""
    if len(data) < _LEAST_BYTES:
        return partial(bytes, data)
    with _LOCK:
        try:
            spool = next((each for each in _in_use if each.size < _FULL_BYTES), None) or _Spool()
            _in_use.add(spool)
            return spool.add(data)
        except OSError:
            return partial(bytes, data)
