"""Turns text as people write it into words that can be compared."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from generator.model.markup import parse_markup
from generator.model.spans import TextSpan

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
IRREGULAR_PLURALS = {
    "children": "child",
    "dice": "die",
    "dwarves": "dwarf",
    "knives": "knife",
    "lives": "life",
    "men": "man",
    "mice": "mouse",
    "people": "person",
    "thieves": "thief",
}
_ALIKE = {
    **{word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())},
    **{word: str(30 + 10 * index) for index, word in enumerate(_TENS.split())},
    **IRREGULAR_PLURALS,
    "an": "a",
    "are": "is",
    "does": "do",
    "has": "have",
    "were": "was",
    "&": "and",
    "!": ".",
    "−": "-",
    "–": "-",
    "—": "-",
    "'": "'s",
}
_CONTRACTIONS = {
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "don't": ("do", "not"),
    "doesn't": ("do", "not"),
    "isn't": ("is", "not"),
    "aren't": ("is", "not"),
    "hasn't": ("have", "not"),
    "haven't": ("have", "not"),
}
_WORD = re.compile(
    r"""\{[^{}\n]*\}            # a column that was not filled in
    | \.{3,}                    # an ellipsis, which does not end the sentence
    | \d+(?:\.\d+|,\d{3})*(?!\w)
    | [^\W_]+(?:n't)?(?<!n(?='t))
    | (?<=\w)'s\b | (?<=s)'
    | (?!(?<=[^\W\d])-[^\W\d])[^\s"'_]   # any other sign, but for quotes and a joining hyphen
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PLAIN_QUOTES = str.maketrans("‘’“”„", '\'\'"""', "\u00ad\u200b\u2060\ufeff\ufe0f")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


class ReadWord(NamedTuple):
    stem: str
    """The same for a singular and its plural, a verb and its third person, `2` and `two`."""
    start: int
    end: int


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = word.casefold()
    word = _ALIKE.get(word, word)
    if len(word) > 3 and not word.endswith(("ss", "us")):
        word = word.removesuffix("s")
    # What is left of `foxes`, `enemies` and `wolves` must meet `fox`, `enemy` and `wolf`.
    if len(word) <= 2:
        return word
    if word.endswith(("se", "xe", "ze", "che", "she", "oe", "ie")):
        return word[:-1]
    if word.endswith("y"):
        return f"{word[:-1]}i"
    return f"{word[:-2]}f" if word.endswith("lve") else word


def split_words(text: str) -> list[ReadWord]:
    return [
        ReadWord(part, *match.span())
        for match in _WORD.finditer(text)
        for part in _CONTRACTIONS.get(match[0].casefold()) or (stem(match[0]),)
    ]


@lru_cache(maxsize=4096)
def stems(text: str) -> tuple[str, ...]:
    return tuple(word.stem for word in split_words(spoken(text)))


def spoken(text: str) -> str:
    """What is read of a cell: icons by their names, with no reminders and nothing struck out."""
    spans = parse_markup(unicodedata.normalize("NFC", text).translate(_PLAIN_QUOTES))
    if len(spans) == 1 and not spans[0].italic and "(" not in text and "[" not in text:
        return _said(spans[0])
    plain, asides = "", list[bool]()
    for italic, run in groupby(spans, key=lambda span: span.italic):
        part = "".join(map(_said, run))
        plain += part
        # Italics that run on past the brackets are emphasis, and set nothing apart.
        outside = _BRACKETS.sub("", part)
        runs_on = outside != part and any(map(str.isalnum, outside))
        asides += [italic and not runs_on] * len(part)

    def unless_reminder(match: re.Match[str]) -> str:
        inside = range(match.start() + 1, match.end() - 1)
        return " " if all(asides[at] for at in inside if plain[at].isalnum()) else match[0]

    return _BRACKETS.sub(unless_reminder, plain)


def _said(span: TextSpan) -> str:
    if "s" in span.decorations:
        return " "
    if span.icon and not span.doubtful:
        return f" {span.icon} "
    # A raised 2 after a 1 is a footnote, and does not make 12.
    return f" {span.text} " if span.decorations & {"sup", "sub"} else span.text


def quoted(text: str, words: Sequence[ReadWord]) -> str:
    """The stretch of `text` that `words` cover, on one line."""
    return " ".join(text[words[0].start : words[-1].end].split()) if words else ""
