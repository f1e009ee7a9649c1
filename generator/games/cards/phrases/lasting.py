"""Effects that hold for as long as their card is in play."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import (
    ANYWHERE,
    IN_PLAY,
    Amount,
    Cards,
    Trait,
)
from generator.games.cards.engine.program import Listener
from generator.games.cards.engine.pronouns import AnyOf
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.card_deeds import PLAY_BANS
from generator.games.cards.phrases.marks import GUARD, Noting, boost_of
from generator.games.cards.phrases.selections import Every, This
from generator.ruletext.common import Not
from generator.ruletext.phrases import SENTENCE, Phrases

LASTING = Phrases("Lasting effects")


@dataclass(frozen=True)
class Lasting:
    holders: Cards | AnyOf
    noting: Noting
    condition: Any = None

    def declare(self, code: Compiler) -> None:
        name, amount = self.noting.name, code.amount(self.noting.amount or 0)
        if self.noting.is_number:
            code.printed(name)
        holds = code.test(self.condition) if self.condition else lambda table: True
        covers = self._covers(code, ANYWHERE if name in ("cost", *PLAY_BANS) else IN_PLAY)
        zone = "" if self.holders == This() else None
        if zone is None:
            code.needs_play()

        def applies(table: CardTable, card: int, seat: int) -> int:
            return amount(table) if covers(table, card, seat) and holds(table) else 0

        code.program.lasting.setdefault(name, []).append(Listener(code.kind, zone, applies))

    def _covers(self, code: Compiler, zone: str) -> Callable[[CardTable, int, int], bool]:
        if isinstance(self.holders, AnyOf):
            seats = self.holders.players.seats(code)
            return lambda table, card, seat: seat in seats(table)
        if not isinstance(self.holders, Every):
            cards = self.holders.found(code, zone)
            return lambda table, card, seat: card in cards(table)
        piles = self.holders.place.defaulting_to(zone).piles(code)
        sieve = self.holders.trait.sieve(code)
        return lambda table, card, seat: (
            card >= 0 and table.where[card] in piles(table) and bool(sieve(table, (card,)))
        )

    def __str__(self) -> str:
        rule = f"treat {self.holders} as {self.noting}"
        if self.noting.name == GUARD:
            rule = f"enemies must attack {self.holders} first"
        elif self.noting.is_number:
            rule = f"add {self.noting.amount} to the {self.noting.name} of {self.holders}"
        return (
            f"while {self.condition}, {rule}" if self.condition else f"as a lasting effect, {rule}"
        )


LASTING.same("holders", "<cards>")
LASTING.add("holders", "<players>")(lambda players: AnyOf(players))


@LASTING.add("holders", "<trait:described>", yields=True)
def _all_such(trait: Trait) -> Every:
    return Every(trait)


LASTING.same(SENTENCE, "<lasting>")
LASTING.add(
    "lasting",
    "<holders> have <noting:boost>",
    example="Your other cards have +1 <column>.",
    note="For as long as the card that says so is in play.",
)(Lasting)


@LASTING.add("lasting", "<holders> can not <ban>", example="This cannot be damaged.")
def _banned(holders: Any, ban: str) -> Lasting:
    return Lasting(holders, Noting(ban))


LASTING.constants("more_or_less", {"more": 1, "less": -1})


@LASTING.add(
    "lasting",
    "<holders> cost <amount:digits> <sign:more_or_less> [for each <count>]",
    example="<value> cards cost 1 less.",
)
def _discount(holders: Any, amount: int, sign: int, count: Amount | None = None) -> Lasting:
    return Lasting(holders, boost_of(sign, amount, "cost", count))


@LASTING.add(
    "lasting",
    "(enemies|opponents) must attack <holders> first",
    example="Enemies must attack this first.",
)
def _guard(holders: Cards | AnyOf) -> Lasting:
    return Lasting(holders, Noting(GUARD))


@LASTING.add(
    SENTENCE,
    "<lasting> [,] (while|as long as|if) <condition>",
    "(while|as long as|if) <condition> , <lasting>",
    example="This cannot be played while <fact>.",
)
def _while(lasting: Lasting, condition: Any) -> Lasting:
    return replace(lasting, condition=condition)


LASTING.add(SENTENCE, "<lasting> [,] unless <condition>")(
    lambda lasting, condition: _while(lasting, Not(condition))
)
