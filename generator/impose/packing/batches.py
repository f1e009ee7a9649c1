"""Sorts cutouts into batches that can take one another's places on a sheet."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.core.die import Die
from generator.core.length import Length, Size
from generator.impose.packing.guillotine import may_fit
from generator.layout.frame import Cutout
from generator.model.snapshot import PieceKey


class PieceBatch(NamedTuple):
    size: Size
    die: Die
    folded: bool
    cutouts: list[Cutout]
    bundle: int = 1
    """Each run of this many cutouts stays together."""
    component: str | None = None
    """Batches that name one component are best kept on one sheet."""
    backs: frozenset[int] = frozenset()
    """How its backs look at their edges. A gutter parts it from a batch whose backs differ."""
    spaced: bool = False
    """A gutter parts each of its pieces from the next, too."""


def batches_of(cutouts: Sequence[Cutout], *, fold: bool) -> list[PieceBatch]:
    """One batch for each size and shape, with its cutouts in the order given."""
    batches: dict[tuple[Size, Die, bool], PieceBatch] = {}
    last, batch = None, None
    for cutout in cutouts:
        key = cutout.front.size, cutout.front.die, fold and cutout.back is not None
        # Fractions are slow to hash, and most cutouts are like the one before.
        if batch is None or key != last:
            last, batch = key, batches.setdefault(key, PieceBatch(*key, []))
        batch.cutouts.append(cutout)
    return list(batches.values())


def could_save_a_sheet(batches: Iterable[PieceBatch], sheets: int, areas: Iterable[Size]) -> bool:
    """Whether one sheet fewer has the room, in any of these areas."""
    covered = sum(len(each.cutouts) * each.size.width * each.size.height for each in batches)
    return any(may_fit(covered, sheets - 1, width * height) for width, height in areas)


def kept_together(batch: PieceBatch) -> dict[PieceKey, list[Cutout]]:
    """The copies of each piece whose component says `keep_together`."""
    copies: dict[PieceKey, list[Cutout]] = {}
    for cutout in batch.cutouts:
        if cutout.component.keep_together:
            copies.setdefault((cutout.component.id, cutout.piece.id), []).append(cutout)
    return copies


def bundled(batch: PieceBatch, most: int) -> list[PieceBatch]:
    """The batch, with the copies of each `keep_together` piece in bundles of up to `most`."""
    by_bundle = {1: [each for each in batch.cutouts if not each.component.keep_together]}
    for together in kept_together(batch).values():
        for start in range(0, len(together), most):
            bundle = together[start : start + most]
            by_bundle.setdefault(len(bundle), []).extend(bundle)
    return [batch._replace(cutouts=each, bundle=size) for size, each in by_bundle.items() if each]


def capacity(size: Size, areas: Iterable[Size], gap: Length) -> int:
    """The most pieces that one plain grid holds, in any of the areas and either way up."""
    return max(
        max(0, (area.width + gap) // (width + gap)) * max(0, (area.height + gap) // (height + gap))
        for area in areas
        for width, height in (size, size.turned())
    )
