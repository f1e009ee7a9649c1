"""Verbs that change counters, score, and pay."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Effect, Players, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import ACTOR, settled
from generator.games.cards.engine.table import Table, bounded
from generator.games.cards.phrases.amounts import Gauge
from generator.games.cards.phrases.descriptions import number_on
from generator.games.cards.phrases.moving import CardDeed
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.selections import It, Some
from generator.ruletext.common import Steps, steps_of
from generator.ruletext.phrases import Phrases, Unfit

COUNTERS = Phrases("Counters and prices")

SCORE = Gauge("score")


@dataclass(frozen=True)
class Change(Effect):
    gauge: Gauge
    amount: int | Amount
    sign: int = 1

    @property
    def is_own(self) -> bool:
        return self.gauge.whose == ACTOR

    def emit(self, code: Compiler) -> None:
        code.step(self.step(code))

    def step(self, code: Compiler) -> Get[None]:
        sign, slots = self.sign, code.materials.slots(self.gauge.counter)
        if isinstance(self.amount, int) and self.is_own:
            change = sign * self.amount

            def add(table: Table) -> None:
                table.counters[slots[table.actor]] += change

            return add
        slot, amount = self.gauge.slot(code), code.amount(self.amount)

        def add_worked_out(table: Table) -> None:
            at = slot(table)
            table.counters[at] = bounded(table.counters[at] + sign * amount(table))

        return add_worked_out

    def __str__(self) -> str:
        return f"{'raise' if self.sign > 0 else 'lower'} {self.gauge} by {self.amount}"


COUNTERS.constants("gaining", {"gain|get|take|receive": 1, "lose": -1})
COUNTERS.constants("sign", {"+": 1, "-": -1})
COUNTERS.constants("raising", {"increase|raise": 1, "decrease|lower|reduce": -1})


@COUNTERS.add("sums", "<amount> [more] <counter> [(,|[,] and) <more:sums>]")
def _sums(amount: Any, counter: str, more: tuple[Any, ...] = ()) -> tuple[tuple[Any, str], ...]:
    return ((amount, counter), *more)


@COUNTERS.add(
    "deed",
    "<sign:gaining> <sums>",
    example="Gain 2 <counter>.",
    note="Also “lose”. A counter may go below zero.",
)
def _gain(sign: int, sums: tuple[tuple[Any, str], ...]) -> Change | Steps:
    changes = [Change(Gauge(counter), amount, sign) for amount, counter in sums]
    return Steps(tuple(changes)) if len(changes) > 1 else changes[0]


@COUNTERS.add("deed", "<sign> <amount:number> <counter>", example="+1 <counter>.")
@COUNTERS.add("deed", "<sign:gaining> <counter> equal to <amount>")
def _gain_one(sign: int, amount: Any, counter: str) -> Change:
    return Change(Gauge(counter), amount, sign)


COUNTERS.add(
    "deed",
    "add <amount> to <gauge>",
    "<sign:raising> <gauge> by <amount>",
    example="Add 1 to your <counter>.",
)(Change)


@COUNTERS.add(
    "deed",
    "score <amount> [points]",
    "score points equal to <amount>",
    example="Score 3 points.",
    note="Every player has a `score`, which starts at 0.",
)
def _score(amount: Any) -> Change:
    return Change(SCORE, amount)


@dataclass(frozen=True)
class Scale(Amount):
    """The points for the highest number that is reached."""

    points: tuple[int, ...]
    needed: tuple[int, ...]
    count: Amount

    def value(self, code: Compiler) -> Get[int]:
        count, rungs = self.count.value(code), sorted(zip(self.needed, self.points, strict=True))

        def points(table: Table) -> int:
            reached = count(table)
            return next((points for needed, points in reversed(rungs) if reached >= needed), 0)

        return points

    def __str__(self) -> str:
        rungs = ", ".join(f"{p} for {n}" for p, n in zip(self.points, self.needed, strict=True))
        return f"{rungs} or more, by the {self.count}"


@COUNTERS.add("numbers", "<first:digits> (, <more:numbers>|[,] or <last:digits>)")
def _numbers(first: int, last: int = 0, more: tuple[int, ...] = ()) -> tuple[int, ...]:
    return (first, *(more or (last,)))


@COUNTERS.add(
    "deed",
    "score <points:numbers> [points] for <needed:numbers> [or more] <count>",
    example="Score 1, 3 or 6 points for 1, 2 or 3 <value> cards in your <zone>.",
    note="The points for the highest number that is reached.",
)
def _score_set(points: tuple[int, ...], needed: tuple[int, ...], count: Amount) -> Change:
    if len(points) != len(needed):
        raise Unfit(f"it gives {len(points)} scores for {len(needed)} numbers")
    return Change(SCORE, Scale(points, needed, count))


@COUNTERS.add("settings", "<gauge> to <amount>")
@dataclass(frozen=True)
class Reset(Effect):
    gauge: Gauge
    amount: int | Amount

    def emit(self, code: Compiler) -> None:
        slot, amount = self.gauge.slot(code), code.amount(self.amount)

        def reset(table: Table) -> None:
            table.counters[slot(table)] = amount(table)

        code.step(reset)

    def __str__(self) -> str:
        return f"set {self.gauge} to {self.amount}"


@COUNTERS.add("settings", "<gauge> to <amount> (,|[,] and) <more:settings>")
def _settings(gauge: Gauge, amount: Any, more: Any) -> Steps:
    return Steps((Reset(gauge, amount), *steps_of(more)))


COUNTERS.same("deed", "(set|reset) <settings>", example="Set your <counter> to 1.")
COUNTERS.add("deed", "lose all [of] <gauge>")(lambda gauge: Reset(gauge, 0))


@dataclass(frozen=True)
class Transfer(Effect):
    amount: int | Amount
    source: Gauge
    to: Gauge

    def emit(self, code: Compiler) -> None:
        amount, source, to = code.amount(self.amount), self.source.slot(code), self.to.slot(code)

        def transfer(table: Table) -> None:
            moved = max(min(amount(table), table.counters[source(table)]), 0)
            table.counters[source(table)] -= moved
            table.counters[to(table)] += moved

        code.step(transfer)

    def __str__(self) -> str:
        return f"move up to {self.amount} from {self.source} to {self.to}"


@COUNTERS.add(
    "deed",
    "(steal|take) <amount> <counter> from <players>",
    example="Steal 2 <counter> from an opponent.",
    note="No more than they have.",
)
def _steal(amount: Any, counter: str, players: Players) -> Transfer:
    return Transfer(amount, Gauge(counter, players), Gauge(counter))


@COUNTERS.add("deed", "(give|pay) <amount> <counter> to <players>")
def _give(amount: Any, counter: str, players: Players) -> Transfer:
    return Transfer(amount, Gauge(counter), Gauge(counter, players))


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


@COUNTERS.add("price", "<fixed:sums>")
@COUNTERS.add("price", "[<fixed:sums> and] a <trait:described>'s <column> in <counter>")
def _price(
    fixed: Any = (), trait: Trait | None = None, column: str = "", counter: str = ""
) -> Price:
    return Price(fixed, None if trait is None else (trait, column, counter))


@COUNTERS.add("cards", "it <place:source>", yields=True)
def _the_card_paid_for(place: Where) -> "PaidFor":
    return PaidFor(1, place=place)


@dataclass(frozen=True)
class PaidFor(Some):
    def gather(self, code: Compiler, purpose: Any) -> Get[Sequence[int]]:
        raise Unfit("“it from …” must follow “pay a card's cost”. Say just “it”")


@COUNTERS.add(
    "deed",
    "(pay|spend) <price> [to <deed>]",
    example="Pay a card's <column> in <counter> to take it from the <zone> into your <zone>.",
    note="A price is paid in full, and only if there is something to pay for.",
)
@dataclass(frozen=True)
class Pay(Effect):
    price: Price
    deed: Any = None

    def emit(self, code: Compiler) -> None:
        sums = [(code.amount(n), code.materials.slots(name)) for n, name in self.price.fixed]

        def can_pay(table: Table) -> bool:
            for amount, slots in sums:
                if table.counters[slots[table.actor]] < amount(table):
                    return False
            return True

        def pay(table: Table) -> bool:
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
            printed, is_fixed = code.materials.printed(column), column not in code.changing
            also = [code.amount(n) for n, name in self.price.fixed if name == counter]

            def affordable(table: Table, cards: Sequence[int]) -> Sequence[int]:
                purse = table.counters[slots[table.actor]]
                for each in also:
                    purse -= each(table)
                if is_fixed:
                    return [card for card in cards if printed[table.kinds[card]] <= purse]
                return [card for card in cards if cost(table, card) <= purse]

            purpose = purpose.narrowed(affordable)
        chosen: Get[Sequence[int]] = deed.cards.gather(code, purpose)

        def paid_for(table: Table) -> Sequence[int]:
            if not ((cards := chosen(table)) and pay(table)):
                return ()
            if column:
                table.counters[slots[table.actor]] -= max(cost(table, cards[0]), 0)
            return cards

        deed.act(code, paid_for)
        code.known.add("it")

    def __str__(self) -> str:
        return f"pay {self.price}" + (f" to {self.deed}" if self.deed else "")
