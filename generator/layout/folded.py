"""Lays the panels of a piece that folds out flat, and says what each panel's template may know."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from generator.core.colour import WHITE, Colour
from generator.core.die import Die, Panel
from generator.core.findings import BadValue
from generator.core.geometry import Box, Path, Point, polygon, polyline, rectangle
from generator.core.length import Size
from generator.core.marks import BLEED_REACH, Group, Mark, Shape
from generator.core.polygons import Ring, rings_of
from generator.core.words import variable_name
from generator.layout.frame import Frame
from generator.load.folder import PICTURE_SUFFIXES
from generator.model.boxes import held_by
from generator.model.game import Component, Game, Piece

_HATCH = Colour(150, 150, 150)
_HATCH_STEP = 4


def as_piece(component: Component, panel: Panel) -> Component:
    """The component as if its pieces were that panel alone."""
    return replace(component, size=panel.size, outline=panel.die.name, custom_die=panel.die)


def template_for(component: Component, panel: Panel) -> tuple[str, str]:
    """The key of the game file that names the panel's template, and that name."""
    for name in (panel.name, panel.role):
        if name in component.panels:
            return "panels", component.panels[name]
    if panel.name == "back" and component.back:
        return "back", component.back
    like_the_front = ("front",) if component.die.name == "tuck-box" else ("front", "back", "face")
    if panel.role in like_the_front and component.front:
        return "front", component.front
    return "shape", f"folded/{component.die.name}.yaml"


def panel_view(game: Game, component: Component, piece: Piece, panel: Panel) -> dict[str, object]:
    """`panel`, for a template. Raises BadValue."""
    number = component.die.panels.index(panel) + 1
    text = _dice_faces(piece)[number - 1] if component.die.name == "dice" else ""
    holds = [
        {"name": each.name, "copies": sum(piece.copies for piece in each.pieces)}
        for each in held_by(component, game)
    ]
    picture = text if PurePath(text).suffix.lower() in PICTURE_SUFFIXES else ""
    named = {"name": panel.name, "role": panel.role, "number": number}
    return named | {"text": text, "picture": picture, "holds": holds}


def _dice_faces(piece: Piece) -> list[str]:
    listed = next((v for k, v in piece.fields.items() if variable_name(k) == "faces"), "").strip()
    faces = [each.strip() for each in re.split(r"\|" if "|" in listed else ",", listed)]
    if not listed:
        return list("123456")
    if 6 % len(faces):
        hint = "List 6 with commas between them, or 1, 2 or 3 to be repeated."
        raise BadValue(f"there are {len(faces)}, and a die has 6", hint)
    return faces * (6 // len(faces))


def flat_net(size: Size, die: Die, faces: Sequence[Frame]) -> Frame:
    """`faces` has a frame for each of the die's panels."""
    pairs = list(zip(faces, die.panels, strict=True))
    boxes = [rectangle(face.box).transformed(panel.matrix).bounds for face, panel in pairs]
    marks: list[Mark] = [
        Group((Group(face.marks, panel.matrix),), clip=_with_bleed(box, boxes))
        for (face, panel), box in zip(pairs, boxes, strict=True)
    ]
    marks += map(_hatched, rings_of(die.glue(Box(0, 0, *map(float, size)))))
    return Frame(size, tuple(marks), die, tuple(faces))


def _with_bleed(box: Box, panels: Sequence[Box]) -> Path:
    """A panel bleeds, over any flap, from each edge that has no panel beyond it."""

    def is_free(x: float, y: float) -> bool:
        return not any(each.x < x < each.right and each.y < y < each.bottom for each in panels)

    def corner(x: float, y: float, right: int, down: int) -> list[Point]:
        across, along = is_free(x + right, y - down), is_free(x - right, y + down)
        tip = x + right * BLEED_REACH * across, y + down * BLEED_REACH * along
        if across == along or is_free(x + right, y + down):
            return [tip]
        # In the nook between two panels, each bleeds as far as the diagonal.
        reach = min(BLEED_REACH, box.height if across else box.width) * (across - along)
        bend = x + right * reach, y - down * reach
        points = [(x, y), bend, (tip[0], bend[1]) if across else (bend[0], tip[1])]
        return points if (right == down) != across else points[::-1]

    corners = zip(rings_of(rectangle(box))[0], ((-1, -1), (1, -1), (1, 1), (-1, 1)), strict=True)
    return polygon(point for at, outwards in corners for point in corner(*at, *outwards))


def _hatched(tab: Ring) -> Group:
    area = polygon(tab)
    x, y, width, height = area.bounds
    starts = range(0, int(width + height) + 1, _HATCH_STEP)
    lines = sum((polyline([(x + at, y), (x + at - height, y + height)]) for at in starts), Path(()))
    return Group((Shape(area, WHITE), Shape(lines, None, _HATCH, 0.4)), clip=area)
