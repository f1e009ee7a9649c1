"""Plain cutouts, and a short way to put them on sheets."""

from functools import cache
from pathlib import Path

from generator.core.colour import WHITE, Colour
from generator.core.die import RECTANGLE
from generator.core.findings import Findings
from generator.core.geometry import Box, rectangle
from generator.core.length import PAPER_SIZES, parse_length, parse_size
from generator.core.marks import BLEED_REACH, Shape
from generator.impose.options import SheetOptions
from generator.impose.sheets import impose
from generator.layout.frame import Cutout, Frame
from generator.layout.text.typesetter import Typesetter
from generator.load.fonts import FontBook
from generator.model.game import Component, Piece

RED, GREEN, BLUE = Colour(200, 30, 30), Colour(30, 150, 60), Colour(20, 30, 110)


@cache
def typesetter() -> Typesetter:
    return Typesetter(FontBook({}, Path), lambda name, colour: None)


def frame(size: str, colour: Colour, die=RECTANGLE) -> Frame:
    """One colour that bleeds, with a white bar near the top to show which way is up."""
    width, height = map(float, parse_size(size))
    ground = Shape(rectangle(Box(0, 0, width, height).inset(-BLEED_REACH)), colour)
    bar = Shape(rectangle(Box(width * 0.3, height * 0.2, width * 0.4, height * 0.1)), WHITE)
    return Frame(parse_size(size), (ground, bar), die)


def cutouts(
    name: str, size: str, pieces: int, *, copies=1, colour=RED, back=None, card=None, **component
) -> list[Cutout]:
    """`back` is the colour of their backs. The pieces' ids are the name and a number from 1."""
    rows = tuple(Piece(f"{name}{number}", copies, {}) for number in range(1, pieces + 1))
    made = Component(name, name.title(), parse_size(size), rows, **component)
    faces = frame(size, colour, made.die), back and frame(size, back, made.die)
    return [Cutout(made, row, copy + 1, *faces, card) for row in rows for copy in range(copies)]


def psi_kit(*, on_cards=False, small="rect") -> list[Cutout]:
    """The sizes and counts of Project Psi."""

    def card(colour):
        return colour if on_cards else None

    return [
        *cutouts("start", "4.5in", 1, colour=Colour(120, 110, 90)),
        *cutouts("mountain", "1.5in", 1, copies=12, colour=RED, card=card("red")),
        *cutouts("ocean", "1.5in", 1, copies=12, colour=BLUE, card=card("blue")),
        *cutouts("field", "1.5in", 1, copies=12, colour=GREEN, card=card("green")),
        *cutouts("creature", "5/3in x 3in", 14, back=BLUE, card=card("white")),
        *cutouts("aid", "3x4.5in", 2, colour=Colour(230, 220, 190)),
        *cutouts("coin", "0.75in", 40, colour=Colour(220, 170, 30), outline=small),
    ]


def options(**given) -> SheetOptions:
    """From values as they are typed."""
    readers = {
        "paper": lambda text: parse_size(text, PAPER_SIZES),
        "back_offset": lambda text: tuple(map(parse_length, text.split(","))),
        **dict.fromkeys(("margin", "gap", "bleed", "drift"), parse_length),
    }
    return SheetOptions(**{k: readers[k](v) if k in readers else v for k, v in given.items()})


def imposed(pieces, findings=None, title="Test Game", **given):
    """The documents. Unless `findings` is given to collect them, there must be no complaints."""
    found = Findings() if findings is None else findings
    documents = impose(pieces, options(**given), typesetter(), found, name="kit", title=title)
    if findings is None:
        assert [each for each in found if each.severity != "note"] == []
    return documents


def pages(pieces, **given):
    (document,) = imposed(pieces, **given)
    return document.pages
