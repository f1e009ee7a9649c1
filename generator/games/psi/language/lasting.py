"""The phrases for what is not an act: traits, and what sets a trigger off."""

from typing import Any

from generator.games.psi.language.abilities import PsiEffect
from generator.games.psi.language.meanings import ANY, WARDS, Occasion, Target
from generator.games.psi.language.nouns import anyones, yours
from generator.games.psi.language.traits import Aura, BodyTrait, Traits
from generator.ruletext.common import Steps, When, steps_of
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit, constant

TRAITS = Phrases("Traits")
OCCASIONS = Phrases("What sets a trigger off")
_ON_SPEED = (
    "Its speed. “Cannot move” is 0, and “Has double speed” is 2. A water creature that is given a "
    "speed takes steps over water."
)


def _one(*trait: Any, **details: Any) -> Traits:
    return Traits((BodyTrait(*trait, **details),))


TRAITS.add(
    "trait",
    "[is] amphibious",
    example="Amphibious.",
    note="It stands on and steps over land and water alike, by its speed.",
)(constant(_one("amphibious")))
TRAITS.add(
    "trait",
    "[can] fly|[is] flying",
    example="Flies.",
    note="It stands on and steps over land and water alike, by its speed, and passes over "
    "creatures.",
)(constant(_one("flies")))
TRAITS.constants(
    "trait",
    {
        "can not move|[is] immobile": _one("speed", 0),
        "moves to any free water tile": _one("roams"),
    },
)


@TRAITS.add(
    "trait",
    "[can] move <number:distance> [(per|a|each) turn]",
    "[can] move <number:digits> (squares|spaces|tiles) [(per|a|each) turn]",
    example="Moves up to 3 squares.",
    note=_ON_SPEED,
)
def moving(number: int) -> Traits:
    return _speed(number)


TRAITS.constants("multiple", {"double": 2, "triple": 3})


@TRAITS.add(
    "trait",
    "[has [a]] speed [of|:] <number>",
    "[has] (<number>|<number:multiple>) speed",
    example="Speed 2.",
    note=_ON_SPEED,
)
def _speed(number: int) -> Traits:
    return _one("speed", number)


TRAITS.constants("trait", {"moves any distance over land": _speed(ANY)})


@TRAITS.add(
    "trait",
    "costs [:] <number> [coins] [to spawn]",
    example="Costs 1 coin.",
    note="It is spawned for this, in place of the usual cost.",
)
def _cost(number: int) -> Traits:
    return _one("cost", number)


@TRAITS.add(
    "trait",
    "[has] <number> (health|hp|hit points)",
    "[has [a]] (health|hp) [of|:] <number>",
    example="Has 2 health.",
    note="That much damage kills it. An ability that kills outright ignores health.",
)
def _health(number: int) -> Traits:
    if not number:
        raise Unfit("health is at least 1")
    return _one("health", number)


TRAITS.constants("wards", {ward: (ward,) for ward in WARDS.values()})


@TRAITS.add("wards", "<first:wards> (,|[,] or) <more:wards>")
def _wards(first: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return (*first, *more)


@TRAITS.add(
    "trait",
    "can not be <wards>",
    example="Cannot be killed or converted.",
    note="It is no target for that: being killed, stunned, converted, damaged, or moved by "
    "another. Damage does not kill one that cannot be killed.",
)
def _warded(wards: tuple[str, ...]) -> Traits:
    return Traits(tuple(BodyTrait("ward", ward=ward) for ward in wards))


TRAITS.constants("sign", {"+": 1, "-": -1})
TRAITS.constants("stat", {stat: f"extra_{stat}" for stat in ("range", "speed", "health")})


@TRAITS.add(
    "trait",
    "(has|gets|gains) <sign> <number:digits> <stat>",
    "+ <number:digits> <stat>",
    example="Has +1 range.",
    note="Extra range, speed or health adds up. Range counts for abilities and triggers. Speed "
    "does nothing for a creature that cannot move, or that goes to any water tile.",
)
def extra(number: int, stat: str, sign: int = 1) -> Traits:
    return _one(stat, sign * number)


TRAITS.same("traits", "<trait>")
TRAITS.same(SENTENCE, "[this [creature]] <traits>")
TRAITS.constants("also", {",|[,] (and|but)": None})


@TRAITS.add("traits", "<first:trait> <also> <more:traits>")
def _traits(first: Traits, also: None, more: Traits) -> Traits:
    return Traits(first.traits + more.traits)


@TRAITS.add(SENTENCE, "<traits> <also> <effects>", "<effects> <also> <traits>")
def _with_an_ability(traits: Traits, also: None, effects: PsiEffect) -> Steps:
    return Steps((traits, *steps_of(effects)))


@TRAITS.add(
    SENTENCE,
    "[every|each|all] <sort> <traits>",
    example="Friends within 1 square have +1 range.",
    note="They have that trait for as long as they are in range, even of a waiting creature. "
    "Of two speeds or healths that are lent, the lower holds.",
)
def _aura(sort: Target, traits: Traits) -> Aura:
    if any(trait.name in ("cost", "roams") for trait in traits.traits):
        raise Unfit("that trait cannot be lent to others")
    if sort.card and sort == Target(card=sort.card):
        raise Unfit("a card calls itself “this”, and others “friendly”, “enemy” or “other”")
    return Aura(anyones(sort), traits.traits)


@TRAITS.add(
    SENTENCE,
    "[all [of]] your <sort> <traits>",
    example="Your creatures have +1 speed.",
    note="They have that trait while this stands on the map. Unlike “friends”, they include it.",
)
def _aura_of_yours(sort: Target, traits: Traits) -> Aura:
    return _aura(yours(sort), traits)


for _name, _wording, _example, _note in (
    ("spawned", "is spawned|spawns", "this is spawned", "Being summoned does not count."),
    ("killed", "is killed|dies", "this is killed", "Range is counted from where it stood."),
    ("kills", "kills [a creature]", "this kills a creature", "A kill by damage counts."),
    (
        "kills an enemy",
        "kills an enemy [creature]",
        "this kills an enemy",
        "A kill by damage counts.",
    ),
    ("damaged", "is damaged|takes damage", "this is damaged", "Only if it lives."),
):
    OCCASIONS.add("event", f"this [creature] ({_wording})", example=_example, note=_note)(
        constant(Occasion(_name))  # type: ignore[arg-type]
    )
# Only at the start: “Heal a friend when damaged” is about the friend.
OCCASIONS.add(SENTENCE, "when <event:own_event> [,|:] <effect:clause>")(When)
OCCASIONS.constants(
    "own_event", {name: Occasion(name) for name in ("spawned", "killed", "damaged")}
)
OCCASIONS.add(SENTENCE, "<effect> [,] (when|whenever) <event>", "<effect> [,] at <event:moment>")(
    When
)
OCCASIONS.add(
    "moment",
    "the (start|beginning) of [each of] your turn",
    example="the start of your turn",
    note="Before you build. On a tile, “you” are its owner.",
)(constant(Occasion("turn")))


@OCCASIONS.add(
    "event",
    "(a|any) <sort> enters [here|this tile]",
    example="a creature enters",
    note="Any arrival on the tile: moving, spawning, or being moved or summoned. The tile’s "
    "owner makes any choice, and its enemies and friends are that player’s.",
)
def _enters(sort: Target) -> Occasion:
    if sort.range != ANY or sort.territory:
        raise Unfit("a creature that enters is on this tile")
    return Occasion("enters", anyones(sort))
