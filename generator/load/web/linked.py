"""The tables of a game folder that have a `source`, whether or not their files are there yet."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.validation import validate
from generator.load.game_schema import GameFile
from generator.load.locate import GAME_FILE
from generator.load.yaml_file import read_yaml
from generator.model.table import TableOptions

_REPLACEABLE = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".json", ".yaml", ".yml")


class LinkedTable(NamedTuple):
    path: Path
    address: str
    place: Place
    readings: list[TableOptions]
    """Several components may each read a worksheet of one file."""


def linked_tables(game_file: Path, findings: Findings) -> list[LinkedTable]:
    if game_file.suffix.lower() not in (".yaml", ".yml"):
        hint = f"Start one with `cutsheet new FOLDER --from ADDRESS`, or name its {GAME_FILE}."
        raise BadValue("only a game folder has tables to pull", hint, "no-source")
    file = read_yaml(game_file, findings)
    game = validate(GameFile, file.data, file.place_of, findings)
    if game is None:
        raise ContentError
    entries = [
        *((each.table, ("components", name, "table")) for name, each in game.components.items()),
        *((each, ("tables", name)) for name, each in game.tables.items()),
    ]
    linked: dict[Path, LinkedTable] = {}
    for entry, key in entries:
        if entry is None or entry.source is None:
            continue
        place = file.place_of(*key, "source")
        try:
            path = _own_file(game_file, entry.file)
            table = linked.setdefault(path, LinkedTable(path, entry.source, place, []))
            if table.address != entry.source:
                hint = "Give each source a file of its own."
                raise BadValue(f"{entry.file} has another source on line {table.place.line}", hint)
            if entry.options not in table.readings:
                table.readings.append(entry.options)
        except BadValue as problem:
            findings.add(problem.at(place))
    if not linked and not findings.errors:
        hint = "Write one as `table: {file: cards.csv, source: ADDRESS}`."
        findings.error("no-source", "no table has a `source` to pull", hint, file.place_of())
    findings.stop_on_errors()
    return list(linked.values())


def _own_file(game_file: Path, name: str) -> Path:
    """A folder may come from a stranger, so only a table inside it is ever written."""
    folder = game_file.parent.resolve()
    written = Path(name.strip().replace("\\", "/"))
    path = folder if written.anchor or "\0" in name else Path(os.path.realpath(folder / written))
    if not path.parent.is_relative_to(folder):
        hint = "Name a file in the game's own folder."
        raise BadValue(f"{name} lies outside the game's folder", hint, "outside-folder")
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    if hidden or path.suffix.lower() not in _REPLACEABLE or path == game_file.resolve():
        raise BadValue(f"{name} is not a table's file", "Name one such as cards.csv.")
    return path
