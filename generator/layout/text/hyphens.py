"""Divides a word at the end of a line: at its soft hyphens, or where a dictionary says."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from generator.core.languages import codes_for
from generator.layout.text.paragraphs import Chunk, make_chunk
from generator.layout.text.segments import SOFT_HYPHEN
from generator.model.spans import TextFault

_LONGEST_WORD = 120
_WORD = re.compile(r"[^\W\d_]{6,}")
_LEAST_BEFORE, _LEAST_AFTER = 2, 3


class Hyphenator(NamedTuple):
    dictionary: Callable[[str], list[int]] | None = None
    is_eager: bool = False
    """Whether it divides words to fill a line, or only those that no line could hold."""
    faults: tuple[TextFault, ...] = ()

    def divide(self, chunk: Chunk, left: float) -> tuple[Chunk, Chunk] | None:
        """The most of it that fits in `left` ems with a hyphen, and the rest."""
        text, looks = chunk.text, chunk.looks
        if len(text) > _LONGEST_WORD:
            return None
        for at in sorted(self._places(text), reverse=True):
            head = make_chunk(f"{text[:at]}-", [*looks[:at], looks[at - 1]])
            if head.width <= left:
                return head, make_chunk(text[at:], looks[at:])
        return None

    def _places(self, text: str) -> Iterator[int]:
        if SOFT_HYPHEN in text:
            # The rest keeps its soft hyphen, so that the dictionary leaves it alone too.
            yield from (at for at, each in enumerate(text) if at and each == SOFT_HYPHEN)
        elif self.dictionary and "://" not in text:
            for word in _WORD.finditer(text):
                yield from (word.start() + at for at in self.dictionary(word[0]))


AT_SOFT_HYPHENS = Hyphenator()


def hyphenator_for(language: str) -> Hyphenator:
    import pyphen

    names = (code.replace("-", "_") for code in codes_for(language))
    name = next((name for name in names if name in pyphen.LANGUAGES), None)
    if name is None:
        message = f"there is no dictionary to hyphenate the language {language!r}"
        hint = "Write &shy; where a word may be divided, or leave `hyphenate` out."
        return Hyphenator(None, True, (TextFault("note", "not-hyphenated", message, hint),))
    dictionary = pyphen.Pyphen(lang=name, left=_LEAST_BEFORE, right=_LEAST_AFTER)

    def places(word: str) -> list[int]:
        """Not those that change the word's spelling, as some in Hungarian do."""
        return [int(at) for at in dictionary.positions(word) if not at.data]

    return Hyphenator(places, True)
