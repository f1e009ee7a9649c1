"""Fills one sheet with blocks of like things, in whole numbers.

A block is laid in the corner of a free region, and two straight cuts part it from what is left.
So every cut runs right across the paper that remains.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

LOOKAHEAD = 32
"""How many families may be passed over in search of one that fills a hole. Keeps work linear."""


class Form(NamedTuple):
    """One way that a thing can lie. A bundle of pieces is one thing, `columns` pieces wide."""

    width: int
    height: int
    turned: bool
    columns: int = 1


class Demand(NamedTuple):
    """One kind of thing, and how many of it are to be packed."""

    forms: tuple[Form, ...]
    """The best first."""
    amount: int
    family: object
    """Kinds of one family are best kept on one sheet."""
    folded: bool = False
    """It goes in the half of the sheet that is mirrored about a fold."""
    backs: frozenset[int] = frozenset()
    """Things whose backs differ stay a `gutter` apart."""
    gutter: int = 0
    spacing: int = 0
    """The room between one of these things and the next."""

    def fitting(self, region: "Region") -> list[Form]:
        _, _, width, height = region
        return [form for form in self.forms if form.width <= width and form.height <= height]

    def shuns(self, other: "Demand") -> bool:
        alike = self.backs == other.backs and not self.spacing
        return bool(self.backs and other.backs) and not alike


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Block(NamedTuple):
    kind: int
    form: Form
    across: int
    down: int
    region: Region


class Style(NamedTuple):
    """One greedy way to pack. None is best for every kit, so several are tried."""

    order: tuple[int, ...]
    """A family's kinds come one after another."""
    eager_to_turn: bool = False
    """Things are turned wherever they can be, and not only where more then fit."""
    in_columns: bool = False
    lookahead: int = LOOKAHEAD
    whole_families: bool = False
    """A family joins others on a sheet only if all of it fits there."""


def fill(free: list[Region], kinds: Sequence[Demand], left: list[int], style: Style) -> list[Block]:
    """Lay what will fit, taking it from `left` and its room from `free`."""
    blocks: list[Block] = []
    passed_over = 0
    for _, members in groupby(style.order, key=lambda kind: kinds[kind].family):
        wanted = {kind: left[kind] for kind in members}
        free_before, laid_before = free[:], len(blocks)
        for kind in wanted:
            while left[kind] and (block := _lay(kind, free, kinds, blocks, left[kind], style)):
                blocks.append(block)
                left[kind] -= block.across * block.down
        if not any(left[kind] for kind in wanted):
            continue
        if style.whole_families and laid_before:
            free[:], blocks[laid_before:] = free_before, []
            for kind, amount in wanted.items():
                left[kind] = amount
        passed_over += 1
        if passed_over > style.lookahead:
            break
    return blocks


def _lay(
    kind: int,
    free: list[Region],
    kinds: Sequence[Demand],
    laid: Sequence[Block],
    amount: int,
    style: Style,
) -> Block | None:
    """The largest block of this kind that any free region takes."""
    demand = kinds[kind]
    spacing = demand.spacing
    # Most regions are too small for most things, and need no search for gutters.
    rooms = {index: region for index, region in enumerate(free) if demand.fitting(region)}
    if rooms and demand.backs:
        shunned = [block.region for block in laid if demand.shuns(kinds[block.kind])]
        rooms = {index: _clear_of(shunned, room, demand.gutter) for index, room in rooms.items()}
    best, found = (False, 0), None
    for form in demand.forms:
        favoured = form.turned and style.eager_to_turn
        for index, room in rooms.items():
            columns = (room.width + spacing) // (form.width + spacing)
            rows = (room.height + spacing) // (form.height + spacing)
            if (fit := min(amount, columns * rows)) and (favoured, fit) > best:
                best, found = (favoured, fit), (index, form, min(columns, amount), rows)
    if not found:
        return None
    index, form, across, rows = found
    down = min(rows, amount // across)
    width, height = across * (form.width + spacing), down * (form.height + spacing)
    taken = Region(rooms[index].x, rooms[index].y, width - spacing, height - spacing)
    free[index : index + 1] = _rest(free[index], taken, style)
    return Block(kind, form, across, down, taken)


def _clear_of(others: Iterable[Region], room: Region, gutter: int) -> Region:
    """As much of the room as lies a gutter away from each of the others."""
    x, y, width, height = room
    for other_x, other_y, other_width, other_height in others:
        left, right = other_x - gutter, other_x + other_width + gutter
        top, bottom = other_y - gutter, other_y + other_height + gutter
        if left < x + width and x < right and top < y + height and y < bottom:
            choices = (
                (x, bottom, width, max(0, y + height - bottom)),
                (right, y, max(0, x + width - right), height),
                (x, y, width, max(0, top - y)),
                (x, y, max(0, left - x), height),
            )
            areas = [across * down for _, _, across, down in choices]
            x, y, width, height = choices[areas.index(max(areas))]
    return Region(x, y, width, height)


def _rest(region: Region, taken: Region, style: Style) -> list[Region]:
    """What two cuts leave of a region: the part below a block, and the part beside it."""
    width, height = taken.x + taken.width - region.x, taken.y + taken.height - region.y
    below_width = width if style.in_columns else region.width
    beside_height = region.height if style.in_columns else height
    below = Region(region.x, region.y + height, below_width, region.height - height)
    beside = Region(region.x + width, region.y, region.width - width, beside_height)
    return [part for part in (below, beside) if part.width and part.height]
