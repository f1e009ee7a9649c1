"""Breaks paragraphs into lines, and draws a line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from generator.core.colour import Colour
from generator.core.geometry import Matrix
from generator.core.marks import Group, Mark, TextRun
from generator.layout.text.direction import visual_order
from generator.layout.text.hyphens import Hyphenator
from generator.layout.text.paragraphs import Chunk, Paragraph
from generator.layout.text.segments import INLINE
from generator.layout.text.shaping import Atom
from generator.model.spans import Inline

Rooms: TypeAlias = Callable[[int], tuple[float, float]]
"""For each line, counting from 0, where it may start and how long it may be, in ems."""

_ATOMS, _GLYPHS, _WIDTH = map(attrgetter, ("atoms", "glyphs", "width"))
_BULLET = re.compile(rf"(?:[^\w\s«]|\d{{1,2}}[.)]|[a-z]\)|{INLINE}+):? +")


class TextLine(NamedTuple):
    """Measures are in ems."""

    chunks: Sequence[Chunk]
    width: float
    level: int | None
    """Its paragraph's bidi level."""
    start: float
    room: float
    ends_paragraph: bool = False
    has_bullet: bool = False

    def marks(self, x: float, baseline: float, size: float, colour: Colour) -> list[Mark]:
        marks: list[Mark] = []
        for kind, atoms in self._stretches():
            if kind is Inline:
                for icon in atoms:
                    marks.append(Group(icon.marks, Matrix(size, 0, 0, size, x, baseline)))
                    x += size * icon.width
            elif words := tuple(filter(_GLYPHS, atoms)):
                marks.append(TextRun(x, baseline, size, colour, words))
                x += size * sum(map(_WIDTH, words))
        return marks

    def justified(self) -> "TextLine":
        """As long as its room, by wider spaces or, in Chinese, by room between the characters."""
        joints = range(self.has_bullet, len(self.chunks) - 1)
        gaps = [at for at in joints if self.chunks[at].spaces] or [
            at for at in joints if not self.chunks[at].text.isascii() and self.chunks[at].atoms
        ]
        if self.ends_paragraph or not gaps or self.width >= self.room:
            return self
        chunks, more = list(self.chunks), (self.room - self.width) / len(gaps)
        for at in gaps:
            *atoms, last = chunks[at].atoms
            chunks[at] = chunks[at]._replace(atoms=(*atoms, _wider(last, more, chunks[at].spaces)))
        return self._replace(chunks=chunks, width=self.room)

    def _stretches(self) -> Iterator[tuple[type[Atom], Iterator[Any]]]:
        """Words and icons by turns, from left to right, without the spaces at the end."""
        atoms = list(chain.from_iterable(map(_ATOMS, self.chunks)))
        if atoms:
            del atoms[len(atoms) - self.chunks[-1].spaces :]
        if self.level is not None:
            levels = [level for chunk in self.chunks for level in chunk.levels]
            atoms = visual_order(atoms, levels[: len(atoms)])
        return groupby(atoms, type)


def _wider(atom: Atom, more: float, spaces: int) -> Atom:
    if isinstance(atom, Inline) and spaces and atom.width:  # Its underline must grow with it.
        stretched = Group(atom.marks, Matrix.scale(1 + more / atom.width, 1))
        return Inline((stretched,), atom.width + more)
    return replace(atom, width=atom.width + more)


def wrap(
    paragraphs: Iterable[Paragraph],
    measure: float,
    hyphenator: Hyphenator,
    hanging: bool = False,
    rooms: Rooms | None = None,
) -> list[TextLine]:
    """Fill lines of `measure` ems. A chunk that is wider still stands on a line of its own."""
    lines: list[TextLine] = []
    for chunks, level in paragraphs:
        has_bullet = hanging and len(chunks) > 1 and bool(_BULLET.fullmatch(chunks[0].text))
        hang, indent = chunks[0].advance if has_bullet else 0.0, 0.0
        while True:
            start, room = rooms(len(lines)) if rooms else (0.0, measure)
            if indent:
                start, room = start + (0 if level else indent), room - indent
            taken, width, chunks = _fill(chunks, room, hyphenator)
            if chunks and not taken:
                if room < measure - indent:  # There is more room past an obstacle.
                    lines.append(TextLine((), 0, level, start, 0))
                    continue
                taken, width, chunks = chunks[:1], chunks[0].width, chunks[1:]
            lines.append(TextLine(taken, width, level, start, room, not chunks, has_bullet))
            if not chunks:
                break
            has_bullet, indent = False, hang
    return lines


def _fill(
    chunks: list[Chunk], room: float, hyphenator: Hyphenator
) -> tuple[list[Chunk], float, list[Chunk]]:
    """As much as fits, its width, and the rest."""
    x = width = 0.0
    for index, chunk in enumerate(chunks):
        if (end := x + chunk.width) > room:
            may_divide = hyphenator.is_eager or chunk.width > room
            if may_divide and (parts := hyphenator.divide(chunk, room - x)):
                head, tail = parts
                return [*chunks[:index], head], x + head.width, [tail, *chunks[index + 1 :]]
            return chunks[:index], width, chunks[index:]
        width = end
        x += chunk.advance
    return chunks, width, []
