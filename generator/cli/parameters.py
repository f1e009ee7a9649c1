"""Gives a command its flags: a parameter whose type is a request stands for its fields."""

from collections.abc import Callable
from dataclasses import MISSING
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

import typer

from generator.app.flags import Flag, Request, RequestField, UsageError
from generator.cli import console
from generator.core.findings import ContentError

Json = Annotated[bool, typer.Option("--json", help="Print one JSON document, and nothing else.")]


def as_command(function: Callable[..., None]) -> Callable[..., None]:
    """The function as Typer should see it. Its own parameters replace fields of the same name."""
    first, *own = signature(function).parameters.values()
    request: type[Request] = first.annotation
    shared = [
        _parameter(option, option.flag)
        for option in request.options()
        if option.flag and option.name not in (each.name for each in own)
    ]

    @wraps(function)
    def command(**values: Any) -> None:
        try:
            function(request(**{each.name: values.pop(each.name) for each in shared}), **values)
        except UsageError as wrong:
            raise typer.BadParameter(wrong.message, param_hint=wrong.flag) from None
        except ContentError as failure:
            console.print_findings(failure.findings)
            raise typer.Exit(1) from None

    parameters = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in (*shared, *own)]
    command.__dict__["__signature__"] = Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


def _parameter(option: RequestField, flag: Flag) -> Parameter:
    is_needed = flag.positional or option.default is MISSING
    settings: dict[str, Any] = {"metavar": flag.metavar, "help": flag.about}
    if flag.positional:
        typed = typer.Argument(**settings, show_default=False)
    else:
        typed = typer.Option(option.spelling, **settings, min=flag.least, max=flag.most)
    return Parameter(
        option.name,
        Parameter.KEYWORD_ONLY,
        default=Parameter.empty if is_needed else option.default,
        annotation=Annotated[_kind(option, flag), typed],
    )


def _kind(option: RequestField, flag: Flag) -> Any:
    """A script may give a path, a list or a mapping where the command line has only text."""
    if flag.repeats:
        return list[str]
    return str if str in option.kinds else option.kinds[0]
