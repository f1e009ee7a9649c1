"""A game of Psi at one moment, and the smallest changes that can be made to it."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple, Self

from generator.games.psi.engine.squares import Squares, each, has, including, moved, only
from generator.games.psi.engine.tile_map import TileMap
from generator.games.psi.language.abilities import PsiEffect
from generator.games.psi.setup import Creature, PsiSetup, Territory
from generator.simulate.state import Outcome

STARTING: Final = "start"
BUILDING: Final = "build"
ACTING: Final = "act"


@dataclass(slots=True)
class Task:
    """An ability or a trigger that is under way, with what its words refer to."""

    effects: tuple[PsiEffect, ...]
    """Those still to do."""
    owner: int
    origin: int
    """The square that range is counted from."""
    source: Creature | Territory | None = None
    this: Squares = 0
    """Its creature. Empty for a tile, or once the creature is dead."""
    users: Squares = 0
    """Its creature and the rest of the group."""
    it: Squares = 0
    done: Squares = 0
    """The targets so far of a deed that takes them one at a time."""
    triggered: bool = False

    @staticmethod
    def of_creature(square: int, owner: int) -> "Task":
        """With nothing to do yet: just its point of view."""
        here = only(square)
        return Task((), owner, square, None, here, here)

    def follow(self, origin: int, destination: int) -> None:
        if has(self.this, origin):
            self.origin = destination
        self.this = moved(self.this, origin, destination)
        self.users = moved(self.users, origin, destination)
        self.it = moved(self.it, origin, destination)
        self.done = moved(self.done, origin, destination)

    def forget(self, square: int) -> None:
        others = ~only(square)
        self.this &= others
        self.users &= others
        self.it &= others
        self.done &= others


class Fired(NamedTuple):
    """A trigger that has had its one turn in this decision."""

    square: int
    number: int
    territory: str = ""
    """Blank for a creature's trigger."""


@dataclass(slots=True)
class PsiState:
    setup: PsiSetup
    map: TileMap
    supply: list[int]
    """The copies left of each card."""
    coins: dict[int, int]
    cards: dict[int, int]
    """The card on each occupied square."""
    waits: dict[int, int]
    damage: dict[int, int]
    armies: list[Squares]
    spawns: list[int]
    kills: list[int]
    streaks: dict[tuple[int, int], int]
    """By seat and goal, the turns in a row that began on the ground to be held."""
    tasks: list[Task]
    """The first is waiting for its owner's choice."""
    fired: frozenset[Fired] = frozenset()
    used: frozenset[str] = frozenset()
    """The ids of the cards whose abilities or triggers have done anything in this game."""
    spawned: frozenset[tuple[int, int]] = frozenset()
    """Each seat and card that it has spawned."""
    out: frozenset[int] = frozenset()
    occupied: Squares = 0
    waiting: Squares = 0
    just_delayed: Squares = 0
    """Those whose wait began in their owner's turn, and is not counted down at its end."""
    full: Squares = 0
    """Tiles that can take no more coins."""
    funded: Squares = 0
    """Tiles that can pay for the cheapest card."""
    turn: int = 0
    """The seat whose turn it is."""
    player: int = 0
    """The seat that decides next, which a trigger can make another."""
    stage: str = BUILDING
    round: int = 1
    outcome: Outcome | None = None

    @classmethod
    def opening(cls, setup: PsiSetup) -> Self:
        supply = [creature.copies for creature in setup.creatures]
        armies, spawns, kills = ([0] * setup.settings.players for _ in range(3))
        bare = TileMap.bare(setup)
        return cls(setup, bare, supply, {}, {}, {}, {}, armies, spawns, kills, {}, [])

    def copy(self) -> Self:
        return type(self)(
            self.setup,
            self.map,
            self.supply.copy(),
            self.coins.copy(),
            self.cards.copy(),
            self.waits.copy(),
            self.damage.copy(),
            self.armies.copy(),
            self.spawns.copy(),
            self.kills.copy(),
            self.streaks.copy(),
            [replace(task) for task in self.tasks],
            self.fired,
            self.used,
            self.spawned,
            self.out,
            self.occupied,
            self.waiting,
            self.just_delayed,
            self.full,
            self.funded,
            self.turn,
            self.player,
            self.stage,
            self.round,
            self.outcome,
        )

    def creature(self, square: int) -> Creature:
        return self.setup.creatures[self.cards[square]]

    def owner(self, square: int) -> int:
        seat = 0
        while not has(self.armies[seat], square):
            seat += 1
        return seat

    def tile_owner(self, square: int) -> int:
        return next(seat for seat, tiles in enumerate(self.map.tiles) if has(tiles, square))

    def kin(self, card: int, among: Squares) -> Squares:
        """Those of the occupied squares `among` that hold this card."""
        cards, found = self.cards, 0
        for square in each(among):
            if cards[square] == card:
                found |= only(square)
        return found

    def stock(self, square: int) -> list[int]:
        """The cards in the supply that belong to this tile's territory."""
        supply = self.supply
        return [card for card in self.setup.natives[self.map.terrain[square]] if supply[card]]

    def affordable(self, square: int) -> list[int]:
        """The stock that this tile's coins can pay for."""
        coins, supply, creatures = self.coins[square], self.supply, self.setup.creatures
        natives = self.setup.natives[self.map.terrain[square]]
        return [card for card in natives if supply[card] and creatures[card].body.cost <= coins]

    def set_coins(self, square: int, coins: int) -> None:
        self.coins[square] = coins
        self.full = including(self.full, square, coins >= self.setup.settings.max_coins)
        self.funded = including(self.funded, square, coins >= self.setup.least_cost)

    def stand(self, card: int, square: int, seat: int) -> None:
        self.supply[card] -= 1
        self.cards[square] = card
        self.armies[seat] |= only(square)
        self.occupied |= only(square)

    def remove(self, square: int) -> None:
        card = self.cards.pop(square)
        if self.setup.settings.dead_return:
            self.supply[card] += 1
        self.damage.pop(square, None)
        self.wake(square)
        self.armies[self.owner(square)] &= ~only(square)
        self.occupied &= ~only(square)
        self.fired = frozenset(
            each for each in self.fired if each.territory or each.square != square
        )
        for task in self.tasks:
            task.forget(square)

    def carry(self, origin: int, destination: int) -> None:
        self.cards[destination] = self.cards.pop(origin)
        seat = self.owner(origin)
        self.armies[seat] = moved(self.armies[seat], origin, destination)
        self.occupied = moved(self.occupied, origin, destination)
        if origin in self.waits:
            self.waits[destination] = self.waits.pop(origin)
            self.waiting = moved(self.waiting, origin, destination)
            self.just_delayed = moved(self.just_delayed, origin, destination)
        if origin in self.damage:
            self.damage[destination] = self.damage.pop(origin)
        for task in self.tasks:
            task.follow(origin, destination)
        if self.fired:
            self.fired = frozenset(
                Fired(destination, each.number) if each == Fired(origin, each.number) else each
                for each in self.fired
            )

    def delay(self, square: int, turns: int) -> None:
        """A wait is never shortened."""
        if turns and turns >= self.waits.get(square, 0):
            self.waits[square] = turns
            self.waiting |= only(square)
            self.just_delayed |= only(square) & self.armies[self.turn]

    def wake(self, square: int) -> None:
        self.waits.pop(square, None)
        self.waiting &= ~only(square)
        self.just_delayed &= ~only(square)
