"""Shares sheets out among batches: exact lengths go to the packer, and exact places come back."""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from generator.core.length import INCH, Length, Size
from generator.impose.arrangement import Arrangement, Mirror, Rect, Sheet, Spot
from generator.impose.packing.batches import PieceBatch
from generator.impose.packing.blanks import SMALLEST_BLANK, Blanks
from generator.impose.packing.guillotine import (
    Block,
    Demand,
    Form,
    PackedSheet,
    Region,
    Style,
    cost_of,
    fill,
    pack,
)

GUTTER = INCH / 8
"""From a fold to the nearest face. The fold itself is trimmed off, as it is never quite sharp."""


def halves(area: Size) -> tuple[Size, Size]:
    """The room for fronts, beside a vertical fold and below a horizontal one."""
    return Size(area.width / 2 - GUTTER, area.height), Size(area.width, area.height / 2 - GUTTER)


class Attempt:
    """One try at packing the batches into an area.

    The packer knows only vertical folds, so a horizontal one is packed `transposed`.
    """

    def __init__(
        self, batches: Sequence[PieceBatch], area: Size, gap: Length, transposed: bool = False
    ) -> None:
        self._batches, self._gap, self._transposed = batches, gap, transposed
        width, height = area.turned() if transposed else area
        self._fold = width / 2
        lengths = (self._fold, height, gap, GUTTER, *(side for b in batches for side in b.size))
        self._unit = Length(1, math.lcm(*(length.denominator for length in lengths)))
        whole = Region(0, 0, self._span(width), self._span(height))
        start = int((self._fold + GUTTER) / self._unit)
        half = Region(start, 0, whole.width - start, whole.height)
        kinds = [
            Demand(self._forms(size, bundle), len(cutouts) // bundle, folded)
            for size, _, folded, cutouts, bundle in batches
        ]
        self._packed = pack(kinds, whole, half)
        self.fits, self.cost = bool(self._packed), cost_of(self._packed)

    def sheets(self, blanks: Blanks | None) -> Iterator[Sheet]:
        """The sheets, measured from the top left of the area."""
        supply = [iter(batch.cutouts) for batch in self._batches]
        for packed in self._packed:
            blocks = sorted(packed.blocks, key=self._reading_order)
            real = [each for block in blocks for each in self._spots(block, blank=False)]
            spare = list(self._blank_spots(packed)) if blanks else []
            folded = any(spot.folded for _, spot in real)
            fold = Mirror(not self._transposed, self._fold) if folded else None
            arrangement = Arrangement(tuple(spot for _, spot in real + spare), fold)
            for _ in range(packed.repeats):
                cutouts = [next(supply[kind]) for kind, _ in real]
                if blanks:
                    cutouts += (blanks.like(self._batches[kind].cutouts[-1]) for kind, _ in spare)
                yield Sheet(arrangement, tuple(cutouts))

    def _reading_order(self, block: Block) -> tuple[int, int]:
        return (block.x, block.y) if self._transposed else (block.y, block.x)

    def _span(self, length: Length) -> int:
        """A length and the gap after it, in the packer's whole numbers."""
        return int((length + self._gap) / self._unit)

    def _forms(self, size: Size, bundle: int) -> tuple[Form, ...]:
        """Every grid that holds the bundle: upright first, then the fullest, then the widest."""
        width, height = map(self._span, size.turned() if self._transposed else size)
        widths = {math.ceil(bundle / rows) for rows in range(1, bundle + 1)}
        grids = [(columns, math.ceil(bundle / columns)) for columns in widths]
        grids.sort(key=lambda grid: (grid[0] * grid[1], grid[1]))
        forms = [Form(across * width, down * height, False, across) for across, down in grids]
        if width != height:
            forms += [Form(across * height, down * width, True, across) for across, down in grids]
        return tuple(forms)

    def _spots(self, block: Block, *, blank: bool) -> Iterator[tuple[int, Spot]]:
        batch, form = self._batches[block.kind], block.form
        width, height = batch.size.turned() if form.turned != self._transposed else batch.size
        step_x, step_y = self._span(width), self._span(height)
        rotation, folded = 90 * form.turned, batch.folded and not blank
        places = list(product(range(block.down), range(block.across)))
        for down, across in sorted(places, key=lambda p: p[::-1]) if self._transposed else places:
            for index in range(1 if blank else batch.bundle):
                row, column = divmod(index, form.columns)
                x = block.x + across * form.width + column * step_x
                y = block.y + down * form.height + row * step_y
                rect = Rect(x * self._unit, y * self._unit, width, height)
                rect = rect.transposed() if self._transposed else rect
                yield block.kind, Spot(rect, rotation, batch.outline, folded, blank)

    def _blank_spots(self, packed: PackedSheet) -> Iterator[tuple[int, Spot]]:
        """More of what is on the sheet already and then of the rest, the largest first."""
        here = {block.kind for block in packed.blocks}
        sizes = [batch.size for batch in self._batches]
        order = sorted(
            (kind for kind, size in enumerate(sizes) if min(size) >= SMALLEST_BLANK),
            key=lambda kind: (kind not in here, -sizes[kind].width * sizes[kind].height),
        )
        forms = [self._forms(size, 1) for size in sizes]
        plenty = [sum(region.width * region.height for region in packed.free)] * len(sizes)
        for block in fill(list(packed.free), forms, plenty, Style(tuple(order))):
            yield from self._spots(block, blank=True)
