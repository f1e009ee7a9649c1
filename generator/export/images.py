"""Trimmed faces, sprite sheets of them, and the lists that online tables import."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from urllib.parse import quote

from generator.core.findings import BadValue, Findings
from generator.core.length import MM, Size
from generator.core.progress import Progress, reporting
from generator.export.drawing import LARGEST_GRID_SIDE, GridPng
from generator.export.face_images import Framing, face_images
from generator.export.faces import AlikeCopies, FileNames, piles_by_component
from generator.export.folder import File, write_folder
from generator.export.png import pixel_size, png_files
from generator.export.spreadsheet import spreadsheet
from generator.layout.frame import Cutout, Frame
from generator.model.game import Component, Game

LIST, PLAYING_CARDS = "faces.csv", "playingcards.csv"
_COLUMNS = (
    *("component", "id", "title", "quantity", "face", "width_mm", "height_mm", "file"),
    *("sheet", "columns", "rows", "index"),
)


@dataclass(frozen=True, slots=True)
class _SpriteSheet:
    """Faces of one size, edge to edge, in rows from the top left."""

    file: str
    faces: list[Frame]
    framing: Framing
    columns: int

    @property
    def rows(self) -> int:
        return math.ceil(len(self.faces) / self.columns)


class _Folder:
    """One component's files."""

    def __init__(
        self, name: str, component: Component, piles: Sequence[AlikeCopies], dpi: int
    ) -> None:
        self._name, self._component, self._piles, self._dpi = name, component, piles, dpi
        self._files: dict[Frame, str] = {}
        names, one_back = FileNames(), len({pile.back for pile in piles} - {None}) == 1
        for pile in piles:
            stem = names.take(pile.piece.id)
            for side, frame in pile.faces.items():
                shared = one_back and frame is pile.back
                self._files.setdefault(frame, f"{name}/{side if shared else f'{stem}-{side}'}.png")
        self._sheets = list(self._sprite_sheets())

    def __len__(self) -> int:
        return len(self._files) + len(self._sheets) + (not self._component.die.panels)

    def rows(self) -> Iterator[Sequence[object]]:
        places = {
            frame: (sheet.file, sheet.columns, sheet.rows, index)
            for sheet in self._sheets
            for index, frame in enumerate(sheet.faces, 1)
        }
        for pile in self._piles:
            piece = self._component.id, pile.piece.id, pile.title, pile.quantity
            for side, frame in pile.faces.items():
                size = (round(float(each / MM), 2) for each in frame.size)
                yield *piece, side, *size, self._files[frame], *places[frame]

    def lists(self, base_url: str | None) -> Iterator[File]:
        if not self._component.die.panels:
            yield f"{self._name}/{PLAYING_CARDS}", self._for_playing_cards(base_url)

    def grids(self) -> Iterator[GridPng]:
        images = face_images([(face, each.framing) for each in self._sheets for face in each.faces])
        for sheet in self._sheets:
            faces = list(islice(images, len(sheet.faces)))
            files = [self._files[face] for face in sheet.faces]
            shape = sheet.columns, sheet.rows
            yield GridPng(sheet.file, self._dpi, faces, *shape, clear=True, image_files=files)

    def _sprite_sheets(self) -> Iterator[_SpriteSheet]:
        by_size: dict[Size, list[Frame]] = {}
        for frame in self._files:
            by_size.setdefault(frame.size, []).append(frame)
        number = 0
        for size, frames in by_size.items():
            pixels = pixel_size(size, self._dpi)
            across, down = (max(1, LARGEST_GRID_SIDE // side) for side in pixels)
            supply = iter(frames)
            while faces := list(islice(supply, across * down)):
                number, rows = number + 1, math.ceil(len(faces) / across)
                columns = math.ceil(len(faces) / rows)
                file = f"sheets/{self._name}-{number}-{columns}x{rows}.png"
                yield _SpriteSheet(file, faces, Framing(size, pixels, is_cut=True), columns)

    def _for_playing_cards(self, base_url: str | None) -> bytes:
        def address(frame: Frame | None) -> str:
            file = self._files[frame] if frame else ""
            return f"{base_url.rstrip('/')}/{quote(file)}" if base_url and file else file

        rows: list[Sequence[object]] = [("label", "image", "item-count", "back")]
        rows += ((p.title, address(p.front), p.quantity, address(p.back)) for p in self._piles)
        if len({pile.back for pile in self._piles}) == 1:
            rows = [row[:-1] for row in rows]
        return spreadsheet(rows, encoding="utf-8")


def write_images(
    folder: Path,
    game: Game,
    cutouts: Sequence[Cutout],
    dpi: int,
    base_url: str | None,
    findings: Findings,
    progress: Progress | None = None,
) -> None:
    names, folders = FileNames(), []
    names.take("sheets")
    for component, piles in piles_by_component(cutouts):
        try:
            folders.append(_Folder(names.take(component.id), component, piles, dpi))
        except BadValue as problem:
            findings.add(problem.at(component.place, component.id))
    findings.stop_on_errors()

    def files() -> Iterator[File]:
        yield LIST, spreadsheet([_COLUMNS, *(row for each in folders for row in each.rows())])
        for each in folders:
            yield from each.lists(base_url)
        yield from png_files(grid for each in folders for grid in each.grids())

    steps = reporting(files(), 1 + sum(map(len, folders)), progress)
    write_folder(folder, steps, {"game": game.id, "export": "images"}, findings)
