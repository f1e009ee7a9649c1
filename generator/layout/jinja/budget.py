"""Bounds the work and the output of a template, which Jinja's own sandbox does not."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from jinja2 import pass_context
from jinja2.runtime import Context

from generator.core import limits

_Value = TypeVar("_Value")

_LARGEST_INTEGER_BITS = 256
_CHARACTERS_A_STEP = 100
_ITEMS_A_STEP = 10

IN_SCOPE = "<budget>"
"""Its name among a template's values, which no template can write."""


class Budget:
    """The work left for one face, or for one text template."""

    def __init__(self) -> None:
        self._spent = 0

    def spend(self, steps: int = 1) -> None:
        self._spent += max(0, steps)
        limits.TEMPLATE_WORK.enforce(self._spent, "this template")

    def each_step(self, items: Iterable[_Value]) -> Iterator[_Value]:
        for item in items:
            self.spend()
            yield item

    def bounded(self, value: _Value) -> _Value:
        """The value, once it is known to be small even when written out in full."""
        if isinstance(value, int) and value.bit_length() > _LARGEST_INTEGER_BITS:
            raise limits.TEMPLATE_WORK.refusal("a number this large")
        self.spend(1 + self._size_of(value) // _CHARACTERS_A_STEP)
        return value

    def join(self, parts: Iterable[str], separator: str = "") -> str:
        kept, size = [], 0
        for part in parts:
            expect_output(size := size + len(part) + len(separator))
            kept.append(part)
        self.spend(size // _CHARACTERS_A_STEP)
        return separator.join(kept)

    def expect_operation(self, operator: str, left: Any, right: Any) -> None:
        """Refuses an operation whose result would be huge, before it is worked out."""
        if operator == "**" and isinstance(right, int) and right > _LARGEST_INTEGER_BITS:
            raise limits.TEMPLATE_WORK.refusal("a power this large")
        if operator == "*":
            for repeated, times in ((left, right), (right, left)):
                if isinstance(repeated, str | list | tuple) and isinstance(times, int):
                    expect_output(self._size_of(repeated) * times)
        if operator == "%" and isinstance(left, str):
            fields = re.findall(r"%(?:\([^)]{0,99}\))?([^a-zA-Z%]*)", left)
            if any(re.search(r"\d{4}|[*(]", field) for field in fields):
                raise limits.TEMPLATE_OUTPUT.refusal("padding this wide")
            expect_output(len(fields) * self._size_of(right))

    def _size_of(self, value: object) -> int:
        """Counts a list that is held twice as two, since doubling is how a value explodes."""
        size, waiting = 0, [value]
        while waiting:
            item = waiting.pop()
            size += max(1, len(item)) if isinstance(item, str) else 1
            if isinstance(item, list | tuple | dict):
                self.spend(len(item) // _ITEMS_A_STEP)
                waiting.extend(item.items() if isinstance(item, dict) else item)
            expect_output(size)
        return size


def budget_of(context: Context) -> Budget:
    budget: Budget = context[IN_SCOPE]
    return budget


def expect_output(characters: float) -> None:
    limits.TEMPLATE_OUTPUT.enforce(characters, "a value in this template")


def on_budget(method: Callable[[Budget, Any], Any]) -> Callable[..., Any]:
    """A method of Budget, as a filter."""
    return pass_context(lambda context, value: method(budget_of(context), value))


def metered(function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that pays for what goes in and for what comes out."""
    # What Jinja would have passed first: the "context", "environment" or "eval_context".
    wanted = getattr(getattr(function, "jinja_pass_arg", None), "name", None)

    @pass_context
    def paying(context: Context, /, *arguments: Any, **options: Any) -> Any:
        budget = budget_of(context)
        sized = (each for each in arguments if isinstance(each, str | list | tuple | range | dict))
        budget.spend(sum(map(len, sized)) // _ITEMS_A_STEP)
        if wanted:
            first = {"environment": context.environment, "eval_context": context.eval_ctx}
            arguments = (first.get(wanted, context), *arguments)
        result = function(*arguments, **options)
        if isinstance(result, Iterator):
            result = list(budget.each_step(result))
        return budget.bounded(result)

    return paying


def metered_test(holds: Callable[..., bool]) -> Callable[..., bool]:
    """A comparison that pays for the lists that it may look through."""

    @pass_context
    def paying(context: Context, *operands: Any) -> bool:
        if items := sum(len(each) for each in operands if isinstance(each, list | tuple)):
            budget_of(context).spend(items // _ITEMS_A_STEP)
        return holds(*operands)

    return paying
