"""Divides batches, paper allowing, to give unlike backs a gutter and keep components together."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from generator.impose.options import SheetOptions
from generator.impose.packing.attempt import Attempt
from generator.impose.packing.back_edges import BackEdges
from generator.impose.packing.batches import PieceBatch, could_save_a_sheet, kept_together
from generator.layout.frame import Cutout

Packer: TypeAlias = Callable[[Sequence[PieceBatch]], list[Attempt]]

# With more different backs than this, a deck keeps its order and every piece gets a gutter.
_FEW_BACKS = 12


class Grouping(NamedTuple):
    attempts: list[Attempt]
    crowded: list[PieceBatch]
    """Those in which unlike backs share a cut."""


def best_grouping(batches: Sequence[PieceBatch], options: SheetOptions, pack: Packer) -> Grouping:
    batches, best = _with_gutters(batches, options, pack) or (batches, pack(batches))
    crowded = [batch for batch in batches if len(batch.backs) > 1 and not batch.spaced]
    components = {each.component.id for batch in batches for each in batch.cutouts}
    if 1 < len(components) < _cost(best)[1]:
        best = min(best, pack([*_by_component(batches)]), key=_cost)
    return Grouping(best, crowded)


def _by_component(batches: Sequence[PieceBatch]) -> Iterator[PieceBatch]:
    for batch in batches:
        for part in _divided(batch, lambda cutout: cutout.component.id):
            yield part._replace(component=part.cutouts[0].component.id)


def _with_gutters(
    batches: Sequence[PieceBatch], options: SheetOptions, pack: Packer
) -> tuple[Sequence[PieceBatch], list[Attempt]] | None:
    """The batches divided by their backs, and packed. None if no backs need parting."""
    cutouts, edges = [each for b in batches for each in b.cutouts], BackEdges(float(options.drift))
    backs = {each.back for each in cutouts} - {None}
    if not options.gutter or len(backs) < 2 or len(_backs_in(cutouts, edges)) < 2:
        return None
    divided = [_by_back(batch, edges) for batch in batches]
    packed = pack([*chain(*divided)])
    sheets = _sheets(packed)
    could_be_fewer = could_save_a_sheet(batches, sheets, [options.inside_margins])
    if could_be_fewer and sheets > _sheets(pack(batches)):
        for index, batch in enumerate(batches):
            alone = len(batches) == 1
            if alone or _sheets(pack(divided[index])) > _sheets(pack([batch])):
                divided[index] = [batch._replace(backs=_backs_in(batch.cutouts, edges))]
        packed = pack([*chain(*divided)])
    return [*chain(*divided)], packed


def _by_back(batch: PieceBatch, edges: BackEdges) -> list[PieceBatch]:
    backs = _backs_in(batch.cutouts, edges)
    if len(backs) < 2:
        return [batch._replace(backs=backs)]
    copies = kept_together(batch)
    if not copies and (len(backs) > _FEW_BACKS or len(backs) == len(batch.cutouts)):
        return [batch._replace(backs=backs, spaced=True)]
    of_bundles = {piece: _backs_in(together, edges) for piece, together in copies.items()}

    def backs_of(cutout: Cutout) -> frozenset[int]:
        return of_bundles.get((cutout.component.id, cutout.piece.id)) or _backs_in([cutout], edges)

    return [part._replace(backs=backs_of(part.cutouts[0])) for part in _divided(batch, backs_of)]


def _backs_in(cutouts: Sequence[Cutout], edges: BackEdges) -> frozenset[int]:
    return frozenset(edges.of(each.back) for each in cutouts if each.back)


def _divided(batch: PieceBatch, key: Callable[[Cutout], Hashable]) -> list[PieceBatch]:
    parts: dict[Hashable, list[Cutout]] = {}
    for cutout in batch.cutouts:
        parts.setdefault(key(cutout), []).append(cutout)
    return [batch._replace(cutouts=cutouts) for cutouts in parts.values()]


def _sheets(attempts: Sequence[Attempt]) -> int:
    return sum(each.cost.sheets for each in attempts)


def _cost(attempts: Sequence[Attempt]) -> tuple[int, int]:
    """The sheets, then the components on each."""
    return _sheets(attempts), sum(each.components_on_sheets for each in attempts)
