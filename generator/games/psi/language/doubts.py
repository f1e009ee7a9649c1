"""Wordings that parse, but that a player would take another way in the sentence they are in."""

import re
from collections.abc import Iterator

from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import InGroup, deeds_in, targets_in
from generator.games.psi.language.lasting import extra, moving
from generator.games.psi.language.nouns import any_one, that_creature, within_each
from generator.games.psi.language.rests import they_rest
from generator.games.psi.language.verbs import slay, until_your_next_turn
from generator.ruletext.common import ChooseOne, If, May, Steps, When, steps_of
from generator.ruletext.phrases import Unfit
from generator.ruletext.reading import Sentence

_ANY_OF_SEVERAL = re.compile(
    r"\bany (?:(?:other|adjacent|enemy|friendly|waiting|ready|damaged|empty) )*"
    r"(?!squares|spaces)\w+[^\Wsui]s\b",
    re.IGNORECASE,
)


def check_wording(sentence: Sentence) -> None:
    """Raises `Unfit`, with a way to say it that leaves no doubt."""
    said = {phrase.meaning for phrase in sentence.phrases}
    effect, occasion = sentence.meaning, ""
    if isinstance(effect, When):
        effect, occasion = effect.effect, effect.event.name
    deeds = list(deeds_in(effect))
    others = [deed for deed in deeds if deed.target.names_creatures]
    targets = [deed.target for deed in deeds]
    in_a_group = isinstance(steps_of(effect)[0], InGroup)
    if deeds and said & {moving, extra}:
        raise Unfit("a speed or a bonus is not part of an act: give it a sentence of its own")
    if within_each in said and not in_a_group:
        raise Unfit("“of each” is for a group, as in “With 2 of these ready, …”")
    if they_rest in said and not in_a_group and any(deed.verb != m.KILL for deed in others):
        raise Unfit("it could be the target that rests: write “this must rest”, or else “stun it”")
    if that_creature in said and not (others or occasion in ("", "enters")):
        raise Unfit("no other creature has been named for “that creature” to mean")
    if slay in said and m.IT in targets and any(target.tiles for target in targets):
        raise Unfit("“destroy it” could mean the tile: write “kill it”")
    if any_one in said and (several := _ANY_OF_SEVERAL.search(sentence.text)):
        raise Unfit(f"“{several[0]}” could be one or all: write “an”, “every” or “up to 2”")
    if until_your_next_turn in said and (occasion or any(map(_may_hit_a_friend, deeds))):
        raise Unfit("a wait is counted in its owner’s turns: write “for 1 turn”")


def _may_hit_a_friend(deed: m.Deed) -> bool:
    return deed.verb != m.REST and deed.target.whose not in ("enemy", "it")


def check_pronouns(effects: list[object], it_is_known: bool) -> None:
    """Raises `Unfit` unless each “it” has one creature to mean."""
    for clause in _conditionals(*effects):
        asks_of_it = any(target.whose == "it" for target in targets_in(clause.condition))
        if asks_of_it and next(deeds_in(clause.then)).target.names_creatures:
            raise Unfit(
                "“it” could mean either of two creatures: write “this”, "
                "or narrow the target, as in “a damaged enemy”"
            )
    _names_a_creature(Steps(tuple(effects)), it_is_known)


def _names_a_creature(effect: object, known: bool) -> bool:
    """Whether one is `known` after the effect. One option of a choice names none for another."""
    match effect:
        case Steps():
            for each in effect.effects:
                known = _names_a_creature(each, known)
            return known
        case ChooseOne():
            every_option = [_names_a_creature(each, known) for each in effect.options]
            return any(every_option)
        case If():
            _names_a_creature(effect.condition, known)
            return _names_a_creature(ChooseOne((effect.then, effect.otherwise)), known)
        case May() | InGroup():
            return _names_a_creature(effect.effect, known)
    if not known and any(target.whose == "it" for target in targets_in(effect)):
        raise Unfit(
            "no creature has been named for “it” to mean: "
            "name one, or begin with “Then” to carry on the sentence before"
        )
    return known or (isinstance(effect, m.Deed) and effect.target.names_creatures)


def _conditionals(*effects: object) -> Iterator[If]:
    for effect in effects:
        if isinstance(effect, If):
            yield effect
            yield from _conditionals(effect.then, effect.otherwise)
        elif isinstance(effect, Steps):
            yield from _conditionals(*effect.effects)
