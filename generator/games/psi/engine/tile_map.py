"""The map: which tiles lie where, and how far apart they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Final, TypeAlias

from generator.games.psi.engine.squares import ALL_SQUARES, Squares, each, including, only
from generator.games.psi.language.meanings import ANY, THE_START, Named
from generator.games.psi.setup import PsiSetup

Coordinates: TypeAlias = tuple[int, int]

START: Final = 0
START_CELLS: Final = frozenset((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1))
NO_TERRAIN: Final = -1


def beside(cell: Coordinates) -> tuple[Coordinates, ...]:
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def at_corners(cell: Coordinates) -> tuple[Coordinates, ...]:
    x, y = cell
    return (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)


class Distances(dict[tuple[Squares, int], Squares]):
    """`[squares, steps]` is all that lies within `steps` of `squares`, worked out on first use."""

    def __init__(self, neighbours: list[Squares], placed: Squares) -> None:
        self.neighbours = neighbours
        self.placed = placed

    def __missing__(self, key: tuple[Squares, int]) -> Squares:
        origins, steps = key
        # An unlimited range also reaches the parts of the map that no path leads to.
        unlimited = steps == ANY and origins
        found = self[key] = self.placed if unlimited else self.walk(origins, steps, ALL_SQUARES)
        return found

    def walk(self, origins: Squares, steps: int, over: Squares) -> Squares:
        """`origins`, and where up to `steps` steps lead without leaving the squares `over`."""
        neighbours = self.neighbours
        reached = edge = origins
        while steps and edge:
            onward = 0
            for square in each(edge):
                onward |= neighbours[square]
            edge = onward & over & ~reached
            reached |= edge
            steps -= 1
        return reached

    def split_at(self, origin: int, square: int) -> tuple[Squares, Squares]:
        """The squares that are nearer to `origin` than `square` is, and those further away."""
        nearer, reached = 0, only(origin)
        while not reached & only(square):
            nearer, reached = reached, self[reached, 1]
            if reached == nearer:
                return nearer, 0
        return nearer, self.placed & ~reached


@dataclass(slots=True)
class TileMap:
    """Never changed once made, so copies of a game share it and its known distances."""

    setup: PsiSetup
    cells: list[Coordinates]
    square_at: dict[Coordinates, int]
    terrain: list[int]
    """By square."""
    territories: list[Squares]
    """The tiles of each terrain."""
    within: Distances
    land: Squares
    water: Squares
    tiles: list[Squares]
    """Each player's own."""
    frontier: list[list[Coordinates]]
    """The cells where each player may place."""
    supply: list[int]
    """The tiles left of each terrain."""
    _places: dict[tuple[int, int], list[int]] = field(
        default_factory=dict, init=False, compare=False
    )

    @staticmethod
    def bare(setup: PsiSetup) -> "TileMap":
        shore = sorted({near for cell in START_CELLS for near in beside(cell)} - START_CELLS)
        return TileMap(
            setup,
            cells=[(0, 0)],
            square_at=dict.fromkeys(START_CELLS, START),
            terrain=[NO_TERRAIN],
            territories=[0] * len(setup.terrains),
            within=Distances([0], only(START)),
            land=only(START),
            water=0,
            tiles=[0] * setup.settings.players,
            frontier=[shore] * setup.settings.players,
            supply=[terrain.copies for terrain in setup.terrains],
        )

    def squares_of(self, territory: Named) -> Squares:
        if territory == THE_START:
            return only(START)
        return self.territories[self.setup.terrain_named[territory.id]]

    def in_order(self, squares: Squares) -> Sequence[int]:
        """By x and then y, as a record lists them."""
        members = each(squares)
        return sorted(members, key=self.cells.__getitem__) if len(members) > 1 else members

    def places_towards(self, player: int, square: int) -> list[int]:
        """The indexes of the player's frontier cells that are nearest to a square, or nearly."""
        if (player, square) not in self._places:
            goal_x, goal_y = self.cells[square]
            gaps = [abs(x - goal_x) + abs(y - goal_y) for x, y in self.frontier[player]]
            near = min(gaps) + 1
            self._places[player, square] = [index for index, gap in enumerate(gaps) if gap <= near]
        return self._places[player, square]

    def with_tile(self, player: int, cell: Coordinates, terrain: int) -> "TileMap":
        square, water = len(self.cells), self.setup.terrains[terrain].water
        tile = only(square)
        frontier = [cells.copy() for cells in self.frontier]
        for cells in frontier:
            if cell in cells:
                cells.remove(cell)
        touching = []
        for near in beside(cell):
            if near in self.square_at:
                touching.append(near)
            elif near not in frontier[player]:
                frontier[player].append(near)
        if self.setup.settings.diagonal:
            touching += [near for near in at_corners(cell) if near in self.square_at]
        neighbours = [*self.within.neighbours, 0]
        for near in touching:
            other = self.square_at[near]
            neighbours[other] |= tile
            neighbours[square] |= only(other)
        tiles, territories, supply = self.tiles.copy(), self.territories.copy(), self.supply.copy()
        territories[terrain] |= tile
        tiles[player] |= tile
        supply[terrain] -= 1
        return TileMap(
            self.setup,
            [*self.cells, cell],
            {**self.square_at, cell: square},
            [*self.terrain, terrain],
            territories,
            Distances(neighbours, self.within.placed | tile),
            self.land if water else self.land | tile,
            self.water | tile if water else self.water,
            tiles,
            frontier,
            supply,
        )

    def with_owner(self, square: int, owner: int | None) -> "TileMap":
        tiles = [including(own, square, seat == owner) for seat, own in enumerate(self.tiles)]
        return replace(self, tiles=tiles, frontier=[self._frontier_of(own) for own in tiles])

    def with_terrain(self, square: int, terrain: int) -> "TileMap":
        """The old tile goes back to the supply, and the new one, if any, comes from it."""
        terrains, supply = self.terrain.copy(), self.supply.copy()
        supply[terrains[square]] += 1
        terrains[square] = terrain
        placed = terrain != NO_TERRAIN
        if placed:
            supply[terrain] -= 1
        water = placed and self.setup.terrains[terrain].water
        return replace(
            self,
            terrain=terrains,
            territories=[
                including(tiles, square, index == terrain)
                for index, tiles in enumerate(self.territories)
            ],
            land=including(self.land, square, placed and not water),
            water=including(self.water, square, water),
            supply=supply,
        )

    def without_tile(self, square: int) -> "TileMap":
        """Its number is not used again."""
        others = ~only(square)
        neighbours = [squares & others for squares in self.within.neighbours]
        neighbours[square] = 0
        return replace(
            self.with_terrain(square, NO_TERRAIN),
            square_at={cell: other for cell, other in self.square_at.items() if other != square},
            within=Distances(neighbours, self.within.placed & others),
        ).with_owner(square, None)

    def _frontier_of(self, tiles: Squares) -> list[Coordinates]:
        cells = [*START_CELLS, *(self.cells[square] for square in each(tiles))]
        return sorted({near for cell in cells for near in beside(cell)} - self.square_at.keys())
