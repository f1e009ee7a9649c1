"""Marks, pages and small games for testing the exporters."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image

from generator.core.colour import WHITE, Colour
from generator.core.die import RECTANGLE
from generator.core.geometry import Box, rectangle
from generator.core.length import Length, Size, parse_size
from generator.core.marks import BLEED_REACH, Bitmap, Marks, Shape
from generator.impose.document import Document, Page
from generator.layout.frame import Cutout, Frame
from generator.layout.text.style import TextStyle
from generator.model.game import Component, Game, Piece
from tests.support.cutouts import typesetter

GAME = Game("kit", "Test Game", Path(), ())


def text(words: str, x: float = 10, y: float = 10, **style) -> Marks:
    return typesetter().set(words, TextStyle(**{"size": 14, **style}), Box(x, y, 280, 180)).marks


def bitmap(image: Image.Image, kind: str = "png") -> Bitmap:
    encoded = BytesIO()
    image.save(encoded, kind)
    return Bitmap(sha256(encoded.getvalue()).hexdigest(), kind, *image.size, encoded.getvalue())


def page(*marks) -> Page:
    return Page(Size(Length(300), Length(200)), marks=marks)


def document(*pages: Page, **more) -> Document:
    return Document(**{"name": "kit", "title": "Kit", "kind": "sheets", "pages": pages, **more})


def shade(number: int) -> Colour:
    """A different colour for each number below 256."""
    return Colour(number, 100, 255 - number)


def face(size: Size, colour: Colour, die=RECTANGLE) -> Frame:
    """A colour that bleeds, with a white square in the top left quarter of an inch."""
    ground = rectangle(Box(0, 0, *map(float, size)).inset(-BLEED_REACH))
    return Frame(size, (Shape(ground, colour), Shape(rectangle(Box(0, 0, 18, 18)), WHITE)), die)


def deck(*rows: dict, size="poker", name="cards", outline="rect") -> list[Cutout]:
    """A row has an `id`, and may have a `title`, `copies`, and `front` and `back` shades."""
    pieces = tuple(
        Piece(row["id"], row.get("copies", 1), {key: str(row[key]) for key in row if key != "id"})
        for row in rows
    )
    sides = parse_size(size)
    component = Component(name, name.title(), sides, pieces, title_column="title", outline=outline)
    return [
        Cutout(
            component,
            piece,
            copy + 1,
            face(sides, shade(row.get("front", 0)), component.die),
            face(sides, shade(row["back"]), component.die) if "back" in row else None,
        )
        for row, piece in zip(rows, pieces, strict=True)
        for copy in range(piece.copies)
    ]


def contents(folder: Path) -> dict[str, bytes]:
    """Every file below a folder, hidden ones too."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
