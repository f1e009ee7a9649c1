"""How to read a table, and what reading it gave."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.model.game import Piece


@dataclass(frozen=True, slots=True)
class TableOptions:
    """What the user said about a table. Whatever is None is guessed."""

    worksheet: str | None = None
    encoding: str | None = None
    header: bool = True
    """Even so, a first row that is plainly a card is read as one."""
    header_rows: int | None = None
    title_column: str | None = None
    copies_column: str | None = None
    columns: tuple[str, ...] | None = None
    skip_placeholders: bool = False
    """A lone table always does. In a game folder they may be blanks that a template fills in."""


@dataclass(frozen=True, slots=True)
class Table:
    columns: tuple[str, ...]
    pieces: tuple[Piece, ...]
    title_column: str | None = None
    copies_column: str | None = None
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """Those kept inside a workbook, by the names that their cells were given."""
    options: TableOptions = TableOptions()
    """What a game file must say to read it the same way."""
