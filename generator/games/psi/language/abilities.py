"""Abilities and triggers: Psi's deeds, joined by the common "then", "if", "may" and "or"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TypeAlias

from generator.games.psi.language.meanings import (
    CARRYING,
    CONVERT,
    DAMAGE,
    KILL,
    REST,
    STUN,
    Deed,
    HowMany,
    Occasion,
    Target,
)
from generator.games.psi.language.traits import Aura
from generator.ruletext.common import ChooseOne, If, Joined, May, Not, Steps, grouped

PsiEffect: TypeAlias = Deed | Steps | If | May | ChooseOne
Condition: TypeAlias = HowMany | Not | Joined


@dataclass(frozen=True, slots=True)
class InGroup:
    """An effect that takes several creatures of one id, each with the first target in range."""

    group: int
    effect: PsiEffect

    def __str__(self) -> str:
        return f"with {self.group} of these ready and in range, {grouped(self.effect)}"


@dataclass(frozen=True)
class Ability:
    """Something that a player may choose to do. It needs a target for its first deed."""

    deed: Deed
    then: tuple[PsiEffect, ...] = ()
    conditions: tuple[Condition, ...] = ()
    group: int = 0
    """How many creatures use it together. 0 if one does, which a record names by its square."""

    @cached_property
    def is_plain(self) -> bool:
        """Whether any enemy in range is a target for it, or else any other creature."""
        target = self.deed.target
        is_narrowed = target != Target(target.whose, target.count, target.up_to, target.range)
        if is_narrowed or self.conditions:
            return False
        if self.deed.verb == CONVERT:
            return target.whose == "enemy"
        return target.whose in ("enemy", "any") and self.deed.verb in (
            KILL,
            STUN,
            DAMAGE,
            *CARRYING,
        )

    def deeds(self) -> Iterator[Deed]:
        return deeds_in(self.deed, *self.then)

    @property
    def has_rest(self) -> bool:
        return any(deed.verb == REST for deed in self.deeds())

    @property
    def rest(self) -> int:
        return max((deed.amount for deed in self.deeds() if deed.verb == REST), default=0)

    def __str__(self) -> str:
        effect: PsiEffect = Steps((self.deed, *self.then)) if self.then else self.deed
        if self.conditions:
            effect = If(Joined("and", self.conditions), effect)
        return str(InGroup(self.group, effect) if self.group > 1 else effect)


@dataclass(frozen=True, slots=True)
class Reaction:
    occasion: Occasion
    effect: PsiEffect

    def __str__(self) -> str:
        return f"when {self.occasion}, {self.effect}"


def deeds_in(*effects: object) -> Iterator[Deed]:
    for effect in effects:
        match effect:
            case Deed():
                yield effect
            case Steps():
                yield from deeds_in(*effect.effects)
            case If():
                yield from deeds_in(effect.then, effect.otherwise)
            case May() | InGroup():
                yield from deeds_in(effect.effect)
            case ChooseOne():
                yield from deeds_in(*effect.options)


def targets_in(*parts: object) -> Iterator[Target]:
    """Every description in some effects and conditions, in the order that they are looked at."""
    for part in parts:
        match part:
            case Target():
                yield part
            case Ability():
                yield from targets_in(*part.conditions, part.deed, *part.then)
            case Reaction():
                yield from targets_in(part.occasion.visitor, part.effect)
            case Aura():
                yield part.target
            case Deed():
                yield from targets_in(part.target, part.per)
            case HowMany():
                yield from targets_in(part.target, part.bound.amount)
            case If():
                yield from targets_in(part.condition, part.then, part.otherwise)
            case Not():
                yield from targets_in(part.condition)
            case Joined():
                yield from targets_in(*part.conditions)
            case Steps():
                yield from targets_in(*part.effects)
            case May() | InGroup():
                yield from targets_in(part.effect)
            case ChooseOne():
                yield from targets_in(*part.options)


@lru_cache(maxsize=1024)
def ways_to_begin(*effects: PsiEffect | InGroup) -> tuple[Ability, ...]:
    """The abilities that some effects come to: one for each deed that could be the first."""
    if not effects:
        return ()
    first, *later = effects
    match first:
        case Deed():
            return (Ability(first, tuple(each for each in later if isinstance(each, PsiEffect))),)
        case Steps():
            return ways_to_begin(*first.effects, *later)
        case InGroup():
            ways = ways_to_begin(first.effect, *later)
            return tuple(replace(way, group=first.group) for way in ways)
        case May():
            return ways_to_begin(first.effect, *later) + ways_to_begin(*later)
        case ChooseOne():
            return tuple(way for each in first.options for way in ways_to_begin(each, *later))
        case If():
            otherwise = [first.otherwise, *later] if first.otherwise else later
            met, unmet = ways_to_begin(first.then, *later), ways_to_begin(*otherwise)
            return (*_only_if(first.condition, met), *_only_if(Not(first.condition), unmet))


def _only_if(condition: Condition, ways: tuple[Ability, ...]) -> Iterator[Ability]:
    return (replace(way, conditions=(condition, *way.conditions)) for way in ways)
