"""A piece's design: elements whose values are either known or worked out for each piece."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from generator.core.findings import Place
from generator.core.length import Size
from generator.model.elements import Element

LowInk: TypeAlias = Literal["outlines", "own"]
"""With `--ink low`, a face is turned into outlines, or is left as its template draws it."""
Scope: TypeAlias = dict[str, Any]
"""The values that a formula can use, by their names."""

FLOW_KEYS = frozenset({"if", "repeat"})
"""They say how often an element is drawn, and not how it looks."""

_DOTTED_NAME = re.compile(r"\{\{\s*([^\W\d]\w*(?:\.[^\W\d]\w*)*)\s*\}\}")
_CONSTANTS = frozenset({"true", "false", "none", "True", "False", "None"})


class Formula(NamedTuple):
    """A value that holds Jinja, and where it was written."""

    source: "str | list[Any] | dict[str, Any]"
    """Text, or plain data with a Formula wherever it held Jinja."""
    place: Place


def holds_jinja(value: object) -> bool:
    if isinstance(value, list | dict):
        return any(map(holds_jinja, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and ("{{" in value or "{%" in value)


@lru_cache(maxsize=4096)
def name_in(formula: str) -> str | None:
    """`piece.text` for `{{ piece.text }}`, or None if the formula does more than name a value."""
    match = _DOTTED_NAME.fullmatch(formula.strip())
    return match[1] if match and match[1] not in _CONSTANTS else None


@dataclass(frozen=True, eq=False)
class Blueprint:
    """An element as a template gives it, before any piece's values are known."""

    element: Element
    """With its constant keys, styles and defaults filled in."""
    place: Place
    formulas: Mapping[str, Formula] = field(default_factory=dict)
    """The keys that are worked out for each piece, by their names in a template."""
    lets: Mapping[str, Any] = field(default_factory=dict)
    """Named values, in order. Each is plain data or a Formula."""
    children: tuple["Blueprint", ...] = ()

    @cached_property
    def varying(self) -> tuple[tuple[str, str], ...]:
        """The keys whose formulas change how it looks, each with its field."""
        keys = (key for key in self.formulas if key not in FLOW_KEYS)
        return tuple((key, self.element.properties[key].field) for key in keys)


@dataclass(frozen=True, slots=True, eq=False)
class Template:
    root: Blueprint
    size: Size | None = None
    """For a rulebook's figure, which has no component to give it one."""
    low_ink: LowInk | None = None
    """What its `low_ink` key says."""
    mentions_low_ink: bool = False
    """Without that key, a template that uses the name is taken to have its own design."""


class TextTemplate(NamedTuple):
    """Jinja for a piece's wording or a rulebook."""

    source: str
    file: str
