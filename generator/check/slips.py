"""Tells a slip of the fingers from another word."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import zip_longest

_LONGEST = 40
_SHORTEST_WORD = 4
_JOINS = re.compile(r"\s+|(?<=[^\W\d])[-_](?=[^\W\d])")
_ACCENTS = re.compile("[\u0300-\u036f]")
_FIRST_IDEOGRAPH = "\u2e80"


def plain_spelling(text: str) -> str:
    """Without the differences of case, accents, spacing and a full stop."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return _JOINS.sub(
        " ", unicodedata.normalize("NFC", letters).casefold().replace("’", "'")
    ).strip(" .")


def singulars(spelling: str) -> Iterator[str]:
    """What this could be the plural or the possessive of."""
    for ending, stem in (("s", ""), ("es", ""), ("'s", ""), ("ies", "y"), ("ves", "f")):
        if spelling.endswith(ending) and len(spelling) > len(ending) + 2:
            yield spelling.removesuffix(ending) + stem


class Spellings:
    """Right names, best first. Looking one up takes no longer when there are many."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        for name in filter(None, names):
            self._names.setdefault(plain_spelling(name), name)

    def same(self, text: str) -> str | None:
        """The name that this is, but for its case, accents or spacing, or for being a plural."""
        spelling = plain_spelling(text)
        return next(filter(None, map(self._names.get, (spelling, *singulars(spelling)))), None)

    def near(self, text: str) -> str | None:
        """The name that is one slip from this."""
        spelling = plain_spelling(text)
        for shortened in _shortenings(spelling):
            for right in self._by_shortening.get(shortened, ()):
                if _is_slip(spelling, right):
                    return self._names[right]
        return None

    @cached_property
    def _by_shortening(self) -> dict[str, list[str]]:
        """Two spellings that are one slip apart are alike once each has lost a letter, or none."""
        index: dict[str, list[str]] = {}
        for spelling in self._names:
            for shortened in _shortenings(spelling):
                index.setdefault(shortened, []).append(spelling)
        return index


def _shortenings(spelling: str) -> Iterator[str]:
    """Another digit, sign or ideograph is another meaning, so only letters and spaces go."""
    if len(spelling) <= _LONGEST:
        yield spelling
        for index, character in enumerate(spelling):
            if character == " " or (character.isalpha() and character < _FIRST_IDEOGRAPH):
                yield spelling[:index] + spelling[index + 1 :]


def _is_slip(typed: str, right: str) -> bool:
    """One letter added, lost or changed, or two swapped."""
    if typed.replace(" ", "") == right.replace(" ", ""):
        return typed != right
    at = next(n for n, (a, b) in enumerate(zip_longest(typed, right)) if a != b)
    ours, theirs = typed[at:], right[at:]
    word_start = typed.rfind(" ", 0, at) + 1
    length = max(len(each[word_start:].partition(" ")[0]) for each in (typed, right))
    if ours[:2] == theirs[1::-1] and ours[2:] == theirs[2:]:
        return length >= _SHORTEST_WORD - 1
    # Wood and Food are both meant, and so are Tier I and Tier II.
    if at == word_start or length < _SHORTEST_WORD:
        return False
    return ours[1:] in (theirs, theirs[1:]) or ours == theirs[1:]
