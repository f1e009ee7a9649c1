"""Turns a template into the plain elements of one face: no repeats, conditions or formulas."""

from typing import Any, NamedTuple

from generator.core import limits
from generator.core.findings import BadValue, Place
from generator.layout.fixed_text import FixedText
from generator.layout.grid_cells import cells_of, field_names
from generator.layout.jinja.budget import Budget
from generator.layout.jinja.evaluate import evaluate
from generator.layout.problems import Problem
from generator.layout.shared_sizes import SharedSizes
from generator.load.templates import Templates
from generator.model.elements import (
    ArtElement,
    Element,
    GridElement,
    GroupElement,
    IncludeElement,
    TextElement,
)
from generator.model.template import FLOW_KEYS, Blueprint, Formula, Scope, Template

_STEPS_FOR_AN_ELEMENT = 5
_STEPS_FOR_ART = 100
_STEPS_FOR_A_SHADOW = 200
_CHARACTERS_A_STEP = 10


class Resolved(NamedTuple):
    """A blueprint with the values that its formulas gave. Equal ones look the same."""

    blueprint: Blueprint
    worked_out: tuple[tuple[str, Any], ...]
    children: tuple["Resolved", ...]

    @property
    def element(self) -> Element:
        """Made only when asked for, since most have been drawn before."""
        constant = self.blueprint.element
        return constant.with_values(**dict(self.worked_out)) if self.worked_out else constant


class _Failed(Exception):
    def __init__(self, problem: BadValue, place: Place) -> None:
        self.problem = Problem("error", problem.code, problem.message, problem.hint, place)


class Resolver:
    """Resolves one face. An element at fault is left out and noted, and the rest go on."""

    def __init__(
        self, templates: Templates, fixed_text: FixedText | None, sizes: SharedSizes, budget: Budget
    ) -> None:
        self.problems: list[Problem] = []
        self.has_own_low_ink = False
        self._templates = templates
        self._fixed_text = fixed_text
        self._sizes = sizes
        self._budget = budget
        self._count = 0
        self._depth = 0

    def face(self, template: Template, scope: Scope) -> tuple[Resolved, ...]:
        """A `low_ink` key has the last word on its template and on all that it includes."""
        before = self.has_own_low_ink
        self.has_own_low_ink |= template.mentions_low_ink
        resolved = tuple(self._expand(template.root, scope))
        if template.low_ink:
            self.has_own_low_ink = before or template.low_ink == "own"
        return resolved

    def _expand(self, blueprint: Blueprint, scope: Scope) -> list[Resolved]:
        try:
            items = self._value(blueprint, "repeat", scope)
            if items is None:
                return self._once(blueprint, scope)
            name = self._value(blueprint, "as", scope)
            scopes = ({**scope, name: item, "index": index} for index, item in enumerate(items))
            return [resolved for each in scopes for resolved in self._once(blueprint, each)]
        except _Failed as failure:
            # Past a limit, every later element would only say so again.
            if failure.problem.code == "limit-exceeded" and self._depth:
                raise
            self.problems.append(failure.problem)
            return []

    def _once(self, blueprint: Blueprint, scope: Scope) -> list[Resolved]:
        self._count += 1
        if self._count > limits.ELEMENTS.most:
            raise _Failed(limits.ELEMENTS.refusal("this template"), blueprint.place)
        if not self._value(blueprint, "if", scope):
            return []
        if blueprint.lets:
            scope = dict(scope)
            for name, written in blueprint.lets.items():
                scope[name] = self._let(written, scope)
        if self._fixed_text:
            blueprint = self._fixed_text.translated(blueprint)
        element = blueprint.element
        values = {field: self._value(blueprint, key, scope) for key, field in blueprint.varying}
        if self._fixed_text and "text" in values:
            values["text"] = self._fixed_text.value(values["text"])
        shares = isinstance(element, TextElement) and values.get("same_size", element.same_size)
        if shares and (size := self._sizes.size_for(blueprint)):
            values["size"] = values["min_size"] = size
        children: tuple[Resolved, ...] = ()
        try:
            self._budget.spend(_steps_to_draw(element, values))
            if isinstance(element, GridElement):
                children = self._cells(blueprint, element.with_values(**values), scope)
            elif blueprint.children or isinstance(element, IncludeElement):
                children = self._children(blueprint, scope)
        except BadValue as problem:
            raise _Failed(problem, blueprint.place) from None
        return [Resolved(blueprint, tuple(values.items()), children)]

    def _children(self, blueprint: Blueprint, scope: Scope) -> tuple[Resolved, ...]:
        self._depth += 1
        try:
            limits.YAML_DEPTH.enforce(self._depth, "the nesting of elements and includes")
            if isinstance(blueprint.element, IncludeElement):
                template = self._templates.design(self._value(blueprint, "template", scope))
                return self.face(template, scope) if template else ()
            return tuple(
                [child for each in blueprint.children for child in self._expand(each, scope)]
            )
        finally:
            self._depth -= 1

    def _cells(self, blueprint: Blueprint, grid: GridElement, scope: Scope) -> tuple[Resolved, ...]:
        """A group of the grid's elements for each of its cells."""
        cells, names = cells_of(grid), field_names(grid)
        self._count += len(cells)
        limits.ELEMENTS.enforce(self._count, "this template")
        if not blueprint.children:
            texts = (cell.fields.get("text", "") for cell in cells)
            self._budget.spend(sum(map(len, texts)) // _CHARACTERS_A_STEP)
            return ()
        group = Blueprint(GroupElement(), blueprint.place)
        scopes = ({**scope, "cell": cell.as_seen_by_templates(names)} for cell in cells)
        return tuple(Resolved(group, (), self._children(blueprint, each)) for each in scopes)

    def _value(self, blueprint: Blueprint, key: str, scope: Scope) -> Any:
        wanted = blueprint.element.properties[key]
        formula = blueprint.formulas.get(key)
        if formula is None:
            return getattr(blueprint.element, wanted.field)
        try:
            value = self._worked_out(formula, scope)
            if (value is None or value == "") and not wanted.required and key not in FLOW_KEYS:
                return wanted.default
            return wanted.read("" if value is None else value, self._templates.px_per_inch)
        except BadValue as problem:
            named = BadValue(f"{key}: {problem.message}", problem.hint, problem.code)
            raise _Failed(named, formula.place) from None

    def _let(self, written: Any, scope: Scope) -> Any:
        if not isinstance(written, Formula):
            return written
        try:
            return self._budget.bounded(self._worked_out(written, scope))
        except BadValue as problem:
            raise _Failed(problem, written.place) from None

    def _worked_out(self, formula: Formula, scope: Scope) -> Any:
        if isinstance(formula.source, str):
            return evaluate(formula.source, scope, self._budget)
        if isinstance(formula.source, dict):
            return {name: self._let(item, scope) for name, item in formula.source.items()}
        return [self._let(item, scope) for item in formula.source]


def _steps_to_draw(element: Element, worked_out: dict[str, Any]) -> int:
    """Long text, shadows and generated art are cheap to ask for, and dear to draw."""
    steps = _STEPS_FOR_AN_ELEMENT
    if element.shadow or element.glow or worked_out.get("shadow") or worked_out.get("glow"):
        steps += _STEPS_FOR_A_SHADOW
    if isinstance(element, TextElement):
        return steps + len(worked_out.get("text", element.text)) // _CHARACTERS_A_STEP
    return steps + _STEPS_FOR_ART if isinstance(element, ArtElement) else steps
