"""Pieces larger than the paper: split at true size, with flaps to glue."""

import math
from itertools import product
from typing import NamedTuple

from generator.core.length import MM, Length, Size
from generator.core.polygons import rings_of, trimmed
from generator.impose.arrangement import Arrangement, Mirror, Rect, SplitPart, Spot
from generator.impose.furniture.legend import Legend
from generator.impose.options import SheetOptions
from generator.impose.packing.attempt import FOLD_MARGIN, halves
from generator.impose.packing.batches import PieceBatch
from generator.impose.packing.placing import areas, positioned

OVERLAP = 10 * MM
"""Each part has a flap this wide on its right and below, which the next part covers."""


class Split(NamedTuple):
    parts: int
    turned: bool
    columns: int
    rows: int
    vertical_fold: bool


def best_split(batch: PieceBatch, options: SheetOptions, legend: Legend) -> Split | None:
    """The fewest parts, upright if that costs none. None if the paper is too small to try."""
    at_ease, tight, _ = areas(options, legend)
    splits = []
    for area, turned in product((*at_ease, *tight), (False, True)):
        size = batch.size.turned() if turned else batch.size
        for index, room in enumerate(halves(area) if batch.folded else [area]):
            if min(room) >= 3 * OVERLAP:
                columns, rows = (
                    max(1, math.ceil((side - OVERLAP) / (most - OVERLAP)))
                    for side, most in zip(size, room, strict=True)
                )
                splits.append(Split(columns * rows, turned, columns, rows, index == 0))
    return min(splits, key=lambda split: split[:2], default=None)


def parts_of(
    batch: PieceBatch, split: Split, options: SheetOptions, legend: Legend
) -> list[tuple[Arrangement, SplitPart]]:
    """Equal parts in reading order, but for corners that a shaped piece leaves bare."""
    whole = Rect(Length(0), Length(0), *(batch.size.turned() if split.turned else batch.size))
    step = Size((whole.width - OVERLAP) / split.columns, (whole.height - OVERLAP) / split.rows)
    model = Spot(whole, 90 * split.turned, batch.die, batch.folded, whole=whole)
    rings = rings_of(model.on_page(batch.die.cut))
    found = {}
    for row, column in product(range(split.rows), range(split.columns)):
        rect = Rect(column * step.width, row * step.height, *(side + OVERLAP for side in step))
        if any(trimmed(ring, rect.edges) for ring in rings):
            spot = model._replace(rect=rect)
            fold = Mirror(split.vertical_fold, rect[not split.vertical_fold] - FOLD_MARGIN)
            arrangement = Arrangement((spot,), fold if batch.folded else None)
            found[column, row] = positioned(arrangement, options, legend)
    cells = tuple(found)
    return [(arrangement, SplitPart(cell, cells)) for cell, arrangement in found.items()]
