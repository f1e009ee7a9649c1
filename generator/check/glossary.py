"""Finds words that the game's glossary forbids."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from generator.core.findings import BadValue, Finding, Place
from generator.core.words import variable_name
from generator.load.folder import GameFolder
from generator.load.text_files import read_text, shown
from generator.model.game import Game, Piece
from generator.ruletext.phrases import written_out
from generator.ruletext.words import stems

if TYPE_CHECKING:
    from generator.ruletext.phrasebook import PhraseEntry

_WORDING = "its wording"
_FILE_OR_ADDRESS = re.compile(r"\w+://\S+|.*\.(png|jpe?g|svg|ya?ml)", re.IGNORECASE)
_ICONS_AND_BREAKS = re.compile(r":[\w-]+:|\\n|%n")
_NOT_PRINTED = re.compile(r"\{[{%#][^{}]*[}%#]\}|\]\([^()\n]*\)")
"""Jinja, and the file that a figure names."""


PhrasesOnDemand: TypeAlias = Callable[[], Iterable["PhraseEntry"]]
"""Making a phrasebook is slow, and it is seldom needed."""


def find_forbidden_terms(game: Game, phrases: PhrasesOnDemand) -> Iterator[Finding]:
    """A verb that the engine plays is let be: a designer may have no other way to say it."""
    verbs = cache(lambda: _verbs(phrases()))

    def forbidden_in(text: str, pattern: re.Pattern[str]) -> str | None:
        return next((each for each in pattern.findall(text) if stems(each) not in verbs()), None)

    rulebook = list(_rulebook_lines(game)) if game.glossary else []
    for term, forbidden in game.glossary.items():
        spellings = [
            r"\s+".join(map(re.escape, each.split())) for each in forbidden if each.strip()
        ]
        if not spellings:
            continue
        pattern = re.compile(rf"(?<!\w)(?:{'|'.join(spellings)})(?:e?s)?(?!\w)", re.IGNORECASE)
        hint = f"The glossary's term is {term!r}."
        for component, piece in game.pieces():
            told = set()
            for field, text in _prose(piece):
                found = forbidden_in(text, pattern)
                # The wording often repeats a cell.
                if found and not (field == _WORDING and found in told):
                    told.add(found)
                    message = f"{component.title_of(piece)}: {field} says {found!r}"
                    yield Finding("warning", "glossary", message, hint, piece.place, (piece.id,))
        for place, text in rulebook:
            if found := forbidden_in(text, pattern):
                yield Finding("warning", "glossary", f"the rulebook says {found!r}", hint, place)


def _verbs(phrases: Iterable["PhraseEntry"]) -> set[tuple[str, ...]]:
    """The stem of each word that an effect can start with."""
    wordings = (each for entry in phrases if entry.kind == "effect" for each in entry.wordings)
    return {stems(text)[:1] for wording in wordings for text in written_out(wording)}


def _rulebook_lines(game: Game) -> Iterator[tuple[Place, str]]:
    """Its own words, and not the cells that it quotes."""
    if game.rulebook is None:
        return
    try:
        path = GameFolder.of(game).find_template(game.rulebook)
        source = read_text(path)
    except BadValue:
        return  # Laying the rulebook out reports it.
    words = _NOT_PRINTED.sub(lambda code: " " + "\n" * code[0].count("\n"), source)
    file = shown(path)
    for line, text in enumerate(words.split("\n"), start=1):
        yield Place(file, line), _ICONS_AND_BREAKS.sub(" ", text)


def _prose(piece: Piece) -> Iterator[tuple[str, str]]:
    for field, text in (*piece.fields.items(), (_WORDING, piece.text)):
        if variable_name(field) != "id" and not _FILE_OR_ADDRESS.fullmatch(text):
            yield field, _ICONS_AND_BREAKS.sub(" ", text)
