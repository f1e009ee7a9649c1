"""Writes an output folder whole or not at all, and keeps whatever else the user has put in it."""

import errno
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import file_digest, sha256
from itertools import count
from pathlib import Path
from typing import TypeAlias

from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.export.swap import replacement_for
from generator.load.manifest import FORMAT, MANIFEST, read_checksums
from generator.load.text_files import shown

File: TypeAlias = tuple[str, bytes | Iterable[bytes]]
"""A path within the folder, with `/` between its parts, and the contents, whole or in parts."""

_UNSAFE_CHARACTERS = frozenset('\\:*?"<>|').union(map(chr, range(32)))
_HINTS = {
    errno.ENOSPC: "Free some space, or choose another --out.",
    errno.EDQUOT: "Free some space, or choose another --out.",
    errno.ENAMETOOLONG: "Shorten the game's id, or choose another --out.",
}
_USUAL_HINT = "Choose an --out folder that you may write to, and close any file open in it."


def write_folder(
    folder: Path, files: Iterable[File], manifest: Mapping[str, object], findings: Findings
) -> list[Path]:
    """Replaces our earlier files with these and a manifest. Raises ContentError, or does it all."""
    with _replacing(folder) as new:
        checksums = {name: _write(new, name, contents) for name, contents in files}
        _write(new, MANIFEST, _manifest_json({"format": FORMAT, **manifest, "files": checksums}))
        _carry_over(folder, new, findings)
    return [folder / name for name in (*checksums, MANIFEST)]


def remove_folder(folder: Path) -> bool:
    """Removes our files, and the folder unless it holds others. False if none was ours."""
    if not os.path.lexists(folder / MANIFEST):
        return False
    with _replacing(folder) as new:
        was_ours = read_checksums(folder) is not None
        _carry_over(folder, new, Findings())
    return was_ours


@contextmanager
def _replacing(folder: Path) -> Iterator[Path]:
    place = Place(shown(folder))
    try:
        _check_name(folder.name)
        if folder.is_symlink():
            hint = "Remove the link, and name the folder that should hold the kit with --out."
            raise BadValue(f"{place} is a link to somewhere else", hint, "cannot-write")
        if folder.exists() and not folder.is_dir():
            hint = "Move it, or choose another --out."
            raise BadValue(f"{place} is a file, where a folder is needed", hint, "cannot-write")
        if folder.exists() and not os.access(folder, os.W_OK):
            raise PermissionError(errno.EACCES, "the folder is read-only")
        with replacement_for(folder) as new:
            yield new
    except OSError as error:
        message = f"cannot write {place}: {error.strerror or error}"
        hint = f"{_HINTS.get(error.errno or 0, _USUAL_HINT)} What was there is unchanged."
        raise ContentError(BadValue(message, hint, "cannot-write").at(place)) from None
    except BadValue as problem:
        raise ContentError(problem.at(place)) from None


def _check_name(name: str) -> None:
    # Elsewhere these characters are harmless, and a lone table's name may well hold one.
    unsafe = _UNSAFE_CHARACTERS if sys.platform == "win32" else "\0"
    if not name.strip(". ") or any(character in unsafe for character in name):
        raise BadValue(f"{name!r} cannot name a file", "Use letters, digits and -.", "unsafe-name")


def _write(folder: Path, name: str, contents: bytes | Iterable[bytes]) -> str:
    """Gives the file's checksum."""
    for part in name.split("/"):
        _check_name(part)
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    checksum = sha256()
    with path.open("xb") as file:
        for data in [contents] if isinstance(contents, bytes) else contents:
            file.write(data)
            checksum.update(data)
    return checksum.hexdigest()


def _manifest_json(manifest: Mapping[str, object]) -> bytes:
    # Indenting would leave the C encoder for one ten times slower, so only the top level is.
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    lines = (f'"{key}": {encode(value)}' for key, value in manifest.items())
    return ("{" + ",\n ".join(lines) + "}\n").encode(errors="backslashreplace")


def _carry_over(old: Path, new: Path, findings: Findings) -> None:
    """Gives the new folder all that is not ours in the old.

    The old manifest's names are only compared with those found on disk, and never followed.
    """
    checksums = read_checksums(old)
    ours = {} if checksums is None else {**checksums, MANIFEST: ""}

    def is_spare(path: Path, successor: Path) -> bool:
        if path.is_symlink() or not path.is_file():
            return False
        name = path.relative_to(old).as_posix()
        if successor.is_file():
            return name in ours or _checksum(path) == _checksum(successor)
        # A stale file that has been edited since holds somebody's work.
        return name in ours and (name == MANIFEST or _checksum(path) == ours[name])

    def carry(source: Path, target: Path) -> None:
        for path in sorted(source.iterdir()):
            kept = target / path.name
            if is_spare(path, kept):
                continue
            is_folder = path.is_dir() and not path.is_symlink()
            if os.path.lexists(kept) and not (is_folder and kept.is_dir()):
                kept = _free_name(path, target)
                message = f"{path.name} was in the way and is not ours, so it is now {kept.name}"
                findings.warning("file-kept", message, "Move or delete it.", Place(shown(path)))
            if not is_folder:
                _link(path, kept)
                continue
            if os.path.ismount(path):
                raise OSError(errno.EBUSY, f"{path.name} inside it is another disk")
            kept.mkdir(exist_ok=True)
            carry(path, kept)
            if any(path.iterdir()) and not any(kept.iterdir()):
                kept.rmdir()
        shutil.copymode(source, target)

    if old.is_dir():
        carry(old, new)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _free_name(path: Path, target: Path) -> Path:
    names = (f"{path.stem}.kept-{number}{path.suffix}" for number in count(1))
    return next(
        target / name
        for name in names
        if not os.path.lexists(target / name) and not os.path.lexists(path.parent / name)
    )


def _link(path: Path, copy: Path) -> None:
    """A second name for the file takes no time or space, and an editor that has it open goes on."""
    if path.is_symlink():
        copy.symlink_to(path.readlink(), path.is_dir())
        return
    try:
        copy.hardlink_to(path)
    except OSError:
        shutil.copy2(path, copy)
