"""The files that a game may read. A folder may come from a stranger, so nothing else is opened."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import BadValue, did_you_mean
from generator.core.languages import codes_for
from generator.model.game import Game

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
"""Those that we can draw, the sharpest first."""

_ALIKE = (
    (*PICTURE_SUFFIXES, ".pdf"),
    (".csv", ".tsv", ".xlsx", ".ods"),
    (".yaml", ".yml"),
    (".ttf", ".otf"),
)
"""Suffixes of which one is often typed for another."""


class GameFolder:
    def __init__(self, folder: Path, allowed: Iterable[Path] = (), language: str = "") -> None:
        """With a language, `logo.fr.png` is found in place of `logo.png`, if it is there."""
        self._folder = folder
        self._codes = codes_for(language) if language else []
        self._allowed = [each.resolve() for each in (folder, BUNDLED_TEMPLATES, *allowed)]

    @classmethod
    def of(cls, game: Game) -> "GameFolder":
        language = game.translation.language if game.translation else ""
        return cls(game.folder, game.allowed_folders, language)

    def find(self, name: str) -> Path:
        """A table, image or font, by its path from the game's folder."""
        return self._first(name, self._folder)

    def find_template(self, name: str) -> Path:
        """The game's own template of this name, or else the bundled one."""
        return self._first(name, self._folder / "templates", self._folder, BUNDLED_TEMPLATES)

    def find_folder(self, name: str) -> Path | None:
        """None unless it is a folder that the game may read."""
        path = self._folder / name.strip().replace("\\", "/")
        with suppress(OSError, ValueError):
            if name.strip() and self._permits(path) and path.is_dir():
                return path
        return None

    def has(self, name: str) -> bool:
        try:
            self.find(name)
        except BadValue:
            return False
        return True

    def _first(self, name: str, *folders: Path) -> Path:
        if "://" in name:
            hint = "Opening a game never uses the network. Save the file in the game's folder."
            raise BadValue(f"{name} is a web address, not a file", hint, "missing-file")
        for code in self._codes:
            with suppress(BadValue):
                return self._exactly(in_language(name, code), folders)
        return self._exactly(name, folders)

    def _exactly(self, name: str, folders: Iterable[Path]) -> Path:
        # Spreadsheets made on Windows hold backslashes.
        paths = [folder / name.strip().replace("\\", "/") for folder in folders]
        permitted = [path for path in paths if self._permits(path)]
        for path in permitted:
            with suppress(OSError, ValueError):
                if path.is_file():
                    return path
        if len(permitted) < len(paths):
            hint = "Move it into the game's folder, or allow its folder with --allow-read FOLDER."
            raise BadValue(f"{name} lies outside the game's folder", hint, "outside-folder")
        raise BadValue(f"there is no file {name}", self._nearest_file(permitted), "missing-file")

    def _permits(self, path: Path) -> bool:
        # Following a link to a Windows share would itself reach the network.
        if path.drive.startswith("\\\\") and path.drive not in {a.drive for a in self._allowed}:
            return False
        try:
            real = Path(os.path.realpath(path))
        except (OSError, ValueError):
            return False
        return any(real.is_relative_to(folder) for folder in self._allowed)

    def _nearest_file(self, paths: list[Path]) -> str:
        for path in paths:
            with suppress(OSError, ValueError):
                beside = sorted(os.scandir(path.parent), key=lambda entry: entry.name)
                folders = (each for each in beside if each.is_dir(follow_symlinks=False))
                for moved in (Path(each, path.name) for each in folders):
                    if self._permits(moved) and moved.is_file():
                        return f"Did you mean {f'{moved.parent.name}/{moved.name}'!r}?"
                kind = _kind(path.name)
                alike = (each.name for each in beside if not kind or _kind(each.name) == kind)
                hint = did_you_mean(path.name, alike)
                if hint.startswith("Did you mean"):
                    return hint
        return "Check the name. A path starts from the game's folder."


def in_language(name: str, code: str) -> str:
    """`cards.fr.csv` for `cards.csv`, and `rules.fr.md.j2` for `rules.md.j2`."""
    return re.sub(r"(\.\w+(?:\.j2|\.jinja)?)?$", rf".{code}\g<0>", name.strip(), count=1)


def _kind(name: str) -> str:
    suffix = Path(name).suffix.lower()
    return next((kind[0] for kind in _ALIKE if suffix in kind), suffix)
