"""Where marks lie."""

from collections.abc import Iterable

from generator.core.geometry import Box, rectangle
from generator.core.marks import MITRE_LIMIT, Group, Marks, MarkVisitor, PlacedImage, Shape, TextRun

# Swashes and stacked accents stay within this many ems of their place on the baseline.
_OVERHANG = 4


def bounds_of(marks: Marks) -> Box:
    """A box that holds all their ink. It may be larger than it need be."""
    return enclosing(map(_Bounds().visit, marks))


def enclosing(boxes: Iterable[Box]) -> Box:
    edges = [(box.x, box.y, box.right, box.bottom) for box in boxes if box.width or box.height]
    lefts, tops, rights, bottoms = zip(*edges or [(0, 0, 0, 0)], strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class _Bounds(MarkVisitor[Box]):
    def text(self, run: TextRun) -> Box:
        x, y, size, _colour, words, _stroke, stroke_width = run
        line = Box(x, y, size * sum(abs(word.width) for word in words), 0)
        return line.inset(-_OVERHANG * size - stroke_width)

    def shape(self, shape: Shape) -> Box:
        path, _fill, stroke, stroke_width, _dash, _rounded, _even_odd, joins = shape
        if not path.segments:
            return Box(0, 0, 0, 0)
        mitre = max(MITRE_LIMIT, joins.mitre_limit if joins else 0)
        return path.bounds.inset(-stroke_width * mitre / 2) if stroke else path.bounds

    def group(self, group: Group) -> Box:
        marks, matrix, clip, _opacity, _mask = group
        inner = bounds_of(marks) if clip is None else clip.bounds
        return rectangle(inner).transformed(matrix).bounds

    def image(self, image: PlacedImage) -> Box:
        _bitmap, box = image
        return box
