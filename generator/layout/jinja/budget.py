"""Bounds the work and the output of a template, which Jinja's own sandbox does not."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from generator.core import limits
from generator.core.colour import Colour

_Value = TypeVar("_Value")

_LARGEST_INTEGER_BITS = 256
_CHARACTERS_A_STEP = 100
ITEMS_A_STEP = 10

ORDINARY_STEPS = 2_000
"""What a face may take without its counting towards the kit's limit. Ours take under 1,000."""
# A table is often sorted by kind, so a few elaborate pieces say little of the rest.
_ENOUGH_TO_JUDGE = limits.KIT_WORK.most // 2


class KitBudget:
    """The work of many faces or sentences together, beyond what is ordinary for each."""

    def __init__(self) -> None:
        self.spent = 0

    def for_one(self) -> "Budget":
        self._expect(self.spent)
        return Budget(self)

    def paced(self, items: Sequence[_Value]) -> Iterator[_Value]:
        """The items, but refused as soon as their pace shows that all would pass the limit."""
        before = self.spent
        for done, item in enumerate(items):
            if (so_far := self.spent - before) > _ENOUGH_TO_JUDGE:
                self._expect(before + so_far / done * len(items))
            yield item

    def _expect(self, steps: float) -> None:
        if steps > limits.KIT_WORK.most:
            hint = "Make the template simpler. Loops and repeats cost the most."
            raise limits.KIT_WORK.refusal("at this pace, the kit", hint)


class Budget:
    """The work of one face, or of one text template."""

    def __init__(self, kit: KitBudget | None = None) -> None:
        self._kit = kit
        self._spent = 0

    def spend(self, steps: int = 1) -> None:
        self._spent += steps
        if self._spent > ORDINARY_STEPS:
            if self._kit:
                self._kit.spent += min(steps, self._spent - ORDINARY_STEPS)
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
        if value is None or isinstance(value, int | float | Colour):
            return 1
        size, waiting = 0, [value]
        while waiting:
            item = waiting.pop()
            size += max(1, len(item)) if isinstance(item, str) else 1
            if isinstance(item, list | tuple | dict):
                expect_output(size + len(item))
                self.spend(len(item) // ITEMS_A_STEP)
                waiting.extend(item.items() if isinstance(item, dict) else item)
        expect_output(size)
        return size


def expect_output(characters: float) -> None:
    limits.TEMPLATE_OUTPUT.enforce(characters, "a value in this template")
