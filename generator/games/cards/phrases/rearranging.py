"""Verbs that return, shuffle and swap cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Cards, Effect, Players, Purpose
from generator.games.cards.engine.program import NOBODY, Get
from generator.games.cards.engine.pronouns import ACTOR
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.card_deeds import CardDeed, MoveCards
from generator.games.cards.phrases.descriptions import ANY
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.selections import Every
from generator.ruletext.common import Steps
from generator.ruletext.phrases import Phrases

REARRANGING = Phrases("Shuffling and swapping")


@REARRANGING.add(
    "deed",
    "(return|put) <cards> (to|into|in) (its|their) owner's <zone>",
    example="Return a card in play to its owner's hand.",
)
@dataclass(frozen=True)
class SendHome(CardDeed):
    zone: str

    def purpose(self, code: Compiler) -> Purpose:
        return Purpose("return")

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        piles = code.materials.piles(self.zone)

        def send(table: CardTable) -> None:
            for card in table.mention(cards(table)):
                seat = table.controller(card)
                table.move((card,), piles[table.actor if seat == NOBODY else seat])

        code.step(send)

    def __str__(self) -> str:
        return f"move {self.spelt_out()} to its owner's {self.zone}"


@REARRANGING.add(
    "deed", "shuffle <place>", example="Shuffle the <zone>.", note="Nobody knows their order after."
)
@dataclass(frozen=True)
class Shuffle(Effect):
    place: Where

    def emit(self, code: Compiler) -> None:
        piles = self.place.piles(code)

        def shuffle(table: CardTable) -> None:
            for pile in piles(table):
                table.shuffle(pile)

        code.step(shuffle)

    def __str__(self) -> str:
        return f"shuffle {self.place}"


@REARRANGING.add(
    "deed", "shuffle <cards> [back] into <place>", example="Shuffle your <zone> into the <zone>."
)
def _shuffle_in(cards: Cards, place: Where) -> Steps:
    return Steps((MoveCards(cards, place), Shuffle(place)))


@REARRANGING.add(
    "deed",
    "(swap|exchange|trade) <cards> (with|for) <others:cards>",
    example="Swap a card from your <zone> with the top card of the <zone>.",
)
@dataclass(frozen=True)
class Swap(Effect):
    cards: Cards
    others: Cards

    def emit(self, code: Compiler) -> None:
        first = self.cards.gather(code, Purpose("swap", "hand"))

        def hold(table: CardTable) -> None:
            table.loops = table.loops, tuple(first(table))

        code.step(hold)
        second = self.others.gather(code, Purpose("swap for", "hand"))
        homes = [_home(code, each) for each in (self.cards, self.others)]

        def swap(table: CardTable) -> None:
            table.loops, mine = table.loops
            table.it = theirs = tuple(second(table))
            here, there = homes[0](table, mine), homes[1](table, theirs)
            table.done = here != NOBODY != there
            if table.done:
                table.move(mine, there, heed_limit=False)
                table.move(theirs, here, heed_limit=False)

        code.step(swap)
        code.known |= {"it", "done"}

    def __str__(self) -> str:
        return f"swap {self.cards} with {self.others}"


def _home(code: Compiler, cards: Cards) -> Any:
    """The pile that they come from, which a whole zone has even when it is empty."""
    if isinstance(cards, Every) and cards.place.is_one_pile():
        pile = cards.place.pile(code)
        return lambda table, found: pile(table)
    return lambda table, found: table.where[found[0]] if found else NOBODY


@REARRANGING.add(
    "deed", "(swap|exchange|trade) <zone> with <players>", example="Swap hands with an opponent."
)
def _swap_zones(zone: str, players: Players) -> Swap:
    return Swap(Every(ANY, Where(zone, ACTOR)), Every(ANY, Where(zone, players)))
