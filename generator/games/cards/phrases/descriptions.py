"""Words for what a card is like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import DAMAGE, Sieve, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.table import CardTable
from generator.ruletext.phrases import Phrases

DESCRIPTIONS = Phrases("Describing a card")


@dataclass(frozen=True)
class AllOf(Trait):
    traits: tuple[Trait, ...] = ()

    def mask(self, code: Compiler) -> Get[int] | None:
        return _combined(code, self.traits, lambda a, b: lambda table: a(table) & b(table), -1)

    def sieve(self, code: Compiler) -> Sieve:
        if self.traits and self.mask(code):
            return super().sieve(code)
        sieves = [each.sieve(code) for each in self.traits]

        def fitting(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            for sieve in sieves:
                cards = sieve(table, cards)
            return list(cards)

        return fitting

    def __str__(self) -> str:
        return " and ".join(f"({t})" if isinstance(t, Either) else str(t) for t in self.traits)


@dataclass(frozen=True)
class Either(Trait):
    traits: tuple[Trait, ...]

    def mask(self, code: Compiler) -> Get[int] | None:
        return _combined(code, self.traits, lambda a, b: lambda table: a(table) | b(table), 0)

    def sieve(self, code: Compiler) -> Sieve:
        if self.mask(code):
            return super().sieve(code)
        sieves = [each.sieve(code) for each in self.traits]

        def fitting(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            kept = {card for sieve in sieves for card in sieve(table, cards)}
            return [card for card in cards if card in kept]

        return fitting

    def __str__(self) -> str:
        return ", or ".join(map(str, self.traits))


def _combined(
    code: Compiler,
    traits: Sequence[Trait],
    join: Callable[[Get[int], Get[int]], Get[int]],
    of_none: int,
) -> Get[int] | None:
    combined: Get[int] | None = None
    for trait in traits:
        if (mask := trait.mask(code)) is None:
            return None
        combined = mask if combined is None else join(combined, mask)
    return combined or (lambda table: of_none)


ANY = AllOf()


def all_of(*traits: Trait | None) -> Trait:
    parts = [p for t in traits if t for p in (t.traits if isinstance(t, AllOf) else (t,))]
    return parts[0] if len(parts) == 1 else AllOf(tuple(parts))


def either(*traits: Trait) -> Either:
    return Either(tuple(p for t in traits for p in (t.traits if isinstance(t, Either) else (t,))))


def described(trait: Trait, noun: str = "card") -> str:
    return noun if trait == ANY else f"{noun} ({trait})"


@lru_cache(maxsize=256)
def _bits(mask: int, count: int) -> list[int]:
    return [mask >> at & 1 for at in range(count)]


@dataclass(frozen=True)
class Valued(Trait):
    """It has this value in some column."""

    value: str

    def mask(self, code: Compiler) -> Get[int]:
        mask = code.materials.having(self.value)
        return lambda table: mask

    def sieve(self, code: Compiler) -> Sieve:
        fits = _bits(code.materials.having(self.value), len(code.materials.kinds))

        def fitting(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            kinds = table.kinds
            return [card for card in cards if fits[kinds[card]]]

        return fitting

    def __str__(self) -> str:
        return self.value


@DESCRIPTIONS.add("adjective", "non <trait:plain>", example="non-<value>")
@DESCRIPTIONS.add(
    "with",
    "(without|other than|except|that is (not|neither)) <trait:exclusions>",
    example="other than a <value> or a <value>",
    note="It rules out all that are listed.",
)
@dataclass(frozen=True)
class Without(Trait):
    trait: Trait

    def mask(self, code: Compiler) -> Get[int] | None:
        mask = self.trait.mask(code)
        return mask and (lambda table: ~mask(table))

    def sieve(self, code: Compiler) -> Sieve:
        sieve = self.trait.sieve(code)

        def others(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            unwanted = set(sieve(table, cards))
            return [card for card in cards if card not in unwanted]

        return others

    def __str__(self) -> str:
        return (
            f"not {self.trait}"
            if isinstance(self.trait, Valued | Marked)
            else f"not ({self.trait})"
        )


@DESCRIPTIONS.add("plain", "<mark>")
@dataclass(frozen=True)
class Marked(Trait):
    mark: str

    def sieve(self, code: Compiler) -> Sieve:
        mark = self.mark
        return lambda table, cards: [card for card in cards if table.level(card, mark) > 0]

    def __str__(self) -> str:
        return "damaged" if self.mark == DAMAGE else self.mark


@dataclass(frozen=True)
class Sided(Trait):
    is_friend: bool

    def sieve(self, code: Compiler) -> Sieve:
        friend = self.is_friend
        return lambda table, cards: [
            card
            for card in cards
            if (seat := table.controller(card)) in table.seats and (seat == table.actor) == friend
        ]

    def __str__(self) -> str:
        return "the same player's" if self.is_friend else "an opponent's"


@dataclass(frozen=True)
class Other(Trait):
    def sieve(self, code: Compiler) -> Sieve:
        return lambda table, cards: [card for card in cards if card != table.this]

    def __str__(self) -> str:
        return "not this one"


DESCRIPTIONS.add("plain", "<value>")(Valued)
DESCRIPTIONS.same("adjective", "<plain>")
DESCRIPTIONS.constants("plain", {"damaged": Marked(DAMAGE)})
DESCRIPTIONS.constants(
    "adjective", {"other": Other(), "enemy|opposing": Sided(False), "friendly": Sided(True)}
)
DESCRIPTIONS.same("with", "(with|named|called|that is) <plain>")
DESCRIPTIONS.constants("noun", {"card": ANY})
DESCRIPTIONS.add("noun", "<value>")(Valued)
DESCRIPTIONS.same("noun", "<alternatives> [card]")
DESCRIPTIONS.same("description", "<described>")
DESCRIPTIONS.same("excluded", "[a|the] <plain>", "a <plain> card")
DESCRIPTIONS.same("exclusions", "<excluded>")


@DESCRIPTIONS.add("alternatives", "<value> (or|,) <more:alternatives>", "<value> or <last:value>")
def _alternatives(value: str, last: str = "", more: Either | None = None) -> Either:
    return either(Valued(value), more or Valued(last))


@DESCRIPTIONS.add("excluded", "[a|the] <first:value> of <second:value>")
@DESCRIPTIONS.add("noun", "<first:value> of <second:value>")
def _rank_of_suit(first: str, second: str) -> Trait:
    return all_of(Valued(first), Valued(second))


@DESCRIPTIONS.add(
    "described",
    "<first:noun> [<second:withs>]",
    "<first:adjective> <second:described>",
    example="<value> card",
    note="Any card's name, keyword or value in a column. Also “enemy”, “friendly”, “other”, "
    "“damaged” and the game's marks.",
)
@DESCRIPTIONS.add("withs", "<first:with> [[and] <second:withs>]")
def _both(first: Trait, second: Trait | None = None) -> Trait:
    return all_of(first, second)


@DESCRIPTIONS.add("exclusions", "<first:excluded> ([,] (or|nor)|,) <second:exclusions>")
@DESCRIPTIONS.add(
    "description",
    "<first:described> ([,] or|,) (a|the) <second:description>",
    example="<value> or a <value>",
    yields=True,
)
def _one_or_another(first: Trait, second: Trait) -> Either:
    return either(first, second)
