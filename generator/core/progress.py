"""How a long job says how far it has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

Progress: TypeAlias = Callable[[int, int], None]
"""Is told how many steps are done, and how many there are."""

Step = TypeVar("Step")


def reporting(steps: Iterable[Step], total: int, progress: Progress | None) -> Iterator[Step]:
    for done, step in enumerate(steps, 1):
        yield step
        if progress:
            progress(done, total)
