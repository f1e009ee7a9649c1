"""A picture made of pixels. Only its size is kept: the pixels are read again for each crop."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from generator.core.geometry import Box
from generator.core.marks import Bitmap, Marks, PlacedImage

Fetch: TypeAlias = Callable[[str], bytes]
"""Reads a file that a picture links to. Raises BadValue if it is missing or may not be read."""


def is_markup(data: bytes) -> bool:
    """Whether a picture's file is text, as an SVG is, and not pixels."""
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


class Raster:
    losses: tuple[str, ...] = ()
    overhang = 0.0

    def __init__(self, file: Path | bytes, name: str) -> None:
        from generator.load.images.pixels import upright_size

        self.width, self.height = upright_size(file, name)
        self._file = file
        self._name = name
        self._bitmaps: dict[tuple[Box, tuple[int, int]], Bitmap] = {}

    @property
    def stated_dpi(self) -> float | None:
        from generator.load.images.pixels import print_resolution

        return print_resolution(self._file, self._name)

    def draw(self, source: Box, target: Box, dpi: float) -> Marks:
        """The `source` part of the picture, filling `target`, with no more than `dpi` to the inch.

        Damage deep in the file may only show now, as a `BadValue`.
        """
        from generator.load.images.pixels import make_bitmap

        left, top = max(0, round(source.x, 3)), max(0, round(source.y, 3))
        right, bottom = min(self.width, source.right), min(self.height, source.bottom)
        crop = Box(left, top, round(right - left, 3), round(bottom - top, 3))
        if min(crop.width, crop.height, target.width, target.height) <= 0:
            return ()
        across, down = target.width / source.width, target.height / source.height
        box = Box(
            target.x + (crop.x - source.x) * across,
            target.y + (crop.y - source.y) * down,
            crop.width * across,
            crop.height * down,
        )
        size = (
            max(1, round(min(crop.width, box.width * dpi / 72))),
            max(1, round(min(crop.height, box.height * dpi / 72))),
        )
        if (crop, size) not in self._bitmaps:
            self._bitmaps[crop, size] = make_bitmap(self._file, self._name, crop, size)
        return (PlacedImage(self._bitmaps[crop, size], box),)
