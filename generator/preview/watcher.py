"""Notices when a game's files are saved.

Folders are watched rather than files, since editors save by putting a new file in the old one's
place. They are listed here, up to a limit, since a lone table may lie in somebody's home folder.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import aclosing, suppress
from pathlib import Path

from watchfiles import Change, awatch

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.load.manifest import MANIFEST

_READ_BY_GAMES = {
    *(".yaml", ".yml", ".j2", ".jinja", ".md", ".txt", ".json"),
    *(".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods"),
    *(".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".pdf"),
    *(".ttf", ".otf", ".ttc"),
}
_IGNORED_PREFIXES = (".", "~$", "__pycache__", "node_modules")
_MOST_FOLDERS = 300
_QUIET_MS, _LONGEST_WAIT_MS, _IDLE_MS = 40, 400, 150


def folders_read(game_file: Path | None, allowed: Iterable[Path]) -> list[Path]:
    """Where a save may change the game. One at a web address has no file."""
    files = (game_file, game_file.resolve()) if game_file else ()
    own = (path if path.is_dir() else path.parent for path in files)
    return list(dict.fromkeys(root.resolve() for root in (*own, *allowed, BUNDLED_TEMPLATES)))


async def saves(roots: Sequence[Path], stop: asyncio.Event) -> AsyncIterator[None]:
    """Yields once the watch has begun, and then after each save."""
    polling = None
    while not stop.is_set():
        try:
            async for _ in _until_folders_change(roots, stop, polling):
                yield
        except FileNotFoundError:
            await asyncio.sleep(_IDLE_MS / 1000)
        except (OSError, RuntimeError):
            # The system has run out of watches, or this disk gives no notice of changes.
            polling = True
            await asyncio.sleep(_IDLE_MS / 1000)


async def _until_folders_change(
    roots: Sequence[Path], stop: asyncio.Event, polling: bool | None
) -> AsyncIterator[None]:
    identities = _identities(roots)
    folders = _folders_under_all(roots)

    def is_folder_change(change: Change, path: Path) -> bool:
        if change == Change.added:
            return path.is_dir()
        return change == Change.deleted and path in folders

    batches = awatch(
        *folders,
        watch_filter=lambda _, path: not Path(path).name.startswith(_IGNORED_PREFIXES),
        stop_event=stop,
        step=_QUIET_MS,
        debounce=_LONGEST_WAIT_MS,
        rust_timeout=_IDLE_MS,
        yield_on_timeout=True,
        force_polling=polling,
        recursive=False,
        ignore_permission_denied=True,
    )
    is_first = True
    async with aclosing(batches):
        async for batch in batches:
            changes = [(change, Path(path)) for change, path in batch]
            if any(is_folder_change(*each) for each in changes) or _identities(roots) != identities:
                return
            # A folder may have been made between the listing and the start of the watch.
            if is_first and _folders_under_all(roots) != folders:
                return
            if is_first or any(path.suffix.lower() in _READ_BY_GAMES for _, path in changes):
                yield
            is_first = False


def _folders_under_all(roots: Iterable[Path]) -> set[Path]:
    return {folder for root in roots for folder in _folders_under(root)}


def _folders_under(root: Path) -> list[Path]:
    """The nearest first."""
    folders = [root] if root.is_dir() else []
    for folder in folders:
        if len(folders) >= _MOST_FOLDERS:
            break
        with suppress(OSError), os.scandir(folder) as entries:
            folders += sorted(
                Path(entry)
                for entry in entries
                if entry.is_dir(follow_symlinks=False)
                and not entry.name.startswith(_IGNORED_PREFIXES)
                # Windows will not let `build` replace a kit while a folder in it is watched.
                and not Path(entry, MANIFEST).exists()
            )
    return folders[:_MOST_FOLDERS]


def _identities(roots: Iterable[Path]) -> dict[Path, int]:
    """These change when a whole folder is replaced, of which a watch on it hears nothing."""
    identities = {}
    for root in roots:
        with suppress(OSError):
            identities[root] = root.stat().st_ino
    return identities
