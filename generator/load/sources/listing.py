"""Finds the pictures in a folder, and names whatever else is there."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from generator.core.findings import BadValue, Findings, Place
from generator.core.limits import FOLDER_FILES
from generator.core.words import listed
from generator.load.folder import PICTURE_SUFFIXES
from generator.load.sources.file_names import natural_order, read_face_name
from generator.load.text_files import shown

_OTHER_PICTURES = {".tif", ".tiff", ".heic", ".avif", ".psd", ".xcf", ".eps", ".ai"}
_LITTER = (".", "~$", "thumbs.db", "desktop.ini", "__macosx")
_MOST_NAMED = 5


def holds_faces(folder: Path) -> bool:
    return any(path.suffix.lower() in {".pdf", *PICTURE_SUFFIXES} for path in _entries(folder))


def list_faces(folder: Path, findings: Findings) -> list[str]:
    """By their paths from the folder, in natural order."""
    faces: list[str] = []
    unread: list[str] = []
    others: list[str] = []
    entries = {path.relative_to(folder).as_posix(): path for path in _entries(folder)}
    for name in sorted(entries, key=lambda name: natural_order(name.rpartition(".")[0] or name)):
        path = entries[name]
        suffix = path.suffix.lower()
        if path.is_dir():
            with suppress(BadValue):
                pictured = any(each.suffix.lower() in PICTURE_SUFFIXES for each in _entries(path))
                unread += [f"{name}/"] * pictured
        elif suffix in PICTURE_SUFFIXES or (suffix == ".pdf" and _is_one_page(path)):
            faces.append(name)
        else:
            (unread if suffix in {".pdf", *_OTHER_PICTURES} else others).append(name)
    place = Place(shown(folder))
    if unread:
        hint = "Build a folder or a PDF of several pages by itself. Save other pictures as PNG."
        findings.warning("skipped-file", f"left out {_few(unread)}", hint, place)
    if others:
        findings.note("skipped-file", f"not a picture, so left out: {_few(others)}", "", place)
    return faces


def _entries(folder: Path, *, sides: bool = True) -> Iterator[Path]:
    """What is in it, and in its `fronts` and `backs` folders."""
    try:
        paths = sorted(islice(folder.iterdir(), FOLDER_FILES.most + 1))
    except OSError as error:
        message = f"cannot read {shown(folder)}: {error.strerror}"
        raise BadValue(message, "Check that you may read it.", "unreadable") from None
    FOLDER_FILES.enforce(len(paths), shown(folder))
    for path in paths:
        name = read_face_name(path.name)
        if sides and name.side and not name.card and path.is_dir() and not path.is_symlink():
            yield from _entries(path, sides=False)
        elif not path.name.lower().startswith(_LITTER):
            yield path


def _is_one_page(path: Path) -> bool:
    from generator.load.images.pdf import read_pdf

    try:
        return path.is_symlink() or read_pdf(path).page_count == 1
    except BadValue:
        return True  # Reading it as a face will say what is wrong.


def _few(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} more"] if more > 0 else names)
