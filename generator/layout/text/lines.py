"""Breaks paragraphs into lines, and draws a line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.core.colour import Colour
from generator.core.geometry import Matrix
from generator.core.marks import Group, Mark, TextRun, Word
from generator.layout.text.direction import visual_order
from generator.layout.text.paragraphs import Chunk, Paragraph
from generator.layout.text.shaping import Atom, Inline


class TextLine(NamedTuple):
    chunks: Sequence[Chunk]
    width: float
    """In ems."""
    level: int | None
    """Its paragraph's bidi level."""

    def marks(self, x: float, baseline: float, size: float, colour: Colour) -> list[Mark]:
        marks: list[Mark] = []
        words: list[Word] = []
        for atom in self._atoms():
            if not isinstance(atom, Inline):
                if atom.glyphs:
                    words.append(atom)
                continue
            if words:
                marks.append(TextRun(x, baseline, size, colour, tuple(words)))
                x += size * sum(word.width for word in words)
                words = []
            marks.append(Group(atom.marks, Matrix(size, 0, 0, size, x, baseline)))
            x += size * atom.width
        if words:
            marks.append(TextRun(x, baseline, size, colour, tuple(words)))
        return marks

    def _atoms(self) -> list[Atom]:
        """From left to right, without the spaces at the end."""
        atoms = [atom for chunk in self.chunks for atom in chunk.atoms]
        if atoms:
            del atoms[len(atoms) - self.chunks[-1].spaces :]
        if self.level is None:
            return atoms
        levels = [level for chunk in self.chunks for level in chunk.levels]
        return visual_order(atoms, levels[: len(atoms)])


def wrap(paragraphs: Iterable[Paragraph], measure: float) -> list[TextLine]:
    """Fill lines of `measure` ems. A chunk that is wider still stands on a line of its own."""
    lines = []
    for chunks, level in paragraphs:
        start, x, width = 0, 0.0, 0.0
        for index, chunk in enumerate(chunks):
            if x + chunk.width > measure and index > start:
                lines.append(TextLine(chunks[start:index], width, level))
                start, x = index, 0.0
            width = x + chunk.width
            x += chunk.advance
        lines.append(TextLine(chunks[start:], width, level))
    return lines
