"""An SVG as marks. svglib resolves its styles, units and links, and we convert its shapes."""

import base64
import io
import logging
import math
from typing import Any, NamedTuple

from reportlab.graphics import shapes
from svglib import svglib

from generator.core.findings import BadValue
from generator.core.geometry import Box, Matrix
from generator.core.limits import SVG_SEGMENTS
from generator.core.marks import Group, Mark, Marks, Shape, find_marks
from generator.load.images.raster import Raster
from generator.load.images.svg_gradients import gradient_shape
from generator.load.images.svg_shapes import is_even_odd, joins_of, outline_of, paint_of
from generator.load.images.svg_text import StandardFonts, text_marks
from generator.load.images.svg_tree import parse_xml
from generator.load.images.vector import Vector

# What svglib would log shows when its drawing is compared with resvg's.
logging.getLogger("svglib").addHandler(logging.NullHandler())

_LONGEST_EMBEDDED_SIDE = 2400
_DEEPEST = 100
_ROUND = 1


class SvgReading(NamedTuple):
    drawing: Vector
    without_text: Vector


def read_marks(svg: str, name: str, losses: set[str], exact: bool) -> SvgReading | None:
    """None if svglib makes nothing of it.

    The plain reading is enough for most files, and stored digests rest on it. The `exact` one
    also has the opacity of groups and every kind of corner.
    """
    try:
        renderer = (_ExactRenderer if exact else _Renderer)(name)
        drawing = renderer.render(parse_xml(svg.encode(), name))
        width, height = drawing.width / svglib.PX_TO_PT, drawing.height / svglib.PX_TO_PT
        if not (0 < width < math.inf and 0 < height < math.inf):
            return None
        upright = Matrix(1 / svglib.PX_TO_PT, 0, 0, -1 / svglib.PX_TO_PT, 0, height)

        def convert(text_losses: set[str] | None) -> Vector:
            marks = _Converter(name, text_losses).contents(drawing.contents)
            if _depth_of(marks) > _DEEPEST:
                raise ValueError("later stages would run out of stack")
            lost = losses | (text_losses or set())
            return Vector(width, height, (Group(marks, upright),), tuple(sorted(lost)))

        text_losses: set[str] = set()
        whole = convert(text_losses)
        return SvgReading(whole, convert(None) if text_losses else whole)
    except Exception as error:  # svglib meets bad numbers and links with errors of every kind.
        if isinstance(error, BadValue) and error.code == "limit-exceeded":
            raise
        return None


def _depth_of(marks: Marks) -> int:
    return max((1 + _depth_of(each.marks) for each in marks if isinstance(each, Group)), default=0)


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

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        if svglib.node_name(node) != "image":
            return super().xlink_href_target(node, group)
        link = node.get("href") or node.get("{http://www.w3.org/1999/xlink}href")
        if link and link not in self._embedded:
            raster = Raster(base64.b64decode(link.partition(",")[2]), f"an image in {self._name}")
            self._embedded[link] = _Embedded(raster)
        return self._embedded.get(link)


class _Layer(shapes.Group):  # type: ignore[misc]
    """Holds one node, with what svglib would not keep of it."""

    def __init__(self, opacity: float, mitre_limit: float) -> None:
        super().__init__()
        # ReportLab refuses to set attributes that it does not know.
        self.__dict__.update(opacity=opacity, mitre_limit=mitre_limit)


class _ExactRenderer(_Renderer):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        converter: Any = self.attrConverter
        converter.findOpacity = lambda _: 1.0

    def renderNode(self, node: Any, parent: Any = None) -> None:
        limit = self.attrConverter.findAttr(node, "stroke-miterlimit")  # Applies its styles too.
        opacity = self.attrConverter.convertOpacity(node.attrib.get("opacity") or "1")
        layer = _Layer(opacity, min(max(1, float(limit or 4)), 100))
        super().renderNode(node, layer)
        if parent is not None:
            parent.add(layer)


class _Converter:
    """Makes marks, and counts their segments: clips, gradients and text multiply them."""

    def __init__(self, name: str, text_losses: set[str] | None) -> None:
        """With no `text_losses` to add to, text is left out."""
        self._name = name
        self._text_losses = text_losses
        self._segments = 0

    def contents(self, nodes: list[Any], mitre_limit: float | None = None) -> Marks:
        """In ReportLab, a clipping path is a member of its group, and clips those that follow."""
        marks: list[Mark] = []
        for index, node in enumerate(nodes):
            if getattr(node, "isClipPath", False):
                clip = outline_of(node)
                self._count(len(clip.segments))
                return (*marks, Group(self.contents(nodes[index + 1 :], mitre_limit), clip=clip))
            if isinstance(node, shapes.Group):
                marks += self._group(node, mitre_limit)
            elif isinstance(node, shapes.Path):
                # svglib makes an open path's fill a second shape.
                self._count(0 if isinstance(node, svglib.NoStrokePath) else len(node.operators))
                marks += _shape(node, mitre_limit)
            else:
                drawn = self._leaf(node, mitre_limit)
                self._count(sum(len(shape.path.segments) for shape, _ in find_marks(Shape, drawn)))
                marks += drawn
        return tuple(marks)

    def _group(self, node: Any, mitre_limit: float | None) -> Marks:
        if isinstance(node, _Layer):
            marks = self.contents(node.contents, node.mitre_limit)
            return (Group(marks, opacity=node.opacity),) if marks and node.opacity < 1 else marks
        matrix, marks = Matrix(*node.transform), self.contents(node.contents, mitre_limit)
        if not all(map(math.isfinite, matrix)):
            raise ValueError("a transform is not finite")
        return (Group(marks, matrix),) if marks and matrix != Matrix() else marks

    def _leaf(self, node: Any, mitre_limit: float | None) -> Marks:
        if isinstance(node, svglib.LinearGradientShape | svglib.RadialGradientShape):
            return (gradient_shape(node),)
        if isinstance(node, shapes.Image):
            return _picture(node)
        if isinstance(node, shapes.String):
            return () if self._text_losses is None else text_marks(node, self._text_losses)
        return _shape(node, mitre_limit)

    def _count(self, segments: int) -> None:
        self._segments += segments
        SVG_SEGMENTS.enforce(self._segments, self._name)


def _shape(node: Any, mitre_limit: float | None) -> Marks:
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
            joins=joins_of(node, mitre_limit) if stroke and mitre_limit else None,
        ),
    )


def _picture(node: Any) -> Marks:
    """We cannot know how large it will print, so it keeps enough pixels for a whole page."""
    raster = node.path.raster
    whole = Box(0, 0, raster.width, raster.height)
    marks = raster.draw(whole, whole, 72 * _LONGEST_EMBEDDED_SIDE / max(whole))
    across, down = node.width / raster.width, node.height / raster.height
    return (Group(marks, Matrix(across, 0, 0, -down, node.x, node.y + node.height)),)
