"""Words that point to cards with no choice made: it, the top 2, every, the highest."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import IN_PLAY, Amount, Cards, Players, Purpose, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.comparing import number_on
from generator.games.cards.phrases.descriptions import ANY, all_of, described
from generator.games.cards.phrases.places import UNSAID, Where
from generator.ruletext.phrases import Phrases, Unfit

SELECTIONS = Phrases("Pointing to cards")


@dataclass(frozen=True)
class It(Cards):
    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        if "it" not in code.known:
            raise Unfit("no card has been named for “it” to stand for")
        return lambda table: table.it

    def __str__(self) -> str:
        return "the cards last mentioned"


@dataclass(frozen=True)
class This(Cards):
    zone: str | None = None
    """Where it must be."""

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        if code.kind is None:
            raise Unfit("“this” only has a meaning on a card")
        if self.zone is None:
            return lambda table: (table.this,)
        piles = code.materials.piles(self.zone)
        return lambda table: (table.this,) if table.where[table.this] in piles else ()

    def __str__(self) -> str:
        return f"this card from the {self.zone}" if self.zone else "this card"


SELECTIONS.constants("one_card", {"it|that card|the chosen card": It()}, refers_back=True)
SELECTIONS.constants("cards", {"them|those cards": It()}, refers_back=True)
SELECTIONS.constants("cards_own", {"its": It()}, refers_back=True)
SELECTIONS.constants("one_card", {"this [card]": This()})
SELECTIONS.add("cards", "this [card] from your <zone>")(This)
SELECTIONS.same("cards_own", "(<one_card>)'s")
SELECTIONS.same("cards", "<one_card>", example="it", note="Also “them”, and “this” on a card.")


@dataclass(frozen=True)
class Every(Cards):
    trait: Trait = ANY
    place: Where = UNSAID

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        cards, sieve = self.place.defaulting_to(zone).cards(code), self.trait.sieve(code)
        if self.trait == ANY:
            return lambda table: tuple(cards(table))
        return lambda table: sieve(table, cards(table))

    def present(self, code: Compiler) -> Get[bool]:
        """Whether there is any, which is quicker to tell than how many."""
        cards, mask = self.place.cards(code), self.trait.mask(code)
        if mask is None:
            found = self.found(code)
            return lambda table: bool(found(table))

        def present(table: CardTable) -> bool:
            fits, kinds = mask(table), table.kinds
            for card in cards(table):  # noqa: SIM110 - a generator is slower, and this is hot
                if fits >> kinds[card] & 1:
                    return True
            return False

        return present

    def __str__(self) -> str:
        return f"every {described(self.trait)}{located(self.place)}"


def located(place: Where) -> str:
    return "" if place == UNSAID else f" in {place}"


@SELECTIONS.add(
    "cards",
    "(every|each|all [the]) <trait:description> [<place:source> [<more:withs>]]",
    example="every <value> card in your <zone>",
    note="In the zone's order, unless you add “in any order”.",
)
@SELECTIONS.add("one_card", "the <trait:described> [<place:source>]")
@SELECTIONS.add("cards", "<place>", example="your <zone>", note="All the cards there.")
def every(trait: Trait = ANY, place: Where = UNSAID, more: Trait | None = None) -> Every:
    return Every(all_of(trait, more), place)


@SELECTIONS.add(
    "cards",
    "[all [of]] <whose> <trait:described>",
    example="all your cards",
    note="In a total, all of a player's zones. With a verb, the zone that the verb works on.",
)
def _owned(whose: Players, trait: Trait) -> Every:
    return Every(trait, Where(None, whose))


SELECTIONS.constants("end", {"top|last": "top", "bottom|first": "bottom"})


@SELECTIONS.add("one_card", "the <end> card (of|from|in|on) <place>")
@SELECTIONS.add(
    "cards",
    "the <end> <count:amount> cards (of|from|in) <place>",
    "<count:amount> cards from the <end> of <place>",
    example="the top 2 cards of the <zone>",
    note="The first card put in a zone is its bottom one.",
)
@dataclass(frozen=True)
class AtEnd(Cards):
    end: str
    place: Where
    count: int | Amount = 1

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        pile, count = self.place.pile(code), code.amount(self.count)
        if self.end == "bottom":
            return lambda table: table.piles[pile(table)][: max(count(table), 0)]
        if self.count == 1:
            return lambda table: table.piles[pile(table)][-1:]
        return lambda table: table.piles[pile(table)][::-1][: max(count(table), 0)]

    def gather(self, code: Compiler, purpose: Purpose) -> Get[Sequence[int]]:
        if self.end == "bottom":
            return super().gather(code, purpose)
        pile, count, allowed = self.place.pile(code), code.amount(self.count), purpose.allowed
        code.requires(lambda table: table.can_give(pile(table)))
        if allowed:
            return lambda table: allowed(table, table.top(pile(table), count(table)))
        return lambda table: table.top(pile(table), count(table))

    def __str__(self) -> str:
        cards = "card" if self.count == 1 else f"{self.count} cards"
        return f"the {self.end} {cards} of {self.place}"


@SELECTIONS.add(
    "one_card",
    "the <trait:noun> with the <sign:extreme> <column> [<place:source>]",
    "the <trait:described> <place:source> with the <sign:extreme> <column>",
    "the <sign:extreme> <trait:described> <place:source>",
    example="the card with the highest <column> in your <zone>",
    note="“The highest card” goes by `rank`. Of equals, it is the one that came first.",
)
@dataclass(frozen=True)
class Extreme(Cards):
    sign: int
    trait: Trait
    column: str = "rank"
    place: Where = UNSAID

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        cards = Every(self.trait, self.place).found(code, zone)
        number, sign = number_on(code, self.column), self.sign
        return lambda table: sorted(cards(table), key=lambda card: -sign * number(table, card))[:1]

    def __str__(self) -> str:
        most = "highest" if self.sign > 0 else "lowest"
        return f"the {described(self.trait)}{located(self.place)} with the {most} {self.column}"


SELECTIONS.constants("priciest", {"cheapest": -1, "dearest|costliest|most expensive": 1})


@SELECTIONS.add("one_card", "the <sign:priciest> <trait:described> [<place:source>]")
def _by_cost(sign: int, trait: Trait, place: Where = UNSAID) -> Extreme:
    return Extreme(sign, trait, "cost", place)
