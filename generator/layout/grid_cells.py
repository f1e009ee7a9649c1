"""Works out which cells a grid has, and what each one holds."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import NamedTuple

from generator.core import limits
from generator.core.findings import BadValue, did_you_mean
from generator.core.words import column_letters
from generator.layout.problems import Problem
from generator.model.elements import GridElement
from generator.model.grids import COLOUR_FIELDS
from generator.model.template import Blueprint

_PLAIN, _NO_CELL = ".", "_"
_USUAL_FIELDS = ("colour", "icon", "text")
_CELL_FIELD = re.compile(r"\bcell\.(\w+)")
_NEAR_MISS = 0.75


class BoardCell(NamedTuple):
    column: int
    row: int
    """Both count from 0, at the top left."""
    label: str
    symbol: str
    fields: Mapping[str, str]

    def as_seen_by_templates(self, names: Mapping[str, str]) -> dict[str, object]:
        """`names` are blank for a cell that has no value of its own."""
        own = {"label": self.label, "symbol": self.symbol}
        return {**names, **own, "column": self.column + 1, "row": self.row + 1, **self.fields}


def extent_of(grid: GridElement) -> tuple[int, int]:
    """How many columns and rows."""
    across, down = max(map(len, grid.map), default=0), len(grid.map)
    columns, rows = grid.columns or across, grid.rows or down
    if not (columns and rows):
        raise BadValue("this grid has no size", "Give it `columns` and `rows`, or a `map`.")
    if across > columns or down > rows:
        message = f"the map has {across} columns and {down} rows, and the grid {columns} and {rows}"
        raise BadValue(message, "Leave out `columns` and `rows`: the map gives them.")
    limits.ELEMENTS.enforce(columns * rows, "the grid")
    return columns, rows


def field_names(grid: GridElement) -> dict[str, str]:
    given = (name for _, fields in (*grid.legend, *grid.cells) for name, _ in fields)
    return dict.fromkeys((*_USUAL_FIELDS, *given), "")


def unseen_fields(grid: GridElement, blueprint: Blueprint) -> Iterator[Problem]:
    """A table may have columns for other uses, so there only a near miss counts."""
    used = _fields_named_in(blueprint.children) if blueprint.children else {*_USUAL_FIELDS}
    used |= {*COLOUR_FIELDS}
    for key, given in (("legend", grid.legend), ("cells", grid.cells)):
        formula = blueprint.formulas.get(key)
        is_strict = not blueprint.children and not (formula and isinstance(formula.source, str))
        owners = {name: owner for owner, fields in reversed(given) for name, _ in fields}
        for name in sorted(owners.keys() - used - {"cell"}):
            if is_strict or get_close_matches(name, used, cutoff=_NEAR_MISS):
                message = f"{key}: {owners[name]!r} has {name!r}, which nothing draws"
                hint = did_you_mean(name, sorted(used - {*COLOUR_FIELDS[1:]}))
                yield Problem("warning", "unknown-key", message, hint, blueprint.place)


def _fields_named_in(blueprints: Iterable[Blueprint]) -> set[str]:
    names = set()
    for each in blueprints:
        names.update(_CELL_FIELD.findall(str([each.formulas, each.lets])))
        names.update(_fields_named_in(each.children))
    return names


def cells_of(grid: GridElement) -> list[BoardCell]:
    """In reading order."""
    columns, rows = extent_of(grid)
    legend = {symbol: dict(fields) for symbol, fields in grid.legend}
    cells: dict[str, BoardCell] = {}
    for row in range(rows):
        for column, symbol in enumerate(_symbols(grid, row, columns)):
            if symbol == _NO_CELL:
                continue
            label = f"{column_letters(column)}{row + 1}"
            if legend and symbol not in (*legend, _PLAIN):
                hint = f"{did_you_mean(symbol, legend)} A plain cell is {_PLAIN}, and a gap is _."
                raise BadValue(f"the map has {symbol!r} at {label}, and the legend does not", hint)
            shown = {} if legend or symbol == _PLAIN else {"text": symbol}
            cells[label] = BoardCell(column, row, label, symbol, legend.get(symbol, shown))
    for name, fields in grid.cells:
        if (cell := cells.get(name.upper())) is None:
            hint = f"Its cells are named from A1 to {column_letters(columns - 1)}{rows}."
            raise BadValue(f"the grid has no cell {name!r}", hint)
        cells[cell.label] = cell._replace(fields={**cell.fields, **dict(fields)})
    return list(cells.values())


def _symbols(grid: GridElement, row: int, columns: int) -> tuple[str, ...]:
    """A short line of the map leaves a gap, unless `columns` asks for more."""
    drawn = grid.map[row] if row < len(grid.map) else ()
    is_short = drawn and not grid.columns
    return drawn if is_short else drawn + (_PLAIN,) * (columns - len(drawn))
