"""The bundled icons: bold, in one colour, with real holes, so that they suit any background."""

from functools import lru_cache

from generator.art.icons import deeds, play, symbols, things
from generator.art.icons.parts import GRID, IconLine, IconPart
from generator.core.colour import Colour
from generator.core.geometry import Matrix
from generator.core.marks import Marks, Shape
from generator.core.path_data import parse_path

_ICONS = {**symbols.ICONS, **play.ICONS, **deeds.ICONS, **things.ICONS}
ICON_NAMES = tuple(sorted(_ICONS))


@lru_cache(maxsize=1024)
def icon(name: str, colour: Colour) -> Marks | None:
    """The icon in the unit square, or None when there is none of that name."""
    if name not in _ICONS:
        return None
    return tuple(_shape(part, colour) for part in _ICONS[name])


def _shape(part: IconPart, colour: Colour) -> Shape:
    d = part.d if isinstance(part, IconLine) else part
    path = parse_path(d).transformed(Matrix.scale(1 / GRID))
    if isinstance(part, IconLine):
        return Shape(path, stroke=colour, stroke_width=part.width / GRID, rounded=True)
    return Shape(path, fill=colour, even_odd=True)
