"""Finds the keywords and icons on each card."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from generator.check.slips import Spellings
from generator.check.survey import Deck
from generator.model.markup import parse_markup, plain_text

_LISTS_KEYWORDS = ("keyword", "keywords", "tags", "traits")
_KEYWORD = re.compile(r"([^\W\d_][^\W\d]*(?:[ '’-][^\W\d]+)?)(?: [\dX]+)?")
"""One word or two, and perhaps a number: `First strike`, `Armour 2`."""
_WORD = re.compile(r"\w+")


class Mentions(NamedTuple):
    copies: int
    """How many copies have it."""
    times: int
    """How often it is printed on them."""


def keywords_in(deck: Deck, declared: Iterable[str]) -> dict[str, Mentions]:
    """Those that the game declares or a column lists, and short phrases in bold or italics."""
    lists = [column for column in deck.traits if column.key in _LISTS_KEYWORDS]
    prose = [column for column in deck.traits if column.is_prose and not column.is_remark]
    texts = [text for column in prose for text in column.rows_with]
    texts += dict.fromkeys(piece.text for piece in deck.pieces)
    titles = Spellings(map(deck.title, range(len(deck.pieces))))
    listed = (part for each in lists for text in each.rows_with for part in re.split("[,;]", text))
    stressed = (phrase for text in texts for phrase in _stressed(text))
    found = (_KEYWORD.fullmatch(phrase.strip(" .,:;!\n")) for phrase in (*listed, *stressed))
    phrases = dict.fromkeys(match[1] for match in found if match)
    guessed = (each for each in phrases if not (titles.same(each) or titles.near(each)))
    keywords: dict[tuple[str, ...], str] = {}
    for name in (*declared, *guessed):
        keywords.setdefault(_words(name), name)
    lengths = {len(words) for words in keywords if words}

    def named(text: str) -> Iterator[str]:
        words = _words(plain_text(text)) if keywords else ()
        runs = (words[at : at + n] for n in lengths for at in range(len(words) - n + 1))
        return filter(None, map(keywords.get, runs))

    return _tally(deck, [column.header for column in {*lists, *prose}], named)


def _stressed(text: str) -> Iterator[str]:
    """Capitalised Words in the middle of a sentence are more likely a name."""
    opens = True
    for span in parse_markup(text):
        is_name = not opens and " " in span.text.strip() and span.text.istitle()
        if (span.bold or span.italic) and not (span.icon or is_name):
            yield span.text
        if words := span.text.strip(" "):
            opens = words[-1] in ".!?,:\n"


def icons_in(deck: Deck) -> dict[str, Mentions]:
    """Each `:icon:` by its name, and each emoji or symbol as itself."""

    def named(text: str) -> Iterator[str]:
        yield from (span.icon for span in parse_markup(text) if span.icon and not span.doubtful)
        if not text.isascii():
            yield from (each for each in text if each > "\u2100" and _is_symbol(each))

    return _tally(deck, [column.header for column in deck.traits if not column.holds_files], named)


def _is_symbol(character: str) -> bool:
    return unicodedata.category(character) == "So"


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.casefold()))


def _tally(
    deck: Deck, headers: list[str], named: Callable[[str], Iterable[str]]
) -> dict[str, Mentions]:
    names_in = cache(lambda text: tuple(named(text)))
    copies: Counter[str] = Counter()
    times: Counter[str] = Counter()
    for piece in deck.pieces:
        # A wording template may well quote the cells, which must not count twice.
        in_cells = Counter(
            name for each in headers for name in names_in(piece.fields.get(each, ""))
        )
        for name, count in (in_cells | Counter(names_in(piece.text))).items():
            copies[name] += piece.copies
            times[name] += piece.copies * count
    ranked = sorted(copies, key=lambda name: (-copies[name], name))
    return {name: Mentions(copies[name], times[name]) for name in ranked}
