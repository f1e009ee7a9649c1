"""A cell's sentences as they were typed, each with what it is, for templates to set apart."""

import re
from typing import Literal, NamedTuple

from generator.games.psi.language.abilities import deeds_in
from generator.games.psi.language.cells import Holder, RuleCell, read_as_printed
from generator.games.psi.language.meanings import REST
from generator.games.psi.language.traits import BodyTrait
from generator.ruletext.language import Language

_FULL_STOP = re.compile(r"([.!][*_)]*)\s+(?![^()]*\))")


class PrintedSentence(NamedTuple):
    """With any that carry it on, and any reminder."""

    text: str
    kind: Literal["ability", "trigger", "trait", "aura", "unread"]
    verb: str = ""
    """The first verb, or else amphibious, flies, speed, health, cost, ward, range or rest."""
    from_cell: bool = False
    """Whether it puts a number from the row into words, and was not typed."""


def printed_sentences(language: Language, cell: RuleCell, holder: Holder) -> list[PrintedSentence]:
    """A part that adds no sentence to those before it carries the last one on."""
    sentences: list[tuple[str, RuleCell]] = []
    lines = _FULL_STOP.sub(r"\1\n", cell.reading.printed).splitlines()
    for part in filter(None, map(str.strip, lines)):
        if sentences:
            text, before = sentences[-1]
            together = read_as_printed(language, f"{text}\n{part}", holder)
            if _sentence_count(together) <= _sentence_count(before):
                sentences[-1] = f"{text} {part}", together
                continue
        sentences.append((part, read_as_printed(language, part, holder)))
    return [_labelled(text, own) for text, own in sentences]


def _sentence_count(cell: RuleCell) -> int:
    return len(cell.reading.sentences) + len(cell.reading.unread)


def _labelled(text: str, cell: RuleCell) -> PrintedSentence:
    if cell.abilities:
        return PrintedSentence(text, "ability", cell.abilities[0].deed.verb)
    if cell.reactions:
        verb = next((deed.verb for deed in deeds_in(cell.reactions[0].effect)), REST)
        return PrintedSentence(text, "trigger", verb)
    if cell.auras:
        return PrintedSentence(text, "aura", _word_for(cell.auras[0].traits[0]))
    if cell.traits:
        return PrintedSentence(text, "trait", _word_for(cell.traits[0]))
    return PrintedSentence(text, "unread")


def _word_for(trait: BodyTrait) -> str:
    return "speed" if trait.name == "roams" else trait.name.removeprefix("extra_")
