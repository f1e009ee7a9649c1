"""How far marks reach, since a form clips at its box."""

from generator.core.geometry import Path
from generator.core.marks import Group, Marks, MarkVisitor, PlacedImage, Shape, TextRun

MITRE_LIMIT = 4
"""As in SVG. PDF's own default of 10 would draw sharp corners differently."""


def reach_of(marks: Marks) -> float:
    """No ink lies further than this from the origin, across or down."""
    return max(map(_Reach().visit, marks), default=0)


class _Reach(MarkVisitor[float]):
    def text(self, run: TextRun) -> float:
        x, y, size, _colour, words = run
        ems = sum(abs(word.width) for word in words) + 4
        return max(abs(x), abs(y)) + ems * size

    def shape(self, shape: Shape) -> float:
        path, _fill, _stroke, stroke_width, _dash, _rounded, _even_odd = shape
        return _path_reach(path) + stroke_width * MITRE_LIMIT

    def group(self, group: Group) -> float:
        marks, matrix, clip = group
        a, b, c, d, e, f = map(abs, matrix)
        inner = reach_of(marks) if clip is None else _path_reach(clip)
        return inner * max(a + c, b + d) + max(e, f)

    def image(self, image: PlacedImage) -> float:
        _bitmap, box = image
        return max(map(abs, (box.x, box.y, box.right, box.bottom)))


def _path_reach(path: Path) -> float:
    values = [value for _, points in path.segments for point in points for value in point]
    return max(map(abs, values), default=0)
