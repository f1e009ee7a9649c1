"""Plays a decision, and all that follows from it until the next one."""

from dataclasses import replace
from random import Random

from generator.games.psi.engine import endings, triggers
from generator.games.psi.engine.decisions import COIN, DRAW, MOVE, PASS, PLACE, SPAWN, PsiDecision
from generator.games.psi.engine.deeds import perform
from generator.games.psi.engine.groups import band_of, group_targets, users_of
from generator.games.psi.engine.options import choices
from generator.games.psi.engine.squares import Squares, each, only
from generator.games.psi.engine.state import ACTING, BUILDING, STARTING, PsiState, Task
from generator.games.psi.engine.targets import holds, targets
from generator.games.psi.language.abilities import Ability, ways_to_begin
from generator.games.psi.language.meanings import ANY, CARRYING, ONE_AT_A_TIME, Deed
from generator.ruletext.common import If, Steps


def settle(state: PsiState, decision: PsiDecision, random: Random) -> PsiDecision:
    """The decision as it turns out: a blind draw becomes a spawn."""
    if decision[0] != DRAW:
        return decision
    stock = state.affordable(decision[4])
    (card,) = random.choices(stock, [state.supply[card] for card in stock])
    return SPAWN, card, 0, 0, decision[4]


def play(state: PsiState, decision: PsiDecision) -> None:
    """The decision must be legal and settled."""
    verb, who, _, _, last = decision
    if verb == PASS:
        if state.tasks:
            _skip(state.tasks[0])
    elif verb == MOVE:
        state.carry(who, last)
        triggers.arrive(state, last)
    elif verb == COIN:
        state.set_coins(last, state.coins[last] + 1)
    elif verb == PLACE:
        state.set_coins(len(state.map.cells), 0)
        state.map = state.map.with_tile(state.turn, state.map.frontier[state.turn][last], who)
    elif verb == SPAWN:
        _spawn(state, who, last)
    else:
        _use(state, decision)
    _go_on(state)


def ability_of(state: PsiState, decision: PsiDecision) -> Ability:
    if state.tasks:
        return ways_to_begin(state.tasks[0].effects[0])[decision[2]]
    return state.creature(decision[1]).abilities[decision[2]]


def targets_of(state: PsiState, decision: PsiDecision) -> Squares:
    verb, user, _, chosen, last = decision
    ability = ability_of(state, decision)
    if verb in CARRYING:
        return chosen
    if verb in ONE_AT_A_TIME or ability.deed.target.is_chosen:
        return chosen | only(last)
    if ability.group:
        return group_targets(state, ability, band_of(state, user))
    return targets(state, ability.deed, task_of(state, decision))


def task_of(state: PsiState, decision: PsiDecision) -> Task:
    """The one under way, or else the one that this use of an ability begins."""
    if state.tasks:
        return state.tasks[0]
    ability, user = ability_of(state, decision), decision[1]
    users = only(user)
    if ability.group:
        users = users_of(state, ability, band_of(state, user), targets_of(state, decision))
        user = state.map.in_order(users)[0]
    return Task((ability.deed,), state.turn, user, state.creature(user), only(user), users)


def _spawn(state: PsiState, card: int, square: int) -> None:
    state.set_coins(square, state.coins[square] - state.setup.creatures[card].body.cost)
    state.stand(card, square, state.turn)
    state.spawns[state.turn] += 1
    state.spawned |= {(state.turn, card)}
    triggers.befall(state, square, "spawned")
    triggers.arrive(state, square)


def _use(state: PsiState, decision: PsiDecision) -> None:
    ability, chosen = ability_of(state, decision), targets_of(state, decision)
    deed = ability.deed
    task = task_of(state, decision)
    if not state.tasks:
        state.tasks.append(task)
    later = (*ability.then, *task.effects[1:])
    if deed.verb in ONE_AT_A_TIME:
        task.done |= chosen
        perform(state, task, deed, chosen, decision[4])
        task.effects = (_with_one_target_fewer(deed), *later)
        if deed.target.count == 1:
            _skip(task)
    else:
        task.effects = later
        _perform_at_once(state, task, deed, chosen)


def _perform_at_once(state: PsiState, task: Task, deed: Deed, chosen: Squares) -> None:
    if deed.target.names_creatures:
        task.it = chosen
    perform(state, task, deed, chosen)


def _with_one_target_fewer(deed: Deed) -> Deed:
    if deed.target.count in (1, ANY):
        return deed
    return replace(deed, target=replace(deed.target, count=deed.target.count - 1))


def _skip(task: Task) -> None:
    """Goes past an effect. "It" now means those that the effect has dealt with, if any."""
    effect, task.effects = task.effects[0], task.effects[1:]
    if isinstance(effect, Deed) and effect.target.names_creatures:
        task.it = task.done
    task.done = 0


def _go_on(state: PsiState) -> None:
    """Stops at the next decision, or at the end of the game."""
    while not (state.tasks and _wait_for_choice(state)):
        if state.fired:
            state.fired = frozenset()
        if state.setup.goals or not all(state.armies):
            endings.judge(state)
        if state.stage == ACTING or state.turn in state.out:
            _next_turn(state)
        else:
            state.stage = ACTING if state.stage == BUILDING else BUILDING
        state.player = state.turn
        if state.stage != STARTING:
            return


def _wait_for_choice(state: PsiState) -> bool:
    """Works through the tasks, and says whether one has stopped for its owner to choose."""
    while state.tasks:
        task = state.tasks[0]
        if not task.effects:
            del state.tasks[0]
            _sort_tasks(state)
            continue
        effect, later = task.effects[0], task.effects[1:]
        if isinstance(effect, Deed) and not _needs_a_choice(effect):
            task.effects = later
            _perform_at_once(state, task, effect, targets(state, effect, task))
        elif isinstance(effect, Steps):
            task.effects = (*effect.effects, *later)
        elif isinstance(effect, If):
            branch = effect.then if holds(state, effect.condition, task) else effect.otherwise
            task.effects = (branch, *later) if branch else later
        elif task.owner not in state.out and choices(state, task):
            state.player = task.owner
            return True
        else:
            _skip(task)
    return False


def _needs_a_choice(deed: Deed) -> bool:
    return deed.target.is_chosen or deed.verb in ONE_AT_A_TIME


def _sort_tasks(state: PsiState) -> None:
    """The player to move goes first, and then the others in the order that they play."""
    if len(state.tasks) > 1:
        state.tasks.sort(key=lambda task: (task.owner - state.turn) % len(state.armies))


def _next_turn(state: PsiState) -> None:
    for square in each(state.waiting & state.armies[state.turn] & ~state.just_delayed):
        state.waits[square] -= 1
        if not state.waits[square]:
            state.wake(square)
    state.just_delayed, state.stage = 0, BUILDING
    while not state.outcome:
        state.turn = (state.turn + 1) % len(state.armies)
        if not state.turn:
            endings.end_round(state)
        if state.turn not in state.out:
            break
    if state.setup.goals and not state.outcome:
        endings.count_streaks(state)
    if state.setup.has_reactions and not state.outcome:
        triggers.start_turn(state)
        if state.tasks:
            state.stage = STARTING
