"""A design as it is put together: a template's elements, and what its file would add to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeAlias

from generator.core.findings import Place
from generator.core.length import MM
from generator.layout.problems import AUTOMATIC_DESIGN
from generator.model.elements import Element, GroupElement, TextElement
from generator.model.template import Blueprint, Formula, Template, holds_jinja
from generator.model.values import Distance

_PLACE = Place(AUTOMATIC_DESIGN)

LetValue: TypeAlias = "str | list[LetValue] | Mapping[str, LetValue]"


def tidy(points: float) -> float:
    """To the nearest tenth of a millimetre, so that a template file can say it exactly."""
    return float(Fraction(str(round(float(points / MM), 1))) * MM)


def span(points: float) -> Distance:
    return Distance(tidy(points))


def share(per_cent: int) -> Distance:
    return Distance(share=per_cent / 100)


@dataclass(frozen=True)
class DraftPart:
    element: Element
    formulas: Mapping[str, str] = field(default_factory=dict)
    children: Sequence["DraftPart"] = ()
    style: "DraftStyle | None" = None
    comment: str = ""

    def when(self, condition: str | None) -> "DraftPart":
        return replace(self, formulas={"if": condition, **self.formulas}) if condition else self

    def noted(self, comment: str) -> "DraftPart":
        return replace(self, comment=comment)

    def blueprint(self) -> Blueprint:
        formulas = {key: Formula(source, _PLACE) for key, source in self.formulas.items()}
        children = tuple(child.blueprint() for child in self.children)
        return Blueprint(self.element, _PLACE, formulas, children=children)


def part(element: Element, *children: DraftPart, **formulas: str) -> DraftPart:
    return DraftPart(element, formulas, children)


@dataclass(frozen=True, eq=False)
class DraftStyle:
    name: str
    element: TextElement
    formulas: Mapping[str, str] = field(default_factory=dict)

    def text(self, text: str, *, ink: str = "", **keys: Any) -> DraftPart:
        """Text in this style. `ink` is a formula for its colour."""
        formulas = {**self.formulas, **({"colour": ink} if ink else {})}
        if holds_jinja(text):
            return DraftPart(
                self.element.with_values(**keys), {"text": text} | formulas, style=self
            )
        return DraftPart(self.element.with_values(text=text, **keys), formulas, style=self)


@dataclass(frozen=True)
class Draft:
    parts: Sequence[DraftPart]
    lets: Mapping[str, LetValue] = field(default_factory=dict)
    comments: Sequence[str] = ()

    @cached_property
    def template(self) -> Template:
        lets = {name: _as_read(value) for name, value in self.lets.items()}
        children = tuple(each.blueprint() for each in self.parts)
        return Template(Blueprint(GroupElement(), _PLACE, lets=lets, children=children))


def _as_read(value: LetValue) -> object:
    read: Any = value
    if isinstance(value, Mapping):
        read = {name: _as_read(item) for name, item in value.items()}
    elif isinstance(value, list):
        read = list(map(_as_read, value))
    return Formula(read, _PLACE) if holds_jinja(value) else read
