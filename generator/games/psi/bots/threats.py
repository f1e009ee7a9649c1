"""Where it is dangerous to stand."""

from generator.games.psi.engine.squares import Squares, each, in_at_least, only
from generator.games.psi.engine.state import PsiState
from generator.games.psi.engine.targets import body_at, reach
from generator.games.psi.language.abilities import Ability
from generator.games.psi.language.meanings import DAMAGE, WARDS, Deed
from generator.games.psi.language.traits import adjusted


def covered(state: PsiState, hunters: Squares, victim: int | None = None) -> Squares:
    """Where these creatures could take an enemy: any, or the one that is now on `victim`."""
    cards, creatures = state.cards, state.setup.creatures
    zone, within, varies = 0, state.map.within, state.setup.varies_range
    bands: dict[int, Squares] = {}
    for square in each(hunters):
        card = cards[square]
        for attack in creatures[card].attacks:
            if victim is not None and not would_take(state, attack.deed, victim):
                continue
            if attack.group > 1:
                band = bands[card] = bands.get(card, 0) | only(square)
                if band.bit_count() >= attack.group:
                    zone |= surrounded(state, attack, band)
            elif varies:
                zone |= reach(state, square, attack.deed.target.range)
            else:
                zone |= within[only(square), attack.deed.target.range]
    return zone


def covered_by_spawn(
    state: PsiState, card: int, site: int, ready: Squares, victim: int | None = None
) -> Squares:
    """Where a card spawned on `site` could at once take an enemy, perhaps with `ready` kin."""
    creature, zone = state.setup.creatures[card], 0
    for attack in creature.attacks:
        if victim is None or would_take(state, attack.deed, victim):
            own = state.map.within[
                only(site), adjusted(attack.deed.target.range, creature.body.extra_range)
            ]
            if attack.group > 1:
                band = state.kin(card, ready)
                own &= surrounded(state, attack, band, short=1)
                own |= surrounded(state, attack, band)
            zone |= own
    return zone


def surrounded(state: PsiState, ability: Ability, band: Squares, short: int = 0) -> Squares:
    """The squares that have the ability's group, less `short`, of `band` in range."""
    if band.bit_count() < ability.group - short:
        return 0
    reaches = [reach(state, square, ability.deed.target.range) for square in each(band)]
    return in_at_least(ability.group - short, reaches)


def would_take(state: PsiState, deed: Deed, victim: int) -> bool:
    """Whether an attack in range would kill or convert the creature on this square."""
    body, target, damage = body_at(state, victim), deed.target, state.damage.get(victim, 0)
    if WARDS[deed.verb] in body.wards or (
        target.card and target.card.id != state.creature(victim).id
    ):
        return False
    states = {"waiting" if victim in state.waits else "ready", "damaged" if damage else ""}
    if not target.states <= states:
        return False
    return deed.verb != DAMAGE or (
        "killed" not in body.wards and damage + deed.amount >= body.full_health
    )


def danger(state: PsiState, victim: int | None = None) -> Squares:
    """The squares that an opponent can strike next turn, perhaps with a new creature."""
    zone, unspent = 0, state.funded & ~state.occupied
    for seat, army in enumerate(state.armies):
        if seat != state.player and seat not in state.out:
            ready = army & ~state.waiting
            zone |= covered(state, ready, victim)
            for site in each(state.map.tiles[seat] & unspent):
                for card in state.affordable(site):
                    zone |= covered_by_spawn(state, card, site, ready, victim)
    return zone
