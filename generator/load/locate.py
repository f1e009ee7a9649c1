"""Finds the game file, lone file or folder of pictures that a name on the command line means."""

import os
from difflib import get_close_matches
from pathlib import Path

from generator.core.bundled import BUNDLED_CONTENT, BUNDLED_STARTERS
from generator.core.findings import BadValue, did_you_mean
from generator.load.sources.listing import holds_faces

GAME_FILE = "game.yaml"
_CONTENT = Path("content")


def locate(source: str) -> Path:
    """A folder's game file, a file itself, `content/NAME`, a bundled game, or pictures."""
    path = Path(source)
    folders = [path, _CONTENT / path, BUNDLED_CONTENT / path] if path.name == source else [path]
    # Unlike Path's, these tests say no to a name that is too long or malformed.
    for candidate in (path, *(folder / GAME_FILE for folder in folders)):
        if os.path.isfile(candidate):  # noqa: PTH113
            return candidate
    if os.path.isdir(path):  # noqa: PTH112
        if holds_faces(path):
            return path
        hint = "Name a game's folder or a table, or start a game with `cutsheet new`."
        raise BadValue(
            f"the folder {source} has no {GAME_FILE} and no pictures", hint, "missing-game"
        )
    bundled = bundled_games()
    if source in bundled:
        return bundled[source] / GAME_FILE
    if path.suffix or path.name != source:
        raise BadValue(f"there is no file or folder {source!r}", _near(path), "missing-game")
    names = [*(folder.name for folder in _games_in(_CONTENT)), *bundled]
    hint = f"{did_you_mean(source, names)} A game's folder or a table's path will do too."
    raise BadValue(f"there is no game or table {source!r}", hint, "missing-game")


def _near(path: Path) -> str:
    """A hint for a path that is not there. Often the terminal is in another folder."""
    try:
        names = sorted(each.name for each in path.parent.iterdir())
    except (OSError, ValueError):
        names = []
    if near := get_close_matches(path.name, names, n=1, cutoff=0.8):
        return f"Did you mean {str(path.with_name(near[0]))!r}?"
    return f"Check its name, and that it is in {path.parent.absolute()}."


def default_games() -> list[Path]:
    """Every game under `content/`, or else every bundled game."""
    return _games_in(_CONTENT) or _games_in(BUNDLED_CONTENT)


def bundled_games() -> dict[str, Path]:
    """The folders of those that ship with Cutsheet, starters included, by name."""
    return {each.name: each for each in _games_in(BUNDLED_CONTENT) + _games_in(BUNDLED_STARTERS)}


def _games_in(folder: Path) -> list[Path]:
    return sorted(file.parent for file in folder.glob(f"*/{GAME_FILE}"))
