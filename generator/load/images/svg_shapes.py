"""The outlines and colours of the ReportLab shapes that svglib makes."""

import math
from itertools import islice
from typing import Any

from reportlab.graphics import shapes

from generator.core.colour import Colour
from generator.core.geometry import (
    Box,
    Matrix,
    Path,
    Pen,
    circle,
    ellipse,
    polygon,
    polyline,
    rectangle,
)
from generator.core.marks import Joins

_MOVE, _LINE, _CURVE = range(3)
_FARTHEST = 1e9


def colour_of(colour: Any, opacity: float) -> Colour:
    red, green, blue = (round(min(1, max(0, level)) * 255) for level in colour.rgb())
    return Colour(red, green, blue, min(1.0, max(0.0, opacity)))


def paint_of(colour: Any, opacity: float | None = None) -> Colour | None:
    """A fill or a stroke, or None if it would not show."""
    if colour is None:
        return None
    paint = colour_of(colour, colour.alpha if opacity is None else opacity)
    return paint if paint.alpha else None


def joins_of(shape: Any, mitre_limit: float) -> Joins:
    cap, join = int(shape.strokeLineCap), int(shape.strokeLineJoin)
    caps: Any = "butt", "round", "square"
    joins: Any = "miter", "round", "bevel"
    return Joins(caps[cap], joins[join], mitre_limit)


def is_even_odd(shape: Any) -> bool:
    return bool(getattr(shape, "fillMode", None) == shapes.FILL_EVEN_ODD)


def outline_of(shape: Any) -> Path:
    path = _outline(shape)
    points = (point for segment in path.segments for point in segment.points)
    if not all(math.hypot(*point) < _FARTHEST for point in points):
        raise ValueError("a point is out of reach")
    return path


def _outline(shape: Any) -> Path:
    if isinstance(shape, shapes.Path):
        return _path(shape)
    if isinstance(shape, shapes.Rect) and shape.rx and shape.ry:
        stretch = shape.ry / shape.rx  # Corners may be quarters of an ellipse.
        box = Box(shape.x, shape.y / stretch, shape.width, shape.height / stretch)
        return rectangle(box, shape.rx).transformed(Matrix.scale(1, stretch))
    if isinstance(shape, shapes.Circle):
        return circle((shape.cx, shape.cy), shape.r)
    if isinstance(shape, shapes.Line):
        return polyline([(shape.x1, shape.y1), (shape.x2, shape.y2)])
    if isinstance(shape, shapes.Polygon | shapes.PolyLine):
        join = polygon if isinstance(shape, shapes.Polygon) else polyline
        return join(zip(shape.points[::2], shape.points[1::2], strict=False))
    left, top, right, bottom = shape.getBounds()
    box = Box(left, top, right - left, bottom - top)
    return ellipse(box) if isinstance(shape, shapes.Ellipse) else rectangle(box)


def _path(shape: Any) -> Path:
    points = zip(shape.points[::2], shape.points[1::2], strict=True)
    pen = Pen()
    for operator in shape.operators:
        if operator == _MOVE:
            pen.move(next(points))
        elif operator == _LINE:
            pen.line(next(points))
        elif operator == _CURVE:
            pen.curve(*islice(points, 3))
        else:
            pen.close()
    return pen.path()
