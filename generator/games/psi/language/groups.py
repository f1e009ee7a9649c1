"""The phrases for an ability that takes several creatures, or that counts something."""

from dataclasses import replace

from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import InGroup, PsiEffect
from generator.games.psi.language.meanings import ANY, IT, Deed, Target
from generator.games.psi.language.verbs import deed_of
from generator.ruletext.common import Steps, steps_of
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit

GROUPS = Phrases("Groups and counts")
_ON_GROUPS = (
    "You need that many ready creatures of one name, each in range of the same target. More will "
    "do, and all of them count as using the ability."
)


def _plain(effect: PsiEffect) -> Deed:
    if not isinstance(effect, Deed):
        raise Unfit("it needs one verb here, and not a choice of two")
    return effect


@GROUPS.add(
    "effect",
    "<deed:effect> for each <count>",
    example="Deal 1 damage to an enemy for each friend within 1 square.",
    note="“For each” multiplies the damage, turns, coins or distance.",
)
def _for_each(deed: Deed, count: Target) -> Deed:
    if _plain(deed).per or deed.amount in (0, ANY):
        raise Unfit(f"“for each” has no number of {deed.verb}’s to multiply")
    return replace(deed, per=count)


@GROUPS.add(
    SENTENCE,
    "with <number> of these [ready] [,] <effects>",
    example="With 2 of these ready, convert an enemy within 1 square of each.",
    note=_ON_GROUPS,
)
def _with_group(number: int, effects: PsiEffect) -> InGroup:
    first = _plain(steps_of(effects)[0])
    if not number or first.target.tiles or first.verb in (m.SUMMON, m.REST):
        raise Unfit("a group must begin by doing something to another creature")
    if first.target.whose in ("it", "this"):
        raise Unfit("a group must say which creature it has in range")
    if first.verb in m.ONE_AT_A_TIME and first.target.count > 1:
        raise Unfit(f"a group can {first.verb} only one creature")
    return InGroup(number, effects)


@GROUPS.add(
    SENTENCE,
    "if <number> [or more] of these is <reach> of <creatures> [,] [then] <effects>",
    example="If 2 of these are within 1 square of a creature, convert it.",
    note=_ON_GROUPS,
)
def _if_gathered(number: int, reach: int, creatures: Target, effects: PsiEffect) -> InGroup:
    first, *later = steps_of(effects)
    if _plain(first).target != IT or creatures.range != ANY:
        raise Unfit("the group’s range must be the only one, and its first deed done to “it”")
    aimed = deed_of(first.verb, replace(creatures, range=reach), first.amount)
    aimed = replace(aimed, per=first.per)
    return _with_group(number, Steps((aimed, *later)) if later else aimed)
