"""A ruined stone circle seen from above, which looks the same from every seat."""

import math
from itertools import pairwise

from generator.art.request import ArtRequest
from generator.art.scene import Scene, ScenePalette
from generator.art.terrains.land import joined
from generator.core.colour import Colour
from generator.core.geometry import Path, Pen, Point, between, circle, polygon, polyline
from generator.core.marks import Marks

_SANDSTONE = Colour(176, 134, 84)
_SLATE = Colour(122, 124, 120)
_MOSS = Colour(104, 128, 66)
_STONES = 12


def draw_sanctum(request: ArtRequest) -> Marks:
    """The middle third is left plain, for a title."""
    scene = Scene(request, ScenePalette(request.colour or _SANDSTONE))
    scene.ground(0.56)
    _paving(scene, (42, 47, 52.5, 58.5, 65, 72), 12, 0.36)
    scene.solid(circle(_polar(scene, 0, 0), 42), 0.66)
    scene.hatch(_paving(scene, (39, 41.3), 6.8, 0.3))
    _paving(scene, (26.5, 30.5, 34.5, 38.6), 8.5, 0.18)
    _rose(scene)
    scene.palette = ScenePalette(_SLATE)
    for index in range(_STONES):
        _menhir(scene, (index + 0.5) / _STONES)
    scene.palette = ScenePalette(_MOSS)
    for corner in range(4):
        _thicket(scene, (corner + 0.5) / 4)
    return scene.marks()


def _polar(scene: Scene, radius: float, turn: float) -> Point:
    """`turn` is a share of the circle, clockwise from the top."""
    angle = math.tau * turn
    return scene.width / 2 + radius * math.sin(angle), scene.height / 2 - radius * math.cos(angle)


def _paving(scene: Scene, radii: tuple[float, ...], length: float, depth: float) -> Path:
    """Paints rings of flagstones in three shades, and gives their joints for line art."""
    shades: list[list[Path]] = [[], [], []]
    joints = []
    for inner, outer in pairwise(radii):
        count, start = round(math.tau * outer / length), scene.dice.random()
        gap = 0.2 / (math.tau * outer)
        turns = [start + (step + scene.dice.uniform(-0.2, 0.2)) / count for step in range(count)]
        for first, last in pairwise([*turns, turns[0] + 1]):
            near, far = (
                [
                    _polar(scene, radius, turn)
                    for turn in (first + gap, (first + last) / 2, last - gap)
                ]
                for radius in (inner + 0.2, outer - 0.2)
            )
            scene.dice.choice(shades).append(polygon([*near, *reversed(far)]))
            joints.append(polyline([near[0], far[0]]))
    for step, slabs in enumerate(shades):
        scene.wash(joined(slabs), depth + 0.04 * step)
    return joined([*joints, *(circle(_polar(scene, 0, 0), radius) for radius in radii)])


def _rose(scene: Scene) -> None:
    """A compass rose round a stepped dais."""
    centre = _polar(scene, 0, 0)
    scene.solid(circle(centre, 26.2), 0.78)
    for index in range(2 * _STONES):
        turn, reach = index / (2 * _STONES), 25 if index % 2 else 32
        spine = [_polar(scene, 18, turn), _polar(scene, reach, turn)]
        for side, depth in ((0.024, 0.04), (-0.024, 0.48)):
            scene.solid(polygon([*spine, _polar(scene, 19, turn + side)]), depth)
    for radius, depth in ((20.4, 0.82), (19.8, 0.3), (18.4, 0.6), (18, 0.05)):
        scene.solid(circle(centre, radius), depth)


def _menhir(scene: Scene, turn: float) -> None:
    """A standing stone: a flat top, and faces that darken away from the light."""
    outline = ((33, -4.4), (33.2, 4.2), (35.5, 4.9), (38, 3.9), (38, -3.4), (36.6, -4.6))
    crooked = [(r + scene.dice.uniform(-0.7, 0.7), turn + side / 220) for r, side in outline]
    base = [_polar(scene, *corner) for corner in crooked]
    top = [between(corner, _polar(scene, 36.5, turn), 0.25) for corner in base]
    scene.wash(polygon((x - 0.9, y + 1.1) for x, y in base), 0.84)
    scene.solid(polygon(base), 0.8)
    for index, corner in enumerate(base):
        face = [base[index - 1], corner, top[index], top[index - 1]]
        facing = math.atan2(corner[1] - top[index][1], corner[0] - top[index][0])
        scene.solid(polygon(face), 0.56 - 0.18 * math.cos(facing + math.pi / 4))
    scene.solid(polygon(top), 0.3)


def _thicket(scene: Scene, turn: float) -> None:
    """Bushes that have taken a corner of the paving."""
    bushes = (
        (51, -0.045, 3),
        (52, 0.05, 3.4),
        (55, -0.025, 5),
        (55, 0.026, 4.6),
        (52, 0, 3.8),
        (62, 0, 7),
    )
    for radius, aside, size in bushes:
        x, y = _polar(scene, radius + scene.dice.uniform(-1, 1), turn + aside)
        scene.wash(_foliage(scene, (x - 0.7, y + 0.8), size), 0.82)
        scene.solid(_foliage(scene, (x, y), size), 0.6)
        scene.wash(_foliage(scene, (x + 0.14 * size, y - 0.16 * size), 0.7 * size), 0.48)
        scene.wash(_foliage(scene, (x + 0.28 * size, y - 0.3 * size), 0.35 * size), 0.36)


def _foliage(scene: Scene, centre: Point, size: float) -> Path:
    start, lobes = scene.dice.random(), 9

    def rim(step: float, reach: float) -> Point:
        angle = math.tau * (start + step / lobes)
        return centre[0] + size * reach * math.cos(angle), centre[1] + size * reach * math.sin(
            angle
        )

    pen = Pen().move(rim(0, 0.85))
    for lobe in range(lobes):
        bulge = scene.dice.uniform(1.1, 1.3)
        pen.curve(rim(lobe + 0.1, bulge), rim(lobe + 0.9, bulge), rim(lobe + 1, 0.85))
    return pen.close().path()
