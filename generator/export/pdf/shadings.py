"""Gradients as PDF shadings. A shading has no transparency, which takes a second one in grey."""

from collections.abc import Callable
from itertools import pairwise

from generator.core.colour import Colour
from generator.core.decimals import numbers
from generator.core.paint import Gradient, Stop
from generator.export.pdf.objects import PdfValue

_GEOMETRY: dict[str, dict[str, PdfValue]] = {
    "linear": {"ShadingType": 2, "Coords": "[0 0 1 0]"},
    "radial": {"ShadingType": 3, "Coords": "[0 0 0 0 0 1]"},
}
# The pieces of a function may not be empty, so a hard edge takes this much of the gradient.
_HARD_EDGE = 1e-5


def colour_shading(gradient: Gradient) -> dict[str, PdfValue]:
    return _shading(gradient, "/DeviceRGB", lambda each: numbers(*(c / 255 for c in each[:3])))


def opacity_shading(gradient: Gradient) -> dict[str, PdfValue]:
    return _shading(gradient, "/DeviceGray", lambda each: numbers(each.alpha))


def _shading(gradient: Gradient, space: str, spell: Callable[[Colour], str]) -> dict[str, PdfValue]:
    stops = _from_0_to_1(gradient.stops)
    blends: list[PdfValue] = [
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{spell(start.colour)}]/C1[{spell(end.colour)}]>>"
        for start, end in pairwise(stops)
    ]
    stitched: dict[str, PdfValue] = {
        "FunctionType": 3,
        "Domain": "[0 1]",
        "Functions": blends,
        "Bounds": f"[{numbers(*(stop.offset for stop in stops[1:-1]))}]",
        "Encode": f"[{'0 1 ' * len(blends)}]",
    }
    function = stitched if len(blends) > 1 else blends[0]
    entries = {"ColorSpace": space, "Function": function, "Extend": "[true true]"}
    return _GEOMETRY[gradient.kind] | entries


def _from_0_to_1(stops: tuple[Stop, ...]) -> list[Stop]:
    """With a stop at each end, and each later than the one before."""
    spread = [Stop(0, stops[0].colour)]
    for index, (offset, colour) in enumerate([*stops, Stop(1, stops[-1].colour)]):
        if (offset, colour) != spread[-1]:
            latest = 1 - (len(stops) - index) * _HARD_EDGE
            spread.append(Stop(min(latest, max(offset, spread[-1].offset + _HARD_EDGE)), colour))
    return spread
