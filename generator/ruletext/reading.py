"""What came of reading a cell: the sentences that are played, and those that are not."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.core.findings import Finding, Place
from generator.ruletext.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Sentence:
    """One that was understood, with any that carry it on."""

    text: str
    meaning: Any
    phrases: tuple[Phrase, ...] = ()
    keyword: str = ""
    """The keyword that stood for it on the card, if one did."""


@dataclass(frozen=True, slots=True)
class Unread:
    text: str
    reason: str
    hint: str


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
        for each in self.unread:
            message = f"{title}: “{each.text}” is not simulated: {each.reason}"
            yield Finding("warning", "not-simulated", message, each.hint, place, subjects)


def as_sentence(meaning: object) -> str:
    text = str(meaning).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."
