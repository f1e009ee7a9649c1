"""Finds the face for a font's name, and another for whatever that one cannot draw."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from generator.core.bundled import BUNDLED_FONTS
from generator.core.findings import BadValue, did_you_mean
from generator.core.limits import FILE_SIZE
from generator.load.fonts.face import Face, is_readable
from generator.load.fonts.system import SystemFonts
from generator.model.game import FontFamily

BUNDLED_FAMILIES = {
    "sans": FontFamily(
        "NotoSans-Regular.ttf",
        "NotoSans-Bold.ttf",
        "NotoSans-Italic.ttf",
        "NotoSans-BoldItalic.ttf",
    ),
    "display": FontFamily("Vollkorn-ExtraBold.ttf", "Vollkorn-ExtraBold.ttf"),
    "serif": FontFamily(
        "Vollkorn-Medium.ttf", "Vollkorn-ExtraBold.ttf", "Vollkorn-MediumItalic.ttf"
    ),
    "techno": FontFamily("Play-Regular.ttf", "Play-Bold.ttf"),
    "geometric": FontFamily("Manrope-ExtraBold.ttf", "Manrope-ExtraBold.ttf"),
    "dejavu": FontFamily("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
}
_FALLBACKS = ("sans", "dejavu")
_PADDING = 3
"""Bytes that some tools count in the last table, and do not write."""


class FontBook:
    """A game's fonts by name, over the bundled ones. Files are opened when first needed."""

    def __init__(self, families: Mapping[str, FontFamily], find: Callable[[str], Path]) -> None:
        self._families = families
        self._find = find
        self._faces: dict[tuple[str, bool, bool], Face] = {}
        self._system = SystemFonts()

    @property
    def names(self) -> list[str]:
        return list({**BUNDLED_FAMILIES, **self._families})

    def face(self, font: str, bold: bool = False, italic: bool = False) -> Face:
        if font in self._families:
            key = _nearest_file(self._families[font], bold, italic)
            if key not in self._faces:
                self._faces[key] = Face(_read_font(key[0], self._find(key[0])), *key[1:])
            return self._faces[key]
        if font in BUNDLED_FAMILIES:
            return _bundled_face(*_nearest_file(BUNDLED_FAMILIES[font], bold, italic))
        hint = f"{did_you_mean(font, self.names)} Add your own under `fonts:` in game.yaml."
        raise BadValue(f"there is no font named {font!r}", hint, "unknown-font")

    def fallback(self, text: str, bold: bool, italic: bool, emoji: bool = False) -> Face | None:
        """The first face that draws all of `text`: bundled, then the system's.

        For `emoji`, a colour font of the system's comes before them all.
        """
        return next((face for face in self._fallbacks(text, bold, italic, emoji) if face), None)

    def _fallbacks(self, text: str, bold: bool, italic: bool, emoji: bool) -> Iterator[Face | None]:
        if emoji:
            yield self._system.emoji_face(text)
        for name in _FALLBACKS:
            face = _bundled_face(*_nearest_file(BUNDLED_FAMILIES[name], bold, italic))
            if face.draws(text):
                yield face
        yield self._system.face(text, bold, italic)


def _nearest_file(family: FontFamily, bold: bool, italic: bool) -> tuple[str, bool, bool]:
    """The file nearest to a style, and whether it has still to be made bold and italic."""
    if bold and italic and family.bold_italic:
        # A variable font may be listed for two weights, so bold is always asked of it.
        return family.bold_italic, True, False
    if italic and family.italic:
        return family.italic, bold, False
    if bold and family.bold:
        return family.bold, True, italic
    return family.regular, bold, italic


@cache
def _bundled_face(file: str, bold: bool, italic: bool) -> Face:
    if bold and "Bold" in file:
        return _bundled_face(file, False, italic)
    return Face(_read_font(file, BUNDLED_FONTS / file), bold, italic)


def _read_font(name: str, path: Path) -> hb.Face:
    try:
        FILE_SIZE.enforce(path.stat().st_size, f"the font {name!r}")
        data = path.read_bytes()
    except OSError as error:
        message = f"the font {name!r} cannot be read: {error.strerror}"
        raise BadValue(message, "Check the file and its permissions.", "bad-font") from None
    source = hb.Face(hb.Blob(data)) if data else None
    if source is None or not is_readable(source) or not source.unicodes:
        hint = "Use a TrueType (.ttf) or OpenType (.otf) file; convert a WOFF font first."
        raise BadValue(f"{name!r} is not a font that can be read", hint, "bad-font")
    if _is_cut_short(data):
        raise BadValue(f"the font {name!r} is cut short", "Copy or download it again.", "bad-font")
    return source


def _is_cut_short(data: bytes) -> bool:
    """Whether a table runs past the end. HarfBuzz would take it for one with fewer glyphs."""
    tables = 0 if data.startswith(b"ttcf") else int.from_bytes(data[4:6])
    records = (data[at : at + 16] for at in range(12, 12 + 16 * tables, 16))
    ends = (int.from_bytes(each[8:12]) + int.from_bytes(each[12:16]) for each in records)
    return max(ends, default=0) > len(data) + _PADDING
