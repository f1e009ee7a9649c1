"""Applies `--set KEY=VALUE` and a variant's changes to a game that has just been read."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from generator.core import limits
from generator.core.findings import NOWHERE, BadValue, Findings, Place, did_you_mean
from generator.core.words import variable_name
from generator.load.tables import parse_copies
from generator.model.game import Component, Game, Piece

_KEY_HINT = "Write rules.KEY=VALUE, data.KEY=VALUE or COMPONENT.ID.FIELD=VALUE."


class Change(NamedTuple):
    key: str
    value: str
    place: Place = NOWHERE


def parse_setting(setting: str) -> Change:
    key, equals, value = setting.partition("=")
    if not equals or not key.strip():
        raise BadValue(f"{setting!r} is not KEY=VALUE", _KEY_HINT)
    return Change(key.strip(), value.strip())


def apply_changes(game: Game, changes: Iterable[Change], findings: Findings) -> Game:
    for change in changes:
        try:
            game = _apply(game, change)
        except BadValue as problem:
            message = f"cannot set {change.key}: {problem.message}"
            findings.error(problem.code, message, problem.hint, change.place)
    return game


def _apply(game: Game, change: Change) -> Game:
    limits.CELL_LENGTH.enforce(len(change.value), "the value")
    section, _, rest = change.key.partition(".")
    component = game.component(section)
    if section in ("rules", "data") and rest and not (component and "." in rest):
        path = rest.split(".")
        game = replace(game, places={**game.places, (section, *path): change.place})
        if section == "data":
            return replace(game, data=_with_value(game.data, path, change.value, "key"))
        # An engine knows optional rules that the file leaves out, so it judges the key itself.
        may_add = game.engine is not None
        return replace(game, rules=_with_value(game.rules, path, change.value, "rule", may_add))
    if component is None:
        hint = did_you_mean(section, ["rules", "data", *(each.id for each in game.components)])
        raise BadValue(f"there is no component {section!r}", f"{hint} {_KEY_HINT}", "unknown-key")
    piece_id, _, column = rest.rpartition(".")
    if not piece_id:
        raise BadValue("the key names no piece and field", _KEY_HINT, "unknown-key")
    ids = [piece.id for piece in component.pieces]
    if piece_id not in ids:
        hint = did_you_mean(piece_id, ids)
        raise BadValue(f"{section} has no piece {piece_id!r}", hint, "unknown-key")
    pieces = tuple(
        _with_field(component, piece, column, change.value) if piece.id == piece_id else piece
        for piece in component.pieces
    )
    return game.with_component(replace(component, pieces=pieces))


def _with_value(
    section: Mapping[str, Any], path: list[str], value: str, what: str, may_add: bool = False
) -> dict[str, Any]:
    name, *deeper = path
    if name not in section and (deeper or not may_add):
        raise BadValue(f"there is no {what} {name!r}", did_you_mean(name, section), "unknown-key")
    if not deeper:
        return {**section, name: value}
    if not isinstance(section[name], Mapping):
        raise BadValue(f"{name!r} has no keys under it", _KEY_HINT, "unknown-key")
    return {**section, name: _with_value(section[name], deeper, value, what, may_add)}


def _with_field(component: Component, piece: Piece, column: str, value: str) -> Piece:
    headers = {variable_name(header): header for header in component.columns}
    header = column if column in component.columns else headers.get(variable_name(column))
    if header is None and column == "copies":
        header = component.copies_column
        if header is None:
            return replace(piece, copies=parse_copies(value))
    if header is None:
        hint = f"{did_you_mean(column, headers)} A new column must first be added to the table."
        raise BadValue(f"{component.id} has no column {column!r}", hint, "unknown-key")
    if variable_name(header) == "id":
        raise BadValue("an id cannot be set", "Change it in the table.")
    copies = parse_copies(value) if header == component.copies_column else piece.copies
    return replace(piece, copies=copies, fields={**piece.fields, header: value})
