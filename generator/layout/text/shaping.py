"""Turns characters into words of glyphs, each from the first font that has them."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, TypeAlias

from generator.core.colour import BLACK
from generator.core.geometry import Box, Matrix
from generator.core.marks import Glyph, Group, Mark, Shape, TextRun, Word
from generator.layout.text.segments import clusters, is_emoji
from generator.load.fonts import FontBook
from generator.load.fonts.face import Face
from generator.model.spans import Inline

# Shown for a character that no font has, when the user builds in spite of the error.
_REPLACEMENT = "\ufffd"


Atom: TypeAlias = Word | Inline


class Shaped(NamedTuple):
    atoms: tuple[Atom, ...]
    """In reading order."""
    missing: tuple[str, ...] = ()


class Shaper:
    """Shapes text in one font and style."""

    def __init__(
        self,
        fonts: FontBook,
        language: str | None,
        font: str,
        bold: bool,
        italic: bool,
        tracking: float,
    ) -> None:
        self.face = fonts.face(font, bold, italic)
        self.tracking = tracking
        self._fonts = fonts
        self._language = language
        # A bold font should not fall back to a light one.
        self._bold, self._italic = bold or self.face.is_bold, italic
        self._shaped: dict[tuple[str, bool], Shaped] = {}
        self._fallbacks: dict[str, Face | None] = {}

    def shape(self, text: str, right_to_left: bool = False) -> Shaped:
        key = text, right_to_left
        if key not in self._shaped:
            self._shaped[key] = self._shape(text, right_to_left)
        return self._shaped[key]

    def _shape(self, text: str, right_to_left: bool) -> Shaped:
        if text.isascii() and self.face.draws(text):
            return Shaped((self._atom(self.face, text, right_to_left),))
        atoms: list[Atom] = []
        missing: list[str] = []
        for face, run in groupby(self._choose_faces(text), lambda each: each[0]):
            characters = "".join(part for _, part in run)
            if face is None:
                missing += (each for each in characters if not self._face_for(each))
                face = self._face_for(_REPLACEMENT) or self.face
                characters = _REPLACEMENT * len(characters)
            atoms.append(self._atom(face, characters, right_to_left))
        return Shaped(tuple(atoms), tuple(missing))

    def _choose_faces(self, text: str) -> Iterator[tuple[Face | None, str]]:
        def is_foreign(cluster: str) -> bool:
            return not is_emoji(cluster) and not self.face.draws(cluster)

        for foreign, run in groupby(clusters(text), is_foreign):
            parts = list(run)
            # Letters join only within one face, so first look for a face that has them all.
            if foreign and (face := self._face_for("".join(parts))):
                yield face, "".join(parts)
                continue
            for cluster in parts:
                if face := self._face_for(cluster):
                    yield face, cluster
                else:
                    yield from ((self._face_for(each), each) for each in cluster)

    def _face_for(self, text: str) -> Face | None:
        if self.face.draws(text):
            return self.face
        if text not in self._fallbacks:
            emoji = is_emoji(text)
            self._fallbacks[text] = self._fonts.fallback(text, self._bold, self._italic, emoji)
        return self._fallbacks[text]

    def _atom(self, face: Face, text: str, right_to_left: bool) -> Atom:
        word = self._word(face, text, right_to_left)
        return _in_colour(face, word, self._fonts) if face.in_colour else word

    def _word(self, face: Face, text: str, right_to_left: bool, small_caps: bool = False) -> Word:
        # Spacing out a joined script would tear it apart.
        tracking = 0.0 if right_to_left else self.tracking
        return face.word(text, right_to_left, tracking, self._language, small_caps)


def unseen_text(text: str, line: Box, fonts: FontBook) -> Mark:
    """Blanks that a PDF's reader takes for `text`, where it is drawn in some other way."""
    face, characters = fonts.face("sans"), clusters(text)
    blank = face.word(" ").glyphs[0].id
    step = face.advance(blank) or 1
    glyphs = tuple(Glyph(blank, index * step, 0, each) for index, each in enumerate(characters))
    width = step * len(glyphs)
    if len(glyphs) == 1:  # Chrome's reader passes over a single blank, which has no width.
        glyphs += (Glyph(blank, step, 0, " "),)
    word = Word(face, text, glyphs, width)
    place = Matrix(line.width / word.width, 0, 0, line.height, line.x, line.bottom)
    return Group((TextRun(0, 0, 1, BLACK, (word,)),), place)


def _in_colour(face: Face, word: Word, fonts: FontBook) -> Atom:
    from generator.load.fonts.colour import colour_glyph

    if not any(colour_glyph(face, glyph.id) for glyph in word.glyphs):
        return word
    marks: list[Mark] = [
        Group(
            colour_glyph(face, glyph.id) or (Shape(face.outline(glyph.id), BLACK),),
            Matrix.translate(glyph.x, glyph.y),
        )
        for glyph in word.glyphs
    ]
    return Inline((*marks, unseen_text(word.text, Box(0, -1, word.width, 1), fonts)), word.width)
