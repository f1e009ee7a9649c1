"""An SVG as resvg draws it: the judge of our own reading, and the picture when that falls short."""

import json
import math
import re
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from generator.core.bundled import BUNDLED_FONTS
from generator.core.decimals import numbers
from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.limits import RASTER_PIXELS, SVG_MEMORY, SVG_TIME
from generator.core.marks import Bitmap, Group, Marks, PlacedImage
from generator.graphics.digests import digest_of
from generator.graphics.pixels import decoded, pixels_of
from generator.load.images.svg_tree import SVG_NAMESPACE, XmlElement, has_text, written_out
from generator.load.images.vector import Vector

_TRIAL_SIDE = 400
# For each radius of blur, the difference in levels that an eye could see in a patch that large.
_VISIBLE = {1: 32, 10: 5}
# A few bytes of any of these can ask for endless work or memory.
_DEAR = re.compile(r"filter|mask|pattern|marker|clip-path|dasharray|svg\+xml")
_LONGEST_PLAIN = 50_000
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_OPTIONS: dict[str, Any] = {"dpi": 96, "languages": ["en"]}
_NO_FONTS: dict[str, Any] = {"skip_system_fonts": True}
_FONTS = {"font_dirs": [str(BUNDLED_FONTS)]} | {f"{each}_family": "Noto Sans" for each in _FAMILIES}


class RenderedSvg:
    """Drawn afresh for each size, at the resolution of print."""

    overhang = 0.0
    stated_dpi = None

    def __init__(
        self, root: XmlElement, name: str, size: tuple[float, float], losses: set[str]
    ) -> None:
        self.width, self.height = size
        self.losses = tuple(sorted(losses))
        self._name = name
        self._has_text = has_text(root)
        root.attrib.update({"width": numbers(self.width), "height": numbers(self.height)})
        for ignored in ("x", "y"):
            root.attrib.pop(ignored, None)
        self._svg = written_out(root)
        self._drawn: dict[tuple[Box, Box, float], Marks] = {}

    def draw(self, source: Box, target: Box, dpi: float) -> Marks:
        if min(source.width, source.height, target.width, target.height) <= 0:
            return ()
        if (source, target, dpi) not in self._drawn:
            scale = min(dpi / 72, math.sqrt(RASTER_PIXELS.most / 2 / target.width / target.height))
            size = math.ceil(target.width * scale), math.ceil(target.height * scale)
            svg = self._showing(source, size)
            png = _in_a_process(svg, self._name, _FONTS if self._has_text else _NO_FONTS)
            bitmap = Bitmap(digest_of(svg), "png", *size, png)
            self._drawn[source, target, dpi] = (Group((PlacedImage(bitmap, target),)),)
        return self._drawn[source, target, dpi]

    def looks_like(self, drawing: Vector) -> bool:
        """Text aside, for which we have other fonts than the artist had."""
        if abs(drawing.width * self.height / drawing.height / self.width - 1) > 0.005:
            return False
        area = Box(0, 0, drawing.width, drawing.height)
        pair = self._trial, pixels_of(drawing.marks, area, self._trial.size)
        # Premultiplied, so that colours count only as far as they show.
        channels = zip(*(each.convert("RGBa").split() for each in pair), strict=True)
        return not any(_is_visible(_difference(*each)) for each in channels)

    @cached_property
    def _trial(self) -> Image.Image:
        scale = _TRIAL_SIDE / max(self.width, self.height)
        size = math.ceil(self.width * scale), math.ceil(self.height * scale)
        svg = self._showing(Box(0, 0, self.width, self.height), size)
        if len(svg) <= _LONGEST_PLAIN and not _DEAR.search(svg):
            with suppress(ValueError):
                return decoded(resvg_py.svg_to_bytes(svg, **_OPTIONS, **_NO_FONTS))
        return decoded(_in_a_process(svg, self._name, _NO_FONTS))

    def _showing(self, part: Box, size: tuple[int, int]) -> str:
        return (
            f'<svg xmlns="{SVG_NAMESPACE}" width="{size[0]}" height="{size[1]}"'
            f' viewBox="{numbers(*part)}" preserveAspectRatio="none">{self._svg}</svg>'
        )


def _difference(first: Image.Image, second: Image.Image) -> Image.Image:
    """Beyond what moving an edge by one pixel would explain, since smoothing differs so much."""
    pairs = (first, second), (second, first)
    excesses = [
        ImageChops.subtract(one, _spread(other, ImageChops.lighter)) for one, other in pairs
    ]
    excesses += [
        ImageChops.subtract(_spread(other, ImageChops.darker), one) for one, other in pairs
    ]
    return reduce(ImageChops.lighter, excesses)


def _spread(image: Image.Image, pick: Callable[..., Image.Image]) -> Image.Image:
    """The lightest or darkest round each pixel. Pillow's own filter is far slower."""
    for x, y in ((1, 0), (0, 1)):
        image = pick(image, pick(ImageChops.offset(image, x, y), ImageChops.offset(image, -x, -y)))
    return image


def _is_visible(difference: Image.Image) -> bool:
    return any(
        any(difference.filter(ImageFilter.BoxBlur(radius)).histogram()[level:])
        for radius, level in _VISIBLE.items()
    )


def _in_a_process(svg: str, name: str, fonts: dict[str, Any]) -> bytes:
    """resvg cannot be interrupted, and ends its whole process when it runs out of memory."""
    script = Path(__file__).with_name("svg_process.py")
    command = [sys.executable, "-P", str(script), str(SVG_MEMORY.most)]
    try:
        given = json.dumps({"svg_string": svg} | _OPTIONS | fonts).encode()
        done = subprocess.run(command, input=given, capture_output=True, timeout=SVG_TIME.most)
    except subprocess.TimeoutExpired:
        raise SVG_TIME.refusal(name) from None
    if b"memory allocation" in done.stderr:
        raise SVG_MEMORY.refusal(name)
    if done.returncode:
        hint = "Open it in a drawing program, and save it again as plain SVG or as PNG."
        raise BadValue(f"{name} is not an SVG that we can read", hint, "bad-image")
    return done.stdout
