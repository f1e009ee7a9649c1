"""Puts a translation's words in place of the game's own, once its engine has read those."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.core.findings import Findings
from generator.core.languages import codes_for
from generator.core.words import variable_name
from generator.load.translation.columns import WORDING, translated_columns, writes_sentences
from generator.load.translation.gaps import report_gaps
from generator.model.game import Game, Piece

_PLACEHOLDER = re.compile(r"\{([^{}\n]+)\}")


def translate_cells(game: Game, findings: Findings) -> Game:
    """Its `setup` is left alone, so an edition plays as the original does."""
    if (translation := game.translation) is None:
        return game
    language = translation.language
    components = []
    for each in game.components:
        sources = sources_for(each.pieces, language, writes_sentences(game, each))
        report_gaps(game, each, sources, findings)
        pieces = tuple(
            _translated(piece, sources, game.engine is not None) for piece in each.pieces
        )
        components.append(replace(each, pieces=pieces, name=translation.of(each.name) or each.name))
    tables = {}
    for name, rows in game.tables.items():
        sources = sources_for(rows, language, has_wording=False)
        tables[name] = tuple(_translated(row, sources, fills=False) for row in rows)
    return replace(
        game,
        name=translation.name or game.name,
        rulebook=translation.rulebook or game.rulebook,
        components=tuple(components),
        tables=tables,
    )


def sources_for(rows: Sequence[Piece], language: str, has_wording: bool) -> dict[str, list[str]]:
    """For each column that has any, the columns that translate it, the best first."""
    columns = translated_columns(rows[0].fields if rows else (), has_wording)
    sources: dict[str, list[str]] = {}
    for code in codes_for(language):
        for header, column in columns.items():
            if column.language == code:
                sources.setdefault(column.original, []).append(header)
    return sources


def _translated(piece: Piece, sources: Mapping[str, Sequence[str]], fills: bool) -> Piece:
    cells = {
        original: text
        for original, headers in sources.items()
        if (text := next(filter(None, map(piece.fields.get, headers)), ""))
    }
    fields = {**piece.fields, **cells}
    if fills:
        cells = {original: _filled(text, fields) for original, text in cells.items()}
    values, text = dict(piece.values), piece.text
    for original, cell in cells.items():
        name = variable_name(original)
        was = piece.fields.get(original)
        # The sentence is an engine's copy of this cell, or else a wording would have written it.
        if (name == WORDING and (text or not was)) or (text and text in (was, values.get(name))):
            text = cell
        if isinstance(values.get(name), str):
            values[name] = cell
    return replace(piece, fields=fields | cells, values=values, text=text)


def _filled(text: str, fields: Mapping[str, str]) -> str:
    """In rule text, `{damage}` stands for that cell, so a translation's numbers stay true."""
    cells = {variable_name(header): cell for header, cell in fields.items()}
    return _PLACEHOLDER.sub(lambda match: cells.get(variable_name(match[1])) or match[0], text)
