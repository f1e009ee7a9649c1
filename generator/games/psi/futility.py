"""Reasons, from the rest of the game, why a sentence can never do anything."""

from collections.abc import Iterator

from generator.games.psi.language import meanings as m
from generator.games.psi.language.meanings import Deed, Target
from generator.games.psi.language.traits import BodyTrait
from generator.games.psi.setup import Creature, PsiSetup, Territory

_OWN_SQUARE = "no other creature can be on its own square"


def why_futile(holder: Territory | Creature, setup: PsiSetup) -> Iterator[str]:
    """Each reason follows the card's or territory's name."""
    # A sentence that is not understood may supply what seems to be lacking.
    if not setup.is_read_whole:
        return
    for deed in holder.deeds():
        if reason := _against_deed(deed, setup) or _against_target(deed.target, setup):
            yield f"can never {deed}: {reason}"
    if isinstance(holder, Creature):
        yield from _against_itself(holder)
    for aura in holder.auras:
        alone = isinstance(holder, Creature) and _is_on_its_square(aura.target)
        if reason := _OWN_SQUARE if alone else _against_target(aura.target, setup):
            yield f"lends its traits to nothing: {reason}"
    for reaction in holder.reactions:
        if reason := _against_occasion(reaction.occasion, holder, setup):
            yield f"has a trigger that never fires, when {reaction.occasion}: {reason}"


def why_unreachable(setup: PsiSetup) -> Iterator[str]:
    """Why a further way to win can never be met."""
    cards = sum(each.copies for each in setup.creatures)
    tiles = sum(each.copies for each in setup.terrains)
    kills = bool(setup.verbs & {m.KILL, m.DAMAGE})
    recycled = m.ANY if kills and setup.settings.dead_return else cards
    for goal in setup.goals:
        most = {
            "owns": setup.copies_of(goal.target),
            "holds": m.ANY if setup.copies_of(goal.target) else 0,
            "killed": recycled if kills else 0,
            "spawned": recycled,
            "coins": tiles * setup.settings.max_coins,
        }[goal.feat]
        if goal.number > most:
            yield f"“{goal}” can never happen: the game allows {most} at most"


def _against_itself(creature: Creature) -> Iterator[str]:
    """What would do nothing in any game."""
    if creature.body.extra_speed and (creature.body.roams or not creature.body.speed):
        yield f"has a change of speed that does nothing: it {creature.body.movement}"
    for ability in creature.abilities:
        deed = ability.deed
        if _is_on_its_square(deed.target) and not creature.body.extra_range:
            yield f"can never {deed}: {_OWN_SQUARE}"
        elif deed.verb == m.WAKE and deed.target == m.THIS:
            yield f"can never {deed}: a waiting creature cannot act"
        then = ability.then[0] if ability.then else None
        if deed.verb == m.KILL and isinstance(then, Deed) and then.target.whose == "it":
            yield f"can never {then}: it has been killed"


def _is_on_its_square(target: Target) -> bool:
    return not (target.range or target.tiles or target.whose == "yours")


def _against_deed(deed: Deed, setup: PsiSetup) -> str:
    verb, target = deed.verb, deed.target
    if verb == m.SUMMON and not setup.creatures[setup.card_named[deed.name.id]].copies:
        return f"there are no {deed.name} cards"
    if verb == m.CHANGE and not setup.terrains[setup.terrain_named[deed.name.id]].copies:
        return f"there are no {deed.name} tiles"
    if verb == m.CHANGE and target.territory == deed.name:
        return "it is that already"
    if verb in (m.CONVERT, m.CLAIM) and target.whose in ("friend", "this"):
        return "it is yours already"
    if verb == m.PULL and target == m.THIS:
        return "nothing is nearer to it than its own square"
    if verb == m.STEAL and not setup.settings.max_coins:
        return "no tile holds coins"
    if not deed.amount and verb in (*m.CARRYING, m.STUN, m.DAMAGE, m.HEAL, m.STEAL):
        return "its number is 0"
    if verb in (m.HEAL, m.WAKE):
        return _against_state("damaged" if verb == m.HEAL else "waiting", setup)
    victims = [
        c for c in setup.creatures if c.copies and (not target.card or c.id == target.card.id)
    ]
    ward = m.WARDS.get(verb)
    if victims and target.whose != "this" and all(ward in each.body.wards for each in victims):
        return f"no creature that it names can be {ward}"
    return ""


def _against_target(target: Target, setup: PsiSetup) -> str:
    if target.card and not setup.copies_of(Target(card=target.card)):
        return f"there are no {target.card} cards"
    on_tile = target.territory and target.territory != m.THE_START
    if on_tile and not setup.copies_of(Target(territory=target.territory, tiles=True)):
        return f"there are no {target.territory} tiles"
    if {"waiting", "ready"} <= target.states:
        return "nothing is both waiting and ready"
    return next(filter(None, (_against_state(state, setup) for state in sorted(target.states))), "")


def _against_state(state: str, setup: PsiSetup) -> str:
    if state == "waiting" and not setup.verbs & {m.STUN, m.REST}:
        return "nothing in the game rests or stuns"
    if state == "damaged" and not setup.uses_damage:
        return "nothing in the game deals damage"
    if state == "damaged" and not _any_survives_damage(setup):
        return "no creature lives through the least damage that is dealt"
    return ""


def _any_survives_damage(setup: PsiSetup) -> bool:
    least = min(d.amount for each in setup.in_box for d in each.deeds() if d.verb == m.DAMAGE)
    lent = [trait for each in setup.in_box for aura in each.auras for trait in aura.traits]
    if any("health" in trait.name or trait == BodyTrait("ward", ward="killed") for trait in lent):
        return True
    bodies = (each.body for each in setup.creatures if each.copies)
    return any(body.full_health > least or "killed" in body.wards for body in bodies)


def _against_occasion(occasion: m.Occasion, holder: Territory | Creature, setup: PsiSetup) -> str:
    if occasion.visitor:
        return _against_target(occasion.visitor, setup)
    if occasion.name == "damaged":
        return _against_state("damaged", setup)
    can_kill = any(deed.verb in (m.KILL, m.DAMAGE) for deed in holder.deeds())
    if occasion.name in ("kills", "kills an enemy") and not can_kill:
        return "it has no way to kill"
    if occasion.name == "killed" and isinstance(holder, Creature):
        if "killed" in holder.body.wards:
            return "it cannot be killed"
        if not setup.verbs & {m.KILL, m.DAMAGE}:
            return "nothing in the game kills"
    return ""
