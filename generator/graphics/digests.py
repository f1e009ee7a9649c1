"""Fingerprints of how marks look, which are the same on any machine."""

from functools import cache
from hashlib import sha256

from generator.core.colour import Colour
from generator.core.decimals import numbers, pdf_path
from generator.core.geometry import Path
from generator.core.marks import (
    Bitmap,
    Group,
    Mark,
    Marks,
    MarkVisitor,
    PlacedImage,
    Shape,
    TextRun,
    Word,
)

# Stored manifests depend on how these first fields are spelt. Any later field is spelt by its
# name, and only when it is not at its default, so adding one changes no stored digest.
_FIRST_FIELDS: dict[type[Mark], int] = {TextRun: 5, Shape: 7, Group: 3, PlacedImage: 2}
_LATER_DEFAULTS = {
    kind: tuple(kind._field_defaults[name] for name in kind._fields[first:])
    for kind, first in _FIRST_FIELDS.items()
}


class MarkDigests(MarkVisitor[str]):
    """Remembers each group and word that it has met."""

    def __init__(self) -> None:
        self._groups: dict[int, tuple[Marks, str]] = {}
        self._word = cache(_word)
        self._paint = cache(self._spelt)

    def of_values(self, *values: object) -> str:
        """For a bitmap, from whatever it was made of."""
        return digest_of(self._spelt(values))

    def text(self, run: TextRun) -> str:
        words = "".join(map(self._word, run.words))
        place = numbers(run.x, run.y, run.size)
        return f"text {place} {self._paint(run.colour)} {words}{self._later_fields(run, TextRun)}"

    def shape(self, shape: Shape) -> str:
        paint = f"fill {self._paint(shape.fill)} {shape.even_odd:d}" if shape.fill else ""
        if shape.stroke:
            pen = numbers(shape.stroke_width, shape.rounded, *shape.dash)
            paint += f" stroke {self._paint(shape.stroke)} {pen}"
        return f"shape {pdf_path(shape.path)} {paint}{self._later_fields(shape, Shape)}"

    def group(self, group: Group) -> str:
        clip = pdf_path(group.clip) if group.clip else ""
        inside = self._group(group.marks)
        return f"group {numbers(*group.matrix)} {clip} {inside}{self._later_fields(group, Group)}"

    def image(self, image: PlacedImage) -> str:
        placed = f"{image.bitmap.digest} {numbers(*image.box)}"
        return f"picture {placed}{self._later_fields(image, PlacedImage)}"

    def describe(self, marks: Marks) -> str:
        return "\n".join([self.visit(mark) for mark in marks if not _is_unseen(mark)])

    def _later_fields(self, mark: Mark, kind: type[Mark]) -> str:
        if mark[_FIRST_FIELDS[kind] :] == _LATER_DEFAULTS[kind]:
            return ""
        spelt = ""
        for name in mark._fields[_FIRST_FIELDS[kind] :]:
            if (value := getattr(mark, name)) != mark._field_defaults[name]:
                spelt += f" {name}={self._spelt(value)}"
        return spelt

    def _spelt(self, value: object) -> str:
        match value:
            case Colour():
                return numbers(*value)
            case int() | float():
                return numbers(value)
            case str() | None:
                return str(value)
            case Path():
                return pdf_path(value)
            case Bitmap():
                return value.digest
            case TextRun() | Shape() | Group() | PlacedImage():
                return self.visit(value)
            case tuple():
                return f"{type(value).__name__}({', '.join(map(self._spelt, value))})"
        raise TypeError(f"a digest cannot be made of {type(value).__name__}")

    def _group(self, marks: Marks) -> str:
        if id(marks) not in self._groups:
            # Keeping the marks alive keeps their id from being used again.
            self._groups[id(marks)] = marks, digest_of(self.describe(marks))
        return self._groups[id(marks)][1]


def _word(word: Word) -> str:
    glyphs = [value for glyph in word.glyphs for value in glyph[:3]]
    return digest_of(f"{word.face.digest} {numbers(word.width, *glyphs)}")


def _is_unseen(mark: Mark) -> bool:
    """Blanks that only tell a PDF's reader which emoji is drawn beside them."""
    inner = mark.marks[0] if isinstance(mark, Group) and len(mark.marks) == 1 else None
    if not isinstance(inner, TextRun) or len(inner.words) != 1:
        return False
    (word,) = inner.words
    is_blank = not any(word.face.outline(glyph.id).segments for glyph in word.glyphs)
    return is_blank and not word.text.isspace()


def digest_of(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
