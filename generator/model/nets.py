"""Draws a net from its panels and flaps: an edge that two share is a fold, and any other is cut."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from generator.core.die import RECTANGLE, Die, Panel, PanelRole, Stretched
from generator.core.geometry import Box, Matrix, Path, Point, polygon, polyline
from generator.core.length import Length, Size
from generator.core.polygons import edges_of, path_of

Edge: TypeAlias = Literal["top", "right", "bottom", "left"]
_EDGES: tuple[Edge, ...] = ("top", "right", "bottom", "left")
_UNGLUED = 0.15
"""This share of a tab keeps its panel's colour, so that a fold a little out shows no white."""


class Net(NamedTuple):
    size: Size
    die: Die


class NetPlan:
    """Edges are named as the net lies flat, whichever way a panel's art is turned."""

    def __init__(self) -> None:
        self._panels: list[Panel] = []
        self._boxes: dict[str, Box] = {}
        self._leaves: list[Sequence[Point]] = []
        self._glued: list[Sequence[Point]] = []
        self._slits = Path(())

    def panel(
        self,
        name: str,
        role: PanelRole,
        at: tuple[Length, Length],
        size: Size,
        *,
        inverted: bool = False,
        notch: float = 0,
    ) -> None:
        """`notch` is the radius of a thumb hole in its top edge."""
        box = self._boxes[name] = Box(*map(float, (*at, *size)))
        leaf, die = _corners(box), RECTANGLE
        if notch:
            leaf[1:1] = _arc((box.centre[0], box.y), notch, 180, 0)
            die = Die("path", Stretched.within(box, polygon(leaf)))
        place = Matrix.translate(box.x, box.y).then(Matrix.rotate(180 * inverted, box.centre))
        self._panels.append(Panel(name, role, size, place, die))
        self._leaves.append(leaf)

    def glue_tab(self, panel: str, edge: Edge, depth: float) -> None:
        """Mitred, so that it clears any tab round the corner."""
        length = self._length_of(panel, edge)
        taper = min(depth, length / 3)
        tip = [(taper, depth), (length - taper, depth)]
        self._flap(panel, edge, tip)
        shoulder = taper * _UNGLUED
        root = [(length - shoulder, depth * _UNGLUED), (shoulder, depth * _UNGLUED)]
        self._glued.append(self._beyond(panel, edge, tip + root))

    def dust_flap(self, panel: str, edge: Edge, depth: float) -> None:
        length = self._length_of(panel, edge)
        taper = min(depth / 5, length / 4)
        self._flap(panel, edge, [(taper, depth), (length - taper, depth)])

    def tuck(self, panel: str, edge: Edge, depth: float) -> None:
        """Square at the shoulders, to grip, and round at the tip, to slide in."""
        length = self._length_of(panel, edge)
        radius = min(depth * 2 / 3, length / 3)
        near = _arc((radius, depth - radius), radius, 180, 90)
        self._flap(panel, edge, near + _arc((length - radius, depth - radius), radius, 90, 0))

    def slit(self, start: Point, end: Point) -> None:
        self._slits += polyline((start, end))

    def finished(self, name: str) -> Net:
        edges = {(_snapped(a), _snapped(b)): a for leaf in self._leaves for a, b in edges_of(leaf)}
        folds = [polyline(edge) for edge in edges if edge[::-1] in edges and edge[0] < edge[1]]
        onward = {a: (exact, b) for (a, b), exact in edges.items() if (b, a) not in edges}
        ring, here = [], min(onward)
        while here in onward:
            exact, here = onward.pop(here)
            ring.append(exact)
        box = polygon(ring).bounds
        to_origin = Matrix.translate(-box.x, -box.y)
        die = Die(
            name,
            cut=Stretched.within(box, polygon(ring)),
            folds=Stretched.within(box, sum(folds, Path(()))),
            slits=Stretched.within(box, self._slits),
            glue=Stretched.within(box, path_of(self._glued)),
            panels=tuple(
                each._replace(matrix=each.matrix.then(to_origin)) for each in self._panels
            ),
        )
        return Net(Size(*(Length(side).limit_denominator() for side in box[2:])), die)

    def _ends_of(self, panel: str, edge: Edge) -> tuple[Point, Point]:
        return list(edges_of(_corners(self._boxes[panel])))[_EDGES.index(edge)]

    def _length_of(self, panel: str, edge: Edge) -> float:
        return math.dist(*self._ends_of(panel, edge))

    def _flap(self, panel: str, edge: Edge, corners: Sequence[Point]) -> None:
        start, end = self._ends_of(panel, edge)
        self._leaves.append([start, *self._beyond(panel, edge, corners), end])

    def _beyond(self, panel: str, edge: Edge, points: Sequence[Point]) -> list[Point]:
        """Each point is given by how far it is along the edge, and how far out from it."""
        start, _ = self._ends_of(panel, edge)
        place = Matrix.rotate(90 * _EDGES.index(edge)).then(Matrix.translate(*start))
        return [place.apply((along, -out)) for along, out in points]


def _corners(box: Box) -> list[Point]:
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


def _arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    angles = map(math.radians, range(start, end - 1, -5))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def _snapped(point: Point) -> Point:
    return round(point[0], 5), round(point[1], 5)
