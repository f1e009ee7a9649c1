"""The phrases of a language as data, with the game's own names in their examples."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from generator.core.words import listed
from generator.ruletext.phrases import DIGITS, SLOT, Phrase, Unfit
from generator.ruletext.reading import as_sentence
from generator.ruletext.words import spoken

if TYPE_CHECKING:
    from generator.ruletext.language import Language

SLOTS = "What fills each slot"
"""The last topic, which has an entry for each kind."""
_NAMES_SHOWN = 12


class PhraseEntry(NamedTuple):
    topic: str
    kind: str
    wordings: tuple[str, ...]
    """With `(this|that)`, `[optional]` and `<kind>`."""
    example: str
    reading: str
    note: str


def phrasebook(language: "Language") -> list[PhraseEntry]:
    """Every phrase whose example this game can read, then the game's keywords, then the slots."""
    entries, shown = [], set()
    for phrase, example in examples(language).items():
        try:
            found = language.grammar.readings(spoken(example.rstrip(".")), phrase.kind)
        except Unfit:
            continue
        if len(found) == 1:
            meaning = found[0].meaning
            reading = as_sentence(meaning) if example.endswith(".") else str(meaning)
            wordings = _wordings(phrase)
            shown.add(phrase)
            entries.append(
                PhraseEntry(phrase.topic, phrase.kind, wordings, example, reading, phrase.note)
            )
    for word, means in language.keywords.items():
        example = f"{word} 2." if "{n}" in means.lower() else f"{word}."
        if reading := language.read(example).plain:
            entries.append(PhraseEntry("Keywords", "keyword", (word,), example, reading, means))
    return [*entries, *_slots(language, shown)]


def _wordings(phrase: Phrase) -> tuple[str, ...]:
    return tuple(SLOT.sub(r"<\2>", each) for each in phrase.wordings)


def _slots(language: "Language", shown: set[Phrase]) -> Iterator[PhraseEntry]:
    """For each kind, the game's names, where its examples are, and the wordings that have none."""
    usable = language.grammar.usable(language.kinds)
    phrases = [each for each in language.phrases if each in usable and not each.refuses]
    kinds = {kind for each in phrases for _, kind in SLOT.findall(" ".join(each.wordings))}
    for kind in sorted(kinds.union(language.kinds)):
        own = [each for each in phrases if each.kind == kind]
        names = list(language.names.get(kind, ()))
        parts = ["a whole number, in figures or as a word"] if kind == DIGITS else []
        if names:
            parts.append(", ".join(names[:_NAMES_SHOWN]) + ", …" * (len(names) > _NAMES_SHOWN))
        if topics := dict.fromkeys(f"“{each.topic}”" for each in own if each in shown):
            parts.append(f"see {listed(topics)}")
        reading = "; ".join(parts) or ("" if own else "nothing in this game")
        rest = (wording for each in own if each not in shown for wording in _wordings(each))
        yield PhraseEntry(SLOTS, kind, tuple(dict.fromkeys(rest)), f"<{kind}>", reading, "")


def examples(language: "Language") -> dict[Phrase, str]:
    """Each usable phrase's example, its slots filled with names and with other examples."""
    usable = language.grammar.usable(language.kinds)
    phrases = [each for each in language.phrases if each.example and each in usable]
    fillers = defaultdict(list, {kind: list(names)[:4] for kind, names in language.names.items()})
    made: dict[Phrase, str] = {}
    while ready := [each for each in phrases if each not in made and _can_fill(each, fillers)]:
        for phrase in ready:
            made[phrase] = _filled(phrase.example, fillers)
        for phrase in ready:
            text = made[phrase].rstrip(".")
            starts_with_a_name = phrase.example.startswith("<")
            for kind in (phrase.kind, *_also_filled(phrase.kind, language)):
                fillers[kind].append(text if starts_with_a_name else text[0].lower() + text[1:])
    return {phrase: made[phrase] for phrase in phrases if phrase in made}


def _also_filled(kind: str, language: "Language") -> Iterator[str]:
    """The kinds that can be just a phrase of this one."""
    return (each.kind for each in language.phrases if each.wordings[0] == f"<{kind}>")


def _can_fill(phrase: Phrase, fillers: dict[str, list[str]]) -> bool:
    return all(fillers[kind] for _, kind in SLOT.findall(phrase.example))


def _filled(example: str, fillers: dict[str, list[str]]) -> str:
    uses: Counter[str] = Counter()

    def filler(slot: re.Match[str]) -> str:
        choices = fillers[slot[2]]
        uses[slot[2]] += 1
        return choices[(uses[slot[2]] - 1) % len(choices)]

    text = re.sub(r"\b([Aa]) (?=[AEIOaeio])", r"\1n ", SLOT.sub(filler, example))
    return text[0].upper() + text[1:] if text.endswith(".") else text
