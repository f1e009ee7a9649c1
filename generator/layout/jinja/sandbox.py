"""A Jinja environment in which templates read data and do nothing else."""

from collections.abc import Callable, Container, Iterable, Mapping
from math import inf
from typing import Any

from jinja2 import StrictUndefined, UndefinedError, nodes, pass_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace, missing

from generator.core import limits
from generator.core.findings import BadValue, did_you_mean
from generator.core.numbers import is_figure
from generator.layout.jinja.budget import Budget
from generator.layout.jinja.comparing import RELATIONS, compare
from generator.layout.jinja.filters import FILTERS
from generator.layout.jinja.metering import budget_of, metered_test, on_budget
from generator.layout.jinja.rewriting import Rewriter

_METHODS: dict[type, frozenset[str]] = {
    str: frozenset(
        {"capitalize", "endswith", "isdigit", "lower", "split", "startswith", "strip", "upper"}
    ),
    Mapping: frozenset({"get", "items", "keys", "values"}),
    LoopContext: frozenset({"cycle", "changed"}),
}


def _range(_: None, *bounds: int) -> range:
    numbers = range(*bounds)
    limits.TEMPLATE_WORK.enforce(len(numbers), "this range")
    return numbers


class _Namespace(Namespace):
    def __repr__(self) -> str:
        # Namespaces that hold each other twice over would explode when written out.
        return "namespace"


@pass_context
def _namespace(context: Context, _: None, /, **values: Any) -> Namespace:
    return _Namespace(budget_of(context).bounded(values))


class UnknownName(Exception):
    """Not a ValueError, which filters such as `int` would swallow."""

    def __init__(self, name: str, owner: object = missing) -> None:
        super().__init__(name)
        self.name = name
        self.owner = owner

    def explained(self, scope: Mapping[str, Any]) -> BadValue:
        if self.owner is missing:
            hint = did_you_mean(self.name, scope)
            message = f"there is no column or value named {self.name!r}"
            return BadValue(message, hint, "missing-column")
        names = map(str, self.owner if isinstance(self.owner, Mapping) else dir(self.owner))
        hint = did_you_mean(self.name, [name for name in names if not name.startswith("_")])
        return BadValue(f"there is no {self.name!r} here", hint, "unknown-key")


class Undefined(StrictUndefined):
    """Fails as soon as it is used, so that a misspelt name never prints as a blank."""

    def __init__(
        self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = None
    ) -> None:
        failure: Any = UndefinedError if hint else lambda _: UnknownName(str(name), obj)
        super().__init__(hint, obj, name, failure)


class _Spellings(dict[str, str]):
    """The Python for each filter or test. An unknown one fails only if it is reached."""

    def __init__(self, kind: str, known: Container[str]) -> None:
        self._kind, self._known = kind, known

    def __missing__(self, name: str) -> str:
        if name in self._known:
            return f"environment.{self._kind}s[{name!r}]"
        return f"environment.undefined({f'No {self._kind} named {name!r} found.'!r})"


class _MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        Rewriter().visit(node).set_lineno(1).set_environment(self.environment)
        super().visit_Template(node, frame)

    def visit_Const(self, node: nodes.Const, frame: Frame) -> None:
        # Jinja would write it as `inf`, which is not Python.
        if node.value == inf:
            raise limits.TEMPLATE_WORK.refusal("a number this large")
        super().visit_Const(node, frame)

    def pull_dependencies(self, _nodes: Iterable[nodes.Node]) -> None:
        """Jinja writes six lines for each filter, and compiling those is much of a small build."""
        self.filters = _Spellings("filter", self.environment.filters)
        self.tests = _Spellings("test", self.environment.tests)

    def write_commons(self) -> None:
        super().write_commons()
        self.writeline("concat = environment.joiner(context)")

    def _output_child_to_const(self, node: nodes.Expr, frame: Frame, finalize: Any) -> str:
        # Working out constants while compiling would dodge the budget.
        if not isinstance(node, nodes.TemplateData):
            raise nodes.Impossible
        return node.data


def _is_sum_on_text(*operands: object) -> bool:
    """With cells of 3 and 4, Jinja would print 34 for their sum, and 33 for twice the first."""
    texts = [each for each in operands if not isinstance(each, int)]
    return bool(texts) and all(isinstance(each, str) and is_figure(each) for each in texts)


class TemplateOutput(str):
    """What a template or macro wrote, as opposed to a value that was given to it."""


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _MeteredCode
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self, finalize: Callable[[Any], str]) -> None:
        super().__init__(
            undefined=Undefined,
            finalize=finalize,
            optimized=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.globals = {}
        self.tests |= {name: metered_test(holds) for name, holds in RELATIONS.items()}
        self.filters = FILTERS | {
            "<each step>": on_budget(Budget.each_step),
            "<spend>": on_budget(Budget.spend),
            "<bounded>": on_budget(Budget.bounded),
            "<compare>": metered_test(compare),
            "<method>": super().getattr,
            "<namespace>": _namespace,
            "<range>": _range,
        }

    @staticmethod
    def joiner(context: Context) -> Callable[[Iterable[str]], str]:
        """Stands for Jinja's `concat`, which gathers what a macro or a block has written."""
        return lambda parts: TemplateOutput(budget_of(context).join(parts))

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A column called `items` or `values` is the column, not the mapping's method.
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return self._unless_method(super().getattr(obj, attribute), obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._unless_method(super().getitem(obj, argument), obj, argument)

    def _unless_method(self, value: Any, owner: Any, name: Any) -> Any:
        """A method that is not called would print as its address in memory."""
        if not callable(value) or isinstance(value, Macro | Undefined):
            return value
        if isinstance(owner, Mapping):
            return self.undefined(obj=owner, name=name)
        raise BadValue(f".{name} is not a value", f"Try the filter: | {name}.", "template-error")

    def wrap_str_format(self, value: Any) -> None:
        """`str.format` pads without bound, so it stays uncallable like most methods."""

    def is_safe_callable(self, obj: Any) -> bool:
        if isinstance(obj, Macro | Undefined):
            return True
        owner, name = getattr(obj, "__self__", None), getattr(obj, "__name__", "")
        return any(isinstance(owner, kind) and name in names for kind, names in _METHODS.items())

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        if not self.is_safe_callable(obj):
            name = getattr(obj, "__name__", "this")
            raise BadValue(f"a template cannot call {name}()", "Use a filter.", "template-error")
        budget = budget_of(context)
        budget.spend(5)
        budget.bounded([*args, *(each for key, each in kwargs.items() if key[0] != "_")])
        return budget.bounded(context.call(obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator in ("+", "*") and _is_sum_on_text(left, right):
            message = f"{left!r} {operator} {right!r} would treat a number as text"
            hint = "A cell is text: write `cost | int` for its number, or join texts with ~."
            raise BadValue(message, hint, "template-error")
        budget = budget_of(context)
        budget.expect_operation(operator, left, right)
        return budget.bounded(super().call_binop(context, operator, left, right))
