"""Declares an option once, as both a flag of the command line and a keyword for scripts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from inspect import Parameter, Signature, get_annotations
from pathlib import Path
from types import UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
)

from generator.core.findings import BadValue, did_you_mean
from generator.core.words import as_typed

Parsed = TypeVar("Parsed")

Location: TypeAlias = str | Path
NameList: TypeAlias = str | Sequence[str]
"""A list, or one text with commas between the names."""
Assignments: TypeAlias = Mapping[str, object] | Sequence[str]
"""A value for each key, or a list of `KEY=VALUE`."""


class Flag(NamedTuple):
    about: str
    metavar: str | None = None
    least: int | None = None
    most: int | None = None
    repeats: bool = False
    positional: bool = False


class UsageError(Exception):
    """A request that makes no sense, whatever the game's files say."""

    def __init__(self, message: str, flag: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.flag = flag


class RequestField(NamedTuple):
    """A field of a request. One with no flag is for scripts alone."""

    name: str
    kind: Any
    default: object
    flag: Flag | None

    @property
    def spelling(self) -> str:
        return f"--{self.name.rstrip('_').replace('_', '-')}"

    @property
    def kinds(self) -> tuple[Any, ...]:
        is_union = get_origin(self.kind) in (Union, UnionType)
        return get_args(self.kind) if is_union else (self.kind,)

    def check(self, value: object) -> None:
        if not any(_is_a(value, kind) for kind in self.kinds):
            choices = get_args(self.kind) if get_origin(self.kind) is Literal else ()
            hint = did_you_mean(str(value), choices) if choices else self.flag and self.flag.about
            raise UsageError(f"{value!r:.60} will not do. {hint or ''}".strip(), self.spelling)
        if self.flag and isinstance(value, int):
            if self.flag.least is not None and value < self.flag.least:
                raise UsageError(f"it must be at least {self.flag.least:,}.", self.spelling)
            if self.flag.most is not None and value > self.flag.most:
                raise UsageError(f"it must be at most {self.flag.most:,}.", self.spelling)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Request:
    """Refuses a value of the wrong kind at once, so that no stage has to expect one."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        # Each has dozens of fields, and writing its own methods would slow every command's start.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(init=False, kw_only=True, eq=False, repr=False)(cls)

    def __init__(self, *given: object, **named: object) -> None:
        """A field that is not given has its class's default."""
        vars(self).update(self.signature().bind(*given, **named).arguments)
        for option in self.options():
            option.check(getattr(self, option.name))

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    @classmethod
    def signature(cls) -> Signature:
        parameters = (
            Parameter(
                each.name,
                Parameter.KEYWORD_ONLY if each.kw_only else Parameter.POSITIONAL_OR_KEYWORD,
                default=Parameter.empty if each.default is MISSING else each.default,
                annotation=each.type,
            )
            for each in fields(cls)
        )
        return Signature(sorted(parameters, key=lambda each: each.kind))

    @classmethod
    def options(cls) -> Iterator[RequestField]:
        """A command's own come first, and then those that it shares."""
        declared = {each.name: each for each in fields(cls)}
        in_order = dict.fromkeys(name for base in cls.__mro__ for name in get_annotations(base))
        for name in filter(declared.__contains__, in_order):
            kind: Any = declared[name].type
            kind, flag = get_args(kind) if get_origin(kind) is Annotated else (kind, None)
            yield RequestField(name, kind, declared[name].default, flag)


def parsed(flag: str, parse: Callable[[str], Parsed], text: str) -> Parsed:
    """The option's value. One that cannot be read is wrong usage."""
    try:
        return parse(text)
    except BadValue as problem:
        raise UsageError(f"{problem.message}. {problem.hint}", flag) from None


def names_in(names: NameList | None) -> tuple[str, ...]:
    texts = [names] if isinstance(names, str) else names or ()
    return tuple(name for text in texts for part in str(text).split(",") if (name := part.strip()))


def assignments_in(given: Assignments | None) -> tuple[str, ...]:
    """Each as `KEY=VALUE`."""
    if isinstance(given, Mapping):
        return tuple(f"{key}={as_typed(value)}" for key, value in given.items())
    return (given,) if isinstance(given, str) else tuple(map(str, given or ()))


def _is_a(value: object, kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    return isinstance(value, get_origin(kind) or kind)
