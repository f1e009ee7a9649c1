"""What came of reading a cell: the sentences that are played, and those that are not."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.core.findings import Finding, Place
from generator.core.limits import SENTENCE_CHAIN
from generator.ruletext.phrases import Phrase, Unfit
from generator.ruletext.words import split_words

PHRASEBOOK = "`cutsheet phrases` lists every wording."


@dataclass(frozen=True, slots=True)
class Sentence:
    """One that was understood, with any that carry it on."""

    text: str
    meaning: Any
    phrases: tuple[Phrase, ...] = ()
    keyword: str = ""
    """The keyword that stood for it on the card, if one did."""

    @property
    def refers_back(self) -> bool:
        return any(phrase.refers_back for phrase in self.phrases)

    def carried_on(self, sequel: "Sentence") -> "Sentence":
        """With a sentence whose meaning is a `Sequel`. May raise `Unfit`."""
        text = f"{self.text}. {sequel.text}"
        # Each may nest within the one before, and a tree can be only so deep.
        if len(split_words(text)) > SENTENCE_CHAIN.most:
            raise Unfit(SENTENCE_CHAIN.refusal("with those that it carries on, it").message)
        phrases = tuple(dict.fromkeys(self.phrases + sequel.phrases))
        return Sentence(text, sequel.meaning.after(self.meaning), phrases, self.keyword)


@dataclass(frozen=True, slots=True)
class Unread:
    text: str
    reason: str
    hint: str = PHRASEBOOK

    @classmethod
    def adrift(cls, text: str) -> "Unread":
        reason = "it may refer to the sentence before, which is not understood"
        return cls(text, reason, "Mend that sentence first.")

    def finding(self, title: str, place: Place, *subjects: str) -> Finding:
        message = f"{title}: “{self.text}” is not simulated: {self.reason}"
        return Finding("warning", "not-simulated", message, self.hint, place, subjects)


@dataclass(frozen=True, slots=True)
class Reading:
    printed: str = ""
    """The cell as typed, with each `{column}` filled in."""
    sentences: tuple[Sentence, ...] = ()
    unread: tuple[Unread, ...] = ()
    columns: frozenset[str] = frozenset()
    """The variable names of the columns that the text quotes."""

    @property
    def meanings(self) -> tuple[Any, ...]:
        return tuple(sentence.meaning for sentence in self.sentences)

    @property
    def plain(self) -> str:
        """What is played, in plain words."""
        return " ".join(map(as_sentence, self.meanings))

    def findings(self, title: str, place: Place, *subjects: str) -> Iterator[Finding]:
        return (each.finding(title, place, *subjects) for each in self.unread)


def as_sentence(meaning: object) -> str:
    text = str(meaning).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."
