"""What a card's words pick out on the map: its targets, their landings and its traits."""

from generator.games.psi.engine.squares import Squares, each, has, only
from generator.games.psi.engine.state import PsiState, Task
from generator.games.psi.engine.tile_map import START
from generator.games.psi.language.abilities import Ability, Condition
from generator.games.psi.language.meanings import (
    ANY,
    CHANGE,
    CLAIM,
    CONVERT,
    HEAL,
    PULL,
    PUSH,
    REST,
    STEAL,
    SUMMON,
    SWAP,
    WAKE,
    WARDS,
    Deed,
    HowMany,
    Target,
)
from generator.games.psi.language.traits import Body, BodyTrait, adjusted
from generator.ruletext.common import RELATIONS, Not


def matching(state: PsiState, target: Target, task: Task) -> Squares:
    """All that fit the description, however far away."""
    tile_map, whose = state.map, target.whose
    if whose == "it":
        found = task.it
    elif whose == "this":
        found = task.this
    else:
        if target.tiles:
            found, own = tile_map.within.placed & ~only(START), tile_map.tiles[task.owner]
        else:
            found, own = state.occupied & ~task.this, state.armies[task.owner]
        if whose == "yours":
            found = own
        elif whose != "any":
            found &= own if whose == "friend" else ~own
    if target.territory:
        found &= tile_map.squares_of(target.territory)
    if target.card:
        found = state.kin(state.setup.card_named[target.card.id], found)
    for name in target.states:
        found &= _in_state(state, name)
    return found


def _in_state(state: PsiState, name: str) -> Squares:
    if name == "damaged":
        return sum(map(only, state.damage))
    if name == "empty":
        return ~state.occupied
    return state.waiting if name == "waiting" else ~state.waiting


def in_range(state: PsiState, target: Target, task: Task) -> Squares:
    """Those that fit and are in range. Extra range is for deeds, and does not count here."""
    return matching(state, target, task) & state.map.within[only(task.origin), target.range]


def body_at(state: PsiState, square: int) -> Body:
    """A creature's own traits, with those that it is lent where it stands."""
    body = state.setup.creatures[state.cards[square]].body
    if state.setup.has_auras and (lent := _lent(state, square)):
        # Of two speeds or healths, the lower is given last, and so holds.
        for trait in sorted(lent, key=lambda trait: -trait.number):
            body = body.given(trait)
    return body


def _lent(state: PsiState, square: int) -> list[BodyTrait]:
    lent: list[BodyTrait] = []
    creatures, tile_map = state.setup.creatures, state.map
    for lender, card in state.cards.items():
        for aura in creatures[card].auras:
            if has(tile_map.within[only(lender), aura.target.range], square):
                task = Task.of_creature(lender, state.owner(lender))
                if has(matching(state, aura.target, task), square):
                    lent += aura.traits
    for territory, tiles in zip(state.setup.terrains, tile_map.territories, strict=True):
        for aura in territory.auras:
            for tile in each(tiles & tile_map.within[only(square), aura.target.range]):
                task = Task((), state.tile_owner(tile), tile)
                if has(matching(state, aura.target, task), square):
                    lent += aura.traits
    return lent


def reach(state: PsiState, square: int, printed_range: int) -> Squares:
    """What the creature on a square has in range."""
    if state.setup.varies_range:
        printed_range = adjusted(printed_range, body_at(state, square).extra_range)
    return state.map.within[only(square), printed_range]


def ground(state: PsiState, body: Body) -> Squares:
    """Where such a creature could stand, were the square free."""
    if body.amphibious:
        return state.map.within.placed
    return state.map.water if body.swims else state.map.land


def amount(state: PsiState, deed: Deed, task: Task) -> int:
    if deed.per is None:
        return deed.amount
    return deed.amount * in_range(state, deed.per, task).bit_count()


def holds(state: PsiState, condition: Condition, task: Task) -> bool:
    if isinstance(condition, HowMany):
        number = condition.bound.amount
        if isinstance(number, Target):
            number = in_range(state, number, task).bit_count()
        found = in_range(state, condition.target, task).bit_count()
        return RELATIONS[condition.bound.relation](found, number)
    if isinstance(condition, Not):
        return not holds(state, condition.condition, task)
    parts = (holds(state, part, task) for part in condition.conditions)
    return all(parts) if condition.word == "and" else any(parts)


def usable_on(state: PsiState, ability: Ability, task: Task) -> Squares:
    """The targets of its first deed, if its conditions hold."""
    if all(holds(state, condition, task) for condition in ability.conditions):
        return targets(state, ability.deed, task)
    return 0


def targets(state: PsiState, deed: Deed, task: Task) -> Squares:
    """All that the deed could be done to now, landings aside."""
    target = deed.target
    if deed.verb == REST:
        return task.users
    if task.this:
        found = reach(state, task.origin, target.range)
    else:
        found = state.map.within[only(task.origin), target.range]
    found &= _suited(state, deed, task) & ~task.done
    if state.setup.has_wards and target.whose != "this" and (ward := WARDS.get(deed.verb)):
        found = sum(
            only(square) for square in each(found) if ward not in body_at(state, square).wards
        )
    return found


def _suited(state: PsiState, deed: Deed, task: Task) -> Squares:
    """Those that fit the description, and that the verb can do anything with."""
    verb, tile_map = deed.verb, state.map
    if verb == SUMMON:
        card = state.setup.card_named[deed.name.id]
        free = ground(state, state.setup.creatures[card].body) & ~state.occupied
        return free if state.supply[card] else 0
    found = matching(state, deed.target, task)
    if verb == CONVERT:
        return found & ~state.armies[task.owner]
    if verb == WAKE:
        return found & state.waiting
    if verb == HEAL:
        return found & _in_state(state, "damaged")
    if verb == CLAIM:
        return found & ~tile_map.tiles[task.owner]
    if verb == STEAL:
        return sum(only(tile) for tile in each(found) if state.coins[tile])
    if verb == CHANGE:
        terrain = state.setup.terrain_named[deed.name.id]
        return found & ~tile_map.territories[terrain] if tile_map.supply[terrain] else 0
    if verb == SWAP:
        return _swappable(state, found & ~task.this, task.origin) if task.this else 0
    return found


def _swappable(state: PsiState, others: Squares, origin: int) -> Squares:
    others &= ground(state, body_at(state, origin))
    return sum(only(s) for s in each(others) if has(ground(state, body_at(state, s)), origin))


def landings(state: PsiState, deed: Deed, task: Task, target: int) -> Squares:
    """Where a teleport, a push or a pull may put its target."""
    within, far = state.map.within, amount(state, deed, task) if deed.per else deed.amount
    found = ground(state, body_at(state, target)) & ~state.occupied
    if far < ANY:
        found &= within[only(target), far]
    if found and deed.verb in (PUSH, PULL):
        nearer, further = within.split_at(task.origin, target)
        return found & (further if deed.verb == PUSH else nearer)
    return found


def destinations(state: PsiState, square: int, body: Body) -> Squares:
    """Where the creature on a square can move to."""
    tile_map, free = state.map, ~state.occupied
    if body.roams:
        return tile_map.water & free
    steps, footing = body.steps, ground(state, body)
    if steps == 1:
        return tile_map.within.neighbours[square] & footing & free
    passable = footing if body.flies else footing & free
    return tile_map.within.walk(only(square), steps, passable) & free
