"""What each verb does to the targets that were picked for it."""

from collections.abc import Sequence

from generator.games.psi.engine import triggers
from generator.games.psi.engine.squares import Squares, has, including
from generator.games.psi.engine.state import PsiState, Task
from generator.games.psi.engine.targets import amount, body_at
from generator.games.psi.language import meanings as m
from generator.games.psi.language.meanings import Deed
from generator.games.psi.setup import Creature


def perform(state: PsiState, task: Task, deed: Deed, targets: Squares, landing: int = 0) -> None:
    number, squares = amount(state, deed, task), state.map.in_order(targets)
    if targets and isinstance(task.source, Creature) and task.source.id not in state.used:
        state.used |= {task.source.id}
    if deed.verb == m.KILL:
        _kill(state, task, squares)
    elif deed.verb == m.DAMAGE:
        _damage(state, task, squares, number)
    elif deed.verb in m.CARRYING:
        state.carry(squares[0], landing)
        triggers.arrive(state, landing)
    else:
        for square in squares:
            _do_to_one(state, task, deed, square, number)


def _do_to_one(state: PsiState, task: Task, deed: Deed, square: int, number: int) -> None:
    match deed.verb:
        case m.STUN | m.REST:
            state.delay(square, number)
        case m.WAKE:
            state.wake(square)
        case m.CONVERT:
            armies = enumerate(state.armies)
            state.armies = [including(army, square, seat == task.owner) for seat, army in armies]
        case m.HEAL:
            if (left := state.damage.pop(square) - number) > 0:
                state.damage[square] = left
        case m.SWAP:
            _swap(state, task.origin, square)
        case m.SUMMON:
            state.stand(state.setup.card_named[deed.name.id], square, task.owner)
            if task.triggered:
                # Or a creature could die and summon itself for ever.
                triggers.silence(state, square)
            triggers.arrive(state, square)
        case m.STEAL:
            _steal(state, task, square, number)
        case m.CLAIM:
            state.map = state.map.with_owner(square, task.owner)
        case m.DESTROY:
            state.map = state.map.without_tile(square)
        case m.CHANGE:
            if state.map.supply[terrain := state.setup.terrain_named[deed.name.id]]:
                state.map = state.map.with_terrain(square, terrain)


def _kill(state: PsiState, task: Task, victims: Sequence[int]) -> None:
    for square in victims:
        triggers.befall(state, square, "killed")
    for user in state.map.in_order(task.users) if victims else ():
        triggers.befall(state, user, "kills")
        if not all(has(state.armies[task.owner], square) for square in victims):
            triggers.befall(state, user, "kills an enemy")
    for square in victims:
        if not has(state.armies[task.owner], square):
            state.kills[task.owner] += 1
        state.remove(square)


def _damage(state: PsiState, task: Task, squares: Sequence[int], damage: int) -> None:
    """All are hit at once, so none loses what a dying neighbour lends it."""
    if not damage:
        return
    for square in squares:
        state.damage[square] = state.damage.get(square, 0) + damage
    dying = []
    for square in squares:
        body = body_at(state, square)
        if state.damage[square] >= body.full_health and "killed" not in body.wards:
            dying.append(square)
        else:
            triggers.befall(state, square, "damaged")
    _kill(state, task, dying)


def _swap(state: PsiState, first: int, second: int) -> None:
    aside = len(state.map.cells)
    state.carry(first, aside)
    state.carry(second, first)
    state.carry(aside, second)
    triggers.arrive(state, second)
    triggers.arrive(state, first)


def _steal(state: PsiState, task: Task, tile: int, coins: int) -> None:
    taken = min(coins, state.coins[tile])
    state.set_coins(tile, state.coins[tile] - taken)
    if has(state.map.tiles[task.owner], purse := task.origin):
        state.set_coins(purse, min(state.coins[purse] + taken, state.setup.settings.max_coins))
