"""Reads gradients, shadows and fades, which take their place from the box of their element."""

import re
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from generator.core import limits
from generator.core.colour import WHITE, Colour
from generator.core.findings import BadValue
from generator.core.paint import CLEAR, GradientKind, Stop
from generator.model.values import (
    Distance,
    as_colour,
    as_length,
    as_measure,
    as_number,
    as_options,
    as_share,
    as_text,
    one_of,
    within,
)

_HALF = Distance(share=0.5)
_HALF_BLACK = Colour(0, 0, 0, 0.5)
_BLUR = within(0, 200, as_length)
_SIDES = ("left", "right", "top", "bottom")


class Blend(NamedTuple):
    """A gradient as a template asks for it."""

    gradient: GradientKind = "linear"
    stops: tuple[Stop, ...] = ()
    angle: float = 0.0
    x: Distance = _HALF
    y: Distance = _HALF
    radius: Distance = _HALF


Colouring: TypeAlias = Colour | Blend


class Shadow(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    blur: float = 0.0
    colour: Colour = _HALF_BLACK


class Fade(NamedTuple):
    sides: tuple[str, ...]
    """Sides of the box, or `round`."""
    depth: Distance


def as_colouring(value: Any) -> Colouring | None:
    if isinstance(value, str) or not isinstance(value, Mapping):
        return as_colour(value)
    readers: dict[str, Callable[[Any], Any]] = {
        "gradient": one_of("linear", "radial"),
        "stops": _as_stops,
        "angle": as_number,
        **dict.fromkeys(("x", "y", "radius"), as_measure),
    }
    given = as_options(value, readers)
    blend = Blend(**given)
    idle = ("angle",) if blend.gradient == "radial" else ("x", "y", "radius")
    if misplaced := [name for name in idle if name in given]:
        hint = "A linear gradient has an angle. A radial one has x, y and radius."
        raise BadValue(f"a {blend.gradient} gradient has no {misplaced[0]}", hint)
    if not blend.stops:
        raise BadValue("this gradient has no stops", "Add its colours: stops: [red, blue].")
    if max(blend.radius) <= 0:
        raise BadValue("this gradient has no radius", "Make it more than 0.")
    return blend


def _as_stops(value: Any) -> tuple[Stop, ...]:
    if not isinstance(value, list | tuple) or len(value) < 2:
        raise BadValue("a gradient needs two colours or more", "Write [red, white 30%, blue].")
    limits.GRADIENT_STOPS.enforce(len(value), "this gradient")
    written = [
        re.fullmatch(r"(.*?)(?:\s([\d.]+%))?", as_text(each).strip(), re.S) for each in value
    ]
    colours = [as_colour(match[1]) for match in written if match]
    offsets = _spread([as_share(match[2]) if match[2] else None for match in written if match])
    stops = []
    for index, (offset, colour) in enumerate(zip(offsets, colours, strict=True)):
        # Fading to `transparent` keeps the colour on each side, and does not pass through grey.
        beside = [each for each in colours[max(0, index - 1) : index + 2] if each] or [CLEAR]
        shown = [colour] if colour else [each._replace(alpha=0.0) for each in beside]
        stops += [Stop(offset, each) for each in shown]
    return tuple(stops)


def _spread(given: list[float | None]) -> list[float]:
    """Stops that name no place share the room between those that do."""
    known = {0: 0.0, len(given) - 1: 1.0}
    known |= {index: offset for index, offset in enumerate(given) if offset is not None}
    offsets = [known[0]]
    for (first, start), (last, end) in pairwise(sorted(known.items())):
        if end < start:
            raise BadValue("the stops are out of order", "List them from 0% up to 100%.")
        count = last - first
        offsets += [start + (end - start) * step / count for step in range(1, count + 1)]
    return offsets


def as_shadow(value: Any) -> Shadow | None:
    return _shadow(value, Shadow(), usual=Shadow(1.4, 1.4, 2.8))


def as_glow(value: Any) -> Shadow | None:
    usual = Shadow(blur=4.25, colour=WHITE)
    return _shadow(value, usual, usual)


def _shadow(value: Any, left_out: Shadow, usual: Shadow) -> Shadow | None:
    """Its keys; or `true`, or a colour alone, for the usual one."""
    if isinstance(value, Mapping):
        readers: dict[str, Callable[[Any], Any]] = {"x": as_length, "y": as_length}
        shadow = left_out._replace(
            **as_options(value, readers | {"blur": _BLUR, "colour": as_colour})
        )
        return shadow if shadow.colour else None
    word = as_text(value).strip().lower()
    if word in ("true", "yes", "false", "no"):
        return usual if word in ("true", "yes") else None
    colour = as_colour(value)
    return usual._replace(colour=colour) if colour else None


def as_fade(value: Any) -> Fade | None:
    """`bottom`, `left right 5mm`, `all 10%` or `round`."""
    words = as_text(value).split()
    depth = as_measure(words.pop()) if words and re.match(r"[-\d.]", words[-1]) else None
    sides = tuple(dict.fromkeys(map(one_of(*_SIDES, "all", "round", "none"), words)))
    if depth and (not sides or max(depth) <= 0):
        raise BadValue("a fade needs a side, and a depth above 0", "Write, say, bottom 10mm.")
    if not sides or "none" in sides:
        return None
    return Fade(_SIDES if "all" in sides else sides, depth or Distance(share=0.3))
