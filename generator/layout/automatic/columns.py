"""Decides what each column of a table is for, from its header and from what it holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from generator.core.colour import Colour, parse_colour
from generator.core.findings import BadValue
from generator.core.numbers import is_figure
from generator.load.tables import vocabulary
from generator.load.tables.naming import is_unnamed
from generator.load.tables.values import (
    is_address,
    is_colour_code,
    is_picture,
    plain_lines,
    printed_length,
)
from generator.load.tables.vocabulary import header_key
from generator.model.game import Component

Role: TypeAlias = Literal[
    "title", "numeral", "id", "image", "colour", "kind", "cost", "stat", "text", "flavour"
]

LONGEST_NUMERAL = 3

_LONGEST_STAT = 22
_MOST_UNKNOWN_COLOURS = 24
_SOLE_ROLES = ("image", "colour", "cost")


@dataclass(frozen=True)
class ColumnSurvey:
    header: str
    values: tuple[str, ...]
    """The different texts that it holds, in no order that depends on the rows'."""
    has_blanks: bool

    @property
    def label(self) -> str:
        return self.header.split()[-1] if is_unnamed(self.header) else self.header

    @cached_property
    def longest(self) -> int:
        return max(map(printed_length, self.values), default=0)

    @cached_property
    def widest_line(self) -> int:
        return max(printed_length(line) for text in self.values for line in plain_lines(text))

    @cached_property
    def most_lines(self) -> int:
        return max(len(plain_lines(text)) for text in self.values)

    @cached_property
    def is_numeric(self) -> bool:
        return all(map(is_figure, self.values))

    def is_called(self, names: Sequence[str]) -> bool:
        return header_key(self.header) in names


def colour_named(text: str) -> Colour | None:
    try:
        return parse_colour(text)
    except BadValue:
        return None


def column_roles(component: Component) -> dict[ColumnSurvey, Role]:
    """Every column that has something to print, in the table's order."""
    printed = [piece for piece in component.pieces if piece.copies]
    roles: dict[ColumnSurvey, Role] = {}
    for header in component.columns:
        texts = {piece.fields.get(header, "") for piece in printed}
        column = ColumnSurvey(header, tuple(sorted(texts - {""})), "" in texts)
        if header == component.title_column:
            roles[column] = "title"
        elif column.values and header != component.copies_column:
            role = _special_role(column)
            taken = role in _SOLE_ROLES and role in roles.values()
            roles[column] = _plain_role(column) if role is None or taken else role
    if list(roles.values()) == ["id"]:
        return dict.fromkeys(roles, "title")
    # A card that is only a rank or a value, perhaps of some suit, is known by that.
    match [(c, role) for c, role in roles.items() if role not in ("id", "kind", "colour")]:
        case [(only, "stat" | "cost")] if only.longest <= LONGEST_NUMERAL:
            roles[only] = "numeral"
    return roles


def _special_role(column: ColumnSurvey) -> Role | None:
    values = column.values
    pictures = sum(map(is_picture, values))
    if column.is_called(vocabulary.IMAGE):
        pictures += sum(map(is_address, values))
    if 2 * pictures > len(values):
        return "image"
    if _holds_colours(column):
        return "colour"
    if column.is_called(vocabulary.FLAVOUR):
        return "flavour"
    if column.longest > _LONGEST_STAT + 8:
        return None
    if column.is_called(vocabulary.ID):
        return "id"
    if column.is_called(vocabulary.KIND + vocabulary.PILE) and not column.is_numeric:
        return "kind"
    if column.is_called(vocabulary.COST) and column.longest <= 3 and len(column.header) <= 6:
        return "cost"
    return None


def _holds_colours(column: ColumnSurvey) -> bool:
    if not column.is_called(vocabulary.COLOUR):
        codes = [text for text in column.values if is_colour_code(text)]
        # `#001` would be a colour, but is far likelier to be the first card of a set.
        if 2 * len(codes) <= len(column.values) or all(code[1:].isdigit() for code in codes):
            return False
    unknown = sum(colour_named(text) is None for text in column.values)
    return unknown <= _MOST_UNKNOWN_COLOURS and column.longest <= _LONGEST_STAT


def _plain_role(column: ColumnSurvey) -> Role:
    if column.is_called(vocabulary.TEXT + vocabulary.ANSWER) or column.longest > 2 * _LONGEST_STAT:
        return "text"
    return "stat" if column.widest_line <= _LONGEST_STAT and column.most_lines <= 2 else "text"
