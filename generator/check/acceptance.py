"""Sets aside the warnings and notes that the game file accepts."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.core.findings import Finding, Place
from generator.model.game import Game

_EVERY_PIECE = "all"


class Sifted(NamedTuple):
    standing: list[Finding]
    accepted: list[Finding]
    unused: list[Finding]
    """A note for each acceptance that matched nothing."""


def sift(game: Game, findings: Iterable[Finding]) -> Sifted:
    if not game.accepted:
        return Sifted(list(findings), [], [])
    places = {
        (code, name.casefold()): (name, game.place_of("accept", code, index))
        for code, names in game.accepted.items()
        for index, name in enumerate(names)
    }
    names = _names_of_pieces(game)
    sifted = Sifted([], [], [])
    used: set[tuple[str, str]] = set()
    errors: set[tuple[str, str]] = set()
    for finding in findings:
        known_as = {_EVERY_PIECE}
        for subject in finding.subjects[:1]:
            known_as |= names.get((subject, finding.place)) or names.get(subject) or set()
            known_as.add(subject.casefold())
        matched = {(finding.code, name) for name in known_as} & places.keys()
        is_error = finding.severity == "error"
        (errors if is_error else used).update(matched)
        (sifted.accepted if matched and not is_error else sifted.standing).append(finding)
    for key, (name, place) in places.items():
        if key not in used:
            what = f"{key[0]} is accepted for {name}"
            why = "an error cannot be accepted" if key in errors else "there is no such finding"
            hint = "Take it out of `accept`, or mend its spelling."
            sifted.unused.append(
                Finding("note", "unused-acceptance", f"{what}, but {why}", hint, place)
            )
    return sifted


def _names_of_pieces(game: Game) -> dict[str | tuple[str, Place], set[str]]:
    """By a piece's id, and by its id and place too, since two components may share an id."""
    names: dict[str | tuple[str, Place], set[str]] = {}
    for component, piece in game.pieces():
        titles = component.title_of(piece), component.typed_title_of(piece)
        own = {each.casefold() for each in (*titles, f"{component.id}.{piece.id}")}
        names.setdefault(piece.id, set()).update(own)
        names[piece.id, piece.place] = own
    return names
