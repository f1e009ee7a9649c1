"""Says why a sentence was not understood. A hint that may be beside the point is not given."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property
from itertools import takewhile
from typing import TYPE_CHECKING

from generator.core.limits import READING_WORK, Limit
from generator.core.words import listed
from generator.ruletext.phrasebook import examples
from generator.ruletext.phrases import SLOT, Phrase, Unfit
from generator.ruletext.reading import PHRASEBOOK, Unread, as_sentence
from generator.ruletext.words import ReadWord, quoted, split_words, stems

if TYPE_CHECKING:
    from generator.ruletext.grammar import Derivation
    from generator.ruletext.language import Language

_BEFORE_A_CLAUSE = (",", ";", ":", "and", "then", "but", "or", "may")
_SMALL_WORDS = stems("a the this you your each every if when at on as for")
"""Two sentences that start with one of these need have nothing else in common."""
_ALIKE = {"a": "1", "your": "the", "their": "the"}
_MOST_NAMED = 3


def past_limit(text: str, what: str, limit: Limit) -> Unread:
    refusal = limit.refusal(what)
    return Unread(text if len(text) < 80 else f"{text[:80]}…", refusal.message, refusal.hint)


def two_readings(sentence: str, found: "Sequence[Derivation]") -> Unread:
    first, second = sorted(found, key=lambda each: str(each.meaning))[:2]
    both = f"“{as_sentence(first.meaning)}” or “{as_sentence(second.meaning)}”"
    hint = "Split it into shorter sentences, or put any condition first."
    differing = [each for each in {*first.phrases} ^ {*second.phrases} if not each.topic]
    if names := sorted({f"the {each.kind} “{each.wordings[0]}”" for each in differing}):
        hint = f"It turns on {listed(names)}. Choose another name, or reword the sentence."
    return Unread(sentence, f"it could mean {both}", hint)


class Explainer:
    """For the sentences of one language that have no reading at all."""

    def __init__(self, language: "Language") -> None:
        self._language = language

    def no_reading(self, sentence: str, kind: str) -> Unread:
        if gap := re.search(r"\{[^{}]*\}", sentence):
            hint = "Fill that cell in, or correct the column's name."
            return Unread(sentence, f"this row has no value for {gap[0]}", hint)
        grammar, words = self._language.grammar, split_words(sentence)
        unknown = [w for w in words if w.stem[0].isalpha() and w.stem not in self.vocabulary]
        hints = [_about_unknown(sentence, unknown)] if unknown else []
        # Explaining costs more than reading, and must leave enough for the sentences to come.
        if grammar.work > READING_WORK.most // 2:
            return Unread(sentence, "no wording fits it", " ".join([*hints, PHRASEBOOK]))
        at = grammar.stop([word.stem for word in words], kind)
        reason = _where_reading_stopped(sentence, words, at)
        if mended := self._respelt(sentence, unknown, kind):
            return Unread(sentence, reason, f"Did you mean “{mended}”?")
        if nearest := self._starting_alike(words, at, kind, loosely=not unknown):
            hints.append(f"Try a wording like {listed((f'“{each}”' for each in nearest), 'or')}.")
        return Unread(sentence, reason, " ".join([*hints, PHRASEBOOK]))

    @cached_property
    def _known_words(self) -> dict[str, str]:
        """Each word of the language as it is spelt, with its stem."""
        language = self._language
        wordings = (SLOT.sub(" ", text) for phrase in language.phrases for text in phrase.wordings)
        names = (name for named in language.names.values() for name in named)
        text = " ".join([*names, *language.keywords, *wordings])
        known = {text[word.start : word.end]: word.stem for word in split_words(text)}
        return known | {each[:-1]: stem for each, stem in known.items() if each == f"{stem}s"}

    @cached_property
    def vocabulary(self) -> set[str]:
        return set(self._known_words.values())

    def _respelt(self, sentence: str, unknown: list[ReadWord], kind: str) -> str:
        """The sentence with its unknown words corrected, if it is then understood."""
        if not 0 < len(unknown) <= _MOST_NAMED:
            return ""
        for word in reversed(unknown):
            typed = sentence[word.start : word.end].casefold()
            # With another first letter it is likely another word: "mill" is no slip for "kill".
            spellings = {w.casefold(): w for w in self._known_words if w.casefold()[0] == typed[0]}
            self._language.grammar.work += len(spellings) + len(self._known_words) // 50
            if not (near := get_close_matches(typed[:40], spellings, n=1, cutoff=0.75)):
                return ""
            sentence = sentence[: word.start] + spellings[near[0]] + sentence[word.end :]
        with suppress(Unfit):
            if len(self._language.grammar.readings(sentence, kind)) == 1:
                return sentence[0].upper() + sentence[1:]
        return ""

    def _starting_alike(
        self, words: list[ReadWord], at: int, kind: str, loosely: bool
    ) -> list[str]:
        """Examples that go as the clause does up to the mark, or `loosely` just have its verb."""
        typed = [word.stem for word in words]
        start = max((n + 1 for n in range(at) if typed[n] in _BEFORE_A_CLAUSE), default=0)
        if start == at:
            return []
        clause, usable = self._outline(typed[start:]), self._language.grammar.usable([kind])
        needed = 1 if loosely and typed[start] not in _SMALL_WORDS else at - start
        likeness = {}
        for phrase, (example, outline) in self._examples.items():
            pairs = zip(clause, outline, strict=False)
            shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
            if shared >= needed and phrase in usable:
                likeness[example] = shared, len({*clause} & {*outline}), -len(outline)
        nearest = sorted(likeness, key=likeness.__getitem__, reverse=True)[:2]
        return [each for each in nearest if likeness[each][:2] == likeness[nearest[0]][:2]]

    @cached_property
    def _examples(self) -> dict[Phrase, tuple[str, list[str]]]:
        """Those that are whole sentences and start with a word of their own, with outlines."""
        return {
            phrase: (example.rstrip("."), self._outline(stems(example)))
            for phrase, example in examples(self._language).items()
            if example.endswith(".") and not phrase.example.startswith("<")
        }

    def _outline(self, words: Sequence[str]) -> list[str]:
        """With all numbers alike, and all names of a kind. The first word is taken for a verb."""
        plain = ["1" if word.isdigit() else _ALIKE.get(word, word) for word in words]
        return [*plain[:1], *(self._kinds_of_names.get((word,), word) for word in plain[1:])]

    @cached_property
    def _kinds_of_names(self) -> dict[tuple[str, ...], str]:
        names = self._language.names
        return {stems(name): f"<{kind}>" for kind in names for name in names[kind]}


def _where_reading_stopped(sentence: str, words: list[ReadWord], at: int) -> str:
    if at == len(words):
        return "it ends too soon"
    if at == 0:
        return f"reading stopped at its first word, “{quoted(sentence, words[:1])}”"
    marked = f"{quoted(sentence, words[:at])} ▸ {quoted(sentence, words[at:])}"
    return f"reading stopped at the mark in “{marked}”"


def _about_unknown(sentence: str, unknown: list[ReadWord]) -> str:
    typed = [*dict.fromkeys(f"“{quoted(sentence, [word])}”" for word in unknown)]
    if len(typed) == 1:
        return f"{typed[0]} is neither a word that Cutsheet knows nor a name in this game."
    some = listed(typed[:_MOST_NAMED])
    return f"{some} are neither words that Cutsheet knows nor names in this game."
