"""An order for a print shop: an image of each distinct face, a list of quantities, and a PDF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from generator.core.findings import BadValue, Findings
from generator.core.length import Length, Size
from generator.core.progress import Progress, reporting
from generator.export.drawing import SinglePng
from generator.export.face_images import Framing, centred, face_images
from generator.export.faces import AlikeCopies, FileNames, piles_by_component
from generator.export.folder import File, write_folder
from generator.export.pdf import stream_pdf
from generator.export.png import pixel_size, png_files
from generator.export.shops import PIXEL, SHOP_DPI, Product, Shop
from generator.export.spreadsheet import spreadsheet
from generator.impose.document import Document, Page
from generator.layout.frame import Cutout, Frame
from generator.model.game import Component, Game

QUANTITIES = "quantities.csv"
_COLUMNS = (
    "component",
    "product",
    "id",
    "title",
    "quantity",
    "front",
    "back",
    "front_page",
    "back_page",
)


@dataclass(frozen=True, slots=True)
class Item:
    """A component, as the shop will make it."""

    component: Component
    product: Product
    piles: list[AlikeCopies]

    @property
    def quantity(self) -> int:
        return sum(pile.quantity for pile in self.piles)

    def turn(self, side: str) -> int:
        """A sideways back turns the other way, to be upright when the piece is turned over."""
        sizes = self.component.size, self.product.size
        if len({size.width > size.height for size in sizes}) == 1:
            return 0
        return 90 if side == "front" else 270


class _Face(NamedTuple):
    file: str
    page: int
    frame: Frame
    turn: int
    product: Product

    @property
    def framing(self) -> Framing:
        return Framing(_canvas(self.product), self.product.pixels, self.turn)

    def with_bleed(self, bleed: Length) -> Page:
        size = Size(*(side + 2 * bleed for side in self.product.size))
        return centred(self.frame.marks, self.frame.box, size, self.turn)


_Faces = dict[tuple[Frame | None, int], _Face]
"""By frame and turn."""


def write_printshop(
    folder: Path,
    game: Game,
    cutouts: Sequence[Cutout],
    shop: Shop,
    findings: Findings,
    progress: Progress | None = None,
) -> list[Item]:
    """Writes the components that the shop can make. It is an error only if there are none."""
    items = _order(cutouts, shop, findings)
    faces = _faces(items)
    manifest = {"game": game.id, "export": "printshop", "shop": shop.name}
    files = _files(game, shop, items, faces)
    write_folder(folder, reporting(files, len(faces) + 2, progress), manifest, findings)
    return items


def _order(cutouts: Sequence[Cutout], shop: Shop, findings: Findings) -> list[Item]:
    items, refusals = [], []
    for component, piles in piles_by_component(cutouts):
        try:
            product = shop.product_for(component.size, component.die)
            pixel_size(_canvas(product), SHOP_DPI)
            items.append(Item(component, product, piles))
        except BadValue as problem:
            message = f"{component.name} left out: {problem.message}"
            refusals.append(replace(problem.at(component.place, component.id), message=message))
    findings.add(*(replace(each, severity="warning") if items else each for each in refusals))
    findings.stop_on_errors()
    return items


def _faces(items: Sequence[Item]) -> _Faces:
    faces: _Faces = {}
    folders = FileNames()
    for item in items:
        folder, names = folders.take(item.component.id), FileNames()
        backs = Counter(pile.back for pile in item.piles if pile.back)
        for pile in item.piles:
            stem = names.take(pile.piece.id)
            for side, frame in (("front", pile.front), ("back", pile.back)):
                turn = item.turn(side)
                if frame and (frame, turn) not in faces:
                    shared = side == "back" and len(backs) == 1
                    file = f"{folder}/{side if shared else f'{stem}-{side}'}.png"
                    faces[frame, turn] = _Face(file, len(faces) + 1, frame, turn, item.product)
    return faces


def _files(game: Game, shop: Shop, items: Sequence[Item], faces: _Faces) -> Iterator[File]:
    yield QUANTITIES, spreadsheet([_COLUMNS, *_rows(items, faces)])
    pages = tuple(face.with_bleed(shop.bleed) for face in faces.values())
    yield f"{game.id}.pdf", stream_pdf(Document(game.id, game.name, "sheets", pages), shop.bleed)
    images = face_images([(face.frame, face.framing) for face in faces.values()])
    pairs = zip(faces.values(), images, strict=True)
    yield from png_files(SinglePng(face.file, SHOP_DPI, image) for face, image in pairs)


def _canvas(product: Product) -> Size:
    width, height = product.pixels
    return Size(width * PIXEL, height * PIXEL)


def _rows(items: Sequence[Item], faces: _Faces) -> Iterator[Sequence[object]]:
    for item in items:
        for pile in item.piles:
            front = faces[pile.front, item.turn("front")]
            back = faces.get((pile.back, item.turn("back")))
            piece = item.component.id, item.product.name, pile.piece.id, pile.title, pile.quantity
            yield *piece, front.file, back and back.file, front.page, back and back.page
