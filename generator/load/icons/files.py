"""Icons that are picture files, named one by one or a folder at a time."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from generator.core.limits import ICON_FILES
from generator.core.words import slug
from generator.load.folder import PICTURE_SUFFIXES, GameFolder
from generator.load.images import ImageFile, find_image
from generator.load.images.reader import decode_image
from generator.load.text_files import read_bytes

_BLACK_SQUARE = re.compile(
    rb'(<svg[^>]{0,500}viewBox="0 0 512 512"[^>]{0,500}>)\s*<path d="M0 0h512v512H0z"'
    rb'(?: fill="#0{3,6}")?(?: fill-opacity="1")?\s*(?:/>|></path>)'
)


class OwnIcon(NamedTuple):
    image: ImageFile
    credit: str = ""
    """Who made it, and its licence, where those are known."""


IconSet: TypeAlias = Mapping[str, Callable[[], OwnIcon]]
"""Each is read only if it is used."""


def read_icon(folder: GameFolder, name: str) -> OwnIcon:
    if not (name.lower().endswith(".svg") and folder.has(name)):
        return OwnIcon(find_image(folder, name))
    path = folder.find(name).absolute()
    data = read_bytes(path)
    start, had_square = _BLACK_SQUARE.subn(rb"\1", data[:2000], count=1)
    # game-icons.net keeps each artist's icons in a folder, in its archives and its repository.
    above = path.parent.parent
    has_artist = above.name == "1x1" or (had_square and folder.has(str(above / "license.txt")))
    image = decode_image(start + data[2000:], path.name) if had_square else find_image(folder, name)
    if not (had_square or has_artist):
        return OwnIcon(image)
    artist = f"made by {path.parent.name.replace('-', ' ').title()}, " if has_artist else ""
    return OwnIcon(image, f"Icons {artist}from game-icons.net (CC BY 3.0)")


def folder_of_icons(folder: GameFolder, top: Path) -> IconSet:
    """By file name, and by `folder-file` too, which tells two of one name apart."""
    files: list[Path] = []
    seen = 0
    for parent, folders, names in os.walk(top.absolute()):
        ICON_FILES.enforce(seen := seen + len(folders) + len(names), top.name)
        folders[:] = [each for each in folders if not each.startswith((".", "__MACOSX"))]
        pictures = (each for each in names if each.lower().endswith(PICTURE_SUFFIXES))
        files += (Path(parent, each) for each in pictures if not each.startswith("."))
    files.sort(
        key=lambda file: (len(file.parts), PICTURE_SUFFIXES.index(file.suffix.lower()), file.parts)
    )
    icons: dict[str, Callable[[], OwnIcon]] = {}
    for with_folder in (False, True):
        for file in files:
            name = slug(f"{file.parent.name} {file.stem}" if with_folder else file.stem)
            if not with_folder or file.parent != top.absolute():
                icons.setdefault(name, partial(read_icon, folder, str(file)))
    return icons
