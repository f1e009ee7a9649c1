"""Landscapes in layers, from a pale sky to a dark foreground, in tones of one colour."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.art.request import ArtRequest
from generator.art.scene import Scene, ScenePalette
from generator.art.terrains import highlands, lowlands, waters
from generator.core.colour import Colour
from generator.core.marks import Marks

VARIANTS = 4
"""Views of each terrain: enough for a varied map, few enough to draw once and reuse."""


class TerrainStyle(NamedTuple):
    paint: Callable[[Scene], None]
    colour: Colour


TERRAINS = {
    "mountain": TerrainStyle(highlands.mountain, Colour(200, 62, 48)),
    "ocean": TerrainStyle(waters.ocean, Colour(30, 112, 184)),
    "field": TerrainStyle(lowlands.field, Colour(76, 150, 56)),
    "forest": TerrainStyle(highlands.forest, Colour(30, 122, 96)),
    "desert": TerrainStyle(lowlands.desert, Colour(218, 144, 48)),
    "swamp": TerrainStyle(waters.swamp, Colour(112, 122, 60)),
}
_WILDS = TerrainStyle(highlands.wilds, Colour(128, 88, 160))


def draw_terrain(request: ArtRequest) -> Marks:
    return _landscape(_one_of_few(request), haze=0)


def draw_backdrop(request: ArtRequest) -> Marks:
    """The terrain seen through mist, so that a figure stands out against it."""
    return _landscape(_one_of_few(request), haze=0.5)


def _one_of_few(request: ArtRequest) -> ArtRequest:
    # A plain sum, unlike a hash, gives seeds that count upwards each view in turn.
    variant = sum(map(ord, request.seed)) % VARIANTS
    return replace(request, kind=request.kind.strip().casefold(), seed=str(variant))


@lru_cache(maxsize=256)
def _landscape(request: ArtRequest, haze: float) -> Marks:
    terrain = TERRAINS.get(request.kind, _WILDS)
    scene = Scene(request, ScenePalette(request.colour or terrain.colour, haze))
    terrain.paint(scene)
    return scene.marks()
