"""A deck that comes with no game file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from generator.core.findings import Findings, Place
from generator.core.length import CARD_SIZES
from generator.load.choices import Choices
from generator.load.folder import GameFolder
from generator.load.sources.components import with_table
from generator.load.sources.finished_faces import find_back
from generator.load.tables import read_rows, read_table
from generator.load.text_files import shown
from generator.load.translation.second_table import with_translation
from generator.model.game import Component, Game
from generator.model.table import Table


def read_lone_table(
    path: Path, choices: Choices, findings: Findings, data: bytes | None = None
) -> Game:
    """With `data`, as downloaded, the path only names the table."""
    table = read_table(path, choices.table, findings, lone=True, data=data)
    if data is None:
        folder = GameFolder(path.parent, choices.allow)
        table = with_translation(
            table, folder, path.name, choices.table, choices.language, findings
        )
    return _lone_deck(path.stem, path.parent, table, choices, Place(shown(path)))


def read_lone_rows(
    name: str, rows: Iterable[Mapping[str, object]], choices: Choices, findings: Findings
) -> Game:
    table = read_rows(rows, choices.table, findings)
    return _lone_deck(name, Path(), table, choices, Place("rows"))


def _lone_deck(name: str, folder: Path, table: Table, choices: Choices, place: Place) -> Game:
    size = choices.card or CARD_SIZES["poker"]
    cards = with_table(Component("cards", "Cards", size, (), place=place), table)
    if not choices.back:
        return lone_game(name, folder, cards)
    back = find_back(choices.back, folder)
    game = lone_game(name, folder, replace(cards, back=back.name))
    return replace(game, allowed_folders=(back.path,))


def lone_game(name: str, folder: Path, *components: Component) -> Game:
    return Game(id_from(name), name, folder, components, places={(): components[0].place})


def id_from(file_name: str) -> str:
    """A name that is safe for a folder: neither a path, nor hidden, nor nothing but dots."""
    return re.sub(r"[/\\]", "-", file_name).strip(". ")[:120] or "game"
