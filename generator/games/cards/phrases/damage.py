"""Damage, and destroying cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import (
    DAMAGE,
    Amount,
    Cards,
    Effect,
    Players,
    Purpose,
    Trait,
)
from generator.games.cards.engine.program import NOBODY, Get
from generator.games.cards.engine.pronouns import ACTOR
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import Note
from generator.games.cards.phrases.card_deeds import CardDeed
from generator.games.cards.phrases.comparing import number_on
from generator.games.cards.phrases.descriptions import ANY
from generator.games.cards.phrases.marks import DAMAGED, DESTROYED, NoteCards, Noting
from generator.games.cards.phrases.picks import Some
from generator.games.cards.phrases.players import PlayerGroup
from generator.ruletext.common import ChooseOne
from generator.ruletext.phrases import Phrases, Unfit

DAMAGES = Phrases("Damage")


def _destroyer(code: Compiler) -> Callable[[CardTable, int], None]:
    discards = code.materials.piles("discard")

    def destroy(table: CardTable, card: int) -> None:
        if not table.level(card, DESTROYED):
            seat = table.controller(card)
            table.announce("destroyed", card, seat)
            table.move((card,), discards[table.actor if seat == NOBODY else seat])

    return destroy


def undertaker(code: Compiler) -> Get[None]:
    """Destroys each card in play that has run out of health."""
    destroy, health = _destroyer(code), number_on(code, "health")
    printed, piles = code.printed("health"), code.materials.piles_in_play

    def bury(table: CardTable) -> None:
        mortal = (
            card for pile in piles for card in table.piles[pile] if printed[table.kinds[card]]
        )
        for card in [c for c in mortal if table.level(c, DAMAGE) >= health(table, c)]:
            destroy(table, card)

    return bury


def wound_card(table: CardTable, card: int, amount: int) -> None:
    if amount > 0 and not table.level(card, DAMAGED):
        table.add_note(card, Note(DAMAGE, amount))
        table.announce("damaged", card, table.controller(card))


def player_wounder(code: Compiler) -> Callable[[CardTable, int, int], None]:
    counter = next((name for name in ("life", "health") if name in code.materials.counters), None)
    if counter is None:
        raise Unfit(
            "damage to a player comes off a counter named life or health, and there is none"
        )
    slots = code.materials.slots(counter)

    def wound(table: CardTable, seat: int, amount: int) -> None:
        if amount > 0 and not table.level(~seat, DAMAGED):
            table.counters[slots[seat]] -= amount
            table.announce("damaged", NOBODY, seat)

    return wound


@DAMAGES.add(
    "deed",
    "(destroy|kill|sacrifice) <cards>",
    example="Destroy an enemy card.",
    note="From play, to its owner's `discard`.",
)
@dataclass(frozen=True)
class Destroy(CardDeed):
    def purpose(self, code: Compiler) -> Purpose:
        return Purpose("destroy", shown_to=lambda table: table.everyone)

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        destroy = _destroyer(code)

        def destroy_all(table: CardTable) -> None:
            for card in table.mention(cards(table)):
                destroy(table, card)

        code.step(destroy_all)

    def __str__(self) -> str:
        return f"destroy {self.spelt_out()}"


@DAMAGES.add(
    "deed",
    "deal (<amount> damage|damage equal to <amount>) to <cards>",
    example="Deal 2 damage to an enemy card.",
    note="Damage stays. A card is destroyed when its damage reaches its `health`.",
)
@dataclass(frozen=True)
class DamageCards(CardDeed):
    amount: int | Amount
    columns_used = ("health",)

    def purpose(self, code: Compiler) -> Purpose:
        health = code.printed("health")
        return Purpose("damage", allowed=lambda t, cards: [c for c in cards if health[t.kinds[c]]])

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        amount, bury = code.amount(self.amount), undertaker(code)

        def damage(table: CardTable) -> None:
            dealt = amount(table)
            for card in table.mention(cards(table)):
                wound_card(table, card, dealt)
            bury(table)

        code.step(damage)

    def __str__(self) -> str:
        return f"deal {self.amount} damage to {self.spelt_out()}"


@DAMAGES.add(
    "deed",
    "deal (<amount> damage|damage equal to <amount>) to <players>",
    "take <amount> damage",
    example="Deal 2 damage to an opponent.",
    note="It comes off their `life`, or else their `health`.",
)
@dataclass(frozen=True)
class DamagePlayer(Effect):
    amount: int | Amount
    players: Players = ACTOR

    def emit(self, code: Compiler) -> None:
        wound, seat = player_wounder(code), self.players.seat(code)
        amount = code.amount(self.amount)
        code.step(lambda table: wound(table, seat(table), amount(table)))

    def __str__(self) -> str:
        return f"deal {self.amount} damage to {self.players}"


@DAMAGES.add(
    "deed",
    "deal <amount> damage to (any target|a <trait:described> or [a] player)",
    example="Deal 1 damage to any target.",
)
def _any_target(amount: Any, trait: Trait = ANY) -> ChooseOne:
    return ChooseOne((DamageCards(Some(1, trait), amount), DamagePlayer(amount, PlayerGroup("a"))))


@DAMAGES.add(
    "deed", "heal <cards>", example="Heal a friendly card.", note="Removes all its damage."
)
def _heal(cards: Cards) -> NoteCards:
    return NoteCards(cards, Noting(DAMAGE, None))
