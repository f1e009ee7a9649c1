"""Runs of shaped words as real PDF text. Each distinct word is encoded once."""

from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from unicodedata import bidirectional

from generator.core.decimals import numbers
from generator.core.marks import Glyph, TextRun, Typeface, Word
from generator.export.pdf.fonts import EM, Font, new_font, utf16
from generator.graphics.letters import glyph_clusters

_FONT, _ELEMENTS = itemgetter(0), itemgetter(1)


class TextEncoder:
    """Text is set in a font of size 1 and scaled by its matrix, so a word suits every size."""

    def __init__(self) -> None:
        self.fonts: list[Font] = []
        self._open_fonts: dict[str, Font] = {}
        self._codes: dict[tuple[str, int, str], tuple[Font, str]] = {}
        self._encoded = cache(self._encode_word)

    def encode(self, run: TextRun) -> str:
        first = current = None
        parts: list[str] = []
        for font, words in groupby(map(self._encoded, run.words), _FONT):
            if font and font is not current:
                if current:
                    parts.append(f"]TJ/{font.name} 1 Tf[")
                first, current = first or font, font
            parts += map(_ELEMENTS, words)
        if first is None:
            return ""
        place = numbers(run.size, 0, 0, -run.size, run.x, run.y)
        return f"BT {place} Tm /{first.name} 1 Tf[{''.join(parts).replace('><', '')}]TJ ET"

    def _encode_word(self, word: Word) -> tuple[Font | None, str]:
        """The word's first font, and elements of a TJ array that start and end in that font."""
        parts = []
        first = current = None
        pen = 0.0
        for cluster in glyph_clusters(word):
            # Without this, a letter drawn as a body and a dot would be copied as two characters.
            if len(cluster) > 1:
                parts.append(f"]TJ/Span<</ActualText <feff{utf16(cluster[0].text)}> >>BDC[")
            for glyph in cluster:
                font, code = self._code(word.face, glyph)
                first = first or font
                if current and font is not current:
                    parts.append(f"]TJ/{font.name} 1 Tf[")
                current = font
                shown = f"{_shift(glyph.x - pen)}<{code}>"
                parts.append(f"]TJ {numbers(-glyph.y)} Ts[{shown}]TJ 0 Ts[" if glyph.y else shown)
                pen = glyph.x + word.face.advance(glyph.id)
            if len(cluster) > 1:
                parts.append("]TJ EMC[")
        if first and current is not first:
            parts.append(f"]TJ/{first.name} 1 Tf[")
        return first, "".join(parts) + _shift(word.width - pen)

    def _code(self, face: Typeface, glyph: Glyph) -> tuple[Font, str]:
        key = face.digest, glyph.id, glyph.text
        if key not in self._codes:
            font = self._open_fonts.get(face.digest)
            if font is None or font.full:
                font = self._open_fonts[face.digest] = new_font(f"F{len(self.fonts)}", face)
                self.fonts.append(font)
            self._codes[key] = font, font.add(glyph.id, _as_it_lies(glyph.text))
        return self._codes[key]


def _as_it_lies(text: str) -> str:
    """Readers reverse right-to-left text a letter at a time, even within a ligature such as لا."""
    return text[::-1] if all(bidirectional(each) in ("AL", "R") for each in text) else text


@lru_cache(maxsize=1024)
def _shift(ems: float) -> str:
    """The array element that moves the pen this far to the right."""
    amount = round(-ems * EM, 2)
    return f"{numbers(amount)} " if amount else ""
