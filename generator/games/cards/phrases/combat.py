"""Damage, attacks and tricks."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.choosing import card_choices, chosen_card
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
from generator.games.cards.engine.program import NOBODY, Branch, CardChoice, Get, Label
from generator.games.cards.engine.pronouns import ACTOR, Seat
from generator.games.cards.engine.table import Note, Table
from generator.games.cards.phrases.descriptions import AsNamed, Matching, Valued, number_on
from generator.games.cards.phrases.lasting import (
    ATTACK,
    ATTACKED,
    DAMAGED,
    DESTROYED,
    GUARD,
    NoteCards,
    Noting,
)
from generator.games.cards.phrases.moving import CardDeed
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.players import Group
from generator.games.cards.phrases.selections import Some
from generator.ruletext.common import ChooseOne
from generator.ruletext.phrases import Phrases, Unfit

COMBAT = Phrases("Combat and tricks")


def _destroyer(code: Compiler) -> Callable[[Table, int], None]:
    discards = code.materials.piles("discard")

    def destroy(table: Table, card: int) -> None:
        if not table.level(card, DESTROYED):
            seat = table.controller(card)
            table.announce("destroyed", card, seat)
            table.move((card,), discards[table.actor if seat == NOBODY else seat])

    return destroy


def undertaker(code: Compiler) -> Get[None]:
    """Destroys each card in play that has run out of health."""
    destroy, health = _destroyer(code), number_on(code, "health")
    printed, piles = code.materials.printed("health"), code.materials.piles_in_play

    def bury(table: Table) -> None:
        mortal = (
            card for pile in piles for card in table.piles[pile] if printed[table.kinds[card]]
        )
        for card in [c for c in mortal if table.level(c, DAMAGE) >= health(table, c)]:
            destroy(table, card)

    return bury


def _wound(table: Table, card: int, amount: int) -> None:
    if amount > 0 and not table.level(card, DAMAGED):
        table.add_note(card, Note(DAMAGE, amount))
        table.announce("damaged", card, table.controller(card))


def _wounder_of_players(code: Compiler) -> Callable[[Table, int, int], None]:
    counter = next((name for name in ("life", "health") if name in code.materials.counters), None)
    if counter is None:
        raise Unfit(
            "damage to a player comes off a counter named life or health, and there is none"
        )
    slots = code.materials.slots(counter)

    def wound(table: Table, seat: int, amount: int) -> None:
        if amount > 0 and not table.level(~seat, DAMAGED):
            table.counters[slots[seat]] -= amount
            table.announce("damaged", NOBODY, seat)

    return wound


@COMBAT.add(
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

        def destroy_all(table: Table) -> None:
            table.it = tuple(cards(table))
            table.done = bool(table.it)
            for card in table.it:
                destroy(table, card)

        code.step(destroy_all)

    def __str__(self) -> str:
        return f"destroy {self.cards}"


@COMBAT.add(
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
        health = code.materials.printed("health")
        return Purpose("damage", allowed=lambda t, cards: [c for c in cards if health[t.kinds[c]]])

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        amount, bury = code.amount(self.amount), undertaker(code)

        def damage(table: Table) -> None:
            dealt, table.it = amount(table), tuple(cards(table))
            table.done = bool(table.it)
            for card in table.it:
                _wound(table, card, dealt)
            bury(table)

        code.step(damage)

    def __str__(self) -> str:
        return f"deal {self.amount} damage to {self.cards}"


@COMBAT.add(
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
        wound, seat = _wounder_of_players(code), self.players.seat(code)
        amount = code.amount(self.amount)
        code.step(lambda table: wound(table, seat(table), amount(table)))

    def __str__(self) -> str:
        return f"deal {self.amount} damage to {self.players}"


@COMBAT.add("deed", "deal <amount> damage to any target", example="Deal 1 damage to any target.")
def _any_target(amount: Any) -> ChooseOne:
    return ChooseOne((DamageCards(Some(1), amount), DamagePlayer(amount, Group("a"))))


@COMBAT.add("deed", "heal <cards>", example="Heal a friendly card.", note="Removes all its damage.")
def _heal(cards: Cards) -> NoteCards:
    return NoteCards(cards, Noting(DAMAGE, None))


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
        if self.only not in (None, Group("a", others=True), "players"):
            raise Unfit("an attack is on “an opponent”, or on whatever the attacker chooses")
        if getattr(self.cards, "count", 1) != 1:
            raise Unfit("cards attack one at a time")
        object.__setattr__(self, "only", self.only and "players")

    def emit(self, code: Compiler) -> None:
        power, targets = number_on(code, "attack"), self._targets(code)
        wound_player, bury, end = _wounder_of_players(code), undertaker(code), Label()

        def able(table: Table, cards: Sequence[int]) -> Sequence[int]:
            ready = [
                card
                for card in cards
                if table.controller(card) == table.actor
                and power(table, card) > 0
                and not table.level(card, ATTACK)
            ]
            return ready if ready and targets(table) else ()

        attackers = self.cards.gather(code, Purpose("attack with", allowed=able))

        def declare(table: Table) -> int | None:
            table.it = tuple(attackers(table))[:1]
            return None if table.it else end.at

        def aim(table: Table, target: CardChoice | Seat) -> None:
            (attacker,), table.prevented = table.it, False
            card = NOBODY if isinstance(target, Seat) else chosen_card(table, target)
            table.them = target.number if isinstance(target, Seat) else table.controller(card)
            table.it = attacker, card
            table.add_note(attacker, Note(ATTACK, 1, "turn"))
            table.announce("attacks", attacker, table.actor)
            table.announce("attacked", card, table.them, it=attacker)

        def fight(table: Table) -> None:
            attacker, card = table.it
            table.it, prevented, table.prevented = (attacker,), table.prevented, False
            fighters = (each for each in (attacker, card) if each != NOBODY)
            if prevented or not all(table.stacks[table.where[c]].zone.in_play for c in fighters):
                return
            if card == NOBODY:
                wound_player(table, table.them, power(table, attacker))
            else:
                blow, reply = power(table, attacker), power(table, card)
                _wound(table, card, blow)
                _wound(table, attacker, reply)
                bury(table)

        code.step(declare)
        code.ask(Branch("target", targets, aim), end)
        code.run_triggers()
        code.step(fight)
        code.place(end)
        code.known |= {"it", "them"}

    def _targets(self, code: Compiler) -> Get[Sequence[Hashable]]:
        health, piles = code.materials.printed("health"), code.materials.piles_in_play

        def targets(table: Table) -> Sequence[Hashable]:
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


COMBAT.add("trumps", "<value>")(Valued)
COMBAT.add("trumps", "the named <feature>")(AsNamed)
COMBAT.add("trumps", "the <features> of <cards:one_card>")(Matching)


@COMBAT.add(
    "players",
    "the winner of <place> [[,] with <trumps> as trumps [,]]",
    example="the winner of the <zone>, with <value> as trumps,",
    note="Whoever played the trump of highest `rank`, or else the highest card of the first "
    "card's `suit`.",
)
@dataclass(frozen=True)
class TrickWinner(Players):
    place: Where
    trumps: Trait | None = None
    columns_used = ("rank", "suit")

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        trick, rank = self.place.cards(code), number_on(code, "rank")
        alike, trumps = code.materials.alike("suit"), self.trumps and self.trumps.sieve(code)

        def winner(table: Table) -> Sequence[int]:
            if not (cards := trick(table)):
                return ()
            led = alike[table.kinds[cards[0]]]
            following = [card for card in cards if led >> table.kinds[card] & 1] or cards[:1]
            best = max((trumps and trumps(table, cards)) or following, key=lambda c: rank(table, c))
            return (seat,) if (seat := table.controller(best)) != NOBODY else ()

        return winner

    def __str__(self) -> str:
        trumps = f"trumps are {self.trumps}" if self.trumps else "no trumps"
        return f"the winner of {self.place} ({trumps})"
