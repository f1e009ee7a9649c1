"""Reads a cell of rule text, and sorts its sentences into abilities, triggers and traits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from generator.core.limits import PSI_TEXT
from generator.games.psi.language import meanings as m
from generator.games.psi.language.abilities import (
    Ability,
    Reaction,
    deeds_in,
    targets_in,
    ways_to_begin,
)
from generator.games.psi.language.doubts import check_pronouns, check_wording
from generator.games.psi.language.rests import MISPLACED_REST
from generator.games.psi.language.traits import Aura, BodyTrait, Traits
from generator.ruletext.columns import fill_columns
from generator.ruletext.common import When, steps_of
from generator.ruletext.language import Language
from generator.ruletext.phrases import Unfit
from generator.ruletext.reading import Reading, Sentence, Unread

Holder: TypeAlias = Literal["land creature", "water creature", "tile"]

_MENDS = (
    (r"\bwithin any (?:square|space)s?(?: of each)?", "anywhere on the map"),
    (r"\bup to any (?:square|space)s?", "any distance"),
    (r"\bsending it up to 1 square", "sending it 1 square"),
    (r"\bWith 1 of these ready, (\**)convert\b([^.]*?)(?: of each)?(?=\.|$)", r"\1Convert\2"),
)
"""What a number or `any` from a cell leaves in poor English."""
_TARGET_MENDS = (
    (r"\b(?:up to )?all enem(?:y|ies)\b", "every enemy"),
    (r"\bup to all\b", "all"),
    (r"(?<!up to )\b1 enemy\b", "an enemy"),
)
"""The same, for the `targets` cell. Typed words that look like these are printed as they are."""


@dataclass(slots=True)
class RuleCell:
    """All that a cell says. A sentence that cannot be played is in `reading.unread`."""

    reading: Reading = field(default_factory=Reading)
    abilities: list[Ability] = field(default_factory=list)
    reactions: list[Reaction] = field(default_factory=list)
    auras: list[Aura] = field(default_factory=list)
    traits: list[BodyTrait] = field(default_factory=list)


def read_cell(language: Language, text: str, row: Mapping[str, str], holder: Holder) -> RuleCell:
    """Raises `BadValue` if it is too long to read."""
    PSI_TEXT.enforce(len(text), "text")
    printed, columns = fill_columns(text, row)
    PSI_TEXT.enforce(len(printed), "text")
    if columns:
        for pattern, mend in (*_MENDS, *_TARGET_MENDS) if "targets" in columns else _MENDS:
            printed = re.sub(pattern, mend, printed)
    cell = read_as_printed(language, printed, holder)
    cell.reading = replace(cell.reading, columns=columns)
    return cell


def read_as_printed(language: Language, printed: str, holder: Holder) -> RuleCell:
    reading, cell = language.read(printed), RuleCell()
    played: list[Sentence] = []
    unread = list(reading.unread)
    for sentence in reading.sentences:
        try:
            check_wording(sentence)
            _add(cell, sentence.meaning, holder)
            played.append(sentence)
        except Unfit as reason:
            unread.append(Unread(sentence.text, str(reason), "Reword it, or try it on paper."))
    cell.reading = Reading(printed, tuple(played), tuple(unread))
    return cell


def _is_rest(meaning: object) -> bool:
    return isinstance(meaning, m.Deed) and meaning.verb == m.REST


def _add(cell: RuleCell, meaning: object, holder: Holder) -> None:
    """Adds all of a sentence, or else raises `Unfit` and adds none of it."""
    if isinstance(meaning, Aura):
        if holder == "tile" and meaning.target.range == m.ANY:
            raise Unfit("every such tile would lend it to the whole map: write “Creatures here”")
        cell.auras.append(meaning)
    elif isinstance(meaning, When):
        cell.reactions.append(_reaction(meaning, holder))
    elif holder == "tile":
        raise Unfit("a tile does not act: begin with “When a creature enters” or “Creatures here”")
    else:
        parts = steps_of(meaning)
        traits = [trait for part in parts if isinstance(part, Traits) for trait in part.traits]
        _check_traits([*cell.traits, *traits], holder)
        cell.abilities += _abilities([part for part in parts if not isinstance(part, Traits)])
        cell.traits += traits


def _check_traits(traits: list[BodyTrait], holder: Holder) -> None:
    names: list[str] = [trait.name for trait in traits]
    if "roams" in names and (holder != "water creature" or {"amphibious", "flies"} & {*names}):
        raise Unfit("only a water creature that keeps to the water moves in that way")
    for name, rivals in (
        ("speed", ("speed", "roams")),
        ("health", ("health",)),
        ("cost", ("cost",)),
    ):
        if sum(map(names.count, rivals)) > 1:
            raise Unfit(f"the card already gives its {name}")


def _abilities(effects: list[object]) -> list[Ability]:
    if any(isinstance(effect, Aura) for effect in effects):
        raise Unfit("what others are lent cannot be followed by a deed")
    check_pronouns(effects, it_is_known=False)
    ways = ways_to_begin(*effects)
    if ways and _is_rest(ways[0].deed):
        raise Unfit(MISPLACED_REST)
    # A record names a conversion by its card, so all of that card in range take part.
    return [
        replace(way, group=1) if way.deed.verb == m.CONVERT and not way.group else way
        for way in ways
        if not _is_rest(way.deed)
    ]


def _reaction(when: When, holder: Holder) -> Reaction:
    occasion = when.event.name
    if holder == "tile" and occasion not in ("enters", "turn"):
        raise Unfit("that happens to a creature, and this is a tile")
    if holder != "tile" and occasion == "enters":
        raise Unfit("a creature enters a tile, and this is a card")
    if holder == "tile" or occasion == "killed":
        needs_itself = any(target.whose == "this" for target in targets_in(when.effect))
        if needs_itself or any(deed.verb == m.SWAP for deed in deeds_in(when.effect)):
            raise Unfit(f"it needs a creature of its own, and {_absence(holder)}")
    known = ("enters",) if holder == "tile" else ("spawned", "damaged", "turn")
    check_pronouns([when.effect], it_is_known=occasion in known)
    return Reaction(when.event, when.effect)


def _absence(holder: Holder) -> str:
    return "this is a tile" if holder == "tile" else "this one is dead by then"
