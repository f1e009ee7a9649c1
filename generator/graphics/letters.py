"""Text as plain shapes, for the effects that neither format has for text itself."""

from functools import lru_cache

from generator.core.geometry import Matrix, Path, Segment
from generator.core.marks import Glyph, Shape, TextRun, Word
from generator.core.paint import CLEAR


def letterforms(run: TextRun) -> Path:
    return _letterforms(run.words, run.x, run.y, run.size)


def outline_of(run: TextRun) -> Shape:
    """To be drawn behind the letters, which hide its inner half."""
    return Shape(letterforms(run), None, run.stroke, 2 * run.stroke_width, rounded=True)


def is_outline_only(run: TextRun) -> bool:
    """Whether it only stands behind another run, which carries the words for a reader to find."""
    return run.stroke is not None and run.colour == CLEAR


def glyph_clusters(word: Word) -> list[list[Glyph]]:
    """The glyphs that draw each character, or each ligature."""
    clusters: list[list[Glyph]] = []
    for glyph in word.glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    return clusters


@lru_cache(maxsize=256)
def _letterforms(words: tuple[Word, ...], x: float, y: float, size: float) -> Path:
    segments: list[Segment] = []
    for word in words:
        for glyph in word.glyphs:
            place = Matrix(size, 0, 0, size, x + glyph.x * size, y + glyph.y * size)
            segments += word.face.outline(glyph.id).transformed(place).segments
        x += word.width * size
    return Path(tuple(segments))
