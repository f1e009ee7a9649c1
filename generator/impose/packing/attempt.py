"""Shares sheets out among batches: exact lengths go to the packer, and exact places come back."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, product

from generator.core.length import INCH, Length, Size
from generator.impose.arrangement import Arrangement, Mirror, Rect, Sheet, Spot
from generator.impose.packing.batches import PieceBatch
from generator.impose.packing.blanks import SMALLEST_BLANK, Blanks
from generator.impose.packing.blocks import Block, Demand, Form, Region, Style, fill
from generator.impose.packing.guillotine import PackedSheet, cost_of, pack

FOLD_MARGIN = INCH / 8
"""From a fold to the nearest face. The fold itself is trimmed off, as it is never quite sharp."""


def halves(area: Size) -> tuple[Size, Size]:
    """The room for fronts, beside a vertical fold and below a horizontal one."""
    width, height = area
    return Size(width / 2 - FOLD_MARGIN, height), Size(width, height / 2 - FOLD_MARGIN)


class Attempt:
    """One try at packing the batches into an area.

    The packer knows only vertical folds, so a horizontal one is packed `transposed`.
    """

    def __init__(
        self,
        batches: Sequence[PieceBatch],
        area: Size,
        gap: Length,
        gutter: Length = Length(0),
        transposed: bool = False,
    ) -> None:
        self._batches, self._gap, self._transposed = batches, gap, transposed
        width, height = area.turned() if transposed else area
        self._fold = width / 2
        sides = (side for batch in batches for side in batch.size)
        lengths = (self._fold, height, gap, gutter, FOLD_MARGIN, *sides)
        self._unit = Length(1, math.lcm(*(length.denominator for length in lengths)))
        whole = Region(0, 0, self._span(width), self._span(height))
        start = int((self._fold + FOLD_MARGIN) / self._unit)
        half = Region(start, 0, whole.width - start, whole.height)
        self._gutter = int(gutter / self._unit)
        self._kinds = [self._demand(index, batch) for index, batch in enumerate(batches)]
        self._packed = pack(
            self._kinds, whole, half, gather=any(each.component for each in batches)
        )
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

    @cached_property
    def components_on_sheets(self) -> int:
        supply = [iter(batch.cutouts) for batch in self._batches]

        def components_in(block: Block) -> set[str]:
            count = block.across * block.down * self._batches[block.kind].bundle
            return {each.component.id for each in islice(supply[block.kind], count)}

        return sum(
            len(set().union(*map(components_in, packed.blocks)))
            for packed in self._packed
            for _ in range(packed.repeats)
        )

    def _demand(self, index: int, batch: PieceBatch) -> Demand:
        return Demand(
            forms=self._forms(batch.size, batch.bundle),
            amount=len(batch.cutouts) // batch.bundle,
            family=batch.component or index,
            folded=batch.folded,
            backs=batch.backs,
            gutter=self._gutter,
            spacing=self._gutter * batch.spaced,
        )

    def _reading_order(self, block: Block) -> tuple[int, int]:
        x, y, _, _ = block.region
        return (x, y) if self._transposed else (y, x)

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
        spacing = 0 if blank else self._kinds[block.kind].spacing
        places = list(product(range(block.down), range(block.across)))
        for down, across in sorted(places, key=lambda p: p[::-1]) if self._transposed else places:
            for index in range(1 if blank else batch.bundle):
                row, column = divmod(index, form.columns)
                x = block.region.x + across * (form.width + spacing) + column * step_x
                y = block.region.y + down * (form.height + spacing) + row * step_y
                rect = Rect(x * self._unit, y * self._unit, width, height)
                rect = rect.transposed() if self._transposed else rect
                yield block.kind, Spot(rect, rotation, batch.die, folded, blank)

    def _blank_spots(self, packed: PackedSheet) -> Iterator[tuple[int, Spot]]:
        """More of what is on the sheet already and then of the rest, the largest first."""
        here = {block.kind for block in packed.blocks}
        sizes = [batch.size for batch in self._batches]
        writable = [min(b.size) >= SMALLEST_BLANK and not b.die.panels for b in self._batches]
        order = sorted(
            (kind for kind, size in enumerate(sizes) if writable[kind]),
            key=lambda kind: (kind not in here, -sizes[kind].width * sizes[kind].height),
        )
        kinds = [Demand(self._forms(size, 1), 0, kind) for kind, size in enumerate(sizes)]
        plenty = [sum(region.width * region.height for region in packed.free)] * len(sizes)
        for block in fill(list(packed.free), kinds, plenty, Style(tuple(order))):
            yield from self._spots(block, blank=True)
