"""Turns a sketch into marks: in colour with cel shading, or as line art."""

from collections.abc import Iterator, Sequence

from generator.art.beasts.curves import Curve, along, clockwise, unit
from generator.art.beasts.palettes import INK, shaded
from generator.art.beasts.sketch import BodyPart
from generator.core.colour import BLACK, WHITE
from generator.core.geometry import Box, Matrix, Path, Segment, polygon
from generator.core.marks import Group, Mark, Shape

_TO_LIGHT = complex(-0.55, -0.85)
_LINE_ART_WEIGHT = 0.45
_MARKING = BLACK.lighter(0.7)
_MARGIN = 2.0
"""Room for the heaviest outline."""


def extent(parts: Sequence[BodyPart]) -> Box:
    """The box that holds all the ink."""
    points = [point for part in parts for curve in part.curves for point in _landmarks(curve)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-_MARGIN)


def in_colour(parts: Sequence[BodyPart], frame: Box) -> Iterator[Mark]:
    # A clockwise triangle round the whole frame floods any clip in the fewest segments.
    left, top, width, height = frame
    flood = polygon([(left, top), (left + 2 * width, top), (left, top + 2 * height)])
    for part in parts:
        path = _path(part.curves)
        inside: list[Mark] = [Shape(_path(curves), colour) for curves, colour in part.patches]
        if part.depth:
            # Nudged away from the light, the outline is thin on top and heavy beneath.
            edge = Shape(path, part.colour, INK, 2 * part.weight, rounded=True)
            nudge = -0.35 * part.weight * _TO_LIGHT
            yield Group((edge,), Matrix.translate(nudge.real, nudge.imag))
            inside = [Shape(flood, part.colour), *inside, _shadow(part, flood)]
        else:
            yield Shape(path, part.colour, INK if part.weight else None, part.weight, rounded=True)
        inside += [Shape(_path(curves), colour) for curves, colour in part.lines]
        if inside:
            yield Group(tuple(inside), clip=path)


def in_line(parts: Sequence[BodyPart]) -> Iterator[Mark]:
    """White shapes with thin outlines. Only what was drawn in ink keeps its fill."""
    for part in parts:
        path = _path(part.curves)
        if part.weight:
            yield Shape(path, WHITE, BLACK, _LINE_ART_WEIGHT * part.weight + 0.1, rounded=True)
        elif part.colour == INK:
            yield Shape(path, BLACK)
        lines = tuple(Shape(_path(curves), BLACK) for curves, colour in part.lines if colour == INK)
        if part.markings:
            lines = (Shape(_path(part.markings), _MARKING, BLACK, 0.3), *lines)
        if lines:
            yield Group(lines, clip=path)


def _landmarks(curve: Curve) -> Iterator[complex]:
    """The ends of each cubic, and points along the long ones, which may bulge past their ends."""
    yield from curve[::3]
    for i in range(0, len(curve) - 1, 3):
        if abs(curve[i + 1] - curve[i]) > 3:
            yield from (along(curve[i : i + 4], share) for share in (0.25, 0.5, 0.75))


def _shadow(part: BodyPart, flood: Path) -> Mark:
    """Everything but a copy of the part moved towards the light, and then any cast shadows."""
    sunlit = [point + part.depth * _TO_LIGHT for point in part.curves[0]]
    if clockwise(sunlit):
        sunlit.reverse()
    start, end = sunlit[0], sunlit[-1]
    if start != end:
        # A limb is not shaded where it joins the body.
        beyond = unit(start - end) * 2j * part.depth
        sunlit += [end + beyond] * 3 + [start + beyond] * 3
    cast = [curve if clockwise(curve) else curve[::-1] for curve in part.shadows]
    area = flood + _path([sunlit, *cast])
    if not part.patches:
        return Shape(area, shaded(part.colour))
    patches = [Shape(_path(curves), shaded(colour, 0.3)) for curves, colour in part.patches]
    return Group((Shape(flood, shaded(part.colour)), *patches), clip=area)


def _path(curves: list[Curve]) -> Path:
    segments = []
    for curve in curves:
        points = tuple([(point.real, point.imag) for point in curve])
        segments.append(Segment("M", points[:1]))
        segments += [Segment("C", points[i : i + 3]) for i in range(1, len(points), 3)]
    return Path(tuple(segments))
