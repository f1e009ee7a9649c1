"""Which ruling stops a verb, when its target fits the card's words."""

from collections.abc import Sequence

from generator.core.words import counted
from generator.games.psi.engine.squares import has, only
from generator.games.psi.engine.state import PsiState, Task
from generator.games.psi.engine.targets import amount, holds, targets
from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import Ability

_UNSUITED = {
    m.WAKE: "only a waiting creature can be woken",
    m.HEAL: "only a damaged creature can be healed",
    m.STEAL: "the tile has no coins",
    m.CLAIM: "the tile is that player's already",
    m.CHANGE: "the tile is that territory already, or none is left in the supply",
    m.SWAP: "each must be able to stand where the other stood",
    m.SUMMON: "it takes a card in the supply, and a free square in range that it could stand on",
}


def why_not(state: PsiState, ability: Ability, user: int, squares: Sequence[int]) -> str:
    """`squares` are the targets, and then any landing. Blank if none of these reasons fits."""
    deed, task = ability.deed, Task.of_creature(user, state.player)
    for condition in ability.conditions:
        if not holds(state, condition, task):
            return f"it may be used only if {condition}"
    if deed.verb in m.CARRYING:
        target, landing = squares
        if not has(state.map.within[only(target), far := amount(state, deed, task)], landing):
            return f"it can be sent at most {counted(far, 'square')} from where it stands"
        return f"it must end {'further from' if deed.verb == m.PUSH else 'nearer to'} the user"
    suited = targets(state, deed, task)
    if not all(has(suited, square) for square in squares):
        return _UNSUITED.get(deed.verb, "")
    return f"it must take {deed.target.count} targets, or else all that there are"
