"""The fonts installed on this computer, searched only for characters that no other font has."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from generator.load.fonts.face import Face, is_invisible, is_readable

FOLDERS_VARIABLE = "CUTSHEET_SYSTEM_FONTS"
MAC_ASSETS = Path("/System/Library")
"""Since macOS 15, PingFang is among the fonts that the system downloads into this."""

_SUFFIXES = {".ttf", ".otf", ".ttc", ".otc"}
_EMOJI = re.compile("emoji|seguiemj")
# Plain faces with wide coverage, which sit well beside the bundled sans.
_PREFERRED = re.compile("notosans.*(cjk|sc)|sourcehansans|pingfang|hiragino sans gb|msyh|malgun")
_BOLD = re.compile(r"(?<!semi)(?<!extra)bold|bd\b")
_ODD_STYLE = re.compile("italic|oblique|thin|light|medium|black|semi|extra|condensed|mono")
# Its glyphs are boxes that name a script.
_PLACEHOLDERS = "lastresort"


def font_folders() -> list[Path]:
    if (chosen := os.environ.get(FOLDERS_VARIABLE)) is not None:
        folders = [folder for folder in chosen.split(os.pathsep) if folder]
    elif sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
        folders += map(str, sorted(MAC_ASSETS.glob("AssetsV2/com_apple_MobileAsset_Font*")))
    else:
        data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        folders = ["/usr/share/fonts", "/usr/local/share/fonts", f"{data}/fonts", "~/.fonts"]
    # Unlike Path.expanduser, this does not fail for a user without a home.
    return [Path(os.path.expanduser(os.path.expandvars(each))) for each in folders]  # noqa: PTH111


class SystemFonts:
    """Files are tried in an order that depends only on their names, and opened one by one."""

    def __init__(self) -> None:
        self._regular: dict[Path, Face | None] = {}
        self._styled: dict[tuple[Path, bool, bool], Face] = {}
        self._orders: dict[bool, list[Path]] = {}
        self._listed: hb.Set | None = None

    def face(self, text: str, bold: bool, italic: bool) -> Face | None:
        # What a private-use character shows in some other font is anyone's guess.
        if any(unicodedata.category(character) == "Co" for character in text):
            return None
        if self._listed is not None and not self._are_listed(text):
            return None
        if bold not in self._orders:
            self._orders[bold] = sorted(self._files, key=lambda file: _rank(file, bold))
        for file, face in self._drawing(text, self._orders[bold]):
            if face.in_colour or not (bold or italic):
                return face
            if (file, bold, italic) not in self._styled:
                self._styled[file, bold, italic] = Face(face.source, bold, italic)
            return self._styled[file, bold, italic]
        if self._listed is None:
            # Every font is open by now. Knowing all that they list saves searching in vain again.
            self._listed = hb.Set()
            for face in filter(None, self._regular.values()):
                self._listed.update(face.source.unicodes)
        return None

    def _are_listed(self, text: str) -> bool:
        return all(ord(each) in (self._listed or ()) or is_invisible(each) for each in text)

    def emoji_face(self, text: str) -> Face | None:
        faces = (face for _, face in self._drawing(text, self._emoji_files))
        return next((face for face in faces if face.in_colour), None)

    def _drawing(self, text: str, files: Iterable[Path]) -> Iterator[tuple[Path, Face]]:
        for file in files:
            if file not in self._regular:
                self._regular[file] = _open(file)
            if (face := self._regular[file]) and face.draws(text):
                yield file, face

    @cached_property
    def _files(self) -> list[Path]:
        return sorted(
            Path(parent, name)
            for folder in font_folders()
            for parent, _, names in os.walk(folder)
            for name in names
            if name[-4:].lower() in _SUFFIXES and _PLACEHOLDERS not in name.lower()
        )

    @cached_property
    def _emoji_files(self) -> list[Path]:
        return [file for file in self._files if _EMOJI.search(file.name.lower())]


def _rank(file: Path, bold: bool) -> tuple[bool, bool, bool, bool, str]:
    name = file.stem.lower()
    return (
        bool(_ODD_STYLE.search(name)),
        bool(_BOLD.search(name)) != bold,
        not _PREFERRED.search(name),
        "sans" not in name,
        name,
    )


def _open(file: Path) -> Face | None:
    """The file's face or, of a collection, the one for Simplified Chinese if there is one."""
    try:
        blob = hb.Blob.from_file_path(file)
    except (hb.HarfBuzzError, UnicodeError):
        return None
    first = hb.Face(blob)
    others = (hb.Face(blob, index) for index in range(1, first.count))
    chinese = (face for face in others if _family(face).endswith(" SC"))
    source = next(chinese, first)
    return Face(source) if is_readable(source) else None


def _family(face: hb.Face) -> str:
    return str(face.get_name(hb.OTNameIdPredefined.FONT_FAMILY))
