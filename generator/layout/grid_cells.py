"""Works out which cells a grid has, and what each one holds."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.core import limits
from generator.core.findings import BadValue, did_you_mean
from generator.core.words import column_letters
from generator.model.elements import GridElement

_PLAIN, _NO_CELL = ".", "_"
_USUAL_FIELDS = ("colour", "icon", "text")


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


def refuse_unseen_symbols(grid: GridElement) -> None:
    """For a grid with no `elements`, which alone could show a legend's other fields."""
    for symbol, fields in grid.legend:
        if fields and not any(name in _USUAL_FIELDS for name, _ in fields):
            message = f"the legend gives {symbol!r} only {fields[0][0]!r}, which nothing draws"
            raise BadValue(message, did_you_mean(fields[0][0], _USUAL_FIELDS), "unknown-key")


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
