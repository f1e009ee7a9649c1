"""Doing a thing more than once."""

from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Effect
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.amounts import CardCount
from generator.games.cards.phrases.arithmetic import Sum
from generator.games.cards.phrases.card_deeds import CardDeed
from generator.games.cards.phrases.counters import CounterChange
from generator.games.cards.phrases.moving import draw
from generator.games.cards.phrases.selections import Every
from generator.ruletext.common import May, Steps, grouped
from generator.ruletext.phrases import Phrases, Unfit

REPEATING = Phrases("Repeating")


@REPEATING.add(
    "qualified",
    "(as (often|many times) as you (like|wish|want)|any number of times) [,] <effect:clause>",
    "<effect> [,] (as (often|many times) as you (like|wish|want)|any number of times)",
    example="As often as you like, <effect>.",
    note="Stopping is one more choice each time.",
)
@dataclass(frozen=True)
class AtWill(Effect):
    effect: Any

    def emit(self, code: Compiler) -> None:
        effect = self.effect.effect if isinstance(self.effect, May) else self.effect
        code.menu([effect], may_stop=True, repeat=True)

    def __str__(self) -> str:
        return f"as often as you like, {grouped(self.effect)}"


@REPEATING.add(
    "qualified",
    "<effect> until <condition>",
    "until <condition> , <effect:clause>",
    example="<effect> until <fact>.",
    note="The condition is looked at first. It also stops when there are no cards to move.",
)
@dataclass(frozen=True)
class Until(Effect):
    effect: Any
    condition: Any

    def emit(self, code: Compiler) -> None:
        test, again = code.test(self.condition), code.place()
        with code.only_if(lambda table: not test(table)):
            code.effect(self.effect)
            if isinstance(self.effect, CardDeed):
                code.step(lambda table: again.at if table.done else None)
            else:
                code.jump(again)

    def __str__(self) -> str:
        return f"until {self.condition}, {grouped(self.effect)}"


REPEATING.add("qualified", "draw cards until <condition>", yields=True)(
    lambda condition: Until(draw(), condition)
)


@REPEATING.add("deed", "<effect:deed> <times:number> times", example="Draw a card 3 times.")
@dataclass(frozen=True)
class Repeat(Effect):
    effect: Any
    times: int | Amount

    def emit(self, code: Compiler) -> None:
        times = code.amount(self.times)
        with code.for_each(lambda table: range(times(table)), lambda table, _: None):
            code.effect(self.effect)

    def __str__(self) -> str:
        return f"{grouped(self.effect)}, this many times: {self.times}"


REPEATING.add("deed", "<deed> twice")(lambda deed: Repeat(deed, 2))


@REPEATING.add(
    "deed",
    "<deed> (for (each|every)|per) [<size:digits>] <count>",
    example="Gain 1 <counter> for each <count>.",
    note="“For every 3 …” counts whole threes.",
)
def _for_each(deed: Any, count: Amount, size: int = 1) -> Any:
    times = count if size == 1 else Sum(count, "divided by", size)
    if isinstance(deed, Steps):
        raise Unfit("it is not clear how much of the sentence “for each” covers")
    if isinstance(deed, CounterChange):
        return replace(deed, amount=times if deed.amount == 1 else Sum(deed.amount, "times", times))
    return Repeat(deed, times)


@dataclass(frozen=True)
class ForEachCard(Effect):
    cards: Every
    effect: Any

    def emit(self, code: Compiler) -> None:
        def take(table: CardTable, card: int) -> None:
            table.it = (card,)

        with code.for_each(self.cards.found(code), take):
            code.known.add("it")
            code.effect(self.effect)

    def __str__(self) -> str:
        return f"for {self.cards}, {grouped(self.effect)}"


@REPEATING.add(
    "qualified",
    "for each <count> , <effect:clause>",
    example="For each <count>, <effect>.",
    note="Each card is “it” in turn.",
)
def for_each(count: Amount, effect: Any) -> ForEachCard | Repeat:
    return (
        ForEachCard(count.cards, effect) if isinstance(count, CardCount) else Repeat(effect, count)
    )
