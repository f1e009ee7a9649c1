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
    Decision,
)
from generator.games.psi.engine.groups import band_of, group_targets, users_of
from generator.games.psi.engine.squares import ALL_SQUARES, Squares, below, each, nth, only
from generator.games.psi.engine.state import BUILDING, PsiState, Task
from generator.games.psi.engine.targets import body_at, destinations, holds, landings, targets
from generator.games.psi.language.abilities import Ability, ways_to_begin
from generator.games.psi.language.meanings import CARRYING, ONE_AT_A_TIME, Deed, Target
from generator.ruletext.common import May


def options(state: PsiState) -> list[Bundle]:
    """None of them is empty, and no decision is in two."""
    if state.tasks:
        return choices(state, state.tasks[0])
    return _builds(state) if state.stage == BUILDING else _acts(state)


def legal_decisions(state: PsiState) -> list[Decision]:
    if state.outcome:
        return []
    return [(v, a, b, c, last) for v, a, b, c, lasts in options(state) for last in each(lasts)]


def random_decision(state: PsiState, random: Random) -> Decision:
    """Gives every legal decision the same chance, without listing them."""
    bundles = options(state)
    pick = int(random.random() * sum([bundle[4].bit_count() for bundle in bundles]))
    for verb, who, index, chosen, lasts in bundles:
        if pick < (size := lasts.bit_count()):
            return verb, who, index, chosen, nth(lasts, pick)
        pick -= size
    raise AssertionError("a game that goes on always has a decision")


def _builds(state: PsiState) -> list[Bundle]:
    tile_map = state.map
    tiles = tile_map.tiles[state.player]
    found = [JUST_PASSING]
    if cells := below(len(tile_map.frontier[state.player])):
        found += [(PLACE, t, 0, 0, cells) for t, left in enumerate(tile_map.supply) if left]
    if tiles & ~state.full:
        found.append((COIN, 0, 0, 0, tiles & ~state.full))
    if sites := tiles & state.funded & ~state.occupied:
        found += _spawns(state, sites)
    return found


def _spawns(state: PsiState, sites: Squares) -> list[Bundle]:
    homes: dict[int, Squares] = {}
    stocked = 0
    for site in each(sites):
        for card in state.affordable(site):
            homes[card] = homes.get(card, 0) | only(site)
            stocked |= only(site)
    if stocked and state.setup.settings.blind_draw:
        return [(DRAW, 0, 0, 0, stocked)]
    by_territory = (card for natives in state.setup.natives for card in natives if card in homes)
    return [(SPAWN, card, 0, 0, homes[card]) for card in by_territory] if homes else []


def _acts(state: PsiState) -> list[Bundle]:
    setup, cards, within, player = state.setup, state.cards, state.map.within, state.player
    enemies = state.occupied & ~state.armies[player]
    lent, as_printed = setup.has_auras, not (setup.has_wards or setup.varies_range)
    found = [JUST_PASSING]
    groups: dict[tuple[int, int], int] = {}
    for square in each(state.armies[player] & ~state.waiting):
        creature, here = setup.creatures[cards[square]], only(square)
        if squares := destinations(
            state, square, body_at(state, square) if lent else creature.body
        ):
            found.append((MOVE, square, 0, 0, squares))
        for index, ability in enumerate(creature.abilities):
            deed, near = ability.deed, None
            # In most games, range alone settles who is a target, and that is quick to see.
            if as_printed and ability.is_plain:
                others = enemies if deed.target.whose == "enemy" else state.occupied & ~here
                if not (near := within[here, deed.target.range] & others):
                    continue
            if ability.group:
                groups[cards[square], index] = square
            elif near and deed.verb not in CARRYING:
                found += _bundles(deed, square, index, near)
            else:
                task = Task((), player, square, None, here, here)
                found += (
                    _carries(state, deed, index, task, near)
                    if near
                    else _uses(state, ability, index, task)
                )
    for (card, index), square in groups.items():
        ability = setup.creatures[card].abilities[index]
        found += _group_uses(state, ability, index, band_of(state, square))
    return found


def choices(state: PsiState, task: Task) -> list[Bundle]:
    """The ways to go on with an effect that is under way. With none, it is skipped."""
    effect = task.effects[0]
    ways = enumerate(ways_to_begin(effect))
    found = [bundle for index, way in ways for bundle in _uses(state, way, index, task)]
    optional = isinstance(effect, May) or (isinstance(effect, Deed) and effect.target.up_to)
    return [JUST_PASSING, *found] if found and optional else found


def _uses(
    state: PsiState, ability: Ability, index: int, task: Task, among: Squares = ALL_SQUARES
) -> list[Bundle]:
    deed, user = ability.deed, task.origin
    if ability.conditions and not all(holds(state, each, task) for each in ability.conditions):
        return []
    if not (found := targets(state, deed, task) & among):
        return []
    if deed.verb in CARRYING:
        return _carries(state, deed, index, task, found)
    return _bundles(deed, user, index, found)


def _carries(state: PsiState, deed: Deed, index: int, task: Task, found: Squares) -> list[Bundle]:
    return [
        (deed.verb, task.origin, index, only(target), squares)
        for target in each(found)
        if (squares := landings(state, deed, task, target))
    ]


def _bundles(deed: Deed, user: int, index: int, found: Squares) -> list[Bundle]:
    if deed.verb in ONE_AT_A_TIME or (deed.target.count == 1 and deed.target.is_chosen):
        return [(deed.verb, user, index, 0, found)]
    if not deed.target.is_chosen:
        return [(deed.verb, user, index, 0, ONLY_ZERO)]
    return [(deed.verb, user, index, *picks) for picks in _selections(deed.target, found)]


def _selections(target: Target, found: Squares) -> Iterator[tuple[Squares, Squares]]:
    """Each way to pick all the targets but one, with the set from which the last may be picked."""
    most = min(target.count, found.bit_count())
    for count in range(1 if target.up_to else most, most + 1):
        for others in combinations(each(found), count - 1):
            if lasts := found & ~below(others[-1] + 1) if others else found:
                yield sum(map(only, others)), lasts


def _group_uses(state: PsiState, ability: Ability, index: int, band: Squares) -> list[Bundle]:
    deed = ability.deed
    if not (found := group_targets(state, ability, band)):
        return []
    if deed.verb in ONE_AT_A_TIME:
        bundles = []
        for target in each(found):
            users = users_of(state, ability, band, only(target))
            leader = state.map.in_order(users)[0]
            task = Task((), state.player, leader, None, only(leader), users)
            bundles += _uses(state, ability, index, task, only(target))
        return bundles
    return _bundles(deed, each(band)[0], index, found)
