"""The fonts that a PDF embeds: only the glyphs in use, each with the text that it stands for."""

import hashlib
import re
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import ClassVar

import uharfbuzz as hb

from generator.core.decimals import numbers, pdf_path
from generator.core.marks import Typeface
from generator.export.pdf.objects import PdfFile, PdfValue, Reference

EM = 1000
"""PDF measures glyphs in thousandths of an em."""

_SHAPING_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"kern", b"MATH", b"BASE", b"JSTF")
_MAPPINGS_PER_BLOCK = 100


class Font(ABC):
    """Part of a typeface. Each pair of glyph and text has a code, counting from 1."""

    code_digits: ClassVar[int]

    def __init__(self, name: str, face: Typeface) -> None:
        self.name = name
        self.face = face
        self._glyphs: list[tuple[int, str]] = []

    @property
    def full(self) -> bool:
        return len(self._glyphs) + 1 == 1 << 4 * self.code_digits

    def add(self, glyph: int, text: str) -> str:
        """The glyph's new code, in hexadecimal."""
        self._glyphs.append((glyph, text))
        return self._code(len(self._glyphs))

    @abstractmethod
    def embed(self, file: PdfFile) -> Reference: ...

    def _code(self, number: int) -> str:
        return f"{number:0{self.code_digits}x}"

    def _widths(self) -> str:
        return f"[{numbers(*(self.face.advance(glyph) * EM for glyph, _ in self._glyphs))}]"

    def _subset_name(self) -> str:
        digest = hashlib.sha256(repr((self.face.digest, self._glyphs)).encode()).digest()
        tag = "".join(chr(ord("A") + byte % 26) for byte in digest[:6])
        return f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', self.face.name)[:100] or 'Font'}"

    def _to_unicode(self, file: PdfFile) -> Reference:
        pairs = [
            f"<{self._code(number)}> <{utf16(text)}>"
            for number, (_, text) in enumerate(self._glyphs, 1)
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange",
            f"<{self._code(0)}> <{'f' * self.code_digits}>",
            "endcodespacerange",
        ]
        for start in range(0, len(pairs), _MAPPINGS_PER_BLOCK):
            block = pairs[start : start + _MAPPINGS_PER_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return file.add_stream("\n".join(lines).encode())


class TrueTypeFont(Font):
    """A subset of the font's own file."""

    code_digits = 4

    def embed(self, file: PdfFile) -> Reference:
        name = self._subset_name()
        program, renumbered = _subset(self.face, {glyph for glyph, _ in self._glyphs})
        glyph_of_code = [0, *(renumbered.get(glyph, 0) for glyph, _ in self._glyphs)]
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,  # Symbolic: the codes follow no standard encoding.
            "ItalicAngle": 0,
            "StemV": 80,
            **_measures(program),
            "FontFile2": file.add_stream(program, Length1=len(program)),
        }
        glyphs: dict[str, PdfValue] = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "CIDToGIDMap": file.add_stream(b"".join(each.to_bytes(2) for each in glyph_of_code)),
            "FontDescriptor": file.add(descriptor),
            "W": [1, self._widths()],
        }
        return file.add(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": [file.add(glyphs)],
                "ToUnicode": self._to_unicode(file),
            }
        )


class OutlineFont(Font):
    """A Type 3 font of the glyphs' outlines, for a face whose file a PDF cannot carry."""

    code_digits = 2

    def embed(self, file: PdfFile) -> Reference:
        drawings = {
            f"g{number}": file.add_stream(self._drawing(glyph))
            for number, (glyph, _) in enumerate(self._glyphs, 1)
        }
        return file.add(
            {
                "Type": "/Font",
                "Subtype": "/Type3",
                "Name": self._subset_name(),
                "FontBBox": [0, 0, 0, 0],
                "FontMatrix": [1 / EM, 0, 0, 1 / EM, 0, 0],
                "CharProcs": drawings,
                "Encoding": {"Differences": [1, *(f"/{name}" for name in drawings)]},
                "FirstChar": 1,
                "LastChar": len(drawings),
                "Widths": self._widths(),
                "Resources": {},
                "ToUnicode": self._to_unicode(file),
            }
        )

    def _drawing(self, glyph: int) -> bytes:
        outline = self.face.outline(glyph)
        box = outline.bounds
        measures = (self.face.advance(glyph), 0, box.x, -box.bottom, box.right, -box.y)
        heading = f"{numbers(*(each * EM for each in measures))} d1"
        fill = f"{EM} 0 0 {-EM} 0 0 cm {pdf_path(outline)} f" if outline.segments else ""
        return f"{heading}\n{fill}".encode()


def new_font(name: str, face: Typeface) -> Font:
    if face.truetype is not None:
        # A file may be sound enough to draw from, yet too damaged to cut down.
        with suppress(RuntimeError):
            _subset(face, set())
            return TrueTypeFont(name, face)
    return OutlineFont(name, face)


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _subset(face: Typeface, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
    """The font file cut down, and each kept glyph's number in it."""
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _SHAPING_TABLES})
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
    plan = hb.SubsetPlan(hb.Face(face.truetype), wanted)
    return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def _measures(program: bytes) -> dict[str, PdfValue]:
    font = hb.Font(hb.Face(program))
    font.scale = (EM, EM)
    extents = font.get_font_extents("ltr")
    return {
        "Ascent": extents.ascender,
        "Descent": extents.descender,
        "CapHeight": font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT),
        "FontBBox": [-EM, -EM, 3 * EM, 2 * EM],
    }
