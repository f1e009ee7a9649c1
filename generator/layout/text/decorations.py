"""Text that is underlined, struck out, raised or lowered."""

from generator.core.colour import Colour
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.marks import Group, Mark, Shape, TextRun
from generator.layout.text.markup import Decoration
from generator.layout.text.shaping import Atom, Inline, Shaper
from generator.load.fonts import FontBook
from generator.load.fonts.face import Face

# In ems, down from the baseline.
_BASELINES = {"sup": -0.36, "sub": 0.16}
_LINES = {"u": 0.1, "s": -0.32}
_THICKNESS = 0.06
_SCRIPT_SIZE = 0.68


class DecoratingShaper(Shaper):
    def __init__(
        self,
        fonts: FontBook,
        language: str | None,
        style: tuple[str, bool, bool, float],
        decorations: frozenset[Decoration],
        colour: Colour,
    ) -> None:
        super().__init__(fonts, language, *style)
        self._decorations = sorted(decorations)
        self._colour = colour

    def _atom(self, face: Face, text: str, right_to_left: bool) -> Atom:
        atom = super()._atom(face, text, right_to_left)
        marks: list[Mark] = (
            [*atom.marks] if isinstance(atom, Inline) else [TextRun(0, 0, 1, self._colour, (atom,))]
        )
        scale, baseline = 1.0, 0.0
        for decoration in self._decorations:
            if decoration in _LINES:
                line = Box(0, _LINES[decoration], atom.width, _THICKNESS)
                marks.append(Shape(rectangle(line), self._colour))
            else:
                scale, baseline = _SCRIPT_SIZE, _BASELINES[decoration]
        placed = Group(tuple(marks), Matrix(scale, 0, 0, scale, 0, baseline))
        return Inline((placed,), scale * atom.width)
