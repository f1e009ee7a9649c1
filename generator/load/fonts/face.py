"""One font in one style, read by HarfBuzz: what it can draw, and the words that it shapes."""

import hashlib
import unicodedata
from functools import cached_property
from itertools import pairwise

import uharfbuzz as hb

from generator.core.geometry import Path, Pen, Point
from generator.core.marks import Glyph, Word

# Numbers in a game are read at a glance, so they stand as tall as capitals in every font.
_FEATURES = {"lnum": True}
_TRACKED_FEATURES = {**_FEATURES, "liga": False, "clig": False}
_EMBEDDED_TABLES = {"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post", "OS/2"}
_NO_EMBEDDING = 0x0302  # The OS/2 table's flags: restricted, no subsets, bitmaps only.
_REGULAR, _SEMIBOLD, _BOLD = 400, 600, 700
_IMITATED_WEIGHT, _IMITATED_SLANT = 0.025, 0.2


def is_invisible(character: str) -> bool:
    """Spaces, joiners and selectors: the shaper places or drops them in any font."""
    code = ord(character)
    return (
        (unicodedata.category(character) == "Zs" and character != "\N{OGHAM SPACE MARK}")
        or character in "\u034f\u061c\u200b\u200c\u200d\u200e\u200f\u2060"
        or 0x180B <= code <= 0x180E
        or 0xFE00 <= code <= 0xFE0F
        or 0xE0000 <= code <= 0xE0FFF
    )


def is_readable(source: hb.Face) -> bool:
    """HarfBuzz opens any bytes at all, and damage to a tag shows only when the tag is read."""
    try:
        return bool(source.glyph_count and [*source.table_tags, *source.axis_infos])
    except UnicodeDecodeError:
        return False


class Face:
    """A `Typeface`. Bold and italic come from a variable font's axes, or else are imitated."""

    def __init__(self, source: hb.Face, bold: bool = False, italic: bool = False) -> None:
        self.source = source
        self.font = hb.Font(source)
        self.em = float(source.upem)
        self.in_colour = bool(
            source.has_color_png or source.has_color_layers or source.has_color_paint
        )
        self._changes = self._take_style(bold, italic)
        self._drawn: set[str] = set()
        self._words: dict[tuple[str, bool, float, str | None, bool], Word] = {}
        self._outlines: dict[int, Path] = {}

    def _take_style(self, bold: bool, italic: bool) -> str:
        """Set the font up, and name what makes it differ from the outlines in its file."""
        axes = {axis.tag for axis in self.source.axis_infos}
        wanted = {"wght": _BOLD if bold else _REGULAR, "ital": int(italic), "slnt": -12 * italic}
        self.font.set_variations({tag: value for tag, value in wanted.items() if tag in axes})
        changes = f"-Variable{'Bold' * bold}{'Italic' * italic}" if axes else ""
        if bold and not self.is_bold:
            self.font.synthetic_bold = _IMITATED_WEIGHT
            changes += "-Heavier"
        leans = (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)
        if italic and not any(self.font.get_style_value(tag) for tag in leans):
            self.font.synthetic_slant = _IMITATED_SLANT
            changes += "-Slanted"
        return changes

    @property
    def is_bold(self) -> bool:
        return bool(self.font.get_style_value(hb.StyleTag.WEIGHT) >= _SEMIBOLD)

    @cached_property
    def name(self) -> str:
        name = self.source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-")) + self._changes

    @cached_property
    def digest(self) -> str:
        # `head` holds a checksum of the whole file, which may be too large to read for this.
        tables = (self.source.reference_table(tag).data for tag in ("head", "name", "hmtx"))
        return hashlib.sha256(b"".join(tables) + self._changes.encode()).hexdigest()[:16]

    @cached_property
    def truetype(self) -> bytes | None:
        is_plain = not self._changes and _EMBEDDED_TABLES.issubset(self.source.table_tags)
        rights = int.from_bytes(self.source.reference_table("OS/2").data[8:10])
        if not is_plain or rights & _NO_EMBEDDING:
            return None
        data = bytes(self.source.blob.data)
        return None if data.startswith(b"ttcf") else data

    @cached_property
    def cap_height(self) -> float:
        capital = self.font.get_nominal_glyph(ord("H"))
        extents = self.font.get_glyph_extents(capital) if capital else None
        return min(max(float(extents.y_bearing) / self.em, 0.5), 0.9) if extents else 0.7

    def advance(self, glyph: int) -> float:
        return float(self.font.get_glyph_h_advance(glyph)) / self.em

    def outline(self, glyph: int) -> Path:
        if glyph not in self._outlines:
            pen = _GlyphPen(self.em)
            self.font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = pen.path()
        return self._outlines[glyph]

    def draws(self, text: str) -> bool:
        """Whether every character shows. Some fonts list a character and leave it blank."""
        if self._drawn.issuperset(text):
            return True
        if not all(map(self._draws_character, text)):
            return False
        self._drawn.update(text)
        return True

    def _draws_character(self, character: str) -> bool:
        if is_invisible(character):
            is_space = unicodedata.category(character) == "Zs"
            return not is_space or bool(self.font.get_nominal_glyph(ord(" ")))
        glyph = self.font.get_nominal_glyph(ord(character))
        if not glyph or self.in_colour:
            return bool(glyph)
        extents = self.font.get_glyph_extents(glyph)
        return bool(extents and extents.width)

    def word(
        self,
        text: str,
        right_to_left: bool = False,
        tracking: float = 0.0,
        language: str | None = None,
        small_caps: bool = False,
    ) -> Word:
        """`text` shaped, with `tracking` ems after each character."""
        key = text, right_to_left, tracking, language, small_caps
        if key not in self._words:
            self._words[key] = self._shape(*key)
        return self._words[key]

    def _shape(
        self,
        text: str,
        right_to_left: bool,
        tracking: float,
        language: str | None,
        small_caps: bool,
    ) -> Word:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language or "und"  # Left unset, it would follow the computer's locale.
        buffer.guess_segment_properties()
        features = _TRACKED_FEATURES if tracking or small_caps else _FEATURES
        hb.shape(self.font, buffer, features | {"smcp": True} if small_caps else features)

        infos = buffer.glyph_infos
        starts = sorted({info.cluster for info in infos})
        clusters = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
        glyphs: list[Glyph] = []
        x, em = 0.0, self.em
        for info, position in zip(infos, buffer.glyph_positions or (), strict=True):
            characters = clusters.pop(info.cluster, "")
            if characters and glyphs:
                x += tracking
            across, up = position.x_offset / em, position.y_offset / em
            glyphs.append(Glyph(info.codepoint, x + across, 0.0 - up, characters))
            x += position.x_advance / em
        return Word(self, text, tuple(glyphs), x + tracking if glyphs else 0.0)


class _GlyphPen(Pen):
    """Takes HarfBuzz's drawing calls, in font units with y up."""

    def __init__(self, em: float) -> None:
        super().__init__()
        self._em = em

    def _in_ems(self, point: Point) -> Point:
        return point[0] / self._em, 0.0 - point[1] / self._em

    def moveTo(self, to: Point) -> None:
        self.move(self._in_ems(to))

    def lineTo(self, to: Point) -> None:
        self.line(self._in_ems(to))

    def qCurveTo(self, handle: Point, to: Point) -> None:
        self.corner(self._in_ems(handle), self._in_ems(to), pull=2 / 3)

    def curveTo(self, first: Point, second: Point, to: Point) -> None:
        self.curve(self._in_ems(first), self._in_ems(second), self._in_ems(to))

    def closePath(self) -> None:
        self.close()
