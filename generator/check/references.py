"""Finds text that names a card which is not there."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from generator.check.slips import Spellings, plain_spelling
from generator.check.survey import LONGEST_LABEL, Deck, DeckColumn
from generator.core.findings import Finding
from generator.model.game import Game
from generator.model.markup import parse_markup, plain_text

_QUOTED = re.compile(r'["“„«「]\s?([^"“”„«»「」\n]{2,40}?)\s?["”“»」]')
_OPENS_A_SENTENCE = re.compile(r"(?:\A|[.!?:\n])\W*\Z")
_WORDS = re.compile(r"[^\W\d_][\w'’-]*(?: [\w'’-]+)*")
_MOST_WORDS_IN_A_NAME = 5
_SHORTEST_UNMARKED_NAME = 6
_MOST_REPEATS_OF_A_SLIP = 2
_LEAST_SHARE_OF_NAMES = 1 / 3
_LEAST_SHARE_OF_A_COLUMN = 0.75
_FEWEST_NAMES_IN_A_COLUMN = 3


class _Mention(NamedTuple):
    row: int
    header: str
    name: str
    marking: str = ""
    """`bold`, `quotes`, or nothing."""
    is_label: bool = False
    """Whether it stands as a keyword or a heading does, at the start of a sentence."""


def find_unknown_references(game: Game, decks: Sequence[Deck]) -> Iterator[Finding]:
    names = [deck.title(row) for deck in decks for row in range(len(deck.pieces))]
    titles = Spellings(names)
    terms = Spellings(_terms(game, decks))
    for deck in decks:
        prose = [column for column in deck.traits if column.is_prose and not column.is_remark]
        unknown = [
            *_marked(prose, titles, terms),
            *_unmarked(prose, titles, terms),
            *(each for column in deck.traits for each in _listed(column, titles)),
        ]
        for row, header, name, *_ in sorted(unknown):
            near = titles.near(name)
            hint = f"Did you mean {near!r}?" if near else "Was it renamed, or cut?"
            message = f"{header} names {name!r}, but no card is called that"
            yield deck.warning("unknown-reference", row, message, hint)


def _terms(game: Game, decks: Sequence[Deck]) -> Iterator[str]:
    """What a card's text may well name, besides a card."""
    yield from (game.name, *game.keywords, *game.glossary)
    for deck in decks:
        yield from (deck.component.name, *deck.columns)
        for column in deck.traits:
            if column.holds_labels:
                yield from (part for text in column.rows_with for part in re.split("[,/]", text))


def _marked(prose: Sequence[DeckColumn], titles: Spellings, terms: Spellings) -> Iterator[_Mention]:
    """In a deck that marks its cards' names, the marked names that are no card's."""
    mentions = [
        _Mention(row, column.header, *marked)
        for column in prose
        for row, text in enumerate(column.cells)
        for marked in _marked_phrases(text)
    ]
    labels = Spellings(each.name for each in mentions if each.is_label)
    for marking in ("bold", "quotes"):
        marked = [each for each in mentions if each.marking == marking]
        uses = Counter(each.name for each in marked)
        right = {name for name in uses if titles.same(name)}
        unknown = {name for name in uses.keys() - right if not terms.same(name)}
        slips = {name for name in unknown if titles.near(name)}
        others = {
            name
            for name in unknown - slips
            if _looks_like_a_name(name)
            and not labels.same(name)
            and (" " in name or uses[name] <= _MOST_REPEATS_OF_A_SLIP)
        }
        marks_names = len(right | slips) >= _LEAST_SHARE_OF_NAMES * len(right | slips | others)
        wrong = slips | others if marks_names else slips
        yield from (each for each in marked if each.name in wrong)


def _marked_phrases(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each with its marking, and whether it stands as a label."""
    before = ""
    for is_bold, spans in groupby(parse_markup(text), lambda span: span.bold):
        words = "".join(span.text for span in spans)
        if is_bold and (name := words.strip(" .,:;!\n")):
            yield name, "bold", words.endswith(":") or bool(_OPENS_A_SENTENCE.search(before[-8:]))
        before += words
    for quoted in _QUOTED.finditer(before):
        if name := quoted[1].strip(" .,"):
            yield name, "quotes", False


def _looks_like_a_name(phrase: str) -> bool:
    words = phrase.split()
    if len(words) > _MOST_WORDS_IN_A_NAME or re.search(r"[\d:!?]", phrase) or phrase.isupper():
        return False
    return all(word[0].isalpha() and not word[0].islower() for word in (words[0], words[-1]))


def _unmarked(
    prose: Sequence[DeckColumn], titles: Spellings, terms: Spellings
) -> Iterator[_Mention]:
    """Capitalised words that are one slip from a title, and that few cards use."""

    @cache
    def is_slip(phrase: str) -> bool:
        near = not (titles.same(phrase) or terms.same(phrase)) and titles.near(phrase)
        return bool(near) and not _is_inflected(phrase, near or "")

    mentions = [
        _Mention(row, column.header, phrase)
        for column in prose
        for row, text in enumerate(column.cells)
        for phrase in _capitalised_phrases(plain_text(text))
        if is_slip(phrase)
    ]
    uses = Counter(each.name for each in mentions)
    return (each for each in mentions if uses[each.name] <= _MOST_REPEATS_OF_A_SLIP)


def _capitalised_phrases(text: str) -> Iterator[str]:
    """Those that start and end with a capitalised word, but for a sentence's first word alone."""
    for run in _WORDS.finditer(text):
        words = run[0].split()
        capitals = [index for index, word in enumerate(words) if word[0].isupper()]
        opens = _OPENS_A_SENTENCE.search(text[max(run.start() - 8, 0) : run.start()])
        for place, first in enumerate(capitals):
            for last in capitals[place : place + _MOST_WORDS_IN_A_NAME]:
                phrase = " ".join(words[first : last + 1])
                fits = _SHORTEST_UNMARKED_NAME <= len(phrase) <= LONGEST_LABEL
                if fits and not (opens and last == 0):
                    yield phrase


def _is_inflected(phrase: str, title: str) -> bool:
    """Many languages change a name's last letter to suit the sentence, but none doubles it."""
    ours, theirs = plain_spelling(phrase), plain_spelling(title)
    if ours == theirs + theirs[-1]:
        return False
    return theirs == ours + "s" or (" " not in ours and ours[:-1] in (theirs, theirs[:-1]))


def _listed(column: DeckColumn, titles: Spellings) -> Iterator[_Mention]:
    """In a column of cards' names, those that are no card's."""
    if not column.holds_labels or column.rules.names or column.rules.one_of:
        return
    names = [text for text in column.rows_with if any(map(str.isalpha, text))]
    wrong = {name for name in names if not all(map(titles.same, _parts(name, titles)))}
    right = len(names) - len(wrong)
    if right >= max(_FEWEST_NAMES_IN_A_COLUMN, _LEAST_SHARE_OF_A_COLUMN * len(names)):
        for row, text in enumerate(column.cells):
            if text in wrong and column.rows_with[text] <= _MOST_REPEATS_OF_A_SLIP:
                yield _Mention(row, column.header, text)


def _parts(cell: str, titles: Spellings) -> list[str]:
    return [cell] if titles.same(cell) else cell.split(",")
