"""Draws the elements that are plain geometry."""

from generator.core.colour import BLACK
from generator.core.die import HEXAGON, ROUND
from generator.core.geometry import (
    Box,
    Matrix,
    Path,
    ellipse,
    hexagon,
    polygon,
    polyline,
    rectangle,
)
from generator.core.marks import BLEED_REACH, Shape
from generator.core.path_data import parse_path
from generator.layout.boxes import bled, covers, points_in
from generator.layout.canvas import Canvas
from generator.layout.paints import placed
from generator.model.elements import (
    EllipseElement,
    HexagonElement,
    LineElement,
    PathElement,
    PolygonElement,
    RectElement,
    ShapeElement,
)

_GROUNDS = {ROUND: EllipseElement, HEXAGON: HexagonElement}


def draw_shape(shape: ShapeElement, box: Box, canvas: Canvas) -> Shape:
    fill, stroke = placed(shape.fill, box), placed(shape.stroke, box)
    is_ground = isinstance(shape, _GROUNDS.get(canvas.die, RectElement)) and covers(
        box, canvas.piece
    )
    if _bleeds(shape, is_ground):
        box = bled(box, canvas.piece, BLEED_REACH)
    if isinstance(shape, LineElement):
        fill, stroke = None, stroke or fill or BLACK
    if not shape.stroke_width:
        stroke = None
    return Shape(_path(shape, box), fill, stroke, shape.stroke_width, shape.dash, shape.rounded)


def _bleeds(shape: ShapeElement, is_ground: bool) -> bool:
    """Unless the template says otherwise, a plain ground bleeds and an outlined shape does not."""
    if shape.bleed is not None:
        return shape.bleed
    if shape.stroke or shape.rotate:
        return False
    return not shape.radius if isinstance(shape, RectElement) else is_ground


def _path(shape: ShapeElement, box: Box) -> Path:
    match shape:
        case RectElement():
            return rectangle(box, shape.radius)
        case EllipseElement():
            return ellipse(box)
        case HexagonElement():
            return hexagon(box)
        case PathElement(view=(width, height)):
            to_box = Matrix(box.width / width, 0, 0, box.height / height, box.x, box.y)
            return parse_path(shape.d).transformed(to_box)
        case PolygonElement() | LineElement() if shape.points:
            points = points_in(shape.points, box)
            return polygon(points) if isinstance(shape, PolygonElement) else polyline(points)
    return polyline([(box.x, box.y), (box.right, box.bottom)])
