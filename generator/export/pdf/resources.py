"""What drawing operators call on by name. Each method gives the operator that uses one."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from generator.core.decimals import numbers
from generator.core.geometry import Box
from generator.core.marks import MITRE_LIMIT, Bitmap
from generator.core.paint import Gradient
from generator.export.pdf.images import embed_image
from generator.export.pdf.objects import PdfFile, PdfValue, Reference
from generator.export.pdf.shadings import colour_shading, opacity_shading


class Resources:
    """Each is written to the file once, and listed by every page or form that names it."""

    def __init__(self, file: PdfFile, jpeg_quality: int | None) -> None:
        self.fonts: dict[str, PdfValue] = {}
        self._file = file
        self._jpeg_quality = jpeg_quality
        self._all_fonts = file.add(self.fonts)
        self._written: dict[tuple[str, Hashable], tuple[str, Reference]] = {}
        self._named: dict[str, dict[str, PdfValue]] = {}

    @contextmanager
    def gathering(self) -> Iterator[dict[str, PdfValue]]:
        """The `Resources` of the page or form that is drawn meanwhile, complete at the end."""
        outer, self._named = self._named, {}
        resources: dict[str, PdfValue] = {"Font": self._all_fonts}
        yield resources
        resources |= self._named
        self._named = outer

    def image(self, bitmap: Bitmap) -> str:
        write = partial(embed_image, self._file, bitmap, self._jpeg_quality)
        return f"{self._name('XObject', bitmap.digest, write)} Do"

    def form(self, key: Hashable, draw: Callable[[], tuple[str, Box]], as_layer: bool) -> str:
        """`draw` gives its operators and their bounds. A layer is faded or masked as a whole."""
        entries: dict[str, PdfValue] = {"Group": "<</S/Transparency/I true>>"} if as_layer else {}
        return f"{self._name('XObject', (key, as_layer), lambda: self._form(draw, **entries))} Do"

    def opacity(self, alpha: float) -> str:
        level = round(alpha, 3)
        name = self._name("ExtGState", level, lambda: self._file.add({"ca": level, "CA": level}))
        return f"{name} gs"

    def mask(self, gradient: Gradient, area: Box) -> str:
        """What follows shows only as far as the gradient is opaque."""

        def draw() -> tuple[str, Box]:
            return (
                f"{numbers(*gradient.matrix)} cm {self._shading(gradient, opacity_shading)}",
                area,
            )

        def write() -> Reference:
            greys = self._form(draw, Group="<</S/Transparency/CS/DeviceGray>>")
            return self._file.add({"SMask": {"S": "/Luminosity", "G": greys}})

        return f"{self._name('ExtGState', (gradient, area), write)} gs"

    def shading(self, gradient: Gradient) -> str:
        """Fills the clip, in the gradient's own coordinates."""
        return self._shading(gradient, colour_shading)

    def pattern(self, gradient: Gradient) -> str:
        """Sets the colour of strokes."""

        def write() -> Reference:
            shading, matrix = colour_shading(gradient), f"[{numbers(*gradient.matrix)}]"
            return self._file.add({"PatternType": 2, "Shading": shading, "Matrix": matrix})

        return f"/Pattern CS {self._name('Pattern', gradient, write)} SCN"

    def _shading(self, gradient: Gradient, make: Callable[[Gradient], dict[str, PdfValue]]) -> str:
        key = make, gradient.kind, gradient.stops
        return f"{self._name('Shading', key, lambda: self._file.add(make(gradient)))} sh"

    def _form(self, draw: Callable[[], tuple[str, Box]], **entries: PdfValue) -> Reference:
        with self.gathering() as resources:
            operators, bounds = draw()
        box = bounds.inset(-1)
        return self._file.add_stream(
            f"{MITRE_LIMIT} M\n{operators}".encode(),
            Type="/XObject",
            Subtype="/Form",
            BBox=[*map(math.floor, (box.x, box.y)), *map(math.ceil, (box.right, box.bottom))],
            Resources=resources,
            **entries,
        )

    def _name(self, kind: str, key: Hashable, write: Callable[[], Reference]) -> str:
        if (kind, key) not in self._written:
            reference = write()
            self._written[kind, key] = f"{kind[0]}{len(self._written)}", reference
        name, reference = self._written[kind, key]
        self._named.setdefault(kind, {})[name] = reference
        return f"/{name}"
