"""Makes Jinja's filters and tests pay from the budget of the template that uses them."""

from collections.abc import Callable, Iterator
from typing import Any

from jinja2 import pass_context
from jinja2.runtime import Context

from generator.layout.jinja.budget import ITEMS_A_STEP, Budget

IN_SCOPE = "<budget>"
"""The budget's name among a template's values, which no template can write."""


def budget_of(context: Context) -> Budget:
    budget: Budget = context[IN_SCOPE]
    return budget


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
        budget.spend(sum(map(len, sized)) // ITEMS_A_STEP)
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
            budget_of(context).spend(items // ITEMS_A_STEP)
        return holds(*operands)

    return paying
