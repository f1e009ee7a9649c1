"""Rates the builds: spawn what is paid for, save for the best card, or lay ground for it."""

from collections.abc import Iterator
from random import Random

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


def rated_builds(state: PsiState, worths: Worths, random: Random) -> Iterator[Rated]:
    wants, creatures = _wants(state, worths), state.setup.creatures
    enemies = state.occupied & ~state.armies[state.player]
    appeal, prices = [], []
    for natives in state.setup.natives:
        best = max(natives, key=wants.__getitem__) if natives else None
        appeal.append(0.0 if best is None else wants[best])
        prices.append(0 if best is None else creatures[best].body.cost)
    for verb, who, _, _, lasts in options(state):
        if verb == PLACE:
            goal = any_of(enemies, random) if enemies else START
            places = state.map.places_towards(state.player, goal)
            place = places[int(random.random() * len(places))]
            yield _placement(state, who, appeal[who], enemies), (PLACE, who, 0, 0, place)
        elif verb == COIN:
            yield from _savings(state, lasts, enemies, appeal, prices)
        elif verb == SPAWN:
            ready = state.armies[state.player] & ~state.waiting
            for site in each(lasts):
                rating = _SPAWN + wants[who]
                if covered_by_spawn(state, who, site, ready) & enemies:
                    rating += _AMBUSH
                elif state.coins[site] < prices[state.map.terrain[site]]:
                    rating -= _IMPATIENCE
                yield rating, (SPAWN, who, 0, 0, site)
        elif verb == DRAW:
            for site in each(lasts):
                stock = state.affordable(site)
                rating = _SPAWN + sum(wants[card] for card in stock) / len(stock)
                yield rating, (DRAW, 0, 0, 0, site)


def _wants(state: PsiState, worths: Worths) -> list[float]:
    """Each card's worth to this player now: one that needs a group is only as good as its group."""
    wants = [worth if left else 0.0 for worth, left in zip(worths, state.supply, strict=True)]
    settings = state.setup.settings
    for card, group, cost in state.setup.demanding_cards:
        if wants[card] and group > 1:
            held = state.kin(card, state.armies[state.player]).bit_count()
            if held + state.supply[card] < group:
                wants[card] = BODY
            elif held < group:
                wants[card] += 1.5 * held / (group - 1)
        wants[card] *= (cost <= settings.max_coins) * (settings.spawn_cost + 4) / (cost + 4)
    return wants


def _savings(
    state: PsiState, tiles: Squares, enemies: Squares, appeal: list[float], prices: list[int]
) -> Iterator[Rated]:
    """One for each territory: its most promising tile."""
    front, coins = state.map.within[enemies, 1], state.coins
    for territory, want, price in zip(state.map.territories, appeal, prices, strict=True):
        if want and tiles & territory:
            rated = [
                (
                    1.5 * coins[tile] / price
                    + 0.4 * has(front, tile)
                    - 0.3 * (tile in state.cards)
                    - 2.0 * has(enemies, tile),
                    tile,
                )
                for tile in each(tiles & territory)
                if coins[tile] < price
            ]
            if rated:
                rating, tile = max(rated)
                yield _SAVE + want + rating, (COIN, 0, 0, 0, tile)


def _placement(state: PsiState, terrain: int, want: float, enemies: Squares) -> float:
    """A new home for a wanted card, or else a road, laid towards an enemy."""
    homes = state.map.tiles[state.player] & state.map.territories[terrain] & ~enemies
    if want and not homes:
        return _SAVE + want - 0.5
    return _ROAD + 0.1 * want - 0.4 * state.setup.terrains[terrain].water
