"""Decks, tiles and bags, as Tabletop Simulator saves them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from generator.core.colour import Colour
from generator.core.die import HEXAGON, RECTANGLE, ROUND
from generator.core.geometry import rectangle
from generator.core.length import INCH, Length, Size
from generator.core.marks import Shape
from generator.export.faces import AlikeCopies, box_of
from generator.export.tts.images import SHEET_SLOTS, CardGrid, Images, sheet_grid
from generator.layout.frame import Frame
from generator.model.game import Component
from generator.model.markup import plain_text

SavedObject: TypeAlias = dict[str, Any]

# At scale 1 a card is this many of the simulator's units high, and so is a tile's shorter side.
_CARD_UNITS = 3.06
_TILE_UNITS = 2.0
_POKER_HEIGHT = INCH * 7 / 2
_SHORTEST_CARD, _LONGEST_CARD = INCH * 7 / 4, 6 * INCH

TILE_THICKNESS = 0.1
TILE_TYPES = {RECTANGLE: 0, HEXAGON: 1, ROUND: 2}
_PLAIN_BACK = Colour(235, 232, 225)
_BBCODE = re.compile(r"\[(/?(?:[bciust]|su[bp]|url[^\]]*)|-|[0-9a-f]{2}|[0-9a-f]{6,8})\]", re.I)


def units(length: Length) -> float:
    """One measure for every object, by which a poker card has the simulator's usual size."""
    return float(length / _POKER_HEIGHT) * _CARD_UNITS


def is_deck(component: Component) -> bool:
    """Whether the pieces would be held in a hand, and not laid down like tiles or a board."""
    size = component.size
    lone_square = size.width == size.height and len(component.pieces) == 1
    small_square = size.width == size.height and size.width <= 2 * INCH
    card_sized = _SHORTEST_CARD <= max(size) <= _LONGEST_CARD
    return component.die.is_rectangle and card_sized and not (lone_square or small_square)


def deck(
    component: Component, piles: Sequence[AlikeCopies], images: Images, keys: Iterator[int]
) -> SavedObject:
    """`keys` numbers the sheets: decks that share a key get mixed up when they are put together."""
    scale = units(component.size.height) / _CARD_UNITS
    alone = sum(pile.quantity for pile in piles) == 1
    sheets: SavedObject = {}
    cards = []
    for start in range(0, len(piles), SHEET_SLOTS):
        on_sheet, key = piles[start : start + SHEET_SLOTS], next(keys)
        grid = CardGrid() if alone else sheet_grid(len(on_sheet), component.size)
        sheet = {str(key): _sheet(component, on_sheet, grid, images)}
        sheets |= sheet
        for slot, pile in enumerate(on_sheet):
            card = thing("Card", pile.title, plain_text(pile.piece.text), scale)
            cards += [
                card | {"CardID": 100 * key + slot, "CustomDeck": sheet, "Hands": True}
            ] * pile.quantity
    if alone:
        return cards[0] | {"Name": "CardCustom"}
    return thing("DeckCustom", component.name, scale=scale) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }


def _sheet(
    component: Component, piles: Sequence[AlikeCopies], grid: CardGrid, images: Images
) -> SavedObject:
    size, name = component.size, component.id
    plain = Frame(size, (Shape(rectangle(box_of(size).inset(-1)), _PLAIN_BACK),))
    backs = [pile.back or plain for pile in piles]
    unique = len(set(backs)) > 1
    return {
        "FaceURL": images.add(f"{name}-fronts", [pile.front for pile in piles], size, grid),
        "BackURL": images.add(f"{name}-backs", backs, size, grid)
        if unique
        else images.add(f"{name}-back", backs[:1], size),
        "NumWidth": grid.columns,
        "NumHeight": grid.rows,
        # Otherwise the sheet's last slot is kept for what other players see of a hand.
        "BackIsHidden": True,
        "UniqueBack": unique,
    }


def tile(component: Component, pile: AlikeCopies, images: Images) -> SavedObject:
    canvas, turn = component.size, 0
    if component.die == HEXAGON:
        # The simulator cuts its hexagon from a square, with the points to left and right.
        canvas, turn = Size(max(canvas), max(canvas)), 90 * (canvas.height > canvas.width)

    def image(side: str, frame: Frame, turn: int) -> str:
        return images.add(f"{component.id}-{pile.piece.id}-{side}", [frame], canvas, turn=turn)

    state = thing(
        "Custom_Tile", pile.title, plain_text(pile.piece.text), units(min(canvas)) / _TILE_UNITS
    )
    state["Transform"]["rotY"] -= turn
    state["CustomImage"] = {
        "ImageURL": image("front", pile.front, turn),
        "ImageSecondaryURL": image("back", pile.back, -turn) if pile.back else "",
        "WidthScale": 0.0,
        "CustomTile": {
            "Type": TILE_TYPES[component.die],
            "Thickness": TILE_THICKNESS,
            "Stackable": False,
            "Stretch": True,
        },
    }
    return state


def thing(kind: str, name: str, description: str = "", scale: float = 1.0) -> SavedObject:
    """Any object: face up, and turned to be read from the near side of the table."""
    position = {"posX": 0.0, "posY": 1.0, "posZ": 0.0}
    rotation = {"rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    size = {"scaleX": round(scale, 5), "scaleY": 1.0, "scaleZ": round(scale, 5)}
    return {
        "Name": kind,
        "Nickname": _literal(name),
        "Description": _literal(description),
        "Transform": position | rotation | size,
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
    }


def _literal(text: str) -> str:
    """The simulator would take `[b]` for bold. A zero-width space spoils the tag."""
    return _BBCODE.sub("[\u200b\\1]", text)
