"""Describing a card by its numbers, or by what it has in common with another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Cards, Sieve, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.table import CardTable
from generator.games.cards.materials import NAME
from generator.games.cards.phrases.descriptions import either
from generator.ruletext.common import RELATIONS, Bound
from generator.ruletext.phrases import Phrases

COMPARING = Phrases("Comparing cards")


@dataclass(frozen=True)
class Numeric(Trait):
    column: str
    bound: Bound

    def mask(self, code: Compiler) -> Get[int] | None:
        if self.column in code.changing or not isinstance(self.bound.amount, int):
            return None
        mask = _within(code.printed(self.column), self.bound)
        return lambda table: mask

    def sieve(self, code: Compiler) -> Sieve:
        holds, number = RELATIONS[self.bound.relation], number_on(code, self.column)
        amount = code.amount(self.bound.amount)

        def fitting(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            limit = amount(table)
            return [card for card in cards if holds(number(table, card), limit)]

        return fitting

    def __str__(self) -> str:
        return f"{self.column} {self.bound}"


@lru_cache(maxsize=256)
def _within(printed: tuple[int, ...], bound: Bound) -> int:
    holds = RELATIONS[bound.relation]
    return sum(1 << kind for kind, number in enumerate(printed) if holds(number, bound.amount))


def number_on(code: Compiler, column: str) -> Callable[[CardTable, int], int]:
    """A card's number as it now stands."""
    printed = code.printed(column)
    if column not in code.changing:
        return lambda table, card: printed[table.kinds[card]]
    return lambda table, card: printed[table.kinds[card]] + table.level(card, column)


COMPARING.same("limit", "<bound>")
COMPARING.add("limit", "<amount:digits>")(lambda amount: Bound("exactly", amount))
COMPARING.add("limit", "up to <amount>")(lambda amount: Bound("at most", amount))
COMPARING.add(
    "with",
    "(with|of) [a] <column> [of] <bound:limit>",
    "(with|worth) <bound:limit> <column> [counters]",
    example="with <column> 3 or less",
)(Numeric)


@COMPARING.add("with", "(costing|that costs) <bound:limit>", example="costing up to 4")
def _costing(bound: Bound) -> Numeric:
    return Numeric("cost", bound)


@COMPARING.add("with", "with <amount:digits> <column> <relation:or_beyond>")
@COMPARING.add("with", "with no <column> [counters]")
def _or_beyond(column: str, amount: int = 0, relation: str = "exactly") -> Numeric:
    return Numeric(column, Bound(relation, amount))


@COMPARING.add(
    "with",
    "(with|of) the same <features> as <cards:one_card>",
    "that shares a <features> with <cards:one_card>",
    "(that matches|matching) (<cards:one_card> in <features>|the <features> of <cards:one_card>)",
    example="with the same <feature> as the top card of the <zone>",
)
@dataclass(frozen=True)
class Matching(Trait):
    features: tuple[str, ...]
    cards: Cards

    def mask(self, code: Compiler) -> Get[int]:
        cards, alike = self.cards.found(code), code.materials.alike(self.features)
        return lambda table: alike[table.kinds[found[0]]] if (found := cards(table)) else 0

    def __str__(self) -> str:
        return f"the same {' or '.join(self.features)} as {self.cards}"


@COMPARING.add("features", "<feature> [or <more:features>]")
def _features(feature: str, more: tuple[Any, ...] = ()) -> tuple[str, ...]:
    return (feature, *more)


@COMPARING.add(
    "with",
    "(with|of|that matches|matching) the (named|chosen) <feature>",
    example="of the named <feature>",
)
@dataclass(frozen=True)
class AsNamed(Trait):
    feature: str

    def mask(self, code: Compiler) -> Get[int]:
        feature, masks = self.feature, code.materials.values(self.feature)
        return lambda table: masks.get(table.named.get(feature, ""), 0)

    def __str__(self) -> str:
        return f"the {self.feature} that was last named"


@COMPARING.add(
    "with",
    "(that matches|matching) the (named|chosen) <feature> or the <features> of <cards:one_card>",
)
def _named_or_matching(feature: str, features: tuple[str, ...], cards: Cards) -> Trait:
    return either(AsNamed(feature), Matching(features, cards))


COMPARING.constants("noun", {"named card": AsNamed(NAME)})
