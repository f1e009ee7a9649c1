"""Compares cells as a designer means them: `cost == 3` holds for a cell of 3, and 10 is above 9."""

import operator
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from jinja2 import Environment, pass_environment
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.filters import make_attrgetter

from generator.core.findings import BadValue
from generator.core.numbers import Readings, ambiguity, is_figure, read_number, readings


def _readings(value: object) -> Readings | None:
    if isinstance(value, str):
        return readings(value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Readings(value, value)
    return None


def _by_size(values: Sequence[Any], work: Callable[[Sequence[float]], Any]) -> Any:
    """The result for these as numbers, or None if one is not. A doubt must not affect it."""
    both = list(filter(None, map(_readings, values)))
    if not both or len(both) < len(values):
        return None
    with_point, with_comma = zip(*both, strict=True)
    result = work(with_point)
    if with_point != with_comma and result != work(with_comma):
        raise ambiguity(next(v for v, (a, b) in zip(values, both, strict=True) if a != b))
    return result


def _ordered(holds: Callable[[Any, Any], Any], left: object, right: object) -> bool:
    verdict = _by_size((left, right), lambda numbers: holds(*numbers))
    return bool(holds(left, right) if verdict is None else verdict)


def _equal(left: object, right: object) -> bool:
    """Two texts must match as typed, since the ids 01 and 1 differ."""
    if isinstance(left, str) and isinstance(right, str):
        return left == right
    return _ordered(operator.eq, left, right)


def _among(item: object, items: Any) -> bool:
    if isinstance(items, list | tuple):
        return any(_equal(item, each) for each in items)
    if isinstance(items, range):
        return bool(_by_size([item], lambda numbers: numbers[0] in items))
    return item in items


_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq equalto ==": _equal,
    "ne !=": lambda left, right: not _equal(left, right),
    "gt greaterthan >": partial(_ordered, operator.gt),
    "gteq ge >=": partial(_ordered, operator.ge),
    "lt lessthan <": partial(_ordered, operator.lt),
    "lteq le <=": partial(_ordered, operator.le),
    "in": _among,
    "notin": lambda item, items: not _among(item, items),
}
RELATIONS = {name: holds for names, holds in _RELATIONS.items() for name in names.split()}
"""By Jinja's names for its operators and its tests."""


def compare(left: object, *chain: Any) -> bool:
    """`a < b <= c` comes as a, "lt", b, "lteq", c."""
    for name, right in zip(chain[::2], chain[1::2], strict=True):
        if not RELATIONS[name](left, right):
            return False
        left = right
    return True


def _converting(name: str) -> Callable[..., Any]:
    def convert(value: object, *arguments: Any, **options: Any) -> Any:
        number = read_number(value) if isinstance(value, str) else None
        if number is None and isinstance(value, str) and is_figure(value):
            hint = "Write it with digits and a decimal point alone, such as 1200 or 0.25."
            raise BadValue(f"{value!r} is not a plain number", hint, "template-error")
        return JINJA_FILTERS[name](value if number is None else number, *arguments, **options)

    return convert


def _ranking(name: str) -> Callable[..., Any]:
    """Jinja's `sort`, `max` or `min`, which goes by size when every item holds a number."""

    @pass_environment
    def rank(jinja: Environment, given: Iterable[Any], *arguments: Any, **options: Any) -> Any:
        items: Sequence[Any] = list(given)
        pick = make_attrgetter(jinja, options.get("attribute"))

        def order(numbers: Sequence[float]) -> Any:
            pairs = list(zip(numbers, range(len(items)), strict=True))
            ranked = JINJA_FILTERS[name](jinja, pairs, *arguments, **options | {"attribute": 0})
            return [index for _, index in ranked] if name == "sort" else ranked[1]

        found = _by_size(list(map(pick, items)), order)
        if found is None:
            return JINJA_FILTERS[name](jinja, items, *arguments, **options)
        return [items[index] for index in found] if name == "sort" else items[found]

    return rank


NUMBER_FILTERS = {
    **{name: _converting(name) for name in ("int", "float")},
    **{name: _ranking(name) for name in ("sort", "max", "min")},
}
