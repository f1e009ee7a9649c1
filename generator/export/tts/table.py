"""Lays a game's objects out on the table, and writes the saved object with its images."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from generator.core.findings import Findings
from generator.core.progress import Progress, reporting
from generator.export.faces import AlikeCopies, piles_by_component
from generator.export.folder import write_folder
from generator.export.manifest import pdf_name
from generator.export.pdf import render_pdf
from generator.export.tts.images import Images
from generator.export.tts.objects import (
    TILE_THICKNESS,
    TILE_TYPES,
    SavedObject,
    deck,
    is_deck,
    thing,
    tile,
    units,
)
from generator.export.tts.solids import MAKERS, token
from generator.impose.document import Document
from generator.layout.frame import Cutout
from generator.model.game import Component, Game

_TALLEST_STACK = 30
_MOST_STACKS = 24
_GAP = 0.5
_BAG_ROOM = 3.0
_SOLID_ROOM = 1.5
_BOOK_ROOM = 6.0


class _Spot(NamedTuple):
    """Objects that lie on top of one another, and the room that they take."""

    stack: list[SavedObject]
    width: float
    depth: float


def write_tts(
    folder: Path,
    game: Game,
    cutouts: Sequence[Cutout],
    rulebook: Document | None,
    base_url: str | None,
    findings: Findings,
    progress: Progress | None = None,
) -> Path:
    """The saved object's path. Without `base_url` it finds the images in `folder`."""
    images, keys = Images(folder, base_url), count(1)
    spots = [
        spot
        for component, piles in piles_by_component(cutouts)
        for spot in _spots(component, piles, images, keys, findings)
    ]
    files = []
    if rulebook:
        files.append((pdf_name(rulebook), render_pdf(rulebook)))
        book = thing("Custom_PDF", rulebook.title)
        url = images.url(pdf_name(rulebook))
        book["CustomPDF"] = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        spots.append(_Spot([book], _BOOK_ROOM, _BOOK_ROOM))
    saved = {"SaveName": game.name, "ObjectStates": list(_laid_out(spots))}
    name = f"{game.kit_name}.json"
    files.append((name, json.dumps(saved, indent=1).encode()))
    steps = reporting(chain(files, images.render()), len(files) + len(images), progress)
    write_folder(folder, steps, {"game": game.id, "export": "tts"}, findings)
    return folder / name


def _spots(
    component: Component,
    piles: Sequence[AlikeCopies],
    images: Images,
    keys: Iterator[int],
    findings: Findings,
) -> list[_Spot]:
    width, depth = map(units, component.size)
    if is_deck(component):
        return [_Spot([deck(component, piles, images, keys)], width, depth)]
    make = tile if component.die in TILE_TYPES else MAKERS.get(component.die.name)
    if make is None:
        message = f"{component.name} left out: the simulator has no use for a {component.die.name}"
        findings.note("left-out", message, "Print it with `cutsheet build`.", component.place)
        return []
    if make is token and any(pile.back for pile in piles):
        message = f"{component.name}: the simulator shows a shaped token's front on both sides"
        hint = "For a back of its own, give it the shape rect, round or hex."
        findings.warning("left-out", message, hint, component.place)
    by_piece: dict[str, list[SavedObject]] = defaultdict(list)
    for pile in piles:
        by_piece[pile.piece.id] += [make(component, pile, images)] * pile.quantity
    stacks = by_piece.values()
    if component.die.panels and sum(map(len, stacks)) <= _MOST_STACKS:
        return [_Spot([each], _SOLID_ROOM, _SOLID_ROOM) for each in chain(*stacks)]
    if (
        not component.die.panels
        and len(stacks) <= _MOST_STACKS
        and max(map(len, stacks)) <= _TALLEST_STACK
    ):
        return [_Spot(stack, width, depth) for stack in stacks]
    bag = thing("Bag", component.name) | {"ContainedObjects": list(chain(*stacks))}
    return [_Spot([bag], _BAG_ROOM, _BAG_ROOM)]


def _laid_out(spots: Sequence[_Spot]) -> Iterator[SavedObject]:
    """In rows, in a block about twice as wide as it is deep."""
    row_width = math.sqrt(2 * sum((spot.width + _GAP) * (spot.depth + _GAP) for spot in spots))
    x = top = row_depth = 0.0
    for stack, width, depth in spots:
        if x and x + width > row_width:
            x, top, row_depth = 0.0, top + row_depth + _GAP, 0.0
        for level, state in enumerate(stack):
            place = {
                "posX": round(x + width / 2 - row_width / 2, 3),
                "posY": round(1 + level * TILE_THICKNESS * 1.2, 3),
                "posZ": round(row_width / 4 - top - depth / 2, 3),
            }
            yield state | {"Transform": state["Transform"] | place}
        x, row_depth = x + width + _GAP, max(row_depth, depth)
