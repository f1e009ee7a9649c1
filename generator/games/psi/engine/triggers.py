"""Sets triggers off. Each joins the tasks, and waits for the effect that is under way."""

from generator.games.psi.engine.squares import has, only
from generator.games.psi.engine.state import Fired, PsiState, Task
from generator.games.psi.engine.targets import matching
from generator.games.psi.engine.tile_map import START
from generator.games.psi.language.meanings import OccasionName


def befall(state: PsiState, square: int, occasion: OccasionName) -> None:
    """Something happens to the creature on a square."""
    creature, here = state.creature(square), only(square)
    for index, reaction in enumerate(creature.reactions):
        if reaction.occasion.name == occasion:
            task = Task((reaction.effect,), state.owner(square), square, creature, here, here, here)
            _fire(state, Fired(square, index), task)


def arrive(state: PsiState, square: int) -> None:
    if state.setup.has_reactions and square != START:
        _befall_tile(state, square, "enters")


def start_turn(state: PsiState) -> None:
    for square in state.map.in_order(state.armies[state.turn]):
        befall(state, square, "turn")
    for square in state.map.in_order(state.map.tiles[state.turn]):
        _befall_tile(state, square, "turn")


def silence(state: PsiState, square: int) -> None:
    """Spends a creature's triggers for this decision."""
    state.fired |= {Fired(square, index) for index in range(len(state.creature(square).reactions))}


def _befall_tile(state: PsiState, square: int, occasion: OccasionName) -> None:
    territory = state.setup.terrains[state.map.terrain[square]]
    for index, reaction in enumerate(territory.reactions):
        if reaction.occasion.name == occasion:
            task = Task((reaction.effect,), state.tile_owner(square), square, territory)
            task.it = only(square) & state.occupied
            visitor = reaction.occasion.visitor
            if visitor is None or has(matching(state, visitor, task), square):
                _fire(state, Fired(square, index, territory.id), task)


def _fire(state: PsiState, trigger: Fired, task: Task) -> None:
    if trigger not in state.fired:
        state.fired |= {trigger}
        task.triggered = True
        state.tasks.append(task)
