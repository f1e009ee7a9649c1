"""Takes the snapshot of pieces that have been drawn."""

from collections.abc import Iterable, Mapping, Sequence

from generator.changes.digests import Digests
from generator.impose.document import Document
from generator.layout.frame import Cutout
from generator.model.snapshot import CopySnapshot, KitSnapshot, PieceKey, PieceSnapshot


def snapshot_of(
    cutouts: Sequence[Cutout], documents: Iterable[Document], options: Mapping[str, str]
) -> KitSnapshot:
    return KitSnapshot(
        pieces=piece_snapshots(cutouts, Digests()),
        rulebook=next((each.digest for each in documents if each.kind == "rules"), None),
        options=options,
        copies_columns={each.component.id: each.component.copies_column for each in cutouts},
    )


def piece_snapshots(cutouts: Iterable[Cutout], digests: Digests) -> list[PieceSnapshot]:
    copies: dict[PieceKey, list[Cutout]] = {}
    for cutout in cutouts:
        copies.setdefault((cutout.component.id, cutout.piece.id), []).append(cutout)
    return [_piece(each, digests) for each in copies.values()]


def _piece(cutouts: Sequence[Cutout], digests: Digests) -> PieceSnapshot:
    component, piece = cutouts[0].component, cutouts[0].piece
    copies = [
        CopySnapshot(
            number=each.copy,
            front=digests.of(each.front),
            back=digests.of(each.back) if each.back else None,
            index_card=each.index_card,
        )
        for each in cutouts
    ]
    title = component.title_of(piece)
    return PieceSnapshot(component.id, piece.id, title, piece.text, piece.fields, copies)
