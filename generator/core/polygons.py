"""Closed paths as rings of straight edges, which can be measured, grown and trimmed.

A shape may be concave, and may have holes. Its outer rings run clockwise and its holes the other
way, so the non-zero rule fills it even where a grown ring crosses itself.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from generator.core.geometry import Path, Point, between, polygon

Ring: TypeAlias = Sequence[Point]

# The most that straight edges stray from the curve that they stand for, in points.
_TOLERANCE = 0.02
_MOST_EDGES = 2000
"""For one curve. That is enough for any that lies on a piece."""


def strokes(path: Path) -> list[list[Point]]:
    """The points of each stroke of the pen. One that is closed ends where it began."""
    found: list[list[Point]] = []
    for verb, points in path.segments:
        if verb == "M":
            found.append([])
        elif verb == "C":
            points = tuple(_along_curve(found[-1][-1], *points))
        elif verb == "Z":
            points = (found[-1][0],)
        for point in points:
            if not found[-1] or math.dist(point, found[-1][-1]) > 1e-9:
                found[-1].append(point)
    return [stroke for stroke in found if len(stroke) > 1]


@lru_cache(maxsize=256)
def rings_of(path: Path) -> tuple[Ring, ...]:
    """A ring inside another is a hole, whichever way it was drawn."""
    opened = (each[:-1] if math.dist(each[0], each[-1]) < 1e-9 else each for each in strokes(path))
    rings = [ring for ring in opened if len(ring) > 2]

    def wound(ring: list[Point]) -> Ring:
        is_hole = contains([other for other in rings if other is not ring], ring[0])
        return ring if (area(ring) < 0) == is_hole else ring[::-1]

    return tuple(map(wound, rings))


def path_of(rings: Iterable[Ring]) -> Path:
    return Path(tuple(each for ring in rings if ring for each in polygon(ring).segments))


def edges_of(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, [*ring[1:], *ring[:1]], strict=True)


def area(ring: Ring) -> float:
    """Negative if it runs anticlockwise."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges_of(ring)) / 2


def contains(rings: Iterable[Ring], point: Point) -> bool:
    return _winding(rings, point) % 2 == 1


def encloses(path: Path, point: Point) -> bool:
    """Whether filling the path as it was drawn would cover the point."""
    return _winding(strokes(path), point) != 0


def _winding(rings: Iterable[Ring], point: Point) -> int:
    x, y = point
    return sum(
        1 if y1 > y0 else -1
        for ring in rings
        for (x0, y0), (x1, y1) in edges_of(ring)
        if (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    )


def depth_inside(point: Point, path: Path) -> float:
    """How far the point is from the nearest edge of a closed path: negative if it is outside."""
    rings = rings_of(path)
    distances = (_distance(point, *edge) for ring in rings for edge in edges_of(ring))
    nearest = min(distances, default=math.inf)
    return nearest if contains(rings, point) else -nearest


def grown(ring: Ring, reach: float) -> Ring:
    """With every edge moved outwards."""
    normals = [_normal(*edge) for edge in edges_of(ring)]
    moved: list[Point] = []
    for index, (x, y) in enumerate(ring):
        (ax, ay), (bx, by) = normals[index - 1], normals[index]
        before, after = (x + ax * reach, y + ay * reach), (x + bx * reach, y + by * reach)
        alike = ax * bx + ay * by
        if ax * by - ay * bx < 0:
            # By way of the corner itself, so that the loop at an inside corner winds as the rest.
            moved += before, (x, y), after
        elif alike > -0.1:
            moved.append((x + (ax + bx) * reach / (1 + alike), y + (ay + by) * reach / (1 + alike)))
        else:
            # A sharp point is squared off, where a mitre would run on and on.
            moved += (
                (before[0] - ay * reach, before[1] + ax * reach),
                (after[0] + by * reach, after[1] - bx * reach),
            )
    return moved


def trimmed(ring: Ring, window: tuple[float, float, float, float]) -> Ring:
    """What lies inside the window's left, top, right and bottom: empty if nothing does."""
    kept = list(ring)
    for axis, sign, limit in zip((0, 1, 0, 1), (1, 1, -1, -1), window, strict=True):
        sides, kept = zip(kept[-1:] + kept[:-1], kept, strict=True), []
        for start, end in sides:
            before, after = sign * (start[axis] - limit), sign * (end[axis] - limit)
            if before * after < 0:
                kept.append(between(start, end, before / (before - after)))
            if after >= 0:
                kept.append(end)
    return kept if abs(area(kept)) > 1e-6 else []


def _along_curve(start: Point, first: Point, second: Point, end: Point) -> Iterator[Point]:
    bends = (
        math.dist(between(a, c, 0.5), b)
        for a, b, c in ((start, first, second), (first, second, end))
    )
    count = min(math.ceil(math.sqrt(1.5 * max(bends) / _TOLERANCE)), _MOST_EDGES)
    for step in range(1, count):
        share = step / count
        a, b, c = (
            between(*pair, share) for pair in ((start, first), (first, second), (second, end))
        )
        yield between(between(a, b, share), between(b, c, share), share)
    yield end


def _distance(point: Point, start: Point, end: Point) -> float:
    (x, y), (x0, y0) = point, start
    across, down = end[0] - x0, end[1] - y0
    share = min(1, max(0, ((x - x0) * across + (y - y0) * down) / (across**2 + down**2)))
    return math.hypot(x - x0 - across * share, y - y0 - down * share)


def _normal(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[1] - start[1]) / length, (start[0] - end[0]) / length
