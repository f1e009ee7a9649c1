"""Packs things onto the fewest sheets that it can find, by trying several greedy styles.

The work depends on how many kinds of thing there are, not on how many of each: a full sheet is
packed once and repeated.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import inf
from operator import mul
from typing import NamedTuple

from generator.core.length import Length
from generator.impose.packing.blocks import LOOKAHEAD, Block, Demand, Region, Style, fill

# With no more families than this, there is time to try starting with each.
_FEW_FAMILIES = 6


class PackedSheet(NamedTuple):
    blocks: tuple[Block, ...]
    free: tuple[Region, ...]
    families: int
    repeats: int


class Cost(NamedTuple):
    """Less is better, and the first field matters most."""

    sheets: int
    parted: int
    """The families on each sheet."""
    turned: int
    blocks: int


def pack(
    kinds: Sequence[Demand], whole: Region, half: Region, *, gather: bool
) -> list[PackedSheet]:
    """The tidiest packing found on the fewest sheets, or none if something fits no sheet.

    Things are turned only to save a sheet or, with `gather`, to keep a family together.
    """
    fitting = [k._replace(forms=tuple(k.fitting(half if k.folded else whole))) for k in kinds]
    if not all(kind.forms for kind in fitting):
        return []
    upright = [*map(_upright_if_it_fits, fitting)]
    best = _best_of(_upright_styles(kinds), upright, whole, half, [])
    area = sum(kind.amount * kind.forms[0].width * kind.forms[0].height for kind in kinds)
    sheets, parted, _, _ = cost_of(best)
    is_gathered = parted == max(sheets, len({kind.family for kind in kinds}))
    could_be_fewer = may_fit(area, sheets - 1, whole.width * whole.height)
    if not could_be_fewer and (is_gathered or not gather):
        return best
    turned = _best_of(_turning_styles(kinds), fitting, whole, half, best)
    return turned if gather or cost_of(turned).sheets < sheets else best


def may_fit(covered: float | Length, sheets: float, room: float | Length) -> bool:
    """Going by area alone, which rules most packings out before they are tried."""
    return covered <= sheets * room


def cost_of(sheets: Sequence[PackedSheet]) -> Cost:
    count = parted = turned = blocks = 0
    for laid, _, families, repeats in sheets:
        count += repeats
        parted += repeats * families
        turned += repeats * sum(block.across * block.down for block in laid if block.form.turned)
        blocks += repeats * len(laid)
    return Cost(count, parted, turned, blocks)


def _best_of(
    styles: Iterable[Style],
    kinds: Sequence[Demand],
    whole: Region,
    half: Region,
    best: list[PackedSheet],
) -> list[PackedSheet]:
    """The first of the cheapest packings, counting `best` if there is one."""
    least = cost_of(best)
    for style in styles:
        packing = _pack_in_style(kinds, whole, half, style, least.sheets if best else inf)
        if packing and (not best or cost_of(packing) < least):
            best, least = packing, cost_of(packing)
    return best


def _upright_styles(kinds: Sequence[Demand]) -> Iterator[Style]:
    orders = _orders(kinds)
    if len(kinds) > LOOKAHEAD:
        yield from (Style(_flat(orders[1]), whole_families=each) for each in (False, True))
        return
    if (families := len(orders[0])) <= _FEW_FAMILIES:
        orders = [order[i:] + order[:i] for i in range(families) for order in orders]
    manners = ((0, False), (LOOKAHEAD, False), (LOOKAHEAD, True))
    for order, in_columns, manner in product(dict.fromkeys(orders), (False, True), manners):
        yield Style(_flat(order), False, in_columns, *manner)


def _turning_styles(kinds: Sequence[Demand]) -> Iterator[Style]:
    orders = _orders(kinds)
    if len(kinds) > LOOKAHEAD:
        yield Style(_flat(orders[1]))
        return
    for order, in_columns, whole in product(dict.fromkeys(orders), (False, True), (False, True)):
        for eager_to_turn in (False, True):
            yield Style(_flat(order), eager_to_turn, in_columns, whole_families=whole)


def _orders(kinds: Sequence[Demand]) -> list[tuple[tuple[int, ...], ...]]:
    """Families of kinds: as given, the largest first, and the tallest first."""

    def in_families(order: Sequence[int]) -> tuple[tuple[int, ...], ...]:
        families: dict[object, list[int]] = {}
        for kind in order:
            families.setdefault(kinds[kind].family, []).append(kind)
        return tuple(map(tuple, families.values()))

    shapes = [kind.forms[0] for kind in kinds]
    as_given = range(len(kinds))
    by_area = sorted(as_given, key=lambda i: -shapes[i].width * shapes[i].height)
    by_height = sorted(as_given, key=lambda i: -shapes[i].height)
    return [in_families(order) for order in (as_given, by_area, by_height)]


def _flat(families: Sequence[Sequence[int]]) -> tuple[int, ...]:
    return tuple(chain(*families))


def _pack_in_style(
    kinds: Sequence[Demand], whole: Region, half: Region, style: Style, most: float
) -> list[PackedSheet]:
    """Gives up, with no sheets, once what is left is sure to take more than `most` in all."""
    left = [kind.amount for kind in kinds]
    folded = tuple(kind for kind in style.order if kinds[kind].folded)
    flat = tuple(kind for kind in style.order if not kinds[kind].folded)
    sheets, count = [], 0
    areas = [min(form.width * form.height for form in kind.forms) for kind in kinds]
    uncovered = sum(map(mul, left, areas))
    while folded or flat:
        if not may_fit(uncovered, most - count, whole.width * whole.height):
            return []
        # Folded things take a band at the top, which is cut off the rest before it is folded.
        blocks = fill([half], kinds, left, style._replace(order=folded)) if folded else []
        band = max((block.region.y + block.region.height for block in blocks), default=0)
        free = [whole._replace(y=band, height=whole.height - band)]
        blocks += fill(free, kinds, left, style._replace(order=flat))
        used = Counter[int]()
        for block in blocks:
            used[block.kind] += block.across * block.down
        again = min(left[kind] // amount for kind, amount in used.items())
        for kind, amount in used.items():
            left[kind] -= again * amount
            uncovered -= (1 + again) * amount * areas[kind]
        count += 1 + again
        families = len({kinds[kind].family for kind in used})
        sheets.append(PackedSheet(tuple(blocks), tuple(free), families, 1 + again))
        folded, flat = (tuple(filter(left.__getitem__, order)) for order in (folded, flat))
    return sheets


def _upright_if_it_fits(kind: Demand) -> Demand:
    return kind._replace(forms=tuple(each for each in kind.forms if not each.turned) or kind.forms)
