"""A game folder round finished faces: their files, and a table that lists them."""

import csv
import io
from pathlib import Path

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.limits import PDF_SIZE
from generator.layout.automatic.quoting import yaml_text
from generator.load.folder import GameFolder
from generator.load.locate import GAME_FILE
from generator.load.sources.finished_faces import BACK_TEMPLATE, FRONT_TEMPLATE
from generator.load.text_files import read_bytes
from generator.model.game import Component, Game
from generator.starter.sizes import written_size

_PICTURES = "pictures"


def faces_game(game: Game) -> dict[str, bytes]:
    copier = PictureCopier(GameFolder(game.folder, game.allowed_folders))
    files = {
        f"templates/{name}": read_bytes(BUNDLED_TEMPLATES / name)
        for name in (FRONT_TEMPLATE, BACK_TEMPLATE)
    }
    lines = ["format: 1", "id: deck", "name: Deck", "", "components:"]
    for component in game.components:
        files[f"{component.id}.csv"] = _table(component, copier)
        lines += [
            f"  {component.id}:",
            f"    size: {written_size(component.size)}",
            f"    table: {component.id}.csv   # change a card's copies or its back there",
            f"    front: {component.front}   # in templates/",
            f"    back: {yaml_text(component.back or '')}",
        ]
    return files | copier.files | {GAME_FILE: "\n".join([*lines, ""]).encode()}


class PictureCopier:
    def __init__(self, folder: GameFolder) -> None:
        self.files: dict[str, bytes] = {}
        self._folder = folder
        self._names: dict[Path, str] = {}

    def copy(self, picture: str) -> str:
        """What the new folder calls it."""
        file = picture if self._folder.has(picture) else picture.rpartition("#")[0]
        path = self._folder.find(file)
        if path not in self._names:
            outside = ".." in Path(file).parts or Path(file).anchor
            name = f"{_PICTURES}/{path.name if outside else file}"
            while name in self.files:
                name = name.replace("/", "/other-", 1)
            self._names[path], self.files[name] = name, read_bytes(path, PDF_SIZE)
        return self._names[path] + picture.removeprefix(file)


def _table(component: Component, copier: PictureCopier) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, component.columns, lineterminator="\n")
    writer.writeheader()
    for piece in component.pieces:
        row = dict(piece.fields)
        faces = {side: copier.copy(row[side]) for side in ("front", "back") if row[side]}
        # A spreadsheet would take such a name for a formula.
        writer.writerow(row | faces | {"name": row["name"].lstrip("=+-@\t ")})
    return text.getvalue().encode("utf-8-sig")
