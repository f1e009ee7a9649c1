"""Compiles and runs Jinja, and puts its failures into a designer's words."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache, partial
from traceback import walk_tb
from typing import Any

from jinja2 import Template, TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.runtime import Context

from generator.core.findings import BadValue, ContentError, Place
from generator.core.limits import JINJA_LENGTH
from generator.core.words import variable_name
from generator.layout.jinja.budget import Budget
from generator.layout.jinja.metering import IN_SCOPE
from generator.layout.jinja.sandbox import Sandbox, UnknownName
from generator.model.template import Scope, TextTemplate, name_in
from generator.model.values import as_text

# Everything that a stranger's expression can raise by misusing a value.
_MISUSE = (
    TemplateError,
    UnknownName,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    SyntaxError,
    TypeError,
    ValueError,
)


def printed(value: object) -> str:
    return as_text(_defined(value))


PLAIN = Sandbox(finalize=printed)


def compile_formula(source: str) -> Callable[[Scope, Budget], Any]:
    """Nothing is raised until it is worked out, when the names in scope can explain a fault."""
    compiled = cache(partial(_compiled, source))

    def work_out(scope: Scope, budget: Budget) -> Any:
        try:
            return _defined(compiled()(scope, budget))
        except _MISUSE as error:
            raise _header_as_typed(source, scope) or _explained(error, scope) from None

    return work_out


def render_text(
    template: TextTemplate, scope: Scope, sandbox: Sandbox = PLAIN, budget: Budget | None = None
) -> str:
    """Raises ContentError, with the line at fault."""
    budget = budget or Budget()
    try:
        return budget.join(
            _text_template(sandbox, template.source).generate(scope | {IN_SCOPE: budget})
        )
    except _MISUSE as error:
        frames = walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == "<template>"]
        line = error.lineno if isinstance(error, TemplateSyntaxError) else (lines or [1])[-1]
        raise ContentError(_explained(error, scope).at(Place(template.file, line))) from None


@lru_cache(maxsize=64)
def _text_template(sandbox: Sandbox, source: str) -> Template:
    JINJA_LENGTH.enforce(len(source), "this template")
    # Unseen spaces after a tag would leave a blank line, which ends a Markdown table or list.
    return sandbox.from_string(re.sub(r"(?m)(?<=[%#]\})[ \t]+$", "", source))


def _compiled(source: str) -> Callable[[Scope, Budget], Any]:
    # Most formulas only name a value, and looking it up is far cheaper than compiling.
    if named := name_in(source):
        name, *attributes = named.split(".")
        return partial(_look_up, name, attributes)
    JINJA_LENGTH.enforce(len(source), "this value")
    tree = PLAIN.parse(source)
    match PLAIN.parse(source.strip()).body if source != source.strip() else tree.body:
        case [nodes.Output(nodes=[expression])]:
            result = nodes.Assign(nodes.Name("result", "store"), expression, lineno=1)
            return partial(_value_of, PLAIN.from_string(nodes.Template([result], lineno=1)))
    return partial(_text_of, PLAIN.from_string(tree))


def _look_up(name: str, attributes: list[str], scope: Scope, _: Budget) -> Any:
    if name not in scope:
        raise UnknownName(name)
    value = scope[name]
    for attribute in attributes:
        value = PLAIN.getattr(value, attribute)
    return value


def _value_of(template: Template, scope: Scope, budget: Budget) -> Any:
    context = _context(template, scope, budget)
    for _ in template.root_render_func(context):
        pass
    return context.vars["result"]


def _text_of(template: Template, scope: Scope, budget: Budget) -> str:
    return budget.join(template.root_render_func(_context(template, scope, budget)))


def _context(template: Template, scope: Scope, budget: Budget) -> Context:
    return Context(PLAIN, scope | {IN_SCOPE: budget}, None, template.blocks)


def _defined(value: Any) -> Any:
    """Jinja's undefined values fail when written out, except for an `x if y` with no `else`."""
    return str(value) if isinstance(value, Undefined) else value


def _header_as_typed(source: str, scope: Scope) -> BadValue | None:
    """`{{ Card Name }}` and `{{ card-name }}` fail in ways that say nothing of the cause."""
    for typed in map(str.strip, re.findall(r"\{\{([\w\s-]+)\}\}", source)):
        if typed not in scope and (name := variable_name(typed)) in scope:
            message = f"there is no column or value named {typed!r}"
            return BadValue(message, f"Did you mean {name!r}?", "missing-column")
    return None


def _explained(error: Exception, scope: Mapping[str, Any]) -> BadValue:
    if isinstance(error, UnknownName):
        return error.explained(scope)
    if isinstance(error, BadValue):
        return error
    if isinstance(error, TemplateSyntaxError):
        hint = "Check the brackets and quotes, and the names of filters."
        return BadValue(f"this is not valid Jinja: {error.message}", hint, "jinja-syntax")
    if isinstance(error, RecursionError | SyntaxError):
        return BadValue("this is nested too deeply", "Make it simpler.", "template-error")
    mixes_text = isinstance(error, TypeError) and "str" in str(error)
    hint = "A cell is text: write `cost | int` for its number." if mixes_text else "Check it."
    return BadValue(f"the expression failed: {error!s:.200}", hint, "template-error")
