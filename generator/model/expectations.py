"""A designer's own rules for a component, as written under `expect`."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from generator.core import limits
from generator.core.findings import BadValue
from generator.core.numbers import read_number
from generator.core.validation import Schema, Words, shorthand


def _as_number(value: object) -> object:
    number = read_number(value) if isinstance(value, str) else value
    if number is None:
        raise BadValue(f"{value!r:.40} is not a number", "Write a number such as 10.")
    return number


_Number = Annotated[float, BeforeValidator(_as_number)]


class ColumnRules(Schema):
    min: _Number | None = Field(default=None, description="The least number allowed.")
    max: _Number | None = Field(default=None, description="The greatest number allowed.")
    better: Literal["lower", "higher", "neither"] | None = Field(
        default=None, description="Which numbers a player would rather have."
    )
    one_of: Words | None = Field(default=None, description="The only values allowed.")
    required: str | bool | None = Field(
        default=None, description="Whether a blank is a fault: true, false, or an expression."
    )
    names: str | None = Field(
        default=None, description="The component whose titles or ids it holds."
    )


class Expectations(Schema):
    total: Annotated[int, Field(ge=0)] | None = Field(
        default=None, description="How many copies in all."
    )
    equal: Words = Field(default=(), description="Columns whose every value has as many copies.")
    columns: dict[str, ColumnRules] = Field(default={}, description="What each column may hold.")
    each: Annotated[tuple[str, ...], shorthand(lambda rule: [rule])] = Field(
        default=(), description="Expressions that must be true of every piece."
    )

    @model_validator(mode="after")
    def _within_the_limit(self) -> Self:
        limits.EXPECTATIONS.enforce(len(self.equal) + len(self.columns) + len(self.each), "this")
        return self
