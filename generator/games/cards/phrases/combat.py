"""Attacks."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.choosing import card_choices, chosen_card
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import (
    Cards,
    Effect,
    Purpose,
)
from generator.games.cards.engine.program import NOBODY, Branch, CardChoice, Get, Label
from generator.games.cards.engine.pronouns import Seat
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import Note
from generator.games.cards.phrases.comparing import number_on
from generator.games.cards.phrases.damage import player_wounder, undertaker, wound_card
from generator.games.cards.phrases.marks import (
    ATTACK,
    ATTACKED,
    GUARD,
)
from generator.games.cards.phrases.players import PlayerGroup
from generator.ruletext.phrases import Phrases, Unfit

COMBAT = Phrases("Attacks")


@COMBAT.add(
    "deed",
    "attack [<only:who>] with <cards>",
    example="Attack with a card you control.",
    note="Choose an opponent, or their card in play that has `health`. It takes damage equal to "
    "the attacker's `attack`, and a card strikes back at once. A card attacks once a turn.",
)
@dataclass(frozen=True)
class Attack(Effect):
    cards: Cards
    only: Any = None
    columns_used = ("attack", "health")

    def __post_init__(self) -> None:
        if self.only not in (None, PlayerGroup("a", others=True), "players"):
            raise Unfit("an attack is on “an opponent”, or on whatever the attacker chooses")
        if getattr(self.cards, "count", 1) != 1:
            raise Unfit("cards attack one at a time")
        object.__setattr__(self, "only", self.only and "players")

    def emit(self, code: Compiler) -> None:
        power, targets = number_on(code, "attack"), self._targets(code)
        wound_player, bury, end = player_wounder(code), undertaker(code), Label()

        def able(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            ready = [
                card
                for card in cards
                if table.controller(card) == table.actor
                and power(table, card) > 0
                and not table.level(card, ATTACK)
            ]
            return ready if ready and targets(table) else ()

        attackers = self.cards.gather(code, Purpose("attack with", allowed=able))

        def declare(table: CardTable) -> int | None:
            table.it = tuple(attackers(table))[:1]
            return None if table.it else end.at

        def aim(table: CardTable, target: CardChoice | Seat) -> None:
            (attacker,), table.prevented = table.it, False
            card = NOBODY if isinstance(target, Seat) else chosen_card(table, target)
            table.them = target.number if isinstance(target, Seat) else table.controller(card)
            table.it = attacker, card
            table.add_note(attacker, Note(ATTACK, 1, "turn"))
            table.announce("attacks", attacker, table.actor)
            table.announce("attacked", card, table.them, it=attacker)

        def fight(table: CardTable) -> None:
            attacker, card = table.it
            table.it, prevented, table.prevented = (attacker,), table.prevented, False
            fighters = (each for each in (attacker, card) if each != NOBODY)
            if prevented or not all(table.stacks[table.where[c]].zone.in_play for c in fighters):
                return
            if card == NOBODY:
                wound_player(table, table.them, power(table, attacker))
            else:
                blow, reply = power(table, attacker), power(table, card)
                wound_card(table, card, blow)
                wound_card(table, attacker, reply)
                bury(table)

        code.step(declare)
        code.ask(Branch("target", targets, aim), end)
        code.run_triggers()
        code.step(fight)
        code.place(end)
        code.known |= {"it", "them"}

    def _targets(self, code: Compiler) -> Get[Sequence[Hashable]]:
        health, piles = code.printed("health"), code.materials.piles_in_play

        def targets(table: CardTable) -> Sequence[Hashable]:
            seats = [seat for seat in table.seats if seat != table.actor]
            cards = [
                card
                for pile in (() if self.only else piles)
                for card in table.piles[pile]
                if health[table.kinds[card]]
                and table.controller(card) in seats
                and not table.level(card, ATTACKED)
            ]
            guards = [card for card in cards if table.level(card, GUARD)]
            guarded = set(map(table.controller, guards))
            exposed = [c for c in cards if c in guards or table.controller(c) not in guarded]
            players = [n for n in seats if n not in guarded and not table.level(~n, ATTACKED)]
            return [*map(Seat, players), *card_choices(table, exposed)]

        return targets

    def __str__(self) -> str:
        return f"attack {'an opponent ' if self.only else ''}with {self.cards}"
