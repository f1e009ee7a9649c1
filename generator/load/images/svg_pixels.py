"""An SVG as resvg draws it: the judge of our own reading, and the picture when that falls short."""

import math
import re
from collections.abc import Callable
from functools import cached_property, lru_cache, reduce
from typing import Any

from PIL import Image, ImageChops, ImageFilter

from generator.core.bundled import BUNDLED_FONTS
from generator.core.decimals import numbers
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.limits import RASTER_PIXELS
from generator.core.marks import Bitmap, Group, Marks, PlacedImage
from generator.graphics.digests import digest_of
from generator.graphics.pixels import decoded, pixels_of
from generator.graphics.renderers import svg_as_png
from generator.load.images.confined import Confined
from generator.load.images.svg_tree import SVG_NAMESPACE, XmlElement, has_text, written_out
from generator.load.images.vector import Vector

_TRIAL_SIDE = 400
# A drop shadow takes about a second for each million pixels, and a board would have dozens.
_MOST_FILTERED_PIXELS = 4_000_000
_LEAST_FILTERED_DPI = 150
# For each radius of blur, the difference in levels that an eye could see in a patch that large.
_VISIBLE = {1: 32, 10: 5}
_FILTER = re.compile(r"\bfilter\s*[=:]")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_OPTIONS: dict[str, Any] = {"dpi": 96, "languages": ["en"]}
_NO_FONTS: dict[str, Any] = {"skip_system_fonts": True}
_FONTS = {"font_dirs": [str(BUNDLED_FONTS)]} | {f"{each}_family": "Noto Sans" for each in _FAMILIES}


class RenderedSvg:
    """Drawn afresh for each size, at the resolution of print."""

    overhang = 0.0
    stated_dpi = None

    def __init__(
        self,
        root: XmlElement,
        name: str,
        size: tuple[float, float],
        losses: set[str],
        unfiltered: Vector | None,
    ) -> None:
        """`unfiltered` stands in where filters would cover too large an area."""
        self._unfiltered = unfiltered
        self.width, self.height = size
        self.losses = tuple(sorted(losses))
        self._fonts = _FONTS if has_text(root) else _NO_FONTS
        root.attrib.update({"width": numbers(self.width), "height": numbers(self.height)})
        for ignored in ("x", "y"):
            root.attrib.pop(ignored, None)
        self._svg = written_out(root)
        self._has_filters = bool(_FILTER.search(self._svg))
        self._resvg = _resvg_for(name, digest_of(self._svg))
        self._drawn: dict[tuple[Box, Box, float], Marks] = {}

    def draw(self, source: Box, target: Box, dpi: float) -> Marks:
        if min(source.width, source.height, target.width, target.height) <= 0:
            return ()
        if (source, target, dpi) not in self._drawn:
            self._drawn[source, target, dpi] = self._draw(source, target, dpi)
        return self._drawn[source, target, dpi]

    def _draw(self, source: Box, target: Box, dpi: float) -> Marks:
        most = _MOST_FILTERED_PIXELS if self._has_filters else RASTER_PIXELS.most / 2
        finest = math.sqrt(most / target.width / target.height)
        if self._has_filters and self._unfiltered and finest < _LEAST_FILTERED_DPI / 72:
            self.losses = tuple(sorted({*self.losses, "filters over so large an area"}))
            plain = self._unfiltered
            across, down = plain.width / self.width, plain.height / self.height
            part = rectangle(source).transformed(Matrix.scale(across, down)).bounds
            return plain.draw(part, target, dpi)
        scale = min(dpi / 72, finest)
        size = math.ceil(target.width * scale), math.ceil(target.height * scale)
        svg = self._showing(source, size)
        png = self._resvg.run(svg_as_png, svg, _OPTIONS | self._fonts)
        return (Group((PlacedImage(Bitmap(digest_of(svg), "png", *size, png), target),)),)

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
        return decoded(self._resvg.rehearse(svg_as_png, svg, _OPTIONS | _NO_FONTS))

    def _showing(self, part: Box, size: tuple[int, int]) -> str:
        return (
            f'<svg xmlns="{SVG_NAMESPACE}" width="{size[0]}" height="{size[1]}"'
            f' viewBox="{numbers(*part)}" preserveAspectRatio="none">{self._svg}</svg>'
        )


@lru_cache(maxsize=64)
def _resvg_for(name: str, digest: str) -> Confined:
    """A build may read one file twice, and should wait for its refusal only once."""
    remedy = "Open it in a drawing program, and save it again as plain SVG or as PNG."
    return Confined(name, "an SVG that we can read", remedy)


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
