"""How far each face may show past its edge: the whole bleed, or half way to a neighbour."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from generator.core.die import Die
from generator.core.geometry import Box, Path, Point, polygon
from generator.core.length import Length
from generator.core.polygons import Ring, grown, path_of, rings_of, trimmed
from generator.impose.arrangement import Edges, Rect, Spot
from generator.impose.neighbours import NeighbourIndex

# Positions closer than this, in points, are the same.
_SAME = 1e-6


class _Step(NamedTuple):
    """A stretch of one edge, and how deep its bleed is."""

    start: float
    end: float
    depth: float


class Bleed:
    """Shares out the bleed on one page."""

    def __init__(
        self, spots: Sequence[Spot], bleed: Length, gap: Length, drift: Length = Length(0)
    ) -> None:
        self._spots, self._gap = spots, gap
        self._bleed, self._half_gap = float(bleed), float(min(bleed, gap / 2))
        # Drift both across and down moves a slanting edge further than either.
        self._outline_bleed = max(self._bleed, float(drift) * math.sqrt(2))
        self._edges = [spot.rect.edges for spot in spots]
        self._taken = set(self._edges)
        self._neighbours = NeighbourIndex(self._edges, 2 * self._bleed)
        self._clips: dict[int, Path] = {}

    def clip(self, index: int) -> Path:
        """The part of the page where that spot's face shows."""
        if index not in self._clips:
            self._clips[index] = self._clip(self._spots[index], self._edges[index])
        return self._clips[index]

    def _clip(self, spot: Spot, own: Edges) -> Path:
        if self._is_surrounded(spot.rect):
            return _outline_within(spot, own, self._outline_bleed, [self._half_gap] * 4)
        # Each edge is worked out as a top edge, with the sheet turned to suit.
        views = [(own, self._in_reach(spot, own))]
        for _ in range(3):
            edges, near = views[-1]
            views.append((_turned(edges), [_turned(each) for each in near]))
        sides = [_top_steps(edges, near, self._bleed, self._half_gap) for edges, near in views]
        tips = [
            _top_right_tip(edges, near, sides[(turn + 1) % 4][0].depth, sides[turn][-1].depth)
            for turn, (edges, near) in enumerate(views)
        ]
        if spot.die.is_rectangle:
            return _stepped_outline([edges for edges, _ in views], sides, tips)
        depths = [
            min(tips[turn][1], tips[turn - 1][0], *(step.depth for step in sides[turn]))
            for turn in range(4)
        ]
        return _outline_within(spot, own, self._outline_bleed, depths)

    def _in_reach(self, spot: Spot, own: Edges) -> list[Edges]:
        """A shaped piece's bleed may fall short of a neighbour, as it does at a corner."""
        near, half = self._neighbours.near(own), self._half_gap
        if spot.die.is_rectangle:
            return near
        rings = _on_page(spot, self._outline_bleed)

        def is_met(other: Edges) -> bool:
            window = other.left - half, other.top - half, other.right + half, other.bottom + half
            return any(trimmed(ring, window) for ring in rings)

        return [*filter(is_met, near)]

    def _is_surrounded(self, rect: Rect) -> bool:
        """Whether its like lies on all four sides, as for most pieces on a crowded sheet."""
        across, down, none = rect.width + self._gap, rect.height + self._gap, Length(0)
        steps = ((none, -down), (-across, none), (across, none), (none, down))
        return all(rect.moved(*step).edges in self._taken for step in steps)


def _outline_within(spot: Spot, own: Edges, bleed: float, depths: Sequence[float]) -> Path:
    """The outline grown by the bleed, but only so deep past the top, right, bottom and left."""
    top, right, bottom, left = depths
    window = Edges(own.left - left, own.top - top, own.right + right, own.bottom + bottom)
    return path_of(trimmed(ring, window) for ring in _on_page(spot, bleed))


def _on_page(spot: Spot, bleed: float) -> list[Ring]:
    rings, matrix = _grown_outline(spot.die, spot.upright, bleed), spot.matrix
    return [[matrix.apply(point) for point in ring] for ring in rings]


@lru_cache(maxsize=64)
def _grown_outline(die: Die, box: Box, bleed: float) -> list[Ring]:
    return [grown(ring, bleed) if bleed else ring for ring in rings_of(die.cut(box))]


def _turned(edges: Edges) -> Edges:
    """A quarter turn about the origin, which makes the right edge the top one."""
    return Edges(edges.top, -edges.right, edges.bottom, -edges.left)


def _top_steps(own: Edges, near: Sequence[Edges], bleed: float, half_gap: float) -> list[_Step]:
    above = [
        _Step(each.left - half_gap, each.right + half_gap, (own.top - each.bottom) / 2)
        for each in near
        if each.bottom <= own.top
    ]
    ends = {end for step in above for end in step[:2] if own.left + _SAME < end < own.right - _SAME}
    steps = []
    for start, end in pairwise(sorted({own.left, own.right, *ends})):
        middle = (start + end) / 2
        depths = (step.depth for step in above if step.start - _SAME < middle < step.end + _SAME)
        steps.append(_Step(start, end, min(bleed, min(depths, default=bleed))))
    return steps


def _top_right_tip(own: Edges, near: Sequence[Edges], across: float, up: float) -> Point:
    """How far the bleed reaches right and up at the corner, short of any diagonal neighbour."""
    for each in near:
        right, above = (each.left - own.right) / 2, (own.top - each.bottom) / 2
        if 0 <= right < across and 0 <= above < up:
            across, up = (right, up) if right > above else (across, above)
    return across, up


def _stepped_outline(
    views: Sequence[Edges], sides: Sequence[Sequence[_Step]], tips: Sequence[Point]
) -> Path:
    points: list[Point] = []
    for own, steps, (across, up) in zip(views, sides, tips, strict=True):
        for start, end, depth in steps:
            points += (start, own.top - depth), (end, own.top - depth)
        tip_x, tip_y = own.right + across, own.top - up
        points += (own.right, tip_y), (tip_x, tip_y), (tip_x, own.top)
        points = [(y, -x) for x, y in points]
    return polygon(_without_straights(points))


def _without_straights(points: list[Point]) -> list[Point]:
    """Only the corners of a polygon whose edges are all level or plumb."""
    while True:
        points = [point for index, point in enumerate(points) if point != points[index - 1]]
        trios = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
        kept = [b for a, b, c in trios if not (a[0] == b[0] == c[0] or a[1] == b[1] == c[1])]
        if len(kept) == len(points):
            return kept
        points = kept
