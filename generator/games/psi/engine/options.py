"""The legal decisions, in bundles that can be counted and filtered without being listed."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from generator.games.psi.engine.decisions import (
    COIN,
    DRAW,
    JUST_PASSING,
    MOVE,
    ONLY_ZERO,
    PLACE,
    SPAWN,
    Bundle,
    PsiDecision,
)
from generator.games.psi.engine.groups import group_targets, users_of
from generator.games.psi.engine.squares import NO_SQUARES, Squares, below, each, nth, only
from generator.games.psi.engine.state import BUILDING, PsiState, Task
from generator.games.psi.engine.targets import body_at, destinations, landings, usable_on
from generator.games.psi.language.abilities import Ability, ways_to_begin
from generator.games.psi.language.meanings import CARRYING, ONE_AT_A_TIME, Deed, Target
from generator.ruletext.common import May


def options(state: PsiState) -> list[Bundle]:
    """None of them is empty, and no decision is in two."""
    if state.tasks:
        return choices(state, state.tasks[0])
    return _builds(state) if state.stage == BUILDING else _acts(state)


def legal_decisions(state: PsiState) -> list[PsiDecision]:
    if state.outcome:
        return []
    return [(v, a, b, c, last) for v, a, b, c, lasts in options(state) for last in each(lasts)]


def random_decision(state: PsiState, random: Random) -> PsiDecision:
    """Gives every legal decision the same chance, without listing them."""
    bundles = options(state)
    total = 0
    for bundle in bundles:
        total += bundle[4].bit_count()
    pick = int(random.random() * total)
    for verb, who, index, chosen, lasts in bundles:
        if pick < (size := lasts.bit_count()):
            return verb, who, index, chosen, nth(lasts, pick)
        pick -= size
    raise AssertionError("a game that goes on always has a decision")


def _builds(state: PsiState) -> list[Bundle]:
    tile_map = state.map
    tiles = tile_map.tiles[state.player]
    found = [JUST_PASSING]
    if any(tile_map.supply) and (cells := below(len(tile_map.frontier[state.player]))):
        found += [(PLACE, t, 0, 0, cells) for t, left in enumerate(tile_map.supply) if left]
    if tiles & ~state.full:
        found.append((COIN, 0, 0, 0, tiles & ~state.full))
    if (sites := tiles & state.funded & ~state.occupied) and any(state.supply):
        found += _spawns(state, sites)
    return found


def _spawns(state: PsiState, sites: Squares) -> list[Bundle]:
    setup, found, stocked = state.setup, [], NO_SQUARES
    for natives, tiles in zip(setup.natives, state.map.territories, strict=True):
        for card in natives if sites & tiles else ():
            if state.supply[card]:
                homes, cost = sites & tiles, setup.creatures[card].body.cost
                if cost > setup.least_cost:
                    homes = sum(only(site) for site in each(homes) if state.coins[site] >= cost)
                if homes:
                    found.append((SPAWN, card, 0, 0, homes))
                    stocked |= homes
    return [(DRAW, 0, 0, 0, stocked)] if stocked and setup.settings.blind_draw else found


def _acts(state: PsiState) -> list[Bundle]:
    setup, cards, within, player = state.setup, state.cards, state.map.within, state.player
    enemies = state.occupied & ~state.armies[player]
    lent, as_printed = setup.has_auras, not (setup.has_wards or setup.varies_range)
    found = [JUST_PASSING]
    bands: dict[tuple[int, int], Squares] = {}
    for square in each(state.armies[player] & ~state.waiting):
        creature, here = setup.creatures[cards[square]], only(square)
        body = body_at(state, square) if lent else creature.body
        if squares := destinations(state, square, body):
            found.append((MOVE, square, 0, 0, squares))
        for index, ability in enumerate(creature.abilities):
            deed, near = ability.deed, NO_SQUARES
            # In most games, range alone settles who is a target, and that is quick to see.
            if as_printed and ability.is_plain:
                others = enemies if deed.target.whose == "enemy" else state.occupied & ~here
                if not (near := within[here, deed.target.range] & others):
                    continue
            if ability.group:
                key = cards[square], index
                bands[key] = bands.get(key, NO_SQUARES) | here
            else:
                task = Task.of_creature(square, player)
                found += _bundles(state, deed, index, task, near or usable_on(state, ability, task))
    for (card, index), band in bands.items():
        found += _group_uses(state, setup.creatures[card].abilities[index], index, band)
    return found


def choices(state: PsiState, task: Task) -> list[Bundle]:
    """The ways to go on with an effect that is under way. With none, it is skipped."""
    effect, found = task.effects[0], []
    for index, way in enumerate(ways_to_begin(effect)):
        found += _bundles(state, way.deed, index, task, usable_on(state, way, task))
    optional = isinstance(effect, May) or (isinstance(effect, Deed) and effect.target.up_to)
    return [JUST_PASSING, *found] if found and optional else found


def _bundles(state: PsiState, deed: Deed, index: int, task: Task, found: Squares) -> list[Bundle]:
    """The ways to do a deed to some of those `found`."""
    verb, user, target = deed.verb, task.origin, deed.target
    if verb in CARRYING:
        return [
            (verb, user, index, only(square), squares)
            for square in each(found)
            if (squares := landings(state, deed, task, square))
        ]
    if not found:
        return []
    if verb in ONE_AT_A_TIME or (target.count == 1 and target.is_chosen):
        return [(verb, user, index, 0, found)]
    if not target.is_chosen:
        return [(verb, user, index, 0, ONLY_ZERO)]
    return [(verb, user, index, *picks) for picks in _selections(target, found)]


def _selections(target: Target, found: Squares) -> Iterator[tuple[Squares, Squares]]:
    """Each way to pick all the targets but one, with the set from which the last may be picked."""
    most = min(target.count, found.bit_count())
    for count in range(1 if target.up_to else most, most + 1):
        for others in combinations(each(found), count - 1):
            lasts = found & ~below(others[-1] + 1) if others else found
            if lasts:
                yield sum(map(only, others)), lasts


def _group_uses(state: PsiState, ability: Ability, index: int, band: Squares) -> list[Bundle]:
    deed, bundles = ability.deed, []
    if not (found := group_targets(state, ability, band)):
        return []
    if deed.verb not in CARRYING:
        return _bundles(state, deed, index, Task.of_creature(each(band)[0], state.turn), found)
    for target in map(only, each(found)):
        # It is pushed from, or pulled to, the first of those that have it in range.
        leader = state.map.in_order(users_of(state, ability, band, target))[0]
        bundles += _bundles(state, deed, index, Task.of_creature(leader, state.turn), target)
    return bundles
