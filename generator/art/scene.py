"""A canvas on which one drawing gives both a painting and its line art."""

import random
from typing import NamedTuple

from generator.art.request import ArtRequest
from generator.core.colour import WHITE, Colour
from generator.core.geometry import Box, Matrix, Path, rectangle
from generator.core.marks import BLEED_REACH, Group, Marks, Shape

_DAYLIGHT = Colour(255, 246, 218)
_NIGHT = Colour(20, 14, 38)
_LINE_WIDTH, _LINE_DEPTH = 0.45, 0.48
# Past this, a picture is stretched: a thin strip would otherwise need endless scenery.
_LONGEST = 800


class ScenePalette(NamedTuple):
    """Tones of one colour, warm in the light and cool in the shade."""

    colour: Colour
    haze: float = 0
    """How far every tone fades towards daylight."""

    def tone(self, depth: float) -> Colour:
        """Daylight at 0, night at 1, and the colour itself half way, or sooner if it is pale."""
        depth *= 1 - self.haze
        own = min(0.5, max(0.25, 1.1 - self.colour.lightness))
        if depth < own:
            return _DAYLIGHT.mix(self.colour, depth / own)
        return self.colour.mix(_NIGHT, (depth - own) / (1 - own))


class Scene:
    """The shorter side measures 100. Later drawing covers earlier; `depth` picks the tone."""

    def __init__(self, request: ArtRequest, palette: ScenePalette) -> None:
        unit = min(request.width, request.height) / 100
        self.width = min(request.width / unit, _LONGEST)
        self.height = min(request.height / unit, _LONGEST)
        self.bleed = Box(0, 0, self.width, self.height).inset(-BLEED_REACH / unit)
        self.dice = random.Random(f"{request.kind}/{request.seed}")
        self.palette = palette
        self._low_ink = request.low_ink
        self._line_width = _LINE_WIDTH / unit
        self._to_points = Matrix.scale(request.width / self.width, request.height / self.height)
        self._shapes: list[Shape] = []

    def wash(self, path: Path, depth: float) -> None:
        """Light and shade, which line art does without."""
        if not self._low_ink:
            self._shapes.append(Shape(path, self.palette.tone(depth)))

    def ground(self, depth: float) -> None:
        self.wash(rectangle(self.bleed), depth)

    def solid(self, path: Path, depth: float) -> None:
        """A thing that hides what is behind it."""
        if self._low_ink:
            self._shapes.append(self._outline(path, WHITE))
        else:
            self.wash(path, depth)

    def line(self, path: Path, depth: float, width: float) -> None:
        if self._low_ink:
            self.hatch(path)
        else:
            self.gleam(path, depth, width)

    def gleam(self, path: Path, depth: float, width: float) -> None:
        """A line that only the painting has."""
        if not self._low_ink:
            colour = self.palette.tone(depth)
            self._shapes.append(Shape(path, None, colour, width, rounded=True))

    def hatch(self, path: Path) -> None:
        """A line that only the line art has, where the painting has shade."""
        if self._low_ink:
            self._shapes.append(self._outline(path, None))

    def marks(self) -> Marks:
        drawn = tuple(shape for shape in self._shapes if shape.path.segments)
        return (Group(drawn, self._to_points, rectangle(self.bleed)),)

    def _outline(self, path: Path, fill: Colour | None) -> Shape:
        return Shape(path, fill, self.palette.tone(_LINE_DEPTH), self._line_width, rounded=True)
