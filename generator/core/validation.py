"""Checks data against a pydantic model, and words each problem for a designer."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from generator.core.findings import BadValue, Findings, Place, did_you_mean


class Schema(BaseModel):
    """Data from a user's file: unknown keys are refused, and a blank value counts as left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {k: v for k, v in data.items() if v != "" or k not in cls.model_fields}


def shorthand(expand: Callable[[str], object]) -> BeforeValidator:
    """Lets a single value stand for the longer form."""
    return BeforeValidator(lambda value: expand(value) if isinstance(value, str) else value)


Words = Annotated[tuple[str, ...], shorthand(lambda text: re.split(r"\s*,\s*", text))]
Model = TypeVar("Model", bound=BaseModel)

_EXPECTED = {
    "int": ("a whole number", "Write digits only, such as 2."),
    "float": ("a number", "Write a number such as 0.5."),
    "bool": ("true or false", "Write true or false."),
    "string": ("plain text", "Write one value, in quotes if it holds { [ or :."),
    "dict": ("a set of `key: value` lines", "Indent its keys on the lines below."),
    "model": ("a set of `key: value` lines", "Indent its keys on the lines below."),
    "list": ("a list", "Put each item on its own line after `- `, or write [a, b]."),
    "tuple": ("a list", "Put each item on its own line after `- `, or write [a, b]."),
}


def validate(
    model: type[Model],
    data: object,
    place_of: Callable[..., Place],
    findings: Findings,
    *subjects: str,
) -> Model | None:
    """The typed data, or None after an error for each problem, placed by `place_of(*key)`."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        for error in failure.errors():
            problem = _reword(model, error)
            message = ": ".join((*subjects[:1], problem.message))
            findings.error(problem.code, message, problem.hint, place_of(*error["loc"]), *subjects)
        return None


def _reword(model: type[BaseModel], error: ErrorDetails) -> BadValue:
    kind, given = error["type"], error["input"]
    names = (part for part in reversed(error["loc"]) if isinstance(part, str) and part != "[key]")
    name = next(names, "")
    label = f"{name}: " if name else ""
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, BadValue):
        return BadValue(label + cause.message, cause.hint, cause.code)
    if kind == "extra_forbidden":
        hint = did_you_mean(name, _keys_at(model, error["loc"][:-1]))
        return BadValue(f"unknown key {name!r}", hint, "unknown-key")
    if kind == "missing":
        return BadValue(f"{name!r} is missing", f"Give {name!r} a value.", "missing-key")
    shown = repr(given) if isinstance(given, str | int) else "this"
    if kind == "literal_error":
        choices = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return BadValue(f"{label}{shown} is not a choice here", did_you_mean(str(given), choices))
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return BadValue(f"{label}{shown} is not {expected[0]}", expected[1])
    return BadValue(f"{label}{shown} is not allowed", error["msg"].replace("Input", "It") + ".")


def _keys_at(model: type[BaseModel], key: tuple[str | int, ...]) -> list[str]:
    """The keys of the model that is nested at `key`."""
    for part in key:
        if field := model.model_fields.get(str(part)):
            model = _model_in(field.annotation) or model
    return [field.alias or name for name, field in model.model_fields.items()]


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
