"""Text in a colour or size of its own, in small capitals, underlined, struck out or raised."""

from itertools import groupby
from typing import TypeVar

from generator.core.colour import Colour
from generator.core.geometry import Matrix, polyline
from generator.core.marks import Group, Mark, Shape, TextRun
from generator.layout.text.segments import clusters
from generator.layout.text.shaping import Atom, Shaper
from generator.load.fonts import FontBook
from generator.load.fonts.face import Face
from generator.model.emphasis import Emphasis
from generator.model.spans import Inline

# In ems, down from the baseline.
_BASELINES = {None: 0.0, "raised": -0.36, "lowered": 0.16}
_UNDERLINE, _STRIKE = 0.13, -0.29
_THICKNESS = 0.06
_IMITATED_SMALL_CAPS = 0.78

_Atom = TypeVar("_Atom", bound=Atom)


class DecoratingShaper(Shaper):
    def __init__(
        self,
        fonts: FontBook,
        language: str | None,
        style: tuple[str, bool, bool, float],
        emphasis: Emphasis,
        colour: Colour,
    ) -> None:
        super().__init__(fonts, language, *style)
        self._emphasis = emphasis
        self._colour = emphasis.colour or colour

    def _atom(self, face: Face, text: str, right_to_left: bool) -> Atom:
        atom = super()._atom(face, text, right_to_left)
        if self._emphasis.small_caps and text != text.upper():
            atom = self._in_small_caps(face, text)
        return decorated(atom, self._emphasis, self._colour)

    def _in_small_caps(self, face: Face, text: str) -> Atom:
        """The font's own if it has them, or else its capitals made smaller."""
        first = next(filter(str.islower, text), text)
        if face.word(first, small_caps=True).glyphs != face.word(first).glyphs:
            return self._word(face, text, False, small_caps=True)
        runs, x = [], 0.0
        for is_lower, letters in groupby(clusters(text), str.islower):
            word = self._word(face, "".join(letters).upper(), False)
            size = _IMITATED_SMALL_CAPS if is_lower else 1.0
            runs.append(TextRun(x, 0, size, self._colour, (word,)))
            x += size * word.width
        return Inline(tuple(runs), x)


def decorated(atom: _Atom, emphasis: Emphasis, colour: Colour) -> _Atom | Inline:
    lines = [_UNDERLINE] * bool(emphasis.underline) + [_STRIKE] * bool(emphasis.strike)
    if not (lines or emphasis.colour or emphasis.size):
        return atom
    marks: list[Mark] = (
        [*atom.marks] if isinstance(atom, Inline) else [TextRun(0, 0, 1, colour, (atom,))]
    )
    marks += (Shape(polyline([(0, y), (atom.width, y)]), None, colour, _THICKNESS) for y in lines)
    scale = emphasis.size or 1.0
    placed = Group(tuple(marks), Matrix(scale, 0, 0, scale, 0, _BASELINES[emphasis.position]))
    return Inline((placed,), scale * atom.width)
