"""A kit as the page shows it: a list of pictures, each drawn only when the page asks for it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from secrets import token_hex
from typing import NamedTuple, TypeAlias

from generator.app.show import readings_of
from generator.changes.comparison import Changes
from generator.changes.digests import Digests
from generator.changes.snapshots import piece_snapshots
from generator.impose.document import Document, Page
from generator.layout.frame import Cutout, Frame
from generator.model.game import Game
from generator.model.snapshot import CopySnapshot, KitSnapshot, PieceKey, PieceSnapshot
from generator.pipeline import Kit
from generator.web.faces import cut_out

Json: TypeAlias = dict[str, object]


class Tile(NamedTuple):
    """The copies of a piece that look alike. Faces are named by their digests."""

    cutout: Cutout
    copies: int
    front: str
    back: str | None

    def as_json(self, replaced: Iterable[CopySnapshot]) -> Json:
        """`replaced` holds the piece's copies that the last change put out of date."""
        cutout = self.cutout
        before = next((each for each in replaced if each.number == cutout.copy), None)
        return {
            "key": f"{cutout.component.id}/{cutout.piece.id}/{cutout.copy}",
            "id": cutout.piece.id,
            "title": cutout.component.title_of(cutout.piece),
            "copies": self.copies,
            "front": self.front,
            "back": self.back,
            "card": cutout.index_card,
            "before": before and {"front": before.front, "back": before.back},
            "place": str(cutout.piece.place),
            "row": list(cutout.piece.fields.items()),
            "text": cutout.piece.text,
        }


class DrawnPiece(NamedTuple):
    snapshot: PieceSnapshot
    tiles: Sequence[Tile]


DrawnPieces: TypeAlias = Mapping[PieceKey, DrawnPiece]


def drawn_pieces(cutouts: Sequence[Cutout]) -> DrawnPieces:
    by_copy = {(each.component.id, each.piece.id, each.copy): each for each in cutouts}
    pieces = {}
    for piece in piece_snapshots(cutouts, Digests()):
        looks: dict[tuple[str, str | None], list[Cutout]] = {}
        for copy in piece.copies:
            looks.setdefault((copy.front, copy.back), []).append(by_copy[*piece.key, copy.number])
        tiles = [Tile(alike[0], len(alike), *look) for look, alike in looks.items()]
        pieces[piece.key] = DrawnPiece(piece, tiles)
    return pieces


@dataclass(frozen=True)
class Edition:
    game: Game
    pieces: DrawnPieces
    documents: Sequence[Document]
    stamp: str
    """Part of each page's address, so that a browser never shows one that it kept."""

    @classmethod
    def of(cls, kit: Kit) -> "Edition":
        return cls(kit.game, drawn_pieces(kit.cutouts), kit.documents, token_hex(6))

    @cached_property
    def snapshot(self) -> KitSnapshot:
        components = (piece.tiles[0].cutout.component for piece in self.pieces.values())
        return KitSnapshot(
            [piece.snapshot for piece in self.pieces.values()],
            copies_columns={each.id: each.copies_column for each in components},
        )

    def picture(self, name: str) -> Page | None:
        found = self._pictures.get(name)
        return cut_out(found) if isinstance(found, Frame) else found

    @cached_property
    def _pictures(self) -> dict[str, Frame | Page]:
        pictures: dict[str, Frame | Page] = {}
        for tile in (tile for piece in self.pieces.values() for tile in piece.tiles):
            pictures[tile.front] = tile.cutout.front
            if tile.back and tile.cutout.back:
                pictures[tile.back] = tile.cutout.back
        for index in range(len(self.documents)):
            pictures |= self._pages(index)
        return pictures

    def _pages(self, document: int) -> dict[str, Page]:
        pages = self.documents[document].pages
        return {f"{self.stamp}-{document}-{number}": page for number, page in enumerate(pages)}

    def components_json(self, changes: Changes) -> list[Json]:
        pieces: dict[str, list[Json]] = {}
        components = {}
        stories, readings = changes.stories, readings_of(self.game)
        earlier = {each.new.key: each.spare for each in changes.revisions if each.new}
        for key, (_, tiles) in self.pieces.items():
            components[key[0]] = tiles[0].cutout.component
            simulated, reading = readings.get(key, (None, None))
            facts = {"change": stories.get(key), "simulated": simulated, "reading": reading}
            listed = pieces.setdefault(key[0], [])
            listed += (tile.as_json(earlier.get(key, ())) | facts for tile in tiles)
        return [
            {
                "key": component.id,
                "name": component.name,
                "size": str(component.size),
                "width": float(component.size.width),
                "height": float(component.size.height),
                "pieces": pieces[component.id],
            }
            for component in components.values()
        ]

    def documents_json(self) -> list[Json]:
        return [
            {
                "key": f"{document.name}.pdf",
                "kind": document.kind,
                "pages": [
                    {
                        "picture": name,
                        "side": page.side,
                        "width": float(page.size.width),
                        "height": float(page.size.height),
                    }
                    for name, page in self._pages(index).items()
                ],
            }
            for index, document in enumerate(self.documents)
        ]
