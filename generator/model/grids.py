"""Reads what a grid is filled from: a text map, and the fields of its symbols or its cells."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from generator.core import limits
from generator.core.findings import BadValue
from generator.core.words import variable_name
from generator.model.values import as_number, as_text

GridMap: TypeAlias = tuple[tuple[str, ...], ...]
"""Rows of symbols."""
CellFields: TypeAlias = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
"""For each symbol or label, its fields' names and values."""

COLOUR_FIELDS = ("colour", "color", "fill")


def as_cell_count(value: Any) -> int:
    count = as_number(value)
    if count < 1 or count != int(count):
        raise BadValue(f"{count:g} is not a number of cells", "Write a whole number, such as 8.")
    limits.ELEMENTS.enforce(count, "the grid")
    return int(count)


def as_map(value: Any) -> GridMap:
    """A line for each row. Its symbols are words if any line has a space, and else characters."""
    lines = value if isinstance(value, list | tuple) else as_text(value).splitlines()
    rows = [words for line in lines if (words := as_text(line).split())]
    if all(len(row) == 1 for row in rows):
        rows = [list(word) for [word] in rows]
    limits.ELEMENTS.enforce(sum(map(len, rows)), "the map")
    return tuple(map(tuple, rows))


def as_cell_fields(value: Any) -> CellFields:
    """From a mapping, such as a look-up table, or from rows that have a `cell` column."""
    if isinstance(value, Mapping):
        named = list(value.items())
    elif isinstance(value, Iterable) and not isinstance(value, str):
        named = [(_cell_of(row), row) for row in value]
    else:
        hint = 'Write `name: colour` lines, or name a table, as in "{{ game.tables.places }}".'
        raise BadValue("this gives no cell its fields", hint)
    return tuple((as_text(name).strip(), _fields(fields)) for name, fields in named)


def _cell_of(row: object) -> object:
    if not (isinstance(row, Mapping) and row.get("cell")):
        raise BadValue("a row does not say which cell it fills", "Give it a `cell`, such as B3.")
    return row["cell"]


def _fields(given: object) -> tuple[tuple[str, str], ...]:
    """A lone value is a colour."""
    fields = given if isinstance(given, Mapping) else {"colour": given}
    named = {variable_name(str(name)): as_text(value) for name, value in fields.items()}
    named["colour"] = next(filter(None, map(named.get, COLOUR_FIELDS)), "")
    return tuple((name, text) for name, text in named.items() if text)
