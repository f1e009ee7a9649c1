"""Words that pick cards out: it, the top 2, every, the highest, one of your choice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Any

from generator.games.cards.engine.choosing import Choosing, at_random, choose
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import IN_PLAY, Amount, Cards, Players, Purpose, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import AnyOf
from generator.games.cards.engine.table import Table
from generator.games.cards.phrases.descriptions import ANY, Other, all_of, described, number_on
from generator.games.cards.phrases.places import UNSAID, Where
from generator.ruletext.phrases import Phrases, Unfit

SELECTIONS = Phrases("Picking cards")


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

        def present(table: Table) -> bool:
            fits, kinds = mask(table), table.kinds
            for card in cards(table):  # noqa: SIM110 - a generator is slower, and this is hot
                if fits >> kinds[card] & 1:
                    return True
            return False

        return present

    def __str__(self) -> str:
        return f"every {described(self.trait)}{_from(self.place)}"


def _from(place: Where) -> str:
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
        return f"the {described(self.trait)}{_from(self.place)} with the {most} {self.column}"


@dataclass(frozen=True)
class Some(Cards):
    count: int | Amount | None
    """None for no limit."""
    trait: Trait = ANY
    place: Where = UNSAID
    optional: bool = False
    randomly: bool = False

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        raise Unfit(f"nobody can choose “{self}” here. Choose first, and then say “it”")

    def gather(self, code: Compiler, purpose: Purpose) -> Get[Sequence[int]]:
        place = self.place.defaulting_to(purpose.zone)
        if isinstance(place.whose, AnyOf):
            code.known.add("them")
        choosing = Choosing(
            place.cards(code),
            place.pile(code) if place.is_one_pile() else None,
            None if self.trait == ANY else self.trait,
            None if self.count is None else code.amount(self.count),
            purpose,
        )
        if self.randomly:
            return at_random(code, choosing)
        return choose(code, choosing, self.count == 1, self.optional)

    def __str__(self) -> str:
        count = f"up to {self.count}" if self.optional else str(self.count)
        if self.count is None:
            count = "any number of" if self.optional else "one by one, all"
        cards = described(self.trait, "card" if self.count == 1 else "cards")
        return f"{count} {'random' if self.randomly else 'chosen'} {cards}{_from(self.place)}"


SELECTIONS.add("some", "<count:amount>")(Some)
SELECTIONS.add("some", "up to <count:amount>")(lambda count: Some(count, optional=True))
SELECTIONS.constants(
    "some",
    {"any": Some(1), "another": Some(1, Other()), "any number of": Some(None, optional=True)},
)


@SELECTIONS.add(
    "cards",
    "<some> <trait:description> [<place:source> [<more:withs>]]",
    example="up to 2 <value> cards from your <zone>",
    note="Whoever acts chooses. To choose a kind of card from a hidden zone, they look through it.",
)
def _chosen(some: Some, trait: Trait, place: Where = UNSAID, more: Trait | None = None) -> Some:
    if isinstance(place.whose, Players) and place.whose.quantifier == "a" and some.count == 1:
        place = replace(place, whose=AnyOf(place.whose))
    return replace(some, trait=all_of(some.trait, trait, more), place=place)


@SELECTIONS.add(
    "cards",
    "<count:amount> random <trait:description> [<place:source>]",
    "<count:amount> <trait:description> (at random [<place:source>]|<place:source> at random)",
    example="a card at random from your <zone>",
    note="Each copy has the same chance.",
)
def _random(count: Any, trait: Trait, place: Where = UNSAID) -> Some:
    return Some(count, trait, place, randomly=True)


@dataclass(frozen=True)
class Several(Cards):
    parts: tuple[Some, ...]

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        return self.parts[0].found(code, zone)

    def gather(self, code: Compiler, purpose: Purpose) -> Get[Sequence[int]]:
        def begin(table: Table) -> None:
            table.rest = ()

        masks = [code.materials.having(getattr(part.trait, "value", "")) for part in self.parts]
        if not all(masks) or any(first & second for first, second in combinations(masks, 2)):
            raise Unfit("one card might be two of these. Use a sentence for each")
        code.step(begin)
        for part in self.parts:
            code.step(partial(_keep, part.gather(code, purpose)))
        code.known.discard("rest")
        return lambda table: table.rest

    def __str__(self) -> str:
        return " and ".join(map(str, self.parts))


def _keep(cards: Get[Sequence[int]], table: Table) -> None:
    table.rest += tuple(cards(table))


@SELECTIONS.add("lots", "<count:number> <trait:described> [(,|[,] and) <more:lots>]")
def _lots(count: int, trait: Trait, more: tuple[Some, ...] = ()) -> tuple[Some, ...]:
    return (Some(count, trait), *more)


@SELECTIONS.add(
    "cards",
    "<count:number> <trait:described> (,|[,] and) <lots> [<place:source>]",
    example="2 <value> cards and 1 <value> card from the <zone>",
)
def _several(count: int, trait: Trait, lots: tuple[Some, ...], place: Where = UNSAID) -> Several:
    return Several(tuple(replace(each, place=place) for each in _lots(count, trait, lots)))


@dataclass(frozen=True)
class AmongThem(Cards):
    """Some of the cards last mentioned. The others become "the rest"."""

    some: Some

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        return self.some.found(code, zone)

    def gather(self, code: Compiler, purpose: Purpose) -> Get[Sequence[int]]:
        It().found(code)
        code.known.add("rest")

        def set_aside(table: Table) -> None:
            table.rest = table.it

        code.step(set_aside)
        some = self.some
        count = None if some.count is None else code.amount(some.count)
        trait = None if some.trait == ANY else some.trait
        choosing = Choosing(lambda table: table.rest, None, trait, count, purpose)
        chosen = choose(code, choosing, some.count == 1, some.optional)

        def leave_the_rest(table: Table) -> None:
            table.rest = tuple(card for card in table.rest if card not in table.it)

        code.step(leave_the_rest)
        return chosen

    def __str__(self) -> str:
        return f"{self.some} of those last mentioned"


@SELECTIONS.add(
    "cards",
    "<some> (of them|<trait:description> from among them)",
    example="1 of them",
    note="The others are then “the rest”.",
    refers_back=True,
)
def _among_them(some: Some, trait: Trait = ANY) -> AmongThem:
    return AmongThem(replace(some, trait=all_of(some.trait, trait)))


@SELECTIONS.add("cards", "the (rest|others)", refers_back=True)
@dataclass(frozen=True)
class Rest(Cards):
    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        if "rest" not in code.known:
            raise Unfit("“the rest” must follow a choice such as “1 of them”")
        return lambda table: table.rest

    def __str__(self) -> str:
        return "the cards that were not chosen"
