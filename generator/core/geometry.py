"""Boxes, transforms and paths. Units are points; x runs right and y runs down."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypeAlias

Point: TypeAlias = tuple[float, float]

# How far along its tangent a cubic's handle lies, for a quarter circle of radius 1.
_KAPPA = 4 * (math.sqrt(2) - 1) / 3


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG write it."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def translate(cls, x: float, y: float) -> "Matrix":
        return cls(e=x, f=y)

    @classmethod
    def scale(cls, x: float, y: float | None = None) -> "Matrix":
        return cls(a=x, d=x if y is None else y)

    @classmethod
    def rotate(cls, degrees: float, about: Point = (0, 0)) -> "Matrix":
        """A clockwise turn. Quarter turns are exact."""
        angle = math.radians(degrees)
        cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
        x, y = about
        return cls(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    def then(self, other: "Matrix") -> "Matrix":
        """This transform followed by `other`."""
        return Matrix(
            self.a * other.a + self.b * other.c,
            self.a * other.b + self.b * other.d,
            self.c * other.a + self.d * other.c,
            self.c * other.b + self.d * other.d,
            *other.apply((self.e, self.f)),
        )

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    def inverse(self) -> "Matrix":
        a, b, c, d = (each / self.determinant for each in (self.d, -self.b, -self.c, self.a))
        return Matrix(a, b, c, d, -a * self.e - c * self.f, -b * self.e - d * self.f)

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


IDENTITY = Matrix()


class Segment(NamedTuple):
    """Move or line to one point, curve through two handles to a third, or close."""

    verb: Literal["M", "L", "C", "Z"]
    points: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Path:
    segments: tuple[Segment, ...]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Exporters look paths up again and again, and a tuple does not remember its hash.
        return hash(self.segments)

    def __add__(self, other: "Path") -> "Path":
        return Path(self.segments + other.segments)

    def transformed(self, matrix: Matrix) -> "Path":
        a, b, c, d, e, f = matrix
        moved = [
            Segment(verb, tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in points]))
            for verb, points in self.segments
        ]
        return Path(tuple(moved))

    @cached_property
    def bounds(self) -> Box:
        """The box round every point, curve handles included."""
        points = [point for segment in self.segments for point in segment.points] or [(0, 0)]
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Pen:
    """Draws a path, a segment at a time."""

    def __init__(self) -> None:
        self._segments: list[Segment] = []

    def move(self, to: Point) -> Self:
        self._segments.append(Segment("M", (to,)))
        return self

    def line(self, *through: Point) -> Self:
        self._segments.extend(Segment("L", (point,)) for point in through)
        return self

    def curve(self, first: Point, second: Point, to: Point) -> Self:
        self._segments.append(Segment("C", (first, second, to)))
        return self

    def corner(self, towards: Point, to: Point, pull: float = _KAPPA) -> Self:
        """A quarter ellipse that cuts the corner at `towards`. A pull of 2/3 is a quadratic."""
        start = self._segments[-1].points[-1]
        return self.curve(between(start, towards, pull), between(to, towards, pull), to)

    def close(self) -> Self:
        self._segments.append(Segment("Z"))
        return self

    def path(self) -> Path:
        return Path(tuple(self._segments))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def polyline(points: Iterable[Point]) -> Path:
    first, *rest = points
    return Pen().move(first).line(*rest).path()


def polygon(points: Iterable[Point]) -> Path:
    first, *rest = points
    return Pen().move(first).line(*rest).close().path()


def rectangle(box: Box, radius: float = 0) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    radius = min(radius, box.width / 2, box.height / 2)
    if radius <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    pen = Pen().move((left + radius, top))
    pen.line((right - radius, top)).corner((right, top), (right, top + radius))
    pen.line((right, bottom - radius)).corner((right, bottom), (right - radius, bottom))
    pen.line((left + radius, bottom)).corner((left, bottom), (left, bottom - radius))
    pen.line((left, top + radius)).corner((left, top), (left + radius, top))
    return pen.close().path()


def ellipse(box: Box) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    x, y = box.centre
    pen = Pen().move((x, top))
    pen.corner((right, top), (right, y)).corner((right, bottom), (x, bottom))
    pen.corner((left, bottom), (left, y)).corner((left, top), (x, top))
    return pen.close().path()


def circle(centre: Point, radius: float) -> Path:
    return ellipse(Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius))


def hexagon(box: Box) -> Path:
    """The hexagon that fills the box, with its points on the longer axis."""
    corners = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    if box.height > box.width:
        corners = [(y, x) for x, y in reversed(corners)]
    return polygon((box.x + x * box.width, box.y + y * box.height) for x, y in corners)
