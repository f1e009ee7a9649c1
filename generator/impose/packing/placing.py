"""Chooses the part of the paper that pieces may use, and where in it they lie."""

from collections.abc import Iterable, Iterator, Sequence

from generator.core.length import INCH, Length, Size
from generator.impose.arrangement import Arrangement, Rect, Sheet
from generator.impose.furniture.legend import Legend
from generator.impose.options import SheetOptions
from generator.impose.packing.attempt import Attempt, halves
from generator.impose.packing.batches import PieceBatch, bundled, capacity, could_save_a_sheet
from generator.impose.packing.blanks import Blanks
from generator.impose.packing.grouping import best_grouping

# Pieces that do not fill a sheet start this near its top, which leaves the rest in one piece.
_HEAD = 3 * INCH / 4


def areas(options: SheetOptions, legend: Legend) -> list[list[Size]]:
    """Areas that leave less and less room for the legend, at the foot or at the side."""
    width, height = options.inside_margins
    across, down = options.margins
    rooms = zip(legend.rooms(at_side=False), legend.rooms(at_side=True), strict=True)
    return [
        [
            Size(width, min(height, height + down - foot)),
            Size(min(width, width + across - side), height),
        ]
        for foot, side in rooms
    ]


def fits(batch: PieceBatch, options: SheetOptions) -> bool:
    """Whether its pieces can be printed whole."""
    return _capacity(batch, [options.inside_margins], options.gap) > 0


def shared_sheets(
    batches: Sequence[PieceBatch], options: SheetOptions, legend: Legend, blanks: Blanks | None
) -> tuple[list[Sheet], list[PieceBatch]]:
    """As few sheets as leave the legend where it will print. It gives way only to a large piece.

    With them come the batches whose backs had to go without their gutters.
    """
    attempts, crowded = best_grouping(
        batches, options, lambda grouped: list(_attempts(grouped, options, legend))
    )
    sheets = [sheet for each in attempts for sheet in each.sheets(blanks)]
    arrangements = dict.fromkeys(sheet.arrangement for sheet in sheets)
    # A deck lies in the same place on every sheet, so that a stack of them can be cut at once.
    common = Rect.around(each.extent for each in arrangements) if len(batches) == 1 else None
    placed = {each: positioned(each, options, legend, common) for each in arrangements}
    return [Sheet(placed[sheet.arrangement], sheet.cutouts) for sheet in sheets], crowded


def card_sheets(batches: Sequence[PieceBatch], card: Size, blanks: Blanks | None) -> list[Sheet]:
    """Index cards, filled from edge to edge."""
    most = [_capacity(batch, [card], Length(0)) for batch in batches]
    bundles = [each for pair in zip(batches, most, strict=True) for each in bundled(*pair)]
    return list(Attempt(bundles, card, Length(0)).sheets(blanks))


def positioned(
    arrangement: Arrangement, options: SheetOptions, legend: Legend, extent: Rect | None = None
) -> Arrangement:
    """Centred, then moved only as far as the legend needs."""
    extent = extent or arrangement.extent
    spare_x, spare_y = options.paper.width - extent.width, options.paper.height - extent.height
    x, y = spare_x / 2, min(spare_y / 2, _HEAD)
    most_x, most_y = (
        spare_x - legend.rooms(at_side=True)[0],
        spare_y - legend.rooms(at_side=False)[0],
    )
    across, down = options.margins
    if most_y >= min(most_x - across + down, down):
        y = min(y, most_y)
    else:
        x = min(x, most_x)
    return arrangement.moved(max(x, across) - extent.x, max(y, down) - extent.y)


def _attempts(
    batches: Sequence[PieceBatch], options: SheetOptions, legend: Legend
) -> Iterator[Attempt]:
    """Usually one. Pieces that need another area, or a fold the other way, get sheets apart."""
    at_ease, tight, at_a_pinch = areas(options, legend)
    gap = options.gap
    left = [
        bundles
        for batch in batches
        for bundles in bundled(batch, max(1, _capacity(batch, at_ease + tight, gap)))
    ]
    for choices in ([at_ease, tight], [at_a_pinch], [[options.inside_margins]]):
        while group := _largest_group(left, [area for each in choices for area in each], gap):
            yield _on_fewest_sheets(group, choices, options)
            taken = set(map(id, group))
            left = [batch for batch in left if id(batch) not in taken]


def _on_fewest_sheets(
    batches: Sequence[PieceBatch], choices: Sequence[Sequence[Size]], options: SheetOptions
) -> Attempt:
    """Later choices of area are tried only if there is room in them to save a sheet."""
    tries: list[Attempt] = []
    for areas_alike in choices:
        if not tries or could_save_a_sheet(batches, tries[0].cost.sheets, areas_alike):
            tries += filter(None, [_best(batches, areas_alike, options)])
    return min(tries, key=lambda attempt: attempt.cost.sheets)


def _largest_group(
    batches: Sequence[PieceBatch], choices: Sequence[Size], gap: Length
) -> list[PieceBatch]:
    """As many of the batches as fit one area, with their folds all running one way."""
    largest: list[PieceBatch] = []
    for area in choices:
        for half in halves(area):
            if len(largest) == len(batches):
                return largest
            held = ((b, capacity(b.size, [half if b.folded else area], gap)) for b in batches)
            largest = max(largest, [batch for batch, most in held if most >= batch.bundle], key=len)
    return largest


def _capacity(batch: PieceBatch, choices: Iterable[Size], gap: Length) -> int:
    rooms = [half for area in choices for half in halves(area)] if batch.folded else choices
    return capacity(batch.size, rooms, gap)


def _best(
    batches: Sequence[PieceBatch], choices: Sequence[Size], options: SheetOptions
) -> Attempt | None:
    folds = (False, True) if any(batch.folded for batch in batches) else (False,)
    tries = [
        Attempt(batches, area, options.gap, options.gutter, transposed)
        for area in choices
        for transposed in folds
    ]
    return min((each for each in tries if each.fits), key=lambda each: each.cost, default=None)
