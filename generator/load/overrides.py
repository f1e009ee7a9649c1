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
    editor = _Editor(game)
    for change in changes:
        try:
            editor.apply(change)
        except BadValue as problem:
            message = f"cannot set {change.key}: {problem.message}"
            findings.error(problem.code, message, problem.hint, change.place)
    return editor.edited()


class _Editor:
    """Gathers the changes, so that no one of them costs as much as the whole game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._rules, self._data, self._places = game.rules, game.data, dict(game.places)
        self._pieces: dict[str, dict[str, Piece]] = {}

    def apply(self, change: Change) -> None:
        limits.CELL_LENGTH.enforce(len(change.value), "the value")
        section, _, rest = change.key.partition(".")
        component = self._game.component(section)
        if section in ("rules", "data") and rest and not (component and "." in rest):
            self._set_value(section, rest.split("."), change)
        elif component:
            self._set_field(component, rest, change.value)
        else:
            known = ["rules", "data", *(each.id for each in self._game.components)]
            hint = f"{did_you_mean(section, known)} {_KEY_HINT}"
            raise BadValue(f"there is no component {section!r}", hint, "unknown-key")

    def edited(self) -> Game:
        game = replace(self._game, rules=self._rules, data=self._data, places=self._places)
        for component in game.components:
            if edited := self._pieces.get(component.id):
                game = game.with_component(replace(component, pieces=tuple(edited.values())))
        return game

    def _set_value(self, section: str, path: list[str], change: Change) -> None:
        if section == "data":
            self._data = _with_value(self._data, path, change.value, "key")
        else:
            # An engine knows optional rules that the file leaves out, so it judges the key itself.
            may_add = self._game.engine is not None
            self._rules = _with_value(self._rules, path, change.value, "rule", may_add)
        self._places[section, *path] = change.place

    def _set_field(self, component: Component, key: str, value: str) -> None:
        piece_id, _, column = key.rpartition(".")
        if not piece_id:
            raise BadValue("the key names no piece and field", _KEY_HINT, "unknown-key")
        if component.id not in self._pieces:
            self._pieces[component.id] = {piece.id: piece for piece in component.pieces}
        pieces = self._pieces[component.id]
        if piece_id not in pieces:
            hint = did_you_mean(piece_id, pieces)
            raise BadValue(f"{component.id} has no piece {piece_id!r}", hint, "unknown-key")
        pieces[piece_id] = _with_field(component, pieces[piece_id], column, value)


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
