"""An engine's phrases with one game's names: the thing that reads."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, TypeAlias

from generator.core.limits import READING_WORK, SENTENCE_LENGTH
from generator.model.game import Keyword
from generator.ruletext.columns import fill_columns
from generator.ruletext.explanations import Explainer, past_limit, two_readings
from generator.ruletext.phrases import SENTENCE, Part, Phrase, PhraseForm, Sequel, Unfit, constant
from generator.ruletext.reading import Reading, Sentence, Unread
from generator.ruletext.words import ReadWord, quoted, split_words, spoken, stems

if TYPE_CHECKING:
    from generator.ruletext.grammar import Grammar

Names: TypeAlias = Mapping[str, Mapping[str, object]]
"""For each kind, the game's names as they are printed, and what each means."""

_Result: TypeAlias = Sentence | Unread

_WORK_FOR_A_WORD = 10
"""Also in a sentence that was read before, since an engine must still make something of it."""


class _TooMuchText(Exception):
    pass


class _Name(Phrase):
    """Its one wording is taken as it stands, brackets and all."""

    @cached_property
    def forms(self) -> list[PhraseForm]:
        parts = tuple(map(Part, stems(self.wordings[0].rstrip(".! "))))
        return [PhraseForm.of(self, parts)] if parts else []


class Language:
    def __init__(
        self,
        tables: Iterable[Iterable[Phrase]],
        names: Names | None = None,
        keywords: Mapping[str, Keyword] | None = None,
        kinds: Sequence[str] = (SENTENCE,),
    ) -> None:
        """`kinds` are those that cells are read as."""
        self.phrases = [phrase for table in tables for phrase in table]
        self.names = names or {}
        self.keywords = {word: each.means for word, each in (keywords or {}).items()}
        self.kinds = kinds
        self._named = [
            _Name(kind, (name,), constant(meaning))
            for kind, meanings in self.names.items()
            for name, meaning in meanings.items()
        ]
        self._keywords = {stems(word): word for word, means in self.keywords.items() if means}
        self._stopped_names = [
            stems(name.wordings[0]) for name in self._named if re.search("[.!].", name.wordings[0])
        ]
        self._read: dict[tuple[str, str], _Result] = {}
        self.explainer = Explainer(self)

    @cached_property
    def grammar(self) -> "Grammar":
        from generator.ruletext.grammar import Grammar

        return Grammar([*self.phrases, *self._named])

    def read(
        self, text: str, row: Mapping[str, str] | None = None, kind: str = "", follows: bool = False
    ) -> Reading:
        """Reads a cell. Each sentence is understood whole, or is left out with the reason.

        If it `follows` other text, a `Sequel` at its start is left for the caller to join on.
        """
        printed, columns = fill_columns(text, row or {})
        try:
            apart = list(self._sentences(printed, kind or self.kinds[0], ()))
        except _TooMuchText:
            apart = [past_limit(" ".join(printed.split()), "the game's text", READING_WORK)]
        results: list[_Result] = []
        for result in apart:
            if follows and not results:
                results.append(result)
            elif isinstance(result, Sentence) and isinstance(result.meaning, Sequel):
                _carry_on(results, result)
            elif isinstance(result, Sentence) and _is_adrift(result, results):
                results.append(Unread.adrift(result.text))
            else:
                results.append(result)
        sentences = tuple(each for each in results if isinstance(each, Sentence))
        unread = tuple(each for each in results if isinstance(each, Unread))
        return Reading(printed, sentences, unread, columns)

    def _count(self, work: int) -> None:
        self.grammar.work += work
        if self.grammar.work > READING_WORK.most:
            raise _TooMuchText

    def _sentences(self, printed: str, kind: str, within: tuple[str, ...]) -> Iterator[_Result]:
        """`within` holds the keywords whose meaning this text is part of."""
        if not printed:
            return
        self._count(len(printed) // 4)
        words = split_words(text := spoken(printed))
        self._count(len(words) * len(self._stopped_names) // 20)
        stops = [-1, *self._full_stops([word.stem for word in words]), len(words)]
        for before, stop in pairwise(stops):
            if sentence := words[before + 1 : stop]:
                yield from self._lines(text, sentence, kind, within)

    def _full_stops(self, words: list[str]) -> list[int]:
        """But not the one in `St. George`."""
        in_names = {
            at + offset
            for name in self._stopped_names
            for at in range(len(words))
            if tuple(words[at : at + len(name)]) == name
            for offset in range(len(name) - 1)
        }
        return [at for at, word in enumerate(words) if word == "." and at not in in_names]

    def _lines(
        self, text: str, words: list[ReadWord], kind: str, within: tuple[str, ...]
    ) -> list[_Result]:
        """A line break stands for a missing full stop only if every line is then understood."""
        whole = self._sentence(text, words, kind, within)
        breaks = [
            at for at in range(1, len(words)) if "\n" in text[words[at - 1].end : words[at].start]
        ]
        if not breaks or _understood(whole) or len(words) > 4 * SENTENCE_LENGTH.most:
            return whole
        read_to: dict[int, list[_Result]] = {0: []}
        for end in [*breaks, len(words)]:
            for start in sorted(read_to, reverse=True)[:4]:
                if _understood(lines := self._sentence(text, words[start:end], kind, within)):
                    read_to[end] = read_to[start] + lines
                    break
        return read_to.get(len(words), whole)

    def _sentence(
        self, text: str, words: list[ReadWord], kind: str, within: tuple[str, ...]
    ) -> list[_Result]:
        self._count(_WORK_FOR_A_WORD * (min(len(words), SENTENCE_LENGTH.most) + 2))
        sentence = quoted(text, words)
        if self._keywords and (listed := self._as_keywords(text, words, kind, within)):
            return listed
        if (sentence, kind) not in self._read:
            self._read[sentence, kind] = self._parse(sentence, kind)
        return [self._read[sentence, kind]]

    def _parse(self, sentence: str, kind: str) -> _Result:
        if len(split_words(sentence)) > SENTENCE_LENGTH.most:
            return past_limit(sentence, "it", SENTENCE_LENGTH)
        try:
            found = self.grammar.readings(sentence, kind)
        except Unfit as reason:
            return Unread(sentence, str(reason))
        if not found:
            return self.explainer.no_reading(sentence, kind)
        if len(found) > 1:
            return two_readings(sentence, found)
        phrases = (each for each in found[0].phrases if not isinstance(each, _Name))
        return Sentence(sentence, found[0].meaning, tuple(dict.fromkeys(phrases)))

    def _keyword_used(self, item: list[ReadWord]) -> tuple[str, str] | None:
        """The keyword and its number, if the words are such as `Guard` or `Armour 2`."""
        *name, last = (word.stem for word in item)
        if last.isdigit() and tuple(name) in self._keywords:
            return self._keywords[tuple(name)], last
        keyword = self._keywords.get((*name, last))
        return (keyword, "") if keyword else None

    def _as_keywords(
        self, text: str, words: list[ReadWord], kind: str, within: tuple[str, ...]
    ) -> list[_Result]:
        """Nothing, unless they are a list of keywords and of single words, such as `Flies`."""
        runs = groupby(words, key=lambda word: word.stem in (",", "and"))
        items = [list(item) for between, item in runs if not between]
        uses = [self._keyword_used(item) for item in items]
        results: list[_Result] = []
        for item, use in zip(items, uses, strict=True) if any(uses) else ():
            if use:
                results += self._keyword(*use, kind, within)
            elif len(item) == 1 and _understood(own := self._sentence(text, item, kind, within)):
                results += own
            else:
                return []
        return results

    def _keyword(self, word: str, number: str, kind: str, within: tuple[str, ...]) -> list[_Result]:
        if word in within or len(within) >= 2:
            reason = "keywords may only use keywords that use no others"
            return [Unread(word, reason, "Spell the rule out under `keywords`.")]
        if bool(number) != (takes_one := "{n}" in self.keywords[word].lower()):
            reason = "it needs a number" if takes_one else "it takes no number"
            hint = f"Write “{word}{' 2' * takes_one}”. In what it means, {{n}} is the number."
            return [Unread(f"{word} {number}".strip(), reason, hint)]
        means = fill_columns(self.keywords[word], {"n": number}).text
        results = list(self._sentences(means, kind, (*within, word)))
        for each in results:
            if isinstance(each, Unread):
                return [Unread(word, f"it means “{each.text}”, and {each.reason}", each.hint)]
        return [replace(each, keyword=word) for each in results if isinstance(each, Sentence)]


def _understood(results: list[_Result]) -> bool:
    return all(isinstance(each, Sentence) for each in results)


def _is_adrift(sentence: Sentence, earlier: list[_Result]) -> bool:
    return not _understood(earlier[-1:]) and sentence.refers_back


def _carry_on(results: list[_Result], sequel: Sentence) -> None:
    previous = results[-1] if results else None
    try:
        if not isinstance(previous, Sentence):
            lack = "is not understood" if previous else "is missing"
            raise Unfit(f"it carries on the sentence before, which {lack}")
        results[-1] = previous.carried_on(sequel)
    except Unfit as reason:
        results.append(Unread(sequel.text, str(reason), "Look at the sentence before it."))
