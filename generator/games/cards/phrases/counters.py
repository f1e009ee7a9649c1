"""Verbs that change counters, and score."""

from dataclasses import dataclass
from operator import setitem
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Effect, Players
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import ACTOR
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import bounded
from generator.games.cards.phrases.amounts import Gauge
from generator.games.cards.phrases.arithmetic import half
from generator.ruletext.common import Steps, steps_of
from generator.ruletext.phrases import Phrases, Unfit

COUNTERS = Phrases("Counters")

SCORE = Gauge("score")


@dataclass(frozen=True)
class CounterChange(Effect):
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

            def add(table: CardTable) -> None:
                table.counters[slots[table.actor]] += change

            return add
        slot, amount = self.gauge.slot(code), code.amount(self.amount)

        def add_worked_out(table: CardTable) -> None:
            at = slot(table)
            table.counters[at] = bounded(table.counters[at] + sign * amount(table))

        return add_worked_out

    def __str__(self) -> str:
        return f"{'raise' if self.sign > 0 else 'lower'} {self.gauge} by {self.amount}"


COUNTERS.constants(
    "gaining", {"gain|get|take|collect|earn|receive|restore|recover|heal": 1, "lose": -1}
)
COUNTERS.constants("sign", {"+": 1, "-": -1})
COUNTERS.constants("raising", {"increase|raise": 1, "decrease|lower|reduce": -1})


@COUNTERS.add("sums", "<amount> [more|extra] <counter> [(,|[,] and) <more:sums>]")
def _sums(amount: Any, counter: str, more: tuple[Any, ...] = ()) -> tuple[tuple[Any, str], ...]:
    return ((amount, counter), *more)


@COUNTERS.add(
    "deed",
    "<sign:gaining> <sums>",
    example="Gain 2 <counter>.",
    note="Also “lose”. A counter may go below zero.",
)
def _gain(sign: int, sums: tuple[tuple[Any, str], ...]) -> CounterChange | Steps:
    changes = [CounterChange(Gauge(counter), amount, sign) for amount, counter in sums]
    return Steps(tuple(changes)) if len(changes) > 1 else changes[0]


@COUNTERS.add("deed", "<sign> <amount:number> <counter>", example="+1 <counter>.")
@COUNTERS.add("deed", "<sign:gaining> <counter> equal to <amount>")
def _gain_one(sign: int, amount: Any, counter: str) -> CounterChange:
    return CounterChange(Gauge(counter), amount, sign)


COUNTERS.add(
    "deed",
    "add <amount> to <gauge>",
    "<sign:raising> <gauge> by <amount>",
    example="Add 1 to your <counter>.",
)(CounterChange)


COUNTERS.add("deed", "add <amount> to <counter>")(
    lambda amount, counter: _gain_one(1, amount, counter)
)


@COUNTERS.add(
    "deed",
    "score <amount> [points]",
    "score points equal to <amount>",
    example="Score 3 points.",
    note="Every player has a `score`, which starts at 0.",
)
def _score(amount: Any) -> CounterChange:
    return CounterChange(SCORE, amount)


@dataclass(frozen=True)
class Scale(Amount):
    """The points for the highest number that is reached."""

    points: tuple[int, ...]
    needed: tuple[int, ...]
    count: Amount

    def value(self, code: Compiler) -> Get[int]:
        count, rungs = self.count.value(code), sorted(zip(self.needed, self.points, strict=True))

        def points(table: CardTable) -> int:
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
def _score_set(points: tuple[int, ...], needed: tuple[int, ...], count: Amount) -> CounterChange:
    if len(points) != len(needed):
        raise Unfit(f"it gives {len(points)} scores for {len(needed)} numbers")
    return CounterChange(SCORE, Scale(points, needed, count))


@COUNTERS.add("settings", "<gauge> to <amount>")
@dataclass(frozen=True)
class Reset(Effect):
    gauge: Gauge
    amount: int | Amount

    def emit(self, code: Compiler) -> None:
        if isinstance(self.amount, int) and self.gauge.whose == ACTOR:
            slots, number = code.materials.slots(self.gauge.counter), self.amount
            code.step(lambda table: setitem(table.counters, slots[table.actor], number))
        else:
            slot, amount = self.gauge.slot(code), code.amount(self.amount)
            code.step(lambda table: setitem(table.counters, slot(table), amount(table)))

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

        def transfer(table: CardTable) -> None:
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


@COUNTERS.add("deed", "(give|pay) (<amount> <counter> to <players>|<players> <amount> <counter>)")
def _give(amount: Any, counter: str, players: Players) -> Transfer:
    return Transfer(amount, Gauge(counter), Gauge(counter, players))


@COUNTERS.add("deed", "double <gauge>")
def _double(gauge: Gauge) -> CounterChange:
    return CounterChange(gauge, gauge)


@COUNTERS.add("deed", "lose half [of] <gauge> [<up:rounding>]")
def _halve(gauge: Gauge, up: bool = False) -> CounterChange:
    return CounterChange(gauge, half(gauge, up), -1)
