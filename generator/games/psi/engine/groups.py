"""Abilities that several creatures of one id use together."""

from generator.games.psi.engine.squares import Squares, each, in_at_least, only
from generator.games.psi.engine.state import PsiState, Task
from generator.games.psi.engine.targets import usable_on
from generator.games.psi.language.abilities import Ability


def band_of(state: PsiState, square: int) -> Squares:
    """The ready creatures of the player to move that are the same card as this one."""
    return state.kin(state.cards[square], state.armies[state.turn] & ~state.waiting)


def group_targets(state: PsiState, ability: Ability, band: Squares) -> Squares:
    """Those that enough of the band could do the first deed to."""
    if band.bit_count() < ability.group:
        return 0
    return in_at_least(ability.group, [_targets_of(state, ability, user) for user in each(band)])


def users_of(state: PsiState, ability: Ability, band: Squares, chosen: Squares) -> Squares:
    """All of the band that could do it to any of the chosen, even if fewer would do."""
    return sum(only(user) for user in each(band) if _targets_of(state, ability, user) & chosen)


def _targets_of(state: PsiState, ability: Ability, user: int) -> Squares:
    return usable_on(state, ability, Task.of_creature(user, state.turn))
