"""Says why a sentence was not understood, and what is nearest to it that would be."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from heapq import nlargest
from typing import TYPE_CHECKING

from generator.core.limits import Limit
from generator.core.words import listed
from generator.ruletext.phrasebook import examples
from generator.ruletext.phrases import SLOT, Unfit
from generator.ruletext.reading import Unread, as_sentence
from generator.ruletext.words import ReadWord, quoted, split_words, stems

if TYPE_CHECKING:
    from generator.ruletext.grammar import Derivation
    from generator.ruletext.language import Language

PHRASEBOOK = "`cutsheet phrases` lists every wording."


def past_limit(sentence: str, what: str, limit: Limit) -> Unread:
    refusal = limit.refusal(what)
    shortened = sentence if len(sentence) < 80 else f"{sentence[:80]}…"
    return Unread(shortened, refusal.message, refusal.hint)


def two_readings(sentence: str, found: "Sequence[Derivation]") -> Unread:
    first, second = sorted(found, key=lambda each: str(each.meaning))[:2]
    both = f"“{as_sentence(first.meaning)}” or “{as_sentence(second.meaning)}”"
    hint = "Split it into shorter sentences, or put any condition first."
    differing = [each for each in {*first.phrases} ^ {*second.phrases} if not each.topic]
    if names := sorted({f"the {each.kind} “{each.wordings[0]}”" for each in differing}):
        hint = f"It turns on {listed(names)}. Choose another name, or reword the sentence."
    return Unread(sentence, f"it could mean {both}", hint)


def no_reading(language: "Language", sentence: str, kind: str) -> Unread:
    if gap := re.search(r"\{[^{}]*\}", sentence):
        hint = "Fill that cell in, or correct the column's name."
        return Unread(sentence, f"this row has no value for {gap[0]}", hint)
    words = split_words(sentence)
    at = language.grammar.stop([word.stem for word in words], kind)
    if at == len(words):
        reason = "it ends too soon"
    elif at == 0:
        reason = f"reading stopped at its first word, “{quoted(sentence, words[:1])}”"
    else:
        marked = f"{quoted(sentence, words[:at])} ▸ {quoted(sentence, words[at:])}"
        reason = f"reading stopped at the mark in “{marked}”"
    if mended := _respelt(language, sentence, words, kind):
        return Unread(sentence, reason, f"Did you mean “{mended}”?")
    nearest = listed((f"“{each}”" for each in _nearest(language, words, kind)), "or")
    return Unread(sentence, reason, f"{nearest and f'Try a wording like {nearest}. '}{PHRASEBOOK}")


def _respelt(language: "Language", sentence: str, words: list[ReadWord], kind: str) -> str:
    """The sentence with its unknown words corrected, if it is then understood."""
    known = vocabulary(language)
    spellings = {each.casefold(): each for each in known.values()}
    mended = sentence
    for word in reversed(words):
        if word.stem not in known and word.stem.isalpha():
            typed = sentence[word.start : word.end]
            near = get_close_matches(typed[:40].casefold(), spellings, n=1, cutoff=0.7)
            if not near:
                return ""
            mended = mended[: word.start] + spellings[near[0]] + mended[word.end :]
    with suppress(Unfit):
        if mended != sentence and len(language.grammar.readings(mended, kind)) == 1:
            return mended[0].upper() + mended[1:]
    return ""


@lru_cache(maxsize=2)
def vocabulary(language: "Language") -> dict[str, str]:
    """Each stem that the language knows, with a way to spell it."""
    wordings = (SLOT.sub(" ", text) for phrase in language.phrases for text in phrase.wordings)
    names = (name for named in language.names.values() for name in named)
    text = " ".join([*names, *language.keywords, *wordings])
    return {word.stem: text[word.start : word.end] for word in split_words(text)}


def _nearest(language: "Language", words: list[ReadWord], kind: str) -> list[str]:
    """The examples that share most with the words. Rare words and whole sentences weigh more."""
    typed = [word.stem for word in words]
    offered = _example_words(language, kind)
    uses = {stem: sum(stem in each for each in offered.values()) for stem in typed}

    def shared(example: str) -> float:
        return sum(1 / count for stem, count in uses.items() if stem in offered[example])

    def likeness(example: str) -> float:
        order = 0.5 + SequenceMatcher(None, typed, offered[example]).ratio()
        return shared(example) * order * (1 if example.endswith(".") else 0.7)

    nearest = nlargest(2, nlargest(12, filter(shared, offered), key=shared), key=likeness)
    return [each.rstrip(".") for each in nearest]


@lru_cache(maxsize=2)
def _example_words(language: "Language", kind: str) -> dict[str, tuple[str, ...]]:
    usable = language.grammar.usable([kind])
    return {text: stems(text) for phrase, text in examples(language).items() if phrase in usable}
