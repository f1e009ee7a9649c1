"""How a phrase is declared. The grammar, the phrasebook and the suggestions all come from this.

A wording is words, with `(this|that)` for alternatives, `[these]` for what may be left out, and
`<kind>` or `<name:kind>` for a slot. A slot takes any phrase of that kind, or any of the game's
names of that kind. The phrase's meaning is called with each filled slot as a keyword argument.

A meaning is a frozen dataclass, or a plain value. Its `str` is its reading in plain words.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

from generator.ruletext.words import split_words

SENTENCE = "sentence"
"""The kind that a whole sentence must be, unless the engine asks for another."""
DIGITS = "digits"
"""The one kind that needs no phrase: a whole number, in figures or as a word."""

SLOT = re.compile(r"<(?:(\w+):)?(\w+)>")
_INNERMOST_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")

_Meaning = TypeVar("_Meaning", bound=Callable[..., Any])


class Unfit(Exception):
    """Raised by a meaning whose parts do not go together. The designer is shown the reason."""


@runtime_checkable
class Sequel(Protocol):
    """The meaning of a sentence that carries on the one before, such as `Otherwise …`."""

    def after(self, previous: Any) -> Any:
        """The meaning of both together. May raise `Unfit`."""


class Part(NamedTuple):
    """A word's stem, or a slot's kind."""

    symbol: str
    slot: str = ""


class PhraseForm(NamedTuple):
    """One way to say a phrase, with the alternatives and options written out."""

    phrase: "Phrase"
    parts: tuple[Part, ...]
    words: frozenset[str]
    kinds: frozenset[str]

    @classmethod
    def of(cls, phrase: "Phrase", parts: tuple[Part, ...]) -> "PhraseForm":
        words = frozenset([part.symbol for part in parts if not part.slot])
        return cls(phrase, parts, words, frozenset([part.symbol for part in parts if part.slot]))


@dataclass(frozen=True, eq=False)
class Phrase:
    kind: str
    wordings: tuple[str, ...]
    meaning: Callable[..., Any]
    example: str = ""
    """Text of this kind. A `<kind>` in it is filled with a name or example from the game."""
    note: str = ""
    """The ruling: what the phrase does, for the phrasebook and the rulebook."""
    topic: str = ""
    yields: bool = False
    """Whether a reading without this phrase is preferred, rather than reported as a second one."""
    refers_back: bool = False
    """Whether it is a word like `it`, which is unsafe after a sentence that was not understood."""
    refuses: bool = False
    """Whether it is there only to say why a likely wording will not do, and so is never listed."""
    sees_opening: bool = False
    """Whether the meaning is also given `opening`: its first word as typed, `draw` or `draws`."""

    @cached_property
    def forms(self) -> list[PhraseForm]:
        texts = (text for wording in self.wordings for text in written_out(wording))
        rows = (sum(map(_parts, text.split()), ()) for text in texts)
        return [PhraseForm.of(self, parts) for parts in dict.fromkeys(rows) if parts]


class Phrases:
    """A table of phrases under one heading of the phrasebook."""

    def __init__(self, topic: str) -> None:
        self.topic = topic
        self._phrases: list[Phrase] = []

    def __iter__(self) -> Iterator[Phrase]:
        return iter(self._phrases)

    def add(
        self, kind: str, *wordings: str, example: str = "", note: str = "", **flags: bool
    ) -> Callable[[_Meaning], _Meaning]:
        """Declares the decorated class or function to be the meaning of these wordings."""

        def declare(meaning: _Meaning) -> _Meaning:
            phrase = Phrase(kind, wordings, meaning, example, note, self.topic, **flags)
            self._phrases.append(phrase)
            return meaning

        return declare

    def constants(self, kind: str, meanings: Mapping[str, object], **flags: bool) -> None:
        """Declares wordings without slots, each with a fixed meaning."""
        for wording, value in meanings.items():
            self.add(kind, wording, example="", note="", **flags)(constant(value))

    def same(
        self, kind: str, *wordings: str, example: str = "", note: str = "", **flags: bool
    ) -> None:
        """Declares wordings that mean just what their one slot means."""
        self.add(kind, *wordings, example=example, note=note, **flags)(_only_slot)


def constant(value: object) -> Callable[[], object]:
    return lambda: value


def _only_slot(**slots: object) -> object:
    (meaning,) = slots.values()
    return meaning


@cache
def written_out(wording: str) -> tuple[str, ...]:
    group = _INNERMOST_GROUP.search(wording)
    if group is None:
        return tuple(" ".join(each.split()) for each in wording.split("|"))
    choices = group[1].split("|") if group[2] is None else [*group[2].split("|"), ""]
    before, after = wording[: group.start()], wording[group.end() :]
    texts = (text for choice in choices for text in written_out(before + choice + after))
    return tuple(dict.fromkeys(texts))


@cache
def _parts(text: str) -> tuple[Part, ...]:
    """Of text without spaces, such as `cards`, `+<number>` or `<who>'s`."""
    if slot := SLOT.search(text):
        before, after = text[: slot.start()], text[slot.end() :]
        return (*_parts(before), Part(slot[2], slot[1] or slot[2]), *_parts(after))
    return (Part(text),) if text == "'s" else tuple(Part(each.stem) for each in split_words(text))
