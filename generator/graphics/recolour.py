"""Marks in other colours: a tinted icon, or the silhouette that casts a shadow."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from generator.core.colour import WHITE, Colour
from generator.core.marks import (
    Group,
    Mark,
    Marks,
    MarkVisitor,
    PlacedImage,
    Shape,
    TextRun,
    find_marks,
)
from generator.core.paint import Paint, Stop, colours_of
from generator.graphics.letters import letterforms, outline_of

Tones: TypeAlias = Callable[[float], Colour]
"""The new colour for each lightness, from 0 to 1."""

_PALE = 0.9


def recoloured(marks: Marks, tones: Tones) -> Marks:
    """Text becomes shapes, so that a search does not find its words again."""
    return tuple(map(_Recolourer(tones).visit, marks))


def tinted(marks: Marks, tint: Colour) -> Marks:
    """Its darkest colour becomes the tint, and lighter ones keep their distance from white."""
    least = min(_lightnesses(marks), default=0)
    solid = tint._replace(alpha=1.0)

    def tones(lightness: float) -> Colour:
        share = 0 if least > _PALE else max(0, lightness - least) / (1 - least)
        return solid.mix(WHITE, share)

    marks = recoloured(marks, tones)
    return marks if tint.alpha == 1 else (Group(marks, opacity=tint.alpha),)


def is_black_or_white(marks: Marks) -> bool:
    """Whether it is all black or all white, as art that is meant to be tinted is."""
    found = list(_lightnesses(marks))
    return max(found, default=0) < 1 - _PALE or min(found) > _PALE


def _lightnesses(marks: Marks) -> Iterator[float]:
    for shape, _ in find_marks(Shape, marks):
        for paint in filter(None, (shape.fill, shape.stroke)):
            yield from (colour.lightness for colour in colours_of(paint) if colour.alpha)
    for image, _ in find_marks(PlacedImage, marks):
        from generator.graphics.pixels import lightness_range

        yield from lightness_range(image.bitmap)


class _Recolourer(MarkVisitor[Mark]):
    def __init__(self, tones: Tones) -> None:
        self._tones = tones

    def text(self, run: TextRun) -> Mark:
        _x, _y, _size, colour, _words, stroke, _stroke_width = run
        letters = self.shape(Shape(letterforms(run), colour))
        return Group((self.shape(outline_of(run)), letters)) if stroke else letters

    def shape(self, shape: Shape) -> Mark:
        path, fill, stroke, stroke_width, dash, rounded, even_odd, joins = shape
        fill, stroke = fill and self._paint(fill), stroke and self._paint(stroke)
        return Shape(path, fill, stroke, stroke_width, dash, rounded, even_odd, joins)

    def group(self, group: Group) -> Mark:
        marks, matrix, clip, opacity, mask = group
        return Group(tuple(map(self.visit, marks)), matrix, clip, opacity, mask)

    def image(self, image: PlacedImage) -> Mark:
        from generator.graphics.pixels import toned

        bitmap, box = image
        return PlacedImage(toned(bitmap, tuple(self._tones(n / 255) for n in range(256))), box)

    def _paint(self, paint: Paint) -> Paint:
        if isinstance(paint, Colour):
            return self._colour(paint)
        return paint._replace(stops=tuple(Stop(at, self._colour(each)) for at, each in paint.stops))

    def _colour(self, colour: Colour) -> Colour:
        return self._tones(colour.lightness)._replace(alpha=colour.alpha)
