"""Rates the builds: spawn what is paid for, save for the best card, or lay ground for it."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from generator.games.psi.bots.appraisal import BODY
from generator.games.psi.bots.ratings import Rated, Worths, any_of
from generator.games.psi.bots.threats import covered_by_spawn
from generator.games.psi.engine.decisions import COIN, DRAW, PLACE, SPAWN
from generator.games.psi.engine.options import options
from generator.games.psi.engine.squares import Squares, each, has
from generator.games.psi.engine.state import PsiState
from generator.games.psi.engine.tile_map import START

_AMBUSH = 8.0
_SPAWN = 3.0
_IMPATIENCE = 2.5
"""Against spending coins that are being saved for a better card."""
_SAVE = 1.0
_ROAD = 0.8


class _Wishes(NamedTuple):
    wants: list[float]
    """Each card's worth to the player now."""
    appeal: list[float]
    """By terrain, the want of its best card."""
    prices: list[int]
    """By terrain, that card's cost."""


class BuildRater:
    def __init__(self, worths: Worths, random: Random) -> None:
        self._worths, self._random = worths, random
        self._known: dict[tuple[int, ...], _Wishes] = {}

    def rated(self, state: PsiState) -> Iterator[Rated]:
        wishes, random, player = self._wishes(state), self._random, state.player
        tile_map, enemies = state.map, state.occupied & ~state.armies[player]
        for verb, who, _, _, lasts in options(state):
            if verb == PLACE:
                # A new home for a wanted card, or else a road, laid towards an enemy.
                want = wishes.appeal[who]
                if want and not tile_map.tiles[player] & tile_map.territories[who] & ~enemies:
                    rating = _SAVE + want - 0.5
                else:
                    rating = _ROAD + 0.1 * want - 0.4 * state.setup.terrains[who].water
                goal = any_of(enemies, random) if enemies else START
                places = tile_map.places_towards(player, goal)
                yield rating, (PLACE, who, 0, 0, places[int(random.random() * len(places))])
            elif verb == COIN:
                yield from _savings(state, lasts, enemies, wishes)
            elif verb == SPAWN:
                yield from _spawns(state, who, lasts, enemies, wishes)
            elif verb == DRAW:
                for site in each(lasts):
                    wants = [wishes.wants[card] for card in state.affordable(site)]
                    yield _SPAWN + sum(wants) / len(wants), (DRAW, 0, 0, 0, site)

    def _wishes(self, state: PsiState) -> _Wishes:
        """They change only with the supply and the groups held, so they are remembered."""
        setup = state.setup
        army = list(map(state.cards.__getitem__, each(state.armies[state.player])))
        key = (*state.supply, *map(army.count, setup.groups))
        if key not in self._known:
            wants = [self._want(state, card, army.count(card)) for card in range(len(state.supply))]
            best = [max(cards, key=wants.__getitem__, default=None) for cards in setup.natives]
            self._known[key] = _Wishes(
                wants,
                [0.0 if card is None else wants[card] for card in best],
                [0 if card is None else setup.creatures[card].body.cost for card in best],
            )
        return self._known[key]

    def _want(self, state: PsiState, card: int, held: int) -> float:
        """One that needs a group is only as good as its group."""
        settings, cost = state.setup.settings, state.setup.creatures[card].body.cost
        want, left = self._worths[card], state.supply[card]
        if not left or cost > settings.max_coins:
            return 0.0
        if group := state.setup.groups.get(card):
            if held + left < group:
                want = BODY
            elif held < group:
                want += 1.5 * held / (group - 1)
        return want * ((settings.spawn_cost + 4) / (cost + 4))


def _spawns(
    state: PsiState, card: int, sites: Squares, enemies: Squares, wishes: _Wishes
) -> Iterator[Rated]:
    ready = state.armies[state.player] & ~state.waiting
    for site in each(sites):
        rating = _SPAWN + wishes.wants[card]
        if covered_by_spawn(state, card, site, ready) & enemies:
            rating += _AMBUSH
        elif state.coins[site] < wishes.prices[state.map.terrain[site]]:
            rating -= _IMPATIENCE
        yield rating, (SPAWN, card, 0, 0, site)


def _savings(state: PsiState, tiles: Squares, enemies: Squares, wishes: _Wishes) -> Iterator[Rated]:
    """One for each territory: its most promising tile."""
    front, coins = state.map.within[enemies, 1], state.coins
    for terrain, want in enumerate(wishes.appeal):
        if want and (homes := tiles & state.map.territories[terrain]):
            best, choice, price = float("-inf"), START, wishes.prices[terrain]
            for tile in each(homes):
                if coins[tile] < price:
                    rating = 1.5 * coins[tile] / price + 0.4 * has(front, tile)
                    if tile in state.cards:
                        rating = rating - 0.3 - 2.0 * has(enemies, tile)
                    if rating >= best:
                        best, choice = rating, tile
            if choice != START:
                yield _SAVE + want + best, (COIN, 0, 0, 0, choice)
