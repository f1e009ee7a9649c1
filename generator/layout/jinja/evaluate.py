"""Works out a template's formulas. A cell's text is only ever a value, and is never parsed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from generator.layout.jinja.budget import Budget, KitBudget
from generator.model.template import Scope, holds_jinja, name_in
from generator.model.values import as_text


def evaluate(source: str, scope: Scope, budget: Budget | None = None) -> Any:
    """A lone `{{ expression }}` gives its value as it is; anything else gives text.

    Formulas that are given one budget share it. Otherwise each has a whole one.
    """
    if (name := name_in(source)) and isinstance(cell := scope.get(name), str):
        return cell
    return _compiled(source)(scope, budget or Budget())


@lru_cache(maxsize=4096)
def _compiled(source: str) -> Callable[[Scope, Budget], Any]:
    """A deck whose formulas only name its cells never comes here, and so never loads Jinja."""
    from generator.layout.jinja.rendering import compile_formula

    return compile_formula(source)


def worked_out(written: str, scope: Scope, kit: KitBudget) -> str:
    """A game file's text, such as a template's name, which may be a formula."""
    if not holds_jinja(written):
        return written
    return as_text(evaluate(written, scope, kit.for_one())).strip()
