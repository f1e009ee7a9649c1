"""Card sheets and tile images, and the addresses by which the saved object finds them."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from generator.changes.digests import Digests
from generator.core.findings import BadValue
from generator.core.length import INCH, Size
from generator.export.drawing import LARGEST_GRID_SIDE, GridPng, Pixels, Png, SinglePng
from generator.export.face_images import Framing, face_images
from generator.export.faces import FileNames
from generator.export.folder import File
from generator.export.png import png_files
from generator.layout.frame import Frame

TTS_DPI = 300
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST = 2
SHEET_SLOTS = _MOST_COLUMNS * _MOST_ROWS


def parse_base_url(text: str) -> str:
    if not re.fullmatch(r"(https?|file)://[^?#]+", text.strip(), re.IGNORECASE):
        hint = "Give one to which a file's name can be added, such as https://example.org/my-game."
        raise BadValue(f"{text!r} is not the address of a folder", hint)
    return text.strip().replace(" ", "%20")


class CardGrid(NamedTuple):
    columns: int = 1
    rows: int = 1

    def cell_pixels(self, cell: Size) -> Pixels:
        width, height = map(float, cell)
        widest, tallest = (LARGEST_GRID_SIDE // count for count in self)
        scale = min(widest / width, tallest / height, float(TTS_DPI / INCH))
        return max(1, round(width * scale)), max(1, round(height * scale))


def sheet_grid(cards: int, size: Size) -> CardGrid:
    """The grid that keeps these cards sharpest, and of those the smallest."""
    grids = (
        CardGrid(columns, rows)
        for rows in range(_FEWEST, _MOST_ROWS + 1)
        for columns in range(_FEWEST, _MOST_COLUMNS + 1)
        if columns * rows >= cards
    )
    return max(grids, key=lambda grid: (grid.cell_pixels(size), -grid.columns * grid.rows))


class _Order(NamedTuple):
    file: str
    frames: Sequence[Frame]
    framing: Framing
    grid: CardGrid


class Images:
    """Takes orders for images while the saved object is made, and renders them afterwards."""

    def __init__(self, folder: Path, base_url: str | None) -> None:
        self._folder = folder.absolute()
        self._base_url = base_url
        self._digests = Digests()
        self._names = FileNames()
        self._files: dict[str, str] = {}
        self._orders: list[_Order] = []

    def __len__(self) -> int:
        return len(self._orders)

    def url(self, file: str) -> str:
        if self._base_url:
            return f"{self._base_url.rstrip('/')}/{quote(file)}"
        return f"file:///{(self._folder / file).as_posix().lstrip('/')}"

    def add(
        self,
        name: str,
        frames: Sequence[Frame],
        cell: Size,
        grid: CardGrid | None = None,
        turn: int = 0,
        is_cut: bool = False,
    ) -> str:
        """The address of an image of these faces, in rows from the top left."""
        grid = grid or CardGrid()
        looks = repr((cell, grid, turn, *map(self._digests.of, frames)))
        if looks not in self._files:
            # The simulator caches by address, so a new look needs a new name.
            version = sha256(looks.encode()).hexdigest()[:8]
            file = self._files[looks] = f"images/{self._names.take(name)}-{version}.png"
            framing = Framing(cell, grid.cell_pixels(cell), turn, is_cut)
            self._orders.append(_Order(file, frames, framing, grid))
        return self.url(self._files[looks])

    def render(self) -> Iterator[File]:
        return png_files(self._pictures())

    def _pictures(self) -> Iterator[Png]:
        faces = face_images([(face, each.framing) for each in self._orders for face in each.frames])
        for file, frames, framing, grid in self._orders:
            dpi = float(framing.pixels[0] * INCH / framing.size.width)
            if grid == CardGrid():
                yield SinglePng(file, dpi, next(faces))
            else:
                yield GridPng(file, dpi, list(islice(faces, len(frames))), *grid)
