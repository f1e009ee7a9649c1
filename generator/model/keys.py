"""How a field of an element says what template key it is: how it is read, and what it means."""

from collections.abc import Callable
from dataclasses import field, fields
from inspect import get_annotations
from typing import Any, NamedTuple, TypeVar

from generator.core.length import with_usual_px
from generator.model.values import as_items, as_text, one_of

_Value = TypeVar("_Value")
_Default = TypeVar("_Default")
_Word = TypeVar("_Word", bound=str)


class Property(NamedTuple):
    field: str
    parse: Callable[[Any], Any]
    about: str
    default: Any
    required: bool
    choices: tuple[str, ...]

    def read(self, value: Any, px_per_inch: int) -> Any:
        is_words = self.parse in (as_text, as_items)
        return self.parse(value if is_words else with_usual_px(value, px_per_inch))


def key(
    parse: Callable[[Any], _Value],
    about: str,
    default: _Default,
    *,
    required: bool = False,
    choices: tuple[str, ...] = (),
) -> _Value | _Default:
    """A required key's default only stands in until its formula has been worked out."""
    described = Property("", parse, about, default, required, choices)
    return field(default=default, metadata={"key": described})


def choice(about: str, *choices: _Word) -> _Word:
    """The first is the default."""
    parse: Callable[[Any], Any] = one_of(*choices)
    return key(parse, about, choices[0], choices=choices)


def properties_of(kind: type[Any]) -> dict[str, Property]:
    """An element's keys, with the most particular first. The field `if_` is `if`."""
    declared = {each.name: each.metadata["key"] for each in fields(kind)}
    names = (name for owner in kind.__mro__ for name in get_annotations(owner))
    return {
        name.rstrip("_"): declared[name]._replace(field=name) for name in names if name in declared
    }
