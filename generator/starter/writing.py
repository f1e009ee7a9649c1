"""Writes files only where there are none: all of them, or none."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from generator.core.findings import ContentError, Finding, Place
from generator.load.text_files import shown


def write_new_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """A file that is there already with the same contents, such as the table, is left alone."""
    made: list[Path] = []
    try:
        paths = {folder / name: data for name, data in files.items()}
        wanted = {path: data for path, data in paths.items() if not _holds(path, data)}
        # With nothing to write, the game has been started already.
        taken = [path for path in wanted if os.path.lexists(path)] if wanted else [folder]
        if taken:
            hint = "Name a new folder: `new` never overwrites anything."
            raise ContentError(*(_fault("this already exists", hint, path) for path in taken))
        for path, data in wanted.items():
            _create(path, data, made)
    except OSError as error:
        _undo(made)
        hint = "Choose a folder that you may write to. Nothing was left behind."
        raise ContentError(_fault(f"cannot write here: {error.strerror}", hint, folder)) from None
    except KeyboardInterrupt:
        _undo(made)
        raise


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _create(path: Path, data: bytes, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            made.append(parent)
    with path.open("xb") as file:
        made.append(path)
        file.write(data)


def _undo(made: list[Path]) -> None:
    for path in reversed(made):
        with suppress(OSError):
            if path.is_dir():
                path.rmdir()
            else:
                path.unlink()


def _fault(message: str, hint: str, path: Path) -> Finding:
    return Finding("error", "cannot-write", message, hint, Place(shown(path)))
