"""Paying, which is done in full or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Cards, Effect, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import settled
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.amounts import CardCount
from generator.games.cards.phrases.card_deeds import CardDeed, MoveCards
from generator.games.cards.phrases.comparing import number_on
from generator.games.cards.phrases.facts import Compare, Done
from generator.games.cards.phrases.moving import DISCARD, HAND, move
from generator.games.cards.phrases.picks import Some
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.selections import Every, It
from generator.ruletext.common import Bound, If, Steps, in_order
from generator.ruletext.phrases import Phrases, Unfit

PRICES = Phrases("Prices")


@dataclass(frozen=True)
class Price:
    fixed: tuple[tuple[int | Amount, str], ...] = ()
    per_card: tuple[Trait, str, str] | None = None
    """What the card must be like, its column, and the counter to pay in."""

    def __str__(self) -> str:
        parts = [f"{amount} {counter}" for amount, counter in self.fixed]
        if self.per_card:
            parts.append(f"the card's {self.per_card[1]} in {self.per_card[2]}")
        return " and ".join(parts)


@PRICES.add("price", "<fixed:sums>")
@PRICES.add("price", "[<fixed:sums> and] a <trait:described>'s <column> in <counter>")
def _price(
    fixed: Any = (), trait: Trait | None = None, column: str = "", counter: str = ""
) -> Price:
    return Price(fixed, None if trait is None else (trait, column, counter))


@PRICES.add("cards", "it <place:source>", yields=True)
def _the_card_paid_for(place: Where) -> "PaidFor":
    return PaidFor(1, place=place)


@dataclass(frozen=True)
class PaidFor(Some):
    def gather(self, code: Compiler, purpose: Any) -> Get[Sequence[int]]:
        raise Unfit("“it from …” must follow “pay a card's cost”. Say just “it”")


@PRICES.add(
    "deed",
    "(pay|spend) <price> [to (<deed>|<deed:purchase>)]",
    example="Pay a card's <column> in <counter> to take it from the <zone> into your <zone>.",
    note="A price is paid in full, and only if there is something to pay for.",
)
@dataclass(frozen=True)
class Pay(Effect):
    price: Price
    deed: Any = None

    def emit(self, code: Compiler) -> None:
        sums = [(code.amount(n), code.materials.slots(name)) for n, name in self.price.fixed]

        def can_pay(table: CardTable) -> bool:
            for amount, slots in sums:
                if table.counters[slots[table.actor]] < amount(table):
                    return False
            return True

        def pay(table: CardTable) -> bool:
            table.done = can_pay(table)
            for amount, slots in sums if table.done else ():
                table.counters[slots[table.actor]] -= amount(table)
            return table.done

        match self.price.fixed:
            case [(int(number), _)]:
                purses = sums[0][1]
                code.requires(lambda table: table.counters[purses[table.actor]] >= number)
            case _:
                code.requires(can_pay)
        if isinstance(self.deed, CardDeed):
            with settled(code, self._naming_the_card(self.deed)) as deed:
                self._for_cards(code, deed, can_pay, pay)
        elif self.price.per_card:
            raise Unfit("it does not say what is done with the card that is paid for")
        else:
            with code.only_if(pay):
                if self.deed:
                    code.effect(self.deed)
        code.known.add("done")

    def _naming_the_card(self, deed: CardDeed) -> CardDeed:
        if self.price.per_card is None:
            return deed
        if isinstance(deed.cards, PaidFor):
            return replace(deed, cards=Some(1, self.price.per_card[0], deed.cards.place))
        if isinstance(deed.cards, It):
            return replace(deed, cards=Some(1, self.price.per_card[0]))
        raise Unfit("after a card's price, say what is done with “it”")

    def _for_cards(self, code: Compiler, deed: Any, can_pay: Get[bool], pay: Get[bool]) -> None:
        purpose = deed.purpose(code)
        if not code.is_opening:
            purpose = purpose.narrowed(lambda table, cards: cards if can_pay(table) else ())
        _, column, counter = self.price.per_card or (None, "", "")
        if column:
            cost, slots = number_on(code, column), code.materials.slots(counter)
            printed, is_fixed = code.printed(column), column not in code.changing
            also = [code.amount(n) for n, name in self.price.fixed if name == counter]

            def affordable(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
                purse = table.counters[slots[table.actor]]
                for each in also:
                    purse -= each(table)
                if is_fixed:
                    return [card for card in cards if printed[table.kinds[card]] <= purse]
                return [card for card in cards if cost(table, card) <= purse]

            purpose = purpose.narrowed(affordable)
        chosen: Get[Sequence[int]] = deed.cards.gather(code, purpose)

        def paid_for(table: CardTable) -> Sequence[int]:
            if not ((cards := chosen(table)) and pay(table)):
                return ()
            if column:
                table.counters[slots[table.actor]] -= max(cost(table, cards[0]), 0)
            return cards

        deed.act(code, paid_for)
        code.known.add("it")

    def __str__(self) -> str:
        return f"pay {self.price}" + (f" to {self.deed}" if self.deed else "")


@PRICES.add("purchase", "buy <cards> [<under:onto> <to:place>]")
def _purchase(cards: Cards, under: bool = False, to: Where = HAND) -> MoveCards:
    return replace(move("take", cards, under, to), is_bought=True)


@PRICES.add(
    "deed",
    "<purchase> [,] (for|[by] paying) (<fixed:sums>|its <column> in <counter>)",
    example="Buy a card from the <zone> by paying its <column> in <counter>.",
    note="It goes to `hand` unless you say.",
)
def _buy(purchase: MoveCards, fixed: Any = (), column: str = "", counter: str = "") -> Pay:
    cards = purchase.cards
    if fixed:
        return Pay(Price(fixed), purchase)
    if not isinstance(cards, Some) or cards != Some(1, cards.trait, cards.place):
        raise Unfit("“its” price is for one card that the buyer chooses")
    price = Price(per_card=(cards.trait, column, counter))
    return Pay(price, replace(purchase, cards=PaidFor(1, place=cards.place)))


@PRICES.add("deed", "<purchase> [[,] (for|[by] paying) its <column>]", refuses=True)
def _unpriced(purchase: MoveCards, column: str = "cost") -> MoveCards:
    raise Unfit(f"it does not say what is paid. End with “by paying its {column} in” and a counter")


@PRICES.add(
    "deed",
    "discard <cards> to <deed>",
    example="Discard 2 cards to draw a card.",
    note="A price in cards, paid in full.",
)
def _discard_to(cards: Any, deed: Any) -> If | Steps:
    discard = MoveCards(cards, DISCARD, "discard")
    if not isinstance(cards, Some):
        return Steps((discard, If(Done(), deed)))
    if cards.optional or cards.count is None:
        raise Unfit("a price must be an exact number of cards")
    held = CardCount(Every(cards.trait, cards.place.defaulting_to("hand")))
    return If(Compare(held, Bound("at least", cards.count)), in_order(discard, deed))
