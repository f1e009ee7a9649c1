"""Finds the triggers and lasting effects that apply to a card or a player."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from generator.core.limits import EFFECT_LOOKUPS
from generator.games.cards.engine.program import NOBODY, Listener

if TYPE_CHECKING:
    from generator.games.cards.engine.table import CardTable

_COST_OF_A_TEST = 10
"""In look-ups."""


def heard_by(
    table: "CardTable", listeners: Sequence[Listener], card: int, seat: int
) -> list[tuple[Listener, int, int, int]]:
    """Each listener that applies, with the seat that it serves, its card, and how much."""
    heard, saved = [], (table.you, table.actor, table.this)
    kinds = table.kinds
    in_play = {
        kinds[each] for pile in table.program.materials.piles_in_play for each in table.piles[pile]
    }
    table.lookups += len(listeners)
    if table.lookups > EFFECT_LOOKUPS.most:
        raise table.endless()
    for listener in listeners:
        if listener.zone is None and listener.kind is not None and listener.kind not in in_play:
            continue
        for you, this in _sources(table, listener, card, seat):
            table.you, table.actor, table.this = you, you, this
            table.lookups += _COST_OF_A_TEST
            if amount := listener.applies(table, card, seat):
                heard.append((listener, you, this, amount))
    table.you, table.actor, table.this = saved
    return heard


def _sources(
    table: "CardTable", listener: Listener, card: int, seat: int
) -> Iterator[tuple[int, int]]:
    """Each card that has this listener and is where it works, with the seat that it serves."""
    materials, kinds = table.program.materials, table.kinds
    concerned = seat if seat >= 0 or card < 0 else table.controller(card)
    concerned = table.turn if concerned == NOBODY else concerned
    if listener.kind is None:
        yield concerned, NOBODY
    elif listener.zone == "":
        if card >= 0 and kinds[card] == listener.kind:
            yield concerned, card
    else:
        piles = materials.piles(listener.zone) if listener.zone else materials.piles_in_play
        for pile in dict.fromkeys(piles):
            table.lookups += len(table.piles[pile])
            for each in table.piles[pile]:
                if kinds[each] == listener.kind:
                    you = table.controller(each)
                    if you == NOBODY or you in table.seats:
                        yield concerned if you == NOBODY else you, each
