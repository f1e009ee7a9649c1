"""Describes a kit: where each face lies, and enough of each piece to tell later what changed."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from generator.changes.digests import Digests
from generator.changes.snapshots import piece_snapshots
from generator.core.length import Length
from generator.impose.document import Document, Page, Placement
from generator.model.game import Game
from generator.model.snapshot import PieceSnapshot

Json = dict[str, Any]


def pdf_name(document: Document) -> str:
    return f"{document.name}.pdf"


def page_name(document: Document, number: int, extension: str) -> str:
    """`svg/psi-01.svg`, with more digits when the pages need them to sort."""
    digits = max(2, len(str(len(document.pages))))
    return f"{extension}/{document.name}-{number:0{digits}}.{extension}"


def describe_kit(
    game: Game, documents: Sequence[Document], formats: Collection[str], options: Mapping[str, str]
) -> Json:
    digests = Digests()
    pages = (page for document in documents for page in document.pages)
    cutouts = dict.fromkeys(
        each.cutout for page in pages for each in page.placements if not each.blank
    )
    pieces = piece_snapshots(sorted(cutouts, key=lambda each: each.copy), digests)
    return {
        "game": game.id,
        "variant": game.variant,
        "options": dict(options),
        "documents": [_document(document, formats, digests) for document in documents],
        "pieces": [_piece(each) for each in pieces],
    }


def _document(document: Document, formats: Collection[str], digests: Digests) -> Json:
    def page_files(number: int) -> Json:
        kinds = ("svg", "png")
        return {
            kind: page_name(document, number, kind) if kind in formats else None for kind in kinds
        }

    return {
        "file": pdf_name(document) if "pdf" in formats else None,
        "name": document.name,
        "kind": document.kind,
        "index_card": document.index_card,
        "digest": document.digest,
        "pages": [
            _page(page, page_files(number), digests)
            for number, page in enumerate(document.pages, 1)
        ],
    }


def _page(page: Page, files: Json, digests: Digests) -> Json:
    return {
        "side": page.side,
        "width": _points(page.size.width),
        "height": _points(page.size.height),
        **files,
        "pieces": [_placement(each, digests) for each in page.placements if not each.blank],
        "blanks": [
            {"component": each.cutout.component.id, **_box(each)}
            for each in page.placements
            if each.blank
        ],
    }


def _placement(placement: Placement, digests: Digests) -> Json:
    described: Json = {
        "component": placement.cutout.component.id,
        "id": placement.cutout.piece.id,
        "copy": placement.cutout.copy,
        "face": placement.face,
        **_box(placement),
        "digest": digests.of(placement.frame),
    }
    if placement.part:
        described["part"] = placement.part
    return described


def _box(placement: Placement) -> Json:
    return {
        "x": _points(placement.x),
        "y": _points(placement.y),
        "width": _points(placement.width),
        "height": _points(placement.height),
        "rotation": placement.rotation,
    }


def _piece(piece: PieceSnapshot) -> Json:
    return {
        "component": piece.component,
        "id": piece.id,
        "title": piece.title,
        "text": piece.text,
        "fields": dict(piece.fields),
        "copies": [
            {"number": c.number, "front": c.front, "back": c.back, "index_card": c.index_card}
            for c in piece.copies
        ],
    }


def _points(length: Length) -> float:
    over, under = length.as_integer_ratio()
    return over if under == 1 else round(over / under, 4)
