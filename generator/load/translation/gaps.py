"""Reports the cells, wordings and rulebook that an edition would print untranslated."""

import re
from collections.abc import Mapping, Sequence

from generator.core.findings import BadValue, Findings, Place
from generator.core.patterns import deferred
from generator.core.words import variable_name
from generator.load.folder import GameFolder, in_language
from generator.load.tables import vocabulary
from generator.load.tables.values import is_address, is_colour_code, is_picture
from generator.load.translation.columns import WORDING, rule_column
from generator.model.game import Component, Game
from generator.model.translation import Translation

_PRIVATE = ("id", "note", "notes", "comment", "comments")
_MARKUP = deferred(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|:[\w-]+:|</?\w[^<>]*>|&\w+;", re.DOTALL)
_WORD = deferred(r"[^\W\d_]{2}|[\u3040-\ud7ff]")


def has_words(text: str) -> bool:
    """Whether there is anything in it to translate."""
    is_data = is_picture(text) or is_address(text) or is_colour_code(text)
    return not is_data and bool(_WORD.search(_MARKUP.sub(" ", text)))


def report_gaps(
    game: Game, component: Component, sources: Mapping[str, Sequence[str]], findings: Findings
) -> None:
    """`sources` gives the columns that translate each column."""
    assert game.translation
    translation, language = game.translation, game.translation.language
    printed = [piece for piece in component.pieces if piece.copies]
    rule = rule_column(component)
    wordings = [name for name in sources if variable_name(name) == WORDING]
    sentences = [header for name in wordings for header in sources[name]]
    rules = [*sentences, *sources.get(rule or "", ())]
    unworded = [p for p in printed if not any(map(p.fields.get, rules if p.text else sentences))]
    for column in component.columns:
        lacking = [
            piece
            for piece in printed
            if has_words(text := piece.fields.get(column, ""))
            and not (column == rule and piece.text and any(map(piece.fields.get, rules)))
            and not any(map(piece.fields.get, sources.get(column, ())))
            and not translation.of(text)
        ]
        if column in sources:
            for piece in lacking:
                message = f"{component.title_of(piece)}: {column} has no {language} translation"
                hint = f"Fill in {sources[column][0]!r}. Repeat a name that stays the same."
                findings.warning("untranslated", message, hint, piece.place, piece.id)
        elif lacking and variable_name(column) not in _PRIVATE:
            # Any other column may well be one that is never printed.
            is_prose = vocabulary.find_column([column], vocabulary.TEXT + vocabulary.FLAVOUR)
            report = (
                findings.warning if is_prose or column == component.title_column else findings.note
            )
            message = f"the column {column!r} of {component.id} has no {language} translation"
            hint = f"Put its values under `words`, or add a column {f'{column}:{language}'!r}."
            place = Place(lacking[0].place.file)
            report("untranslated", message, hint, place, *(piece.id for piece in lacking))
    for piece in unworded:
        cells = {variable_name(header): text for header, text in piece.fields.items()}
        if piece.text and not cells.get(WORDING) and piece.text not in cells.values():
            message = f"{component.title_of(piece)}: its rule has no {language} translation"
            hint = f"Write it in a column {f'{WORDING}:{language}'!r}."
            findings.warning("untranslated", message, hint, piece.place, piece.id)
    if component.wording and not all(piece.text for piece in unworded):
        key = "components", component.id, "wording"
        _report_template(game, translation, component.wording, game.place_of(*key), findings)
    if game.rulebook and not translation.rulebook:
        _report_template(game, translation, game.rulebook, game.place_of("rulebook"), findings)


def _report_template(
    game: Game, translation: Translation, name: str, place: Place, findings: Findings
) -> None:
    try:
        original = GameFolder(game.folder, game.allowed_folders).find_template(name)
    except BadValue:
        return  # Printing it will say so.
    if GameFolder.of(game).find_template(name) == original:
        message = f"{name} has no {translation.language} translation"
        hint = f"Save one as templates/{in_language(name, translation.language)}."
        findings.warning("untranslated", message, hint, place)
