"""SVG art. svglib resolves its styles, units and links, and we turn its shapes into marks."""

import base64
import io
import logging
import math
from typing import Any

from reportlab.graphics import shapes
from svglib import svglib

from generator.core.findings import BadValue
from generator.core.geometry import Box, Matrix
from generator.core.limits import IMAGE_PIXELS, SVG_SEGMENTS
from generator.core.marks import Group, Mark, Marks, Shape, find_marks
from generator.load.images.raster import Raster
from generator.load.images.svg_gradients import gradient_shape
from generator.load.images.svg_shapes import is_even_odd, outline_of, paint_of
from generator.load.images.svg_text import StandardFonts, text_marks
from generator.load.images.svg_tree import parse_svg
from generator.load.images.vector import Vector

# What svglib would log is reported as losses.
logging.getLogger("svglib").addHandler(logging.NullHandler())

_LONGEST_EMBEDDED_SIDE = 2400
_ROUND = 1


def read_svg(data: bytes, name: str) -> Vector:
    root, losses = parse_svg(data, name)
    drawing = _Renderer(name).render(root)
    width, height = drawing.width / svglib.PX_TO_PT, drawing.height / svglib.PX_TO_PT
    if not (0 < width < math.inf and 0 < height < math.inf):
        raise BadValue(f"{name} has no size", "Give its <svg> element a viewBox.", "bad-image")
    upright = Matrix(1 / svglib.PX_TO_PT, 0, 0, -1 / svglib.PX_TO_PT, 0, height)
    marks = _Converter(name, losses).contents(drawing.contents)
    return Vector(width, height, (Group(marks, upright),), tuple(sorted(losses)))


class _Embedded:
    """An image inside the SVG, in the form that svglib can measure."""

    def __init__(self, raster: Raster) -> None:
        self.raster = raster
        self.size = raster.width, raster.height


class _Renderer(svglib.SvgRenderer):
    """Has no path to follow links from, looks for no fonts, and leaves pixels to us."""

    def __init__(self, name: str) -> None:
        super().__init__(io.BytesIO(), font_map=StandardFonts())
        self._name = name
        self._embedded: dict[str, _Embedded] = {}
        self._pixels = 0

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        if svglib.node_name(node) != "image":
            return super().xlink_href_target(node, group)
        link = node.get("href") or node.get("{http://www.w3.org/1999/xlink}href")
        if link and link not in self._embedded:
            raster = Raster(base64.b64decode(link.partition(",")[2]), f"an image in {self._name}")
            self._pixels += raster.width * raster.height
            IMAGE_PIXELS.enforce(self._pixels, self._name)
            self._embedded[link] = _Embedded(raster)
        return self._embedded.get(link)


class _Converter:
    """Makes marks, and counts their segments: clips, gradients and text multiply them."""

    def __init__(self, name: str, losses: set[str]) -> None:
        self._name = name
        self._losses = losses
        self._segments = 0

    def contents(self, nodes: list[Any]) -> Marks:
        """In ReportLab, a clipping path is a member of its group, and clips those that follow."""
        marks: list[Mark] = []
        for index, node in enumerate(nodes):
            if getattr(node, "isClipPath", False):
                clip = outline_of(node)
                self._count((Shape(clip),))
                return (*marks, Group(self.contents(nodes[index + 1 :]), clip=clip))
            if isinstance(node, shapes.Group):
                marks += self._group(node)
            else:
                drawn = self._leaf(node)
                self._count(drawn)
                marks += drawn
        return tuple(marks)

    def _group(self, node: Any) -> Marks:
        matrix, marks = Matrix(*node.transform), self.contents(node.contents)
        if not all(map(math.isfinite, matrix)):
            raise ValueError("a transform is not finite")
        return (Group(marks, matrix),) if marks and matrix != Matrix() else marks

    def _leaf(self, node: Any) -> Marks:
        if isinstance(node, svglib.LinearGradientShape | svglib.RadialGradientShape):
            return (gradient_shape(node),)
        if isinstance(node, shapes.Image):
            return _picture(node)
        if isinstance(node, shapes.String):
            return text_marks(node, self._losses)
        return _shape(node)

    def _count(self, marks: Marks) -> None:
        self._segments += sum(len(shape.path.segments) for shape, _ in find_marks(Shape, marks))
        SVG_SEGMENTS.enforce(self._segments, self._name)


def _shape(node: Any) -> Marks:
    fill = paint_of(getattr(node, "fillColor", None), getattr(node, "fillOpacity", None))
    stroked = 0 < node.strokeWidth < math.inf and not isinstance(node, svglib.NoStrokePath)
    stroke = paint_of(node.strokeColor, node.strokeOpacity) if stroked else None
    path = outline_of(node)
    if not (fill or stroke) or not path.segments:
        return ()
    dash = tuple(node.strokeDashArray or ())
    return (
        Shape(
            path,
            fill,
            stroke,
            node.strokeWidth if stroke else 0,
            dash if all(0 <= each < math.inf for each in dash) and any(dash) else (),
            rounded=_ROUND in (node.strokeLineCap, node.strokeLineJoin),
            even_odd=is_even_odd(node),
        ),
    )


def _picture(node: Any) -> Marks:
    """We cannot know how large it will print, so it keeps enough pixels for a whole page."""
    raster = node.path.raster
    whole = Box(0, 0, raster.width, raster.height)
    marks = raster.draw(whole, whole, 72 * _LONGEST_EMBEDDED_SIDE / max(whole))
    across, down = node.width / raster.width, node.height / raster.height
    return (Group(marks, Matrix(across, 0, 0, -down, node.x, node.y + node.height)),)
