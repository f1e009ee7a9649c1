"""Shuffles and dice. What they decide is written into a record, and read back from one."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from generator.core.findings import BadValue, did_you_mean

T = TypeVar("T")

CHANCE_LINE = "chance:"
_NAMES_ON_A_LINE = 20


class Chance:
    """`name` gives a thing's word in a record. Things of the same name must play alike."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def shuffle(self, things: list[T], name: Callable[[T], str] = str) -> None:
        self.random.shuffle(things)

    def pick(self, things: Sequence[T], name: Callable[[T], str] = str) -> T:
        return self.random.choice(things)


class WrittenChance(Chance):
    """Adds what it decides to a record's lines: `chance: Ace | Two | Ace`."""

    def __init__(self, random: Random, lines: list[str]) -> None:
        super().__init__(random)
        self._lines = lines

    def shuffle(self, things: list[T], name: Callable[[T], str] = str) -> None:
        super().shuffle(things)
        if len(things) > 1:
            self._write([name(thing) for thing in things])

    def pick(self, things: Sequence[T], name: Callable[[T], str] = str) -> T:
        picked = super().pick(things)
        self._write([name(picked)])
        return picked

    def _write(self, names: list[str]) -> None:
        for start in range(0, len(names), _NAMES_ON_A_LINE):
            some = map(_on_one_line, names[start : start + _NAMES_ON_A_LINE])
            self._lines.append(f"{CHANCE_LINE} {' | '.join(some)}")


class ReadChance(Chance):
    """Decides as a record's lines say, and raises `BadValue` where they do not fit."""

    def __init__(self, lines: Iterable[str]) -> None:
        super().__init__(Random(0))
        listed = (line[len(CHANCE_LINE) :].split("|") for line in lines)
        self._names = deque(name.strip() for names in listed for name in names)

    def shuffle(self, things: list[T], name: Callable[[T], str] = str) -> None:
        if len(things) > 1:
            unplaced = _by_name(things, name)
            things[:] = [self._take(unplaced) for _ in things]

    def pick(self, things: Sequence[T], name: Callable[[T], str] = str) -> T:
        return self._take(_by_name(things, name))

    def expect_no_more(self) -> None:
        if self._names:
            message = f"the record says that chance gave {self._names[0][:80]!r}, but it is not due"
            raise BadValue(message, f"Check the `{CHANCE_LINE}` line that follows.")

    def _take(self, things: dict[str, list[T]]) -> T:
        possible = (name for name, copies in things.items() if copies)
        if not self._names:
            hint = f"Follow it with a line such as `{CHANCE_LINE} {next(possible)}`."
            raise BadValue("the record does not say all that chance decided here", hint)
        name = self._names.popleft()
        if not (copies := things.get(name.casefold())):
            raise BadValue(f"chance cannot give {name[:80]!r} here", did_you_mean(name, possible))
        return copies.pop()


def is_chance_line(line: str) -> bool:
    return line.casefold().startswith(CHANCE_LINE)


def _on_one_line(name: str) -> str:
    return " ".join(name.replace("|", "/").split())


def _by_name(things: Iterable[T], name: Callable[[T], str]) -> dict[str, list[T]]:
    named: dict[str, list[T]] = {}
    for thing in things:
        named.setdefault(_on_one_line(name(thing)).casefold(), []).append(thing)
    return named
