"""A cell's sentences as they were typed, each with what it is, for templates to set apart."""

import re
from typing import Literal, NamedTuple

from generator.games.psi.language.abilities import deeds_in
from generator.games.psi.language.cells import Holder, RuleCell, read_cell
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
    def results(text: str) -> int:
        reading = read_cell(language, text, {}, holder).reading
        return len(reading.sentences) + len(reading.unread)

    texts: list[str] = []
    lines = _FULL_STOP.sub(r"\1\n", cell.reading.printed).splitlines()
    for part in filter(None, map(str.strip, lines)):
        if texts and results(f"{texts[-1]}\n{part}") <= results(texts[-1]):
            texts[-1] += f" {part}"
        else:
            texts.append(part)
    return [_labelled(text, read_cell(language, text, {}, holder)) for text in texts]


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
