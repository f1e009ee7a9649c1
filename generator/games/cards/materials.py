"""What a card game is played with: its zones, cards and counters."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from generator.ruletext.phrases import Unfit
from generator.ruletext.words import stems

SeenBy: TypeAlias = Literal["everyone", "owner", "nobody", "top"]

NAME = "name"
"""The column of every card's title, whatever the table calls it."""
KEYWORD = "keyword"
"""A column that holds the keywords in a card's text."""


class Zone(NamedTuple):
    name: str
    each_player: bool
    seen_by: SeenBy
    refill_from: str | None = None
    refill_leaves: int = 0
    at_most: int | None = None
    in_play: bool = False


class ZonePile(NamedTuple):
    """A shared zone, or one player's part of a zone. Code calls its index a pile."""

    zone: Zone
    owner: int | None
    viewers: int
    """A bit for each seat that sees a card arrive."""
    sees_all: int
    """Those that see every card in it, and not just the top one."""


@dataclass(frozen=True)
class CardKind:
    """One row. Code calls its index a kind, and the index of one copy a card."""

    name: str
    component: str
    id: str
    copies: int
    home: str
    numbers: Mapping[str, int]
    words: Mapping[str, tuple[str, ...]]
    """The values in each column that is short enough to name a card by."""


@dataclass(frozen=True)
class Materials:
    players: int
    zones: Mapping[str, Zone]
    kinds: tuple[CardKind, ...]
    counters: Mapping[str, int]
    """Each player's, with their starting values. `score` names one of them."""
    score: str = "score"
    shared_counters: Mapping[str, int] = field(default_factory=dict)
    columns: tuple[str, ...] = ()
    """Those that hold numbers, and the counters that go on cards."""
    marks: tuple[str, ...] = ()
    _values: dict[str, dict[str, int]] = field(default_factory=dict, init=False, compare=False)
    _alike: dict[object, list[int]] = field(default_factory=dict, init=False, compare=False)
    """Those two are kept as they are asked for, since many sentences may ask."""

    @cached_property
    def stacks(self) -> tuple[ZonePile, ...]:
        everyone = (1 << self.players) - 1
        stacks = []
        for zone in self.zones.values():
            for seat in range(self.players) if zone.each_player else [None]:
                viewers = {"nobody": 0, "owner": 1 << (seat or 0)}.get(zone.seen_by, everyone)
                stacks.append(
                    ZonePile(zone, seat, viewers, 0 if zone.seen_by == "top" else viewers)
                )
        return tuple(stacks)

    def piles(self, zone: str) -> tuple[int, ...]:
        """The pile that each seat knows by this zone's name."""
        if zone not in self.zones:
            raise Unfit(f"the game has no zone named {zone}")
        return self._piles[zone]

    @cached_property
    def _piles(self) -> dict[str, tuple[int, ...]]:
        found: dict[str, list[int]] = defaultdict(list)
        for pile, stack in enumerate(self.stacks):
            found[stack.zone.name] += [pile] * (self.players if stack.owner is None else 1)
        return {zone: tuple(piles) for zone, piles in found.items()}

    @cached_property
    def piles_in_play(self) -> tuple[int, ...]:
        return tuple(pile for pile, stack in enumerate(self.stacks) if stack.zone.in_play)

    @cached_property
    def piles_showing_top(self) -> tuple[int, ...]:
        return tuple(n for n, stack in enumerate(self.stacks) if stack.zone.seen_by == "top")

    @cached_property
    def copies(self) -> tuple[int, ...]:
        """The kind of each card."""
        return tuple(index for index, kind in enumerate(self.kinds) for _ in range(kind.copies))

    @cached_property
    def ids(self) -> tuple[str, ...]:
        """Each kind's id, with its component's too if two components use that id."""
        uses = Counter(kind.id for kind in self.kinds)
        return tuple(k.id if uses[k.id] == 1 else f"{k.component}.{k.id}" for k in self.kinds)

    @cached_property
    def homes(self) -> tuple[int, ...]:
        """The pile in which each card starts."""
        return tuple(self.piles(self.kinds[kind].home)[0] for kind in self.copies)

    @cached_property
    def starting_piles(self) -> tuple[tuple[int, ...], ...]:
        """The first row of a table is on top."""
        piles: list[list[int]] = [[] for _ in self.stacks]
        for card, home in enumerate(self.homes):
            piles[home].insert(0, card)
        return tuple(map(tuple, piles))

    def slots(self, counter: str) -> tuple[int, ...]:
        """Where each seat's counter of this name is in the list of them all."""
        counter = self.score if counter == "score" else counter
        if counter in self.counters:
            first = list(self.counters).index(counter) * self.players
            return tuple(range(first, first + self.players))
        shared = len(self.counters) * self.players + list(self.shared_counters).index(counter)
        return (shared,) * self.players

    @cached_property
    def printed(self) -> dict[str, tuple[int, ...]]:
        """For each column of numbers, each kind's. A blank is 0."""
        return {c: tuple(kind.numbers.get(c, 0) for kind in self.kinds) for c in self.columns}

    def having(self, value: str, column: str | None = None) -> int:
        """A bit for each kind with this value, in any column unless one is given."""
        return self._having.get((column, stems(value)), 0)

    @cached_property
    def _having(self) -> dict[tuple[str | None, tuple[str, ...]], int]:
        masks: dict[tuple[str | None, tuple[str, ...]], int] = defaultdict(int)
        only_numbers = set(self.columns).difference(self.word_columns)
        for index, kind in enumerate(self.kinds):
            for column, values in kind.words.items():
                for value in values:
                    masks[column, stems(value)] |= 1 << index
                    if column not in only_numbers:
                        masks[None, stems(value)] |= 1 << index
        return masks

    @cached_property
    def word_columns(self) -> tuple[str, ...]:
        """Those with a value that is not a number, such as `type`, or `rank` with its kings."""
        columns = (
            column
            for kind in self.kinds
            for column, values in kind.words.items()
            if column == NAME or not all(value.lstrip("+-−").isdecimal() for value in values)
        )
        return tuple(dict.fromkeys(columns))

    def values(self, column: str) -> dict[str, int]:
        """Each different value in the column, with a bit for each kind that has it."""
        if column not in self._values:
            spelt = {stems(v): v for kind in self.kinds for v in kind.words.get(column, ())}
            if not spelt:
                raise Unfit(f"no card has a {column}")
            self._values[column] = {v: self._having[column, key] for key, v in spelt.items()}
        return self._values[column]

    def alike(self, columns: tuple[str, ...]) -> list[int]:
        """For each kind, a bit for each kind that shares a value with it in one of the columns."""
        if columns not in self._alike:
            alike = [0] * len(self.kinds)
            for column in dict.fromkeys(columns):
                masks = self.values(column)
                for index, kind in enumerate(self.kinds):
                    for value in kind.words.get(column, ()):
                        alike[index] |= masks.get(value) or self.having(value, column)
            self._alike[columns] = alike
        return self._alike[columns]
