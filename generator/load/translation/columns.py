"""Tells which columns translate others, as `text:fr` does `text`."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from generator.core.languages import known_language
from generator.core.words import variable_name
from generator.load.tables import vocabulary
from generator.model.game import Component, Game

WORDING = "text"
"""With no such column, `text:fr` translates the sentence that a wording or an engine writes."""


class TranslatedColumn(NamedTuple):
    original: str
    language: str


def translated_columns(headers: Iterable[str], has_wording: bool) -> dict[str, TranslatedColumn]:
    """Where every one is marked, as in `name:en` and `name:fr`, the first is the original."""
    marked = {header: header.rpartition(":") for header in headers}
    originals = {WORDING: WORDING} if has_wording else {}
    originals |= {variable_name(header): header for header in marked}
    columns = {}
    for header, (name, _, code) in marked.items():
        if name and (language := known_language(code.strip())):
            original = originals.setdefault(variable_name(name), header)
            if original != header:
                columns[header] = TranslatedColumn(original, language)
    return columns


def set_translations_aside(game: Game) -> Game:
    """Their cells stay in each row, but nothing prints or checks them as columns of their own."""
    return replace(game, components=tuple(_set_aside(game, each) for each in game.components))


def writes_sentences(game: Game, component: Component) -> bool:
    return component.wording is not None or game.engine is not None


def rule_column(component: Component) -> str | None:
    """Where an engine writes a piece's sentence, a translation of this column stands for it too."""
    return vocabulary.find_column(component.columns, vocabulary.TEXT)


def _set_aside(game: Game, component: Component) -> Component:
    translated = translated_columns(component.columns, writes_sentences(game, component))
    return replace(component, columns=tuple(c for c in component.columns if c not in translated))
