"""How a long job says how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import TypeAlias, TypeVar

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many steps are done, and how many there are."""

Meter: TypeAlias = Callable[[str], AbstractContextManager[Progress]]
"""Shows the progress of one named part of a job, for as long as the block lasts."""

Step = TypeVar("Step")


def unmetered(label: str) -> AbstractContextManager[Progress]:
    return nullcontext(lambda done, total: None)


def reporting(steps: Iterable[Step], total: int, progress: Progress | None) -> Iterator[Step]:
    for done, step in enumerate(steps, 1):
        yield step
        if progress:
            progress(done, total)
