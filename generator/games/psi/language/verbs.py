"""The phrases for what a creature or a tile does. Each note is that verb's ruling."""

from dataclasses import replace
from functools import partial
from typing import Any

from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import PsiEffect
from generator.games.psi.language.meanings import ANY, THIS, Deed, Named, Target
from generator.games.psi.language.nouns import anyones
from generator.ruletext.common import ChooseOne, ForTurns, May
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit

ABILITIES = Phrases("Abilities")


def deed_of(
    verb: str, target: Target, amount: int | Target = 0, name: Named = m.THE_START, reach: int = ANY
) -> Deed:
    if verb == m.SUMMON:
        if target.count == ANY:
            raise Unfit("it must say how many to summon")
        target = replace(target, range=reach)
    if verb in m.HOSTILE and target.whose == "unsaid" and target.count != ANY:
        target = replace(target, whose="enemy")
    if verb in (m.DESTROY, m.CHANGE):
        target = replace(target, states=frozenset({"empty"}))
    if verb == m.SWAP and target == THIS:
        raise Unfit("a creature cannot swap places with itself")
    if isinstance(amount, Target):
        return Deed(verb, anyones(target), 1, amount, name)
    return Deed(verb, anyones(target), amount, name=name)


def _verb(verb: str, *wordings: str, example: str, note: str, **defaults: Any) -> None:
    meaning = partial(deed_of, verb, **defaults)
    ABILITIES.add("effect", *wordings, example=example, note=note)(meaning)


def verb_of(meaning: object) -> str:
    """The verb that a phrase's meaning makes deeds of, if it is one verb's."""
    return meaning.args[0] if isinstance(meaning, partial) and meaning.func is deed_of else ""


@ABILITIES.add("turns", "<duration>")
def _turns(duration: ForTurns) -> int:
    return duration.turns


@ABILITIES.add("turns", "until [the start of] your next turn")
def until_your_next_turn() -> int:
    return 1


@ABILITIES.add("distance", "up to <number> <squares> [away]")
def _distance(number: int, squares: None) -> int:
    return number


@ABILITIES.add("sending", "[, sending (it|them)] [by] <number> <squares> [away]")
def _exact_distance(number: int, squares: None) -> int:
    if number != 1:
        raise Unfit(f"a creature may always be put nearer, so write “up to {number} squares”")
    return number


ABILITIES.same("distance", "[to] <anywhere>")
ABILITIES.constants("distance", {"any distance [away]|up to any (squares|spaces) [away]": ANY})
ABILITIES.constants("distance", {"to any [free|empty] (square|space)": ANY})
ABILITIES.same("sending", "[, sending (it|them)] [by] <distance>")

