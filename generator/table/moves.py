"""A move that has been made, and what each person may be told of it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.simulate.picture import Picture, PrintedFace, Readout
from generator.simulate.state import GameState


class Telling(NamedTuple):
    words: str
    face: PrintedFace | None = None
    """Of the card that the words name."""
    changes: tuple[Readout, ...] = ()
    """How far each counter moved."""


class PinnedNote(NamedTuple):
    text: str
    seat: int | None = None
    """Whose eyes were on the screen when it was written."""


@dataclass(slots=True)
class TableMove:
    round: int
    seat: int | None
    """None for the set-up, which is the first, and for the end of an intermission."""
    lines: list[str]
    """For the record: the decision, and what chance then decided."""
    tellings: dict[int | None, Telling]
    """For each person's seat, and in full under None."""
    is_pass: bool = False
    is_forced: bool = False
    before: GameState[Any] | None = None
    """Kept if a person chose it, for undo."""
    notes: list[PinnedNote] = field(default_factory=list)


def telling_of(
    action: object, before: GameState[Any], after: GameState[Any], seat: int | None
) -> Telling:
    words, keys = before.describe(action, seat), before.clicks(action)
    cards = (card for pile in before.picture(before.player).piles for card in pile.cards)
    card = next((each for each in cards if each.key in keys), None)
    is_named = card and card.label in words and words == before.describe(action, before.player)
    changes = _changes(before.picture(seat), after.picture(seat))
    return Telling(words, card.face if card and is_named else None, changes)


def _changes(before: Picture, after: Picture) -> tuple[Readout, ...]:
    earlier = {(each.name, each.seat): each.value for each in before.readouts}
    return tuple(
        Readout(name, value - old, seat)
        for name, value, seat in after.readouts
        if (old := earlier.get((name, seat), value)) != value
    )
