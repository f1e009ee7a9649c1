"""Picks the pieces that `--only` names."""

from collections.abc import Sequence

from generator.core.findings import NOWHERE, ContentError, Findings, did_you_mean
from generator.model.game import Component, Game


def select_pieces(game: Game, ids: Sequence[str], findings: Findings) -> set[tuple[str, str]]:
    """An id is a component's, a piece's, or `COMPONENT.PIECE`. No ids means all but the optional.

    Gives each chosen piece as its component's id and its own.
    """
    if not ids:
        return {(each.id, piece.id) for each, piece in game.pieces() if not each.optional}
    known = dict.fromkeys(name for each, piece in game.pieces() for name in _names(each, piece.id))
    for name in ids:
        if name not in known:
            message = f"--only: {game.id} has no component or piece {name!r}"
            alike = [each for each in known if ("." in each) == ("." in name)]
            findings.error("unknown-id", message, did_you_mean(name, alike), NOWHERE)
    if not known.keys() >= set(ids):
        raise ContentError(*findings)
    return {
        (component.id, piece.id)
        for component, piece in game.pieces()
        if any(name in ids for name in _names(component, piece.id))
    }


def _names(component: Component, piece_id: str) -> tuple[str, ...]:
    return component.id, piece_id, f"{component.id}.{piece_id}"
