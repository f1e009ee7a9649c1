"""Words for cards that a player or chance must choose."""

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
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.descriptions import ANY, Other, all_of, described
from generator.games.cards.phrases.places import UNSAID, Where
from generator.games.cards.phrases.selections import It, located
from generator.ruletext.phrases import Phrases, Unfit

PICKS = Phrases("Choosing cards")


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
        return f"{count} {'random' if self.randomly else 'chosen'} {cards}{located(self.place)}"


PICKS.add("some", "<count:amount>")(Some)
PICKS.add("some", "up to <count:amount>")(lambda count: Some(count, optional=True))
PICKS.constants(
    "some",
    {
        "any|target": Some(1),
        "another": Some(1, Other()),
        "any number of": Some(None, optional=True),
    },
)


@PICKS.add(
    "cards",
    "<some> <trait:description> [<place:source> [<more:withs>]]",
    example="up to 2 <value> cards from your <zone>",
    note="Whoever acts chooses. To choose a kind of card from a hidden zone, they look through it.",
)
def _chosen(some: Some, trait: Trait, place: Where = UNSAID, more: Trait | None = None) -> Some:
    if isinstance(place.whose, Players) and place.whose.quantifier == "a" and some.count == 1:
        place = replace(place, whose=AnyOf(place.whose))
    return replace(some, trait=all_of(some.trait, trait, more), place=place)


@PICKS.add(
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
        def begin(table: CardTable) -> None:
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


def _keep(cards: Get[Sequence[int]], table: CardTable) -> None:
    table.rest += tuple(cards(table))


@PICKS.add("lots", "<count:number> <trait:described> [(,|[,] and) <more:lots>]")
def _lots(count: int, trait: Trait, more: tuple[Some, ...] = ()) -> tuple[Some, ...]:
    return (Some(count, trait), *more)


@PICKS.add(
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

        def set_aside(table: CardTable) -> None:
            table.rest = table.it

        code.step(set_aside)
        some = self.some
        count = None if some.count is None else code.amount(some.count)
        trait = None if some.trait == ANY else some.trait
        choosing = Choosing(lambda table: table.rest, None, trait, count, purpose)
        chosen = choose(code, choosing, some.count == 1, some.optional)

        def leave_the_rest(table: CardTable) -> None:
            table.rest = tuple(card for card in table.rest if card not in table.it)

        code.step(leave_the_rest)
        return chosen

    def __str__(self) -> str:
        return f"{self.some} of those last mentioned"


@PICKS.add(
    "cards",
    "<some> (of them|<trait:description> [from] among them)",
    example="1 of them",
    note="The others are then “the rest”.",
    refers_back=True,
)
def _among_them(some: Some, trait: Trait = ANY) -> AmongThem:
    return AmongThem(replace(some, trait=all_of(some.trait, trait)))


@PICKS.add("cards", "(all|every|each) <trait:description> [from] among them", refers_back=True)
@dataclass(frozen=True)
class AllAmongThem(Cards):
    trait: Trait

    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        cards, sieve = It().found(code), self.trait.sieve(code)
        return lambda table: sieve(table, cards(table))

    def gather(self, code: Compiler, purpose: Purpose) -> Get[Sequence[int]]:
        fitting = super().gather(code, purpose)
        code.known.add("rest")

        def parted(table: CardTable) -> Sequence[int]:
            cards = fitting(table)
            table.rest = tuple(card for card in table.it if card not in cards)
            return cards

        return parted

    def __str__(self) -> str:
        return f"every {described(self.trait)} of those last mentioned"


@PICKS.add("cards", "the (rest|other)", refers_back=True)
@dataclass(frozen=True)
class Rest(Cards):
    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        if "rest" not in code.known:
            raise Unfit("“the rest” must follow a choice such as “1 of them”")
        return lambda table: table.rest

    def __str__(self) -> str:
        return "the cards that were not chosen"
