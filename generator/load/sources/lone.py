"""A deck that comes with no game file."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.core.findings import Findings, Place
from generator.core.length import CARD_SIZES
from generator.load.choices import Choices
from generator.load.sources.components import with_table
from generator.load.tables import read_rows, read_table
from generator.load.text_files import shown
from generator.model.game import Component, Game
from generator.model.table import Table


def read_lone_table(path: Path, choices: Choices, findings: Findings) -> Game:
    table = read_table(path, choices.table, findings, lone=True)
    return lone_game(path.stem, path.parent, lone_cards(table, choices, Place(shown(path))))


def read_lone_rows(
    name: str, rows: Iterable[Mapping[str, object]], choices: Choices, findings: Findings
) -> Game:
    table = read_rows(rows, choices.table, findings)
    return lone_game(name, Path(), lone_cards(table, choices, Place("rows")))


def lone_cards(table: Table, choices: Choices, place: Place) -> Component:
    size = choices.card or CARD_SIZES["poker"]
    return with_table(Component("cards", "Cards", size, (), place=place), table)


def lone_game(name: str, folder: Path, *components: Component) -> Game:
    return Game(id_from(name), name, folder, components, places={(): components[0].place})


def id_from(file_name: str) -> str:
    """A name that is safe for a folder: neither a path, nor hidden, nor nothing but dots."""
    return re.sub(r"[/\\]", "-", file_name).strip(". ")[:120] or "game"
