"""Finds a card that another beats in every respect."""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.findings import Findings
from generator.core.words import listed
from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import Ability
from generator.games.psi.language.meanings import ANY, Deed, Target
from generator.games.psi.language.traits import Body
from generator.games.psi.setup import Creature, PsiSetup

_AMOUNTS = {m.STUN: "rounds", m.STEAL: "coins", m.HEAL: "healing", m.DAMAGE: "damage"}

_Edges = list[str] | None
"""Where one thing is better than another. None if it is worse in any way, or not comparable."""


def find_dominated(setup: PsiSetup, findings: Findings) -> None:
    # What a sentence that is not understood is worth, nobody here can say.
    creatures = [each for each in setup.creatures if each.copies and not each.reading.unread]
    named = {target.card.id for each in setup.in_box for target in each.targets() if target.card}
    named |= setup.summoned
    for position, card in enumerate(creatures):
        # Of two equal cards, only the later is at fault.
        rivals = [
            (edges, rival)
            for rival_position, rival in enumerate(creatures)
            if (edges := _edges(rival, card)) is not None and (edges or rival_position < position)
        ]
        if not rivals or card.id in named:
            continue
        edges, rival = rivals[0]
        how = f"has {listed(edges)}, and is otherwise the same" if edges else "is just the same"
        findings.warning(
            "dominated",
            f"{card.name} is never a better choice than {rival.name}, which {how}",
            f"Give {card.id} an edge of its own, such as more range, or drop it.",
            card.place,
            card.id,
            *(rival.id for _, rival in rivals),
        )


def _edges(rival: Creature, card: Creature) -> _Edges:
    """A trigger or an aura may be a blessing or a curse, so both must have the same."""
    if rival.terrain.id != card.terrain.id:
        return None
    if {*rival.reactions, *rival.auras} != {*card.reactions, *card.auras}:
        return None
    usable = [each for each in rival.abilities if each.group <= rival.copies]
    edges: list[str] = []
    spare = list(usable)
    for ours in card.abilities:
        found = ((theirs, _ability_edges(theirs, ours)) for theirs in usable)
        theirs, better = next((each for each in found if each[1] is not None), (ours, None))
        if better is None:
            return None
        edges += better
        spare = [each for each in spare if each != theirs]
    edges += [f"the further ability to {each}" for each in spare]
    return _joined(edges, *_body_edges(rival.body, card.body))


def _ability_edges(theirs: Ability, ours: Ability) -> _Edges:
    their_later, our_later = (
        [each for each in ability.then if not (isinstance(each, Deed) and each.verb == m.REST)]
        for ability in (theirs, ours)
    )
    if their_later != our_later or not {*theirs.conditions} <= {*ours.conditions}:
        return None
    return _joined(
        *_deed_edges(theirs.deed, ours.deed),
        _number("group", max(theirs.group, 1), max(ours.group, 1), more_is_better=False),
        _number("rest", theirs.rest, ours.rest, more_is_better=False),
        ["fewer conditions"] if len(theirs.conditions) < len(ours.conditions) else [],
    )


def _deed_edges(theirs: Deed, ours: Deed) -> Iterator[_Edges]:
    if (theirs.verb, theirs.per, theirs.name) != (ours.verb, ours.per, ours.name):
        yield None
    mine, other = ours.target, theirs.target
    # More is only surely better if the player chooses, or if all that are hit are enemies.
    unwelcome = ours.verb in m.HOSTILE and mine.whose in ("friend", "this")
    forced = other.count > 1 and not other.up_to
    if unwelcome or (forced and not (ours.verb in m.HOSTILE and other.whose == "enemy")):
        yield [] if theirs == ours else None
    yield _number("range", other.range, mine.range)
    yield _number("targets", other.count, mine.count)
    yield _number(_AMOUNTS.get(ours.verb, "distance"), theirs.amount, ours.amount)
    yield _sort_edges(other, mine)


def _sort_edges(theirs: Target, ours: Target) -> _Edges:
    wider = (
        theirs.tiles == ours.tiles
        and (theirs.whose == ours.whose or (theirs.whose == "any" and ours.whose != "this"))
        and theirs.card in (None, ours.card)
        and theirs.territory in (None, ours.territory)
        and theirs.states <= ours.states
    )
    if not wider:
        return None
    same = replace(theirs, range=ours.range, count=ours.count, up_to=ours.up_to) == ours
    return [] if same else ["a wider choice of target"]


def _body_edges(theirs: Body, ours: Body) -> Iterator[_Edges]:
    if theirs.roams != ours.roams or not theirs.wards >= ours.wards:
        yield None
    yield _number("speed", theirs.steps, ours.steps)
    yield _number("health", theirs.full_health, ours.full_health)
    yield _number("cost", theirs.cost, ours.cost, more_is_better=False)
    yield _number("extra range", theirs.extra_range, ours.extra_range)
    yield [f"no fear of being {ward}" for ward in sorted(theirs.wards - ours.wards)]
    freedom = [body.amphibious + body.flies for body in (theirs, ours)]
    if freedom[0] != freedom[1]:
        gift = "flight" if theirs.flies else "the run of land and water"
        yield [gift] if freedom[0] > freedom[1] else None


def _number(name: str, theirs: int, ours: int, more_is_better: bool = True) -> _Edges:
    if theirs == ours:
        return []
    unlimited = "all" if name in ("targets", "healing") else "any"
    first, second = (unlimited if number == ANY else number for number in (theirs, ours))
    return [f"{name} {first} against {second}"] if (theirs > ours) == more_is_better else None


def _joined(*parts: _Edges) -> _Edges:
    return None if None in parts else [edge for part in parts for edge in part or ()]
