"""Where an element lies in its parent, and how it runs on past a piece's edge."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from generator.core.geometry import Box, Point
from generator.model.elements import Element
from generator.model.values import CENTRED, Corners, Distance

_TOUCHING = 0.01
_ACROSS = attrgetter("x", "right", "width", "inset")
_DOWN = attrgetter("y", "bottom", "height", "inset")


class Anchors(NamedTuple):
    """The keys that place an element in one direction."""

    start: Distance | None
    end: Distance | None
    size: Distance | None
    inset: Distance

    def span(self, whole: float) -> tuple[float, float]:
        """The offset and the size that they give it, in a parent `whole` long."""
        start, end, size, inset = self
        before = (inset if start is None or start == CENTRED else start).of(whole)
        after = (inset if end is None else end).of(whole)
        length = max(0, whole - before - after if size is None else size.of(whole))
        if start == CENTRED:
            return (whole - length) / 2, length
        if start is None and end is not None:
            return whole - after - length, length
        return before, length


def across(element: Element) -> Anchors:
    return Anchors(*_ACROSS(element))


def down(element: Element) -> Anchors:
    return Anchors(*_DOWN(element))


def box_of(element: Element, parent: Box) -> Box:
    return _box(_ACROSS(element), _DOWN(element), parent)


@lru_cache(maxsize=1024)
def _box(across: tuple[Any, ...], down: tuple[Any, ...], parent: Box) -> Box:
    """Piece after piece has its elements in the same places."""
    x, width = Anchors(*across).span(parent.width)
    y, height = Anchors(*down).span(parent.height)
    return Box(parent.x + x, parent.y + y, width, height)


def points_in(corners: Corners, box: Box) -> list[Point]:
    return [(box.x + x.of(box.width), box.y + y.of(box.height)) for x, y in corners]


def fitted(width: float, height: float, box: Box) -> Box:
    """The largest box of these proportions in the middle of `box`."""
    scale = min(box.width / width, box.height / height)
    x, y = box.centre
    return Box(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


def bled(box: Box, piece: Box, reach: float) -> Box:
    """The box, run `reach` past each edge of the piece that it touches."""
    left = min(box.x, -reach) if box.x < _TOUCHING else box.x
    top = min(box.y, -reach) if box.y < _TOUCHING else box.y
    right, bottom = box.right, box.bottom
    if right > piece.width - _TOUCHING:
        right = max(right, piece.width + reach)
    if bottom > piece.height - _TOUCHING:
        bottom = max(bottom, piece.height + reach)
    return Box(left, top, right - left, bottom - top)


def covers(box: Box, piece: Box) -> bool:
    return bled(box, piece, 1) == bled(piece, piece, 1)