_verb(
    m.KILL,
    "kill <target:creatures>",
    example="Kill an enemy within 1 square.",
    note="Take it off the map, on any terrain.",
)
_verb(
    m.STUN,
    "stun <target:creatures> <amount:turns>",
    example="Stun an enemy within 2 squares for 2 turns.",
    note="Its wait becomes the number of turns stated, unless it is already longer.",
)
_verb(
    m.CONVERT,
    "convert <target:creatures>",
    example="Convert a waiting enemy within 1 square.",
    note="It is yours until converted again, keeps its wait, and is not a spawn.",
)
_verb(
    m.TELEPORT,
    "teleport <target:creatures> <amount:sending>",
    example="Teleport another creature within 1 square up to 6 squares away.",
    note="Put it on a different free square that it could stand on, at most that far from where "
    "it stood.",
)
_verb(
    m.PUSH,
    "push <target:creatures> [back|away] <amount:sending>",
    example="Push an enemy within 1 square up to 2 squares.",
    note="Put it on a free square that it could stand on, at most that far from where it stood, "
    "and further from the pusher than it was.",
)
_verb(
    m.PULL,
    "pull <target:creatures> <amount:sending> [closer|nearer]",
    example="Pull a creature within 3 squares up to 2 squares.",
    note="Put it on a free square that it could stand on, at most that far from where it stood, "
    "and nearer to the puller than it was.",
)
_verb(
    m.SWAP,
    "(swap [places|positions]|(switch|trade) (places|positions)) with <target:creatures>",
    example="Swap places with an enemy within 2 squares.",
    note="Each must be able to stand where the other stood.",
)
_verb(
    m.WAKE,
    "wake [up] <target:creatures>",
    example="Wake a friend within 2 squares.",
    note="A waiting creature loses its wait.",
)
_verb(
    m.DAMAGE,
    "(deal|do|inflict) <amount:number> damage to <target:creatures>",
    "deal <target:creatures> <amount:digits> damage",
    "deal damage to <target:creatures> equal to <amount>",
    "deal damage equal to <amount> to <target:creatures>",
    "damage <target:creatures>",
    example="Deal 1 damage to an enemy within 2 squares.",
    note="Damage stays on a creature, even if it changes hands. One that is dealt damage is "
    "killed if it then has as much as its health, which is 1 unless stated.",
    amount=1,
)
_verb(
    m.HEAL,
    "heal [<amount:number> damage (from|on)] <target:creatures>",
    "heal <target:creatures> (by|for) <amount:digits> [damage]",
    example="Heal a friend within 1 square.",
    note="A damaged creature loses all its damage, or as much as is stated.",
    amount=ANY,
)
_verb(
    m.STEAL,
    "steal <amount:number> coins from <target:tiles>",
    example="Steal a coin from an enemy tile within 2 squares.",
    note="The coin goes on the tile under the thief if that is yours and has room. Otherwise it "
    "is lost.",
)
_verb(
    m.CLAIM,
    "claim <target:tiles>",
    example="Claim an empty tile within 1 square.",
    note="Another player’s tile becomes yours, with its coins. Never the start.",
)
_verb(
    m.DESTROY,
    "destroy <target:tiles>",
    example="Destroy an empty tile within 1 square.",
    note="An empty tile, never the start, returns to the supply, and its coins are lost. Between "
    "separate parts of the map, only an unlimited range or distance reaches.",
)
_verb(
    m.CHANGE,
    "(turn|change) <target:tiles> (into|to) [a] <name:territory> [tile]",
    example="Turn an empty tile within 1 square into <territory>.",
    note="Exchange an empty tile with one from the supply. Its owner and coins stay.",
)
_verb(
    m.SUMMON,
    "summon <target:quantity> <name:card> [<reach>]",
    example="Summon a <card> within 1 square.",
    note="Stand it from the supply on a free square that it could stand on. It is yours, costs "
    "nothing, and is not a spawn.",
)
ABILITIES.same("effect", "(can|this [creature] [can]) <effect>")
ABILITIES.same("effect", "you <effect>", yields=True)
ABILITIES.add("qualified", "([this [creature]] may|you can) <effect:effects>")(May)


@ABILITIES.add(
    "effect",
    "(destroy|slay) <target:creatures>",
    example="Destroy an adjacent enemy.",
    note="To destroy or slay a creature is to kill it.",
)
def slay(target: Target) -> Deed:
    return deed_of(m.KILL, target)


@ABILITIES.add(
    SENTENCE,
    "<first:effect> [,] or <second:effect>",
    example="Wake a friend, or stun an enemy for 1 turn.",
)
def _either(first: PsiEffect, second: PsiEffect) -> ChooseOne:
    return ChooseOne((first, second))


@ABILITIES.add(
    "effect",
    "claim [,] or destroy [,] <target:tiles>",
    example="Claim or destroy an empty tile within 1 square.",
)
def _claim_or_destroy(target: Target) -> ChooseOne:
    return ChooseOne((deed_of(m.CLAIM, target), deed_of(m.DESTROY, target)))


@ABILITIES.add(
    "effect",
    "push [,] or pull [,] <target:creatures> <amount:sending>",
    example="Push or pull a creature within 2 squares 1 square.",
)
def _push_or_pull(target: Target, amount: int) -> ChooseOne:
    return ChooseOne((deed_of(m.PUSH, target, amount), deed_of(m.PULL, target, amount)))
