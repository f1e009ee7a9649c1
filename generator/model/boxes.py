"""Sizes each tuck box for the pieces that it holds."""

import math
from collections.abc import Sequence
from dataclasses import replace

from generator.core import limits
from generator.core.findings import BadValue, Findings, did_you_mean
from generator.core.length import MM, Length, Size
from generator.model.game import BoxContents, Component, Game
from generator.model.solids import tuck_box

_PLAY = MM
# Anything smaller is hard to fold.
_THINNEST, _SMALLEST = 6 * MM, 20 * MM


def with_boxes_sized(game: Game, findings: Findings) -> Game:
    """To be called whenever the number of copies may have changed."""
    flat = [each.id for each in game.components if not each.die.panels]
    for box in game.components:
        if not box.holds:
            continue
        try:
            for stray in (each for each in box.holds.components if each not in flat):
                message = f"{box.id} holds {stray!r}, and there is no flat component of that name"
                raise BadValue(message, did_you_mean(stray, flat), "unknown-id")
            size, die = tuck_box(*_inside(held_by(box, game), box.holds))
            limits.PIECE_SIDE.enforce(float(max(size) / MM), f"{box.id}, laid flat,")
            game = game.with_component(replace(box, size=size, custom_die=die))
        except BadValue as problem:
            findings.add(problem.at(game.place_of("components", box.id, "holds")))
    return game


def held_by(box: Component, game: Game) -> list[Component]:
    return [*filter(None, map(game.component, box.holds.components if box.holds else ()))]


def _inside(held: Sequence[Component], contents: BoxContents) -> tuple[Size, Length]:
    """The largest piece stands upright in it, and the others lie whichever way round suits."""
    largest = max((each.size for each in held), key=lambda size: size.width * size.height)
    face = Size(max(min(each.size) for each in held), max(max(each.size) for each in held))
    face = face.turned() if largest.width > largest.height else face
    stack = sum(_layers(each, face) for each in held) * contents.thickness
    room = _PLAY + contents.sleeve
    face = Size(*(max(_SMALLEST, side + room) for side in face))
    return face, contents.depth or max(_THINNEST, stack + _PLAY)


def _layers(component: Component, face: Size) -> int:
    """Small pieces lie loose, so they are taken to cover only half of each layer."""
    width, height = component.size
    abreast = max((across // width) * (down // height) for across, down in (face, face.turned()))
    return math.ceil(sum(piece.copies for piece in component.pieces) / max(1, abreast // 2))
