"""Standees, dice and tokens of any outline, as the simulator's own objects of those kinds."""

import math
from collections.abc import Callable
from typing import TypeAlias

from generator.core.geometry import Matrix
from generator.core.marks import Group
from generator.export.faces import AlikeCopies
from generator.export.tts.images import CardGrid, Images
from generator.export.tts.objects import TILE_THICKNESS, SavedObject, thing, units
from generator.layout.frame import Frame
from generator.model.game import Component
from generator.model.markup import plain_text

Maker: TypeAlias = Callable[[Component, AlikeCopies, Images], SavedObject]

# About how many of the simulator's units each is across at scale 1.
_FIGURINE_UNITS, _DICE_UNITS, _TOKEN_UNITS = 2.0, 1.0, 3.6
_SIX_SIDED = 1
# The lower two thirds of the simulator's template, in which the 1 and the 6 are upside down.
_DICE_TEMPLATE, _INVERTED = "245136", "16"


def figurine(component: Component, pile: AlikeCopies, images: Images) -> SavedObject:
    front, back = (
        images.add(f"{component.id}-{pile.piece.id}-{side}", [face], face.size)
        for side, face in pile.faces.items()
        if side != "base"
    )
    state = _solid(
        "Figurine_Custom", pile, units(pile.faces["front"].size.height) / _FIGURINE_UNITS
    )
    return state | {
        "CustomImage": {"ImageURL": front, "ImageSecondaryURL": back, "WidthScale": 0.0}
    }


def dice(component: Component, pile: AlikeCopies, images: Images) -> SavedObject:
    faces = pile.faces
    size, box = faces["1"].size, faces["1"].box

    def moved(face: Frame, matrix: Matrix) -> Frame:
        return Frame(size, (Group(face.marks, matrix),))

    # The top third colours the rounded edges, so it is filled with a speck of the bleed.
    edges = moved(faces["1"], Matrix.translate(2, 2).then(Matrix.scale(box.width)))
    turned = (
        moved(faces[n], Matrix.rotate(180 * (n in _INVERTED), box.centre)) for n in _DICE_TEMPLATE
    )
    url = images.add(
        f"{component.id}-{pile.piece.id}", [*[edges] * 3, *turned], size, CardGrid(3, 3)
    )
    image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomDice": {"Type": _SIX_SIDED}}
    return _solid("Custom_Dice", pile, units(size.width) / _DICE_UNITS) | {"CustomImage": image}


def token(component: Component, pile: AlikeCopies, images: Images) -> SavedObject:
    """The simulator cuts it out where its picture is clear. It has no picture for the back."""
    size = component.size
    name = f"{component.id}-{pile.piece.id}-front"
    url = images.add(name, [pile.front], size, is_cut=True)
    cut = {"Thickness": TILE_THICKNESS, "MergeDistancePixels": 5.0, "Stackable": False}
    scale = math.sqrt(units(size.width) * units(size.height)) / _TOKEN_UNITS
    return thing("Custom_Token", pile.title, plain_text(pile.piece.text), scale) | {
        "CustomImage": {"ImageURL": url, "ImageSecondaryURL": "", "CustomToken": cut}
    }


def _solid(kind: str, pile: AlikeCopies, scale: float) -> SavedObject:
    state = thing(kind, pile.title, plain_text(pile.piece.text), scale)
    state["Transform"]["scaleY"] = state["Transform"]["scaleX"]
    return state


MAKERS: dict[str, Maker] = {"standee": figurine, "dice": dice, "path": token}
"""By the name of the die."""
