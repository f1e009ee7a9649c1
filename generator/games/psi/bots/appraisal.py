"""What a card is worth, and how a game stands for a player."""

from generator.games.psi.bots.ratings import Worths
from generator.games.psi.engine.endings import progress
from generator.games.psi.engine.squares import each
from generator.games.psi.engine.state import PsiState, Task
from generator.games.psi.engine.targets import body_at, matching
from generator.games.psi.engine.tile_map import START
from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import Ability, deeds_in
from generator.games.psi.language.meanings import ANY, Deed
from generator.games.psi.setup import Creature

BODY = 1.0
"""The worth of any creature, since a player needs one to stay in the game."""
WIN = 100.0

_POWER = {
    m.KILL: 2.0,
    m.CONVERT: 2.6,
    m.SUMMON: 2.0,
    m.SWAP: 0.6,
    m.WAKE: 0.6,
    m.HEAL: 0.5,
    m.STEAL: 0.8,
    m.CLAIM: 0.8,
    m.DESTROY: 0.6,
    m.CHANGE: 0.4,
    m.REST: 0.0,
}
_GOAL = 30.0
"""The worth of being all but at a further way to win."""


def worth(creature: Creature) -> float:
    body = creature.body
    pace = 1.0 if body.roams else 0.8 + 0.2 * min(body.steps, 4)
    best, *others = sorted(
        (_ability_worth(each, creature, pace) for each in creature.abilities), reverse=True
    ) or [0.0]
    triggered = deeds_in(*(reaction.effect for reaction in creature.reactions))
    extras = 0.3 * sum(others) + 0.5 * sum(_power(deed) * _reach(deed) for deed in triggered)
    extras += 0.3 * (len(body.wards) + body.amphibious + body.flies + min(body.full_health - 1, 3))
    extras += 0.7 * len(creature.auras) + 0.8 * ("killed" in body.wards)
    return BODY + best + extras


def _ability_worth(ability: Ability, creature: Creature, pace: float) -> float:
    if ability.group > creature.copies:
        return 0.0
    power = sum(map(_power, ability.deeds())) / max(ability.group, 1)
    power *= 0.7 ** len(ability.conditions)
    return power * _reach(ability.deed) * pace / (1 + 0.15 * ability.rest)


def _reach(deed: Deed) -> float:
    return 0.7 + 0.3 * min(deed.target.range, 5)


def _power(deed: Deed) -> float:
    target = deed.target
    if deed.verb in m.CARRYING:
        power = 0.4 + 0.05 * min(deed.amount, 6)
    elif deed.verb == m.STUN:
        power = 0.2 * min(deed.amount, 4)
    elif deed.verb == m.DAMAGE:
        power = 1.4 + 0.2 * min(deed.amount, 3)
    else:
        power = _POWER[deed.verb]
    if deed.verb in m.HOSTILE and target.whose in ("friend", "this"):
        return -power / 2
    if target.count > 1:
        power *= 1.5 if deed.verb == m.STUN else 1.25 if target.count == ANY else 1.15
    narrowings = len(target.states - {"empty"}) + bool(target.card) + bool(target.territory)
    return power * 0.6**narrowings


def standing(state: PsiState, seat: int, worths: Worths) -> float:
    """A player's strength, less that of the strongest rival."""
    if state.outcome:
        return WIN if seat in state.outcome.winners else -WIN
    strengths = [_strength(state, other, worths) for other in range(len(state.armies))]
    own = strengths.pop(seat)
    # With several rivals, a loss to any of them is some gain.
    return (
        -WIN if seat in state.out else own - (max(strengths) + sum(strengths) / len(strengths)) / 2
    )


def _strength(state: PsiState, seat: int, worths: Worths) -> float:
    setup, army = state.setup, each(state.armies[seat])
    strength = sum(worths[state.cards[square]] + 1 for square in army)
    coins = state.coins
    savings = sum(
        coins[tile] for tile in each(state.map.tiles[seat]) if coins[tile] and state.stock(tile)
    )
    strength += savings * 2.5 / (setup.settings.spawn_cost + 1)
    if setup.has_surprises or state.damage:
        for square in army:
            if square in state.damage:
                hurt = min(1.0, state.damage[square] / body_at(state, square).full_health)
                strength -= hurt * worths[state.cards[square]] / 2
            if square in state.waits:
                strength -= 0.25 * min(state.waits[square], 4)
    for index, goal in enumerate(setup.goals):
        done: float = progress(state, seat, index)
        if goal.feat == "holds":
            done = done + 0.9 if matching(state, goal.target, Task((), seat, START)) else 0
        share = min(1.0, done / goal.number)
        strength += _GOAL * share * (0.4 + 0.6 * share)
    return strength
