"""A low-ink design for a template that has none of its own: white, with outlines."""

import hashlib
import io
import math
from collections.abc import Iterator
from functools import lru_cache

from generator.core.colour import BLACK, WHITE, Colour
from generator.core.marks import (
    Bitmap,
    Group,
    Mark,
    Marks,
    MarkVisitor,
    PlacedImage,
    Shape,
    TextRun,
)
from generator.core.paint import Gradient, Paint, darkest, is_opaque
from generator.graphics.letters import is_outline_only

_LINE = 0.5
# An icon smaller than this, in square points, must stay solid to be read.
_LARGEST_SOLID = 250
_PALE = 0.93


def outlined(marks: Marks, scale: float = 1, see_through: bool = False) -> Marks:
    return tuple(filter(None, map(_Outliner(scale, see_through).visit, marks)))


class _Outliner(MarkVisitor[Mark | None]):
    def __init__(self, scale: float, see_through: bool) -> None:
        self._scale = scale
        self._see_through = see_through

    def text(self, run: TextRun) -> Mark | None:
        """Dark letters on white need no outline."""
        x, y, size, colour, words, _stroke, _stroke_width = run
        return None if is_outline_only(run) else TextRun(x, y, size, _ink(colour), words)

    def shape(self, shape: Shape) -> Mark:
        path, fill, stroke, stroke_width, dash, rounded, even_odd, joins = shape
        if isinstance(fill, Gradient):  # One that fades away has no edge to draw.
            fill = darkest(fill) if is_opaque(fill) else None
        line = _LINE / self._scale
        edge = stroke or (fill if fill and fill.lightness < _PALE else None)
        # A see-through tint must not hide what lies under it.
        paper = WHITE if fill and fill.alpha == 1 and not self._see_through else None
        width = min(stroke_width, line) if stroke else line
        return Shape(path, paper, edge and _ink(edge), width, dash, rounded, even_odd, joins)

    def group(self, group: Group) -> Mark:
        marks, matrix, clip, opacity, mask = group
        inner_scale = self._scale * math.sqrt(abs(matrix.determinant)) or 1
        is_icon = inner_scale > 3 * self._scale
        if is_icon and inner_scale**2 <= _LARGEST_SOLID:
            marks = _solid(marks)
        else:
            # A lone shape is a veil. In a drawing, each shape must still hide those behind it.
            is_faint = self._see_through or opacity < 1 or mask is not None
            see_through = is_faint and len(marks) == 1
            marks = outlined(_inked(marks) if is_icon else marks, inner_scale, see_through)
        return Group(marks, matrix, clip, opacity, mask)

    def image(self, image: PlacedImage) -> Mark:
        bitmap, box = image
        return PlacedImage(_sketch(bitmap), box)


def _inked(icon: Marks) -> Marks:
    """A white icon has lost the dark ground that showed it, so it needs an outline of its own."""
    fills = [mark.fill for mark in icon if isinstance(mark, Shape) and mark.fill]
    return _solid(icon) if all(darkest(fill).lightness >= _PALE for fill in fills) else icon


def _solid(icon: Marks) -> Marks:
    """A small icon in one colour stays solid. One in several would become a blot."""
    shapes = [mark for mark in icon if isinstance(mark, Shape)]
    if len(shapes) < len(icon) or len({shape.fill or shape.stroke for shape in shapes}) > 1:
        is_white = all(darkest(fill).lightness >= _PALE for fill in _fills(icon))
        return outlined(_darkened(icon) if is_white else icon, math.sqrt(_LARGEST_SOLID))
    return tuple(
        shape._replace(
            fill=shape.fill and _ink(shape.fill), stroke=shape.stroke and _ink(shape.stroke)
        )
        for shape in shapes
    )


def _fills(marks: Marks) -> Iterator[Paint]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _fills(mark.marks)
        elif isinstance(mark, Shape) and mark.fill:
            yield mark.fill


def _darkened(marks: Marks) -> Marks:
    """For the icons and underlines of white text, which would otherwise leave no trace."""

    def dark(mark: Mark) -> Mark:
        if isinstance(mark, Group):
            return mark._replace(marks=_darkened(mark.marks))
        return mark._replace(fill=_ink(WHITE)) if isinstance(mark, Shape) and mark.fill else mark

    return tuple(map(dark, marks))


def _ink(paint: Paint) -> Colour:
    """A flat colour, dark enough to read on white."""
    colour = darkest(paint)
    if colour.lightness > 0.8:
        return BLACK.lighter(0.15)
    return colour._replace(alpha=1.0).darker(max(0, colour.lightness - 0.4))


@lru_cache(maxsize=32)
def _sketch(bitmap: Bitmap) -> Bitmap:
    """The picture's strong edges, as grey lines on white."""
    from PIL import Image, ImageChops, ImageFilter

    with Image.open(io.BytesIO(bitmap.data)) as picture:
        paper = Image.new("RGBA", picture.size, "white")
        grey = Image.alpha_composite(paper, picture.convert("RGBA")).convert("L")
    fine, coarse = (grey.filter(ImageFilter.GaussianBlur(radius)) for radius in (1, 3))
    lines = ImageChops.subtract(coarse, fine).point(
        lambda edge: 255 - min(170, max(0, edge - 4) * 14)
    )
    encoded = io.BytesIO()
    lines.save(encoded, "PNG")
    data = encoded.getvalue()
    return Bitmap(hashlib.sha256(data).hexdigest(), "png", bitmap.width, bitmap.height, data)
