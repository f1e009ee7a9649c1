"""Fingerprints of how things look: the same on any paper, in any order and on any machine."""

from hashlib import sha256

from generator.core.decimals import numbers, pdf_path
from generator.core.marks import Group, Marks, Shape, TextRun, Word
from generator.layout.frame import Frame


class Digests:
    """Remembers each frame, group and word that it has met."""

    def __init__(self) -> None:
        self._frames: dict[Frame, str] = {}
        self._groups: dict[int, tuple[Marks, str]] = {}
        self._words: dict[Word, str] = {}

    def of(self, frame: Frame) -> str:
        if frame not in self._frames:
            outline = f"{frame.outline} {numbers(*map(float, frame.size))}"
            self._frames[frame] = _digest(f"{outline} {self._describe(frame.marks)}")
        return self._frames[frame]

    def _describe(self, marks: Marks) -> str:
        lines = []
        for mark in marks:
            if isinstance(mark, TextRun):
                words = "".join([self._words.get(word) or self._word(word) for word in mark.words])
                lines.append(f"text {numbers(mark.x, mark.y, mark.size, *mark.colour)} {words}")
            elif isinstance(mark, Shape):
                lines.append(f"shape {pdf_path(mark.path)} {_paint(mark)}")
            elif isinstance(mark, Group):
                clip = pdf_path(mark.clip) if mark.clip else ""
                lines.append(f"group {numbers(*mark.matrix)} {clip} {self._group(mark.marks)}")
            else:
                lines.append(f"picture {mark.bitmap.digest} {numbers(*mark.box)}")
        return "\n".join(lines)

    def _group(self, marks: Marks) -> str:
        if id(marks) not in self._groups:
            # Keeping the marks alive keeps their id from being used again.
            self._groups[id(marks)] = marks, _digest(self._describe(marks))
        return self._groups[id(marks)][1]

    def _word(self, word: Word) -> str:
        glyphs = [value for glyph in word.glyphs for value in glyph[:3]]
        self._words[word] = _digest(f"{word.face.digest} {numbers(word.width, *glyphs)}")
        return self._words[word]


def _paint(shape: Shape) -> str:
    fill = f"fill {numbers(*shape.fill, shape.even_odd)}" if shape.fill else ""
    if not shape.stroke:
        return fill
    return f"{fill} stroke {numbers(*shape.stroke, shape.stroke_width, shape.rounded, *shape.dash)}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
