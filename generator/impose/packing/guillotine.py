"""Guillotine packing, in whole numbers.

Like things are laid as one block in the corner of a free region, and two straight cuts part the
block from what is left. So every cut runs right across the paper that remains. The work depends
on how many kinds of thing there are, not on how many of each: a full sheet is packed once and
repeated.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

# How many kinds may be passed over in search of one that fills a hole. Keeps the work linear.
_LOOKAHEAD = 32
# With no more kinds than this, there is time to try starting with each.
_FEW_KINDS = 6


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
    folded: bool = False
    """It goes in the half of the sheet that is mirrored about a fold."""


class Region(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Block(NamedTuple):
    kind: int
    form: Form
    x: int
    y: int
    across: int
    down: int


class PackedSheet(NamedTuple):
    blocks: tuple[Block, ...]
    free: tuple[Region, ...]
    repeats: int


class Cost(NamedTuple):
    """Less is better, and the first field matters most."""

    sheets: int
    turned: int
    clutter: int
    """The blocks to be cut apart, and the kinds on each sheet."""


class Style(NamedTuple):
    """One greedy way to pack. None is best for every kit, so several are tried."""

    order: tuple[int, ...]
    turning: Literal["last", "most", "first"] = "most"
    """Turn things only if they cannot stand upright, wherever more then fit, or where possible."""
    in_columns: bool = False
    lookahead: int = _LOOKAHEAD


def pack(kinds: Sequence[Demand], whole: Region, half: Region) -> list[PackedSheet]:
    """The tidiest packing found on the fewest sheets, or none if something fits no sheet."""
    if not all(_fitting(kind.forms, half if kind.folded else whole) for kind in kinds):
        return []
    packings = [_pack_in_style(kinds, whole, half, style) for style in _upright_styles(kinds)]
    best = min(packings, key=cost_of)
    area = sum(kind.amount * kind.forms[0].width * kind.forms[0].height for kind in kinds)
    # If their area alone needs this many sheets, turning things cannot save one.
    if (cost_of(best).sheets - 1) * whole.width * whole.height < area:
        return best
    packings = [_pack_in_style(kinds, whole, half, style) for style in _turning_styles(kinds)]
    return min(best, *packings, key=cost_of)


def fill(
    free: list[Region], forms: Sequence[Sequence[Form]], left: list[int], style: Style
) -> list[Block]:
    """Lay what will fit, taking it from `left` and its room from `free`."""
    blocks = []
    passed_over = 0
    for kind in style.order:
        while left[kind] and (found := _best_place(free, forms[kind], left[kind], style)):
            index, form = found
            region = free[index]
            across = min(region.width // form.width, left[kind])
            down = min(region.height // form.height, left[kind] // across)
            blocks.append(Block(kind, form, region.x, region.y, across, down))
            left[kind] -= across * down
            free[index : index + 1] = _rest(region, across * form.width, down * form.height, style)
        passed_over += left[kind] > 0
        if passed_over > style.lookahead:
            break
    return blocks


def cost_of(sheets: Sequence[PackedSheet]) -> Cost:
    count = turned = clutter = 0
    for laid, _, repeats in sheets:
        count += repeats
        turned += repeats * sum(block.across * block.down for block in laid if block.form.turned)
        clutter += repeats * (len(laid) + len({block.kind for block in laid}))
    return Cost(count, turned, clutter)


def _upright_styles(kinds: Sequence[Demand]) -> Iterator[Style]:
    orders = _orders(kinds)
    if len(kinds) > _LOOKAHEAD:
        yield Style(orders[1], "last")
        return
    if len(kinds) <= _FEW_KINDS:
        orders = [order[i:] + order[:i] for i in range(len(kinds)) for order in orders]
    ways = product(dict.fromkeys(orders), (False, True), (0, _LOOKAHEAD))
    yield from (
        Style(order, "last", in_columns, lookahead) for order, in_columns, lookahead in ways
    )


def _turning_styles(kinds: Sequence[Demand]) -> Iterator[Style]:
    orders = _orders(kinds)
    if len(kinds) > _LOOKAHEAD:
        yield Style(orders[1], "most")
        return
    for order, in_columns in product(dict.fromkeys(orders), (False, True)):
        yield from (Style(order, "most", in_columns), Style(order, "first", in_columns))


def _orders(kinds: Sequence[Demand]) -> list[tuple[int, ...]]:
    """As given, the largest first, and the tallest first."""
    shapes = [kind.forms[0] for kind in kinds]
    as_given = tuple(range(len(kinds)))
    by_area = tuple(sorted(as_given, key=lambda i: -shapes[i].width * shapes[i].height))
    return [as_given, by_area, tuple(sorted(as_given, key=lambda i: -shapes[i].height))]


def _pack_in_style(
    kinds: Sequence[Demand], whole: Region, half: Region, style: Style
) -> list[PackedSheet]:
    forms = [_fitting(kind.forms, half if kind.folded else whole) for kind in kinds]
    if style.turning == "last":
        forms = [[form for form in each if not form.turned] or each for each in forms]
    left = [kind.amount for kind in kinds]
    folded = tuple(kind for kind in style.order if kinds[kind].folded)
    flat = tuple(kind for kind in style.order if not kinds[kind].folded)
    sheets = []
    while folded or flat:
        # Folded things take a band at the top, which is cut off the rest before it is folded.
        blocks = fill([half], forms, left, style._replace(order=folded))
        band = max((block.y + block.down * block.form.height for block in blocks), default=0)
        free = [whole._replace(y=band, height=whole.height - band)]
        blocks += fill(free, forms, left, style._replace(order=flat))
        used = Counter[int]()
        for block in blocks:
            used[block.kind] += block.across * block.down
        again = min(left[kind] // amount for kind, amount in used.items())
        for kind, amount in used.items():
            left[kind] -= again * amount
        sheets.append(PackedSheet(tuple(blocks), tuple(free), 1 + again))
        folded, flat = (tuple(filter(left.__getitem__, order)) for order in (folded, flat))
    return sheets


def _fitting(forms: Sequence[Form], region: Region) -> list[Form]:
    return [form for form in forms if form.width <= region.width and form.height <= region.height]


def _best_place(
    free: Sequence[Region], forms: Sequence[Form], amount: int, style: Style
) -> tuple[int, Form] | None:
    best, found = (False, 0), None
    for form in forms:
        favoured = form.turned and style.turning == "first"
        for index, region in enumerate(free):
            fit = min(amount, (region.width // form.width) * (region.height // form.height))
            if fit and (favoured, fit) > best:
                best, found = (favoured, fit), (index, form)
    return found


def _rest(region: Region, width: int, height: int, style: Style) -> list[Region]:
    """What two cuts leave of a region: the part below a block, and the part beside it."""
    below_width = width if style.in_columns else region.width
    beside_height = region.height if style.in_columns else height
    below = Region(region.x, region.y + height, below_width, region.height - height)
    beside = Region(region.x + width, region.y, region.width - width, beside_height)
    return [part for part in (below, beside) if part.width and part.height]
