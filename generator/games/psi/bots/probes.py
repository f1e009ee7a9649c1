"""Bots that each try one exploit, and otherwise play as `greedy` does."""

from collections.abc import Iterator
from random import Random

from generator.games.psi.bots.appraisal import BODY
from generator.games.psi.bots.greedy import Greedy
from generator.games.psi.bots.ratings import Rated, any_of
from generator.games.psi.engine.decisions import COIN, DRAW, MOVE, PLACE, SPAWN, PsiDecision
from generator.games.psi.engine.options import options
from generator.games.psi.engine.squares import Squares, each, has
from generator.games.psi.engine.state import BUILDING, PsiState
from generator.games.psi.engine.targets import body_at, destinations
from generator.games.psi.language.meanings import DAMAGE, KILL
from generator.games.psi.setup import PsiSetup


class _Abstainer(Greedy):
    def rated(self, state: PsiState) -> Iterator[Rated]:
        return (each for each in super().rated(state) if self.allows(state, each[1]))


class Turtle(_Abstainer):
    """Never spawns the last creature needed before anyone can lose."""

    def allows(self, state: PsiState, decision: PsiDecision) -> bool:
        may_spawn = state.spawns[state.player] + 1 < state.setup.settings.spawns_to_win
        return may_spawn or decision[0] not in (SPAWN, DRAW)


class Hoarder(_Abstainer):
    """Takes any card as fast as it can, and never kills: it means to win by owning the deck."""

    def __init__(self, setup: PsiSetup, random: Random) -> None:
        super().__init__(setup, random)
        # With little to choose between cards, it never spends a turn on changing territory.
        self.worths[:] = [2 * BODY + worth / 10 for worth in self.worths]

    def allows(self, state: PsiState, decision: PsiDecision) -> bool:
        return decision[0] not in (KILL, DAMAGE)


class Hider(Greedy):
    """Digs a channel of water out to sea, spawns at its far end, and uses up the land tiles.

    Under a round limit it is not enough to survive: it needs the larger army. So it digs less,
    takes every water card, and then spawns land creatures on an island beyond the channel.
    """

    _CHANNEL = 7
    _HASTY_CHANNEL = 4
    _FLIGHT = 3.0
    """Only an escape or a trap is rated higher."""

    def __init__(self, setup: PsiSetup, random: Random) -> None:
        super().__init__(setup, random)
        self._needs_numbers = setup.settings.round_limit is not None
        self._length = self._HASTY_CHANNEL if self._needs_numbers else self._CHANNEL

    def rated(self, state: PsiState) -> Iterator[Rated]:
        if state.tasks:
            yield from super().rated(state)
            return
        if state.stage == BUILDING:
            yield from self._settle(state) if self._wants_island(state) else self._dig(state)
            return
        tile_map = state.map
        for rating, decision in super().rated(state):
            verb, first = decision[:2]
            if verb != MOVE or (self._needs_numbers and has(tile_map.land, first)):
                yield rating, decision
            elif has(tile_map.water, first) and (rating > self._FLIGHT or has(state.funded, first)):
                havens = destinations(state, first, body_at(state, first))
                yield self._FLIGHT, (MOVE, first, 0, 0, self._remotest(state, havens))

    def allows(self, state: PsiState, decision: PsiDecision) -> bool:
        return bool(state.tasks)

    def _wants_island(self, state: PsiState) -> bool:
        cards = zip(state.setup.creatures, state.supply, strict=True)
        return self._needs_numbers and not any(left and card.terrain.water for card, left in cards)

    def _settle(self, state: PsiState) -> Iterator[Rated]:
        """Builds as `greedy` does, but lays only land, and that far from the enemy's."""
        mainland = state.map.within.placed & ~state.map.tiles[state.player]
        for rating, decision in super().rated(state):
            verb, terrain = decision[:2]
            if verb != PLACE:
                yield rating, decision
            elif not state.setup.terrains[terrain].water:
                yield rating, (PLACE, terrain, 0, 0, _furthest_cell(state, mainland))

    def _dig(self, state: PsiState) -> Iterator[Rated]:
        tile_map = state.map
        channel = tile_map.tiles[state.player] & tile_map.water
        spawned_enough = state.spawns[state.player] >= state.setup.settings.spawns_to_win
        for verb, first, _, _, lasts in options(state):
            if verb == PLACE and state.setup.terrains[first].water:
                rating = 6.0 if channel.bit_count() < self._length else 1.0
                yield rating, (PLACE, first, 0, 0, _furthest_cell(state, tile_map.land))
            elif verb == PLACE and channel and spawned_enough and not self._needs_numbers:
                yield 4.0, (PLACE, first, 0, 0, _furthest_cell(state, channel))
            elif verb == COIN and (tiles := lasts & channel & ~state.funded):
                yield 2.5, (COIN, 0, 0, 0, self._remotest(state, tiles))
            elif verb in (SPAWN, DRAW) and (tiles := lasts & channel):
                yield (
                    3.0 + self.worths[first] / 2,
                    (verb, first, 0, 0, self._remotest(state, tiles)),
                )

    def _remotest(self, state: PsiState, squares: Squares) -> int:
        within = state.map.within
        exposed = state.map.land | state.occupied & ~state.armies[state.player]
        while squares & ~within[exposed, 1] and within[exposed, 1] != exposed:
            exposed = within[exposed, 1]
        return any_of(squares & ~exposed or squares, self.random)


def _furthest_cell(state: PsiState, shunned: Squares) -> int:
    """The place on the frontier that is furthest from the middle of `shunned`."""
    cells = [state.map.cells[square] for square in each(shunned)]
    middle_x, middle_y = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
    gaps = [abs(x - middle_x) + abs(y - middle_y) for x, y in state.map.frontier[state.player]]
    return gaps.index(max(gaps))
