"""Puts a translation's words in place of the game's own, once its engine has read those."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from generator.core.findings import Findings
from generator.core.languages import codes_for
from generator.core.words import variable_name
from generator.load.translation.columns import (
    WORDING,
    rule_column,
    translated_columns,
    writes_sentences,
)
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
        pieces, rule = [], rule_column(each)
        for piece in each.pieces:
            cells = _cells(piece, sources)
            cells = _filled(cells, piece, game, findings) if cells and game.engine else cells
            pieces.append(_translated(piece, cells, rule))
        name = translation.of(each.name) or each.name
        components.append(replace(each, pieces=tuple(pieces), name=name))
    tables = {}
    for name, rows in game.tables.items():
        sources = sources_for(rows, language, has_wording=False)
        tables[name] = tuple(_translated(row, _cells(row, sources)) for row in rows)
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


def _cells(piece: Piece, sources: Mapping[str, Sequence[str]]) -> dict[str, str]:
    return {
        original: text
        for original, headers in sources.items()
        if (text := next(filter(None, map(piece.fields.get, headers)), ""))
    }


def _translated(piece: Piece, cells: Mapping[str, str], rule: str | None = None) -> Piece:
    values, text = dict(piece.values), piece.text
    # Last comes `text`, which has the last word on the sentence.
    for original in sorted(cells, key=lambda each: variable_name(each) == WORDING):
        name, was = variable_name(original), piece.fields.get(original)
        is_rule = bool(piece.text) and (name == WORDING or original == rule)
        is_copy = bool(piece.text) and piece.text in (was, values.get(name))
        # With no such cell, a wording would have written the sentence.
        if is_rule or is_copy or (name == WORDING and not was):
            text = cells[original]
        # What an engine makes of a rule, such as the name of its icon, is not for translating.
        if isinstance(values.get(name), str) and (not is_rule or values[name] == piece.text):
            values[name] = cells[original]
    return replace(piece, fields={**piece.fields, **cells}, values=values, text=text)


def _filled(
    cells: Mapping[str, str], piece: Piece, game: Game, findings: Findings
) -> dict[str, str]:
    """In rule text, `{damage}` stands for that cell or setting, so the numbers stay true."""
    settings = {key: value for key, value in game.rules.items() if isinstance(value, str)}
    known = {
        variable_name(key): cell for key, cell in {**settings, **piece.fields, **cells}.items()
    }

    def filled(original: str, match: re.Match[str]) -> str:
        if cell := known.get(variable_name(match[1])):
            return cell
        if match[0] not in piece.fields.get(original, ""):
            message = f"{piece.id}: its translation has {match[0]}, and its row has no such value"
            hint = "Name a column that is filled in, as the original does, or write the value."
            findings.warning("unknown-column", message, hint, piece.place, piece.id)
        return match[0]

    return {name: _PLACEHOLDER.sub(partial(filled, name), text) for name, text in cells.items()}
