"""What any element may have: a fade, a shadow, a glow and an opacity."""

import math

from generator.core.colour import BLACK
from generator.core.geometry import Box, Matrix
from generator.core.marks import Group, Marks, PlacedImage
from generator.core.paint import Stop
from generator.graphics.bounds import bounds_of
from generator.graphics.digests import MarkDigests
from generator.graphics.recolour import recoloured
from generator.layout.look import Look
from generator.layout.paints import gradient_over
from generator.model.elements import Element
from generator.model.paints import Blend, Fade, Shadow

_INWARDS = {"left": 0, "top": 90, "right": 180, "bottom": 270}
# A glow is at full strength where it leaves the element. A shadow is at half.
_GLOW_STRENGTH = 2
# A blur has no detail, so it needs only this many pixels to each standard deviation.
_PIXELS_A_DEVIATION = 4
_DEVIATIONS_SEEN = 3
_MOST_PIXELS = 1_000_000


def faded(marks: Marks, fade: Fade, box: Box) -> Marks:
    for side in fade.sides:
        length = {"round": min(box.width, box.height) / 2, "left": box.width, "right": box.width}
        whole = length.get(side, box.height)
        stops = _easing_in(min(1, fade.depth.of(whole) / whole) if whole else 1)
        if side == "round":
            blend = Blend("radial", tuple(Stop(1 - at, colour) for at, colour in reversed(stops)))
        else:
            blend = Blend("linear", stops, _INWARDS[side])
        marks = (Group(marks, mask=gradient_over(blend, box)),)
    return marks


def _easing_in(depth: float) -> tuple[Stop, ...]:
    """The eye sees a line where a straight fade starts and ends, so this one is an S."""
    shares = [step / 8 for step in range(9)]
    return tuple(Stop(t * depth, BLACK._replace(alpha=t * t * (3 - 2 * t))) for t in shares)


def with_effects(marks: Marks, element: Element, look: Look) -> Marks:
    """Shadows and glows are all ink and no information, so low ink leaves them out."""
    behind: Marks = ()
    if marks and element.shadow and not look.low_ink:
        behind += _cast(marks, element.shadow, 1, look.dpi)
    if marks and element.glow and not look.low_ink:
        behind += _cast(marks, element.glow, _GLOW_STRENGTH, look.dpi)
    marks = behind + marks if behind else marks
    return (Group(marks, opacity=element.opacity),) if marks and element.opacity < 1 else marks


def _cast(marks: Marks, shadow: Shadow, strength: float, dpi: float) -> Marks:
    solid = shadow.colour._replace(alpha=1.0)
    offset = Matrix.translate(shadow.x, shadow.y)
    silhouette = recoloured(marks, lambda _: solid)
    if not shadow.blur:
        return (Group(silhouette, offset, opacity=shadow.colour.alpha),)
    from generator.graphics.pixels import bitmap_of, blurred, pixels_of

    deviation = shadow.blur / 2  # As in CSS.
    area = bounds_of(silhouette).inset(-_DEVIATIONS_SEEN * deviation)
    most = math.sqrt(_MOST_PIXELS / max(area.width, 1) / max(area.height, 1))
    scale = min(dpi / 72, max(1, _PIXELS_A_DEVIATION / deviation), most)
    size = math.ceil(area.width * scale), math.ceil(area.height * scale)
    image = blurred(pixels_of(silhouette, area, size), deviation * scale, shadow.colour, strength)
    digest = MarkDigests().of_values(silhouette, shadow.blur, shadow.colour, strength, size)
    return (Group((PlacedImage(bitmap_of(image, digest), area),), offset),)
