"""Reads `cards.fr.csv` as if its cells stood in `cards.csv`, under `text:fr` and the like."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.core.findings import BadValue, ContentError, Findings, Place, did_you_mean
from generator.core.languages import codes_for
from generator.core.numbers import is_figure, readings
from generator.core.words import counted, variable_name
from generator.load.folder import GameFolder, in_language
from generator.load.tables import read_table
from generator.load.text_files import shown
from generator.load.translation.columns import WORDING
from generator.model.game import Piece
from generator.model.table import Table, TableOptions

_MOST_HINTS = 10
"""Each takes a search of every id."""


def with_translation(
    table: Table,
    folder: GameFolder,
    file: str,
    options: TableOptions,
    language: str | None,
    findings: Findings,
) -> Table:
    for code in codes_for(language) if language else ():
        if folder.has(name := in_language(file, code)):
            table = _with_second_table(table, folder.find(name), options, code, findings)
    return table


def _with_second_table(
    table: Table, path: Path, options: TableOptions, language: str, findings: Findings
) -> Table:
    place, reading = Place(shown(path)), Findings()
    options = replace(options, title_column=None, copies_column=None)
    second = read_table(path, options, reading, is_partial=True)
    findings.add(*(each for each in reading if each.severity != "note"))
    originals = {WORDING: WORDING} | {variable_name(header): header for header in table.columns}
    headers = {}
    for header in second.columns:
        original = originals.get(variable_name(header.partition(":")[0]))
        if original is None:
            message = f"the column {header!r} translates no column, so it was left out"
            findings.warning("unknown-column", message, did_you_mean(header, table.columns), place)
        elif variable_name(original) != "id" and original != table.copies_column:
            headers[header] = original
    rows = _matched(table, second, place, findings)
    added = {f"{original}:{language}": "" for original in headers.values()}

    def cells(piece: Piece) -> Iterator[tuple[str, str]]:
        if row := rows.get(piece.id):
            for header, original in headers.items():
                if text := _cell(piece, original, row, header, findings):
                    yield f"{original}:{language}", text

    pieces = (replace(p, fields=added | dict(p.fields) | dict(cells(p))) for p in table.pieces)
    columns = tuple(dict.fromkeys((*table.columns, *added)))
    return replace(table, columns=columns, pieces=tuple(pieces))


def _matched(table: Table, second: Table, place: Place, findings: Findings) -> dict[str, Piece]:
    """The second table's row for each piece's id."""
    ids = [piece.id for piece in table.pieces]
    if "id" not in map(variable_name, second.columns):
        if len(second.pieces) != len(ids):
            message = f"it has {counted(len(second.pieces), 'row')} to translate {len(ids)}"
            hint = "Give it a row for each, in the same order, or give it an `id` column."
            raise ContentError(BadValue(message, hint, "bad-table").at(place))
        message = "with no `id` column, its rows translate the other table's in order"
        findings.note("guess", message, "Add one to both, if they may be sorted.", place)
        return dict(zip(ids, second.pieces, strict=True))
    rows = {row.id: row for row in second.pieces}
    for number, stray in enumerate(sorted(rows.keys() - ids)):
        message = f"there is no piece {stray!r} for this row to translate"
        hint = did_you_mean(stray, ids) if number < _MOST_HINTS else "Check its id."
        findings.warning("unknown-id", message, hint, rows[stray].place)
    return rows


def _cell(piece: Piece, original: str, row: Piece, header: str, findings: Findings) -> str:
    """A number is never taken from a translation, where it would fall out of date."""
    was, text = piece.fields.get(original, ""), row.fields[header]
    if not (is_figure(was) and is_figure(text)):
        return text
    is_equal = {*(readings(text) or ())} & {*(readings(was) or ())}
    if not is_equal and text.replace(",", ".") != was.replace(",", "."):
        message = f"{original} is {text} here but {was} in the game, which is what is printed"
        hint = "Check that the rows match, or leave numbers out of the translation."
        findings.warning("odd-value", message, hint, row.place, piece.id)
    return ""
