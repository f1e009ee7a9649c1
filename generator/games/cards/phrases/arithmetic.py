"""Amounts that are worked out from others."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.values import bounded
from generator.ruletext.phrases import Phrases

ARITHMETIC = Phrases("Amounts")


def _share(amount: int, parts: int) -> int:
    return amount // parts if parts else 0


_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided by": _share,
}
ARITHMETIC.constants("operation", {word: word for word in _OPERATIONS})


@ARITHMETIC.add(
    "amount",
    "<left:amount> <operation> <right:amount>",
    example="your <counter> plus 1",
    note="Also “minus”, “times”, “divided by”, “twice” and “half”. Fractions are rounded down.",
)
@dataclass(frozen=True)
class Sum(Amount):
    left: int | Amount
    operation: str
    right: int | Amount

    def value(self, code: Compiler) -> Get[int]:
        left, right = code.amount(self.left), code.amount(self.right)
        work_out = _OPERATIONS[self.operation]
        return lambda table: bounded(work_out(left(table), right(table)))

    def __str__(self) -> str:
        return f"({self.left} {self.operation} {self.right})"


ARITHMETIC.add("amount", "twice <amount>")(lambda amount: Sum(2, "times", amount))
ARITHMETIC.constants("rounding", {"[,] rounded down": False, "[,] rounded up": True})


@ARITHMETIC.add("amount", "half [of] <amount> [<up:rounding>]")
def half(amount: int | Amount, up: bool = False) -> Sum:
    return Sum(Sum(amount, "plus", 1) if up else amount, "divided by", 2)
