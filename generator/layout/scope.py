"""The names that a template can use."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from generator.core.findings import BadValue
from generator.core.words import variable_name
from generator.model.game import Component, Game, Piece
from generator.model.template import Scope

_variable_name = lru_cache(maxsize=4096)(variable_name)


class GameView:
    """`game`, without the paths and places that a template has no business with."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.id = game.id
        self.name = game.name
        self.designers = list(game.designers)
        self.variant = game.variant
        self.language = game.language or "en"
        self.words = game.translation.words if game.translation else {}
        self.rules = game.rules
        self.data = game.data
        self.setup = game.setup
        self.keywords = game.keywords
        self.px_per_inch = game.px_per_inch

    @cached_property
    def components(self) -> Mapping[str, list[dict[str, Any]]]:
        return {each.id: list(map(_summary, each.pieces)) for each in self._game.components}

    @cached_property
    def tables(self) -> Mapping[str, "_LookUp"]:
        return {name: _LookUp(rows) for name, rows in self._game.tables.items()}

    @cached_property
    def _numbers(self) -> Mapping[str, Mapping[str, int]]:
        """In each component, the place of each row that is printed."""
        return {
            each.id: {piece.id: n for n, piece in enumerate(filter(_is_printed, each.pieces), 1)}
            for each in self._game.components
        }

    def __repr__(self) -> str:
        raise _not_text("game", "name")


class _LookUp(Mapping[str, Mapping[str, Any]]):
    """A table's rows by their first cells, in any case."""

    def __init__(self, rows: Sequence[Piece]) -> None:
        self._rows = {row.id.casefold(): row for row in rows}

    def __getitem__(self, key: object) -> Mapping[str, Any]:
        return _columns(self._rows[str(key).strip().casefold()])

    def __iter__(self) -> Iterator[str]:
        return (row.id for row in self._rows.values())

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        hint = "Pick a row and a column, as in game.tables.suits[suit].colour."
        raise BadValue("a table is not text", hint, "template-error")


class PieceView:
    """`piece`. It notes whether `copy` was read, since otherwise one frame serves every copy."""

    def __init__(self, game: GameView, component: Component, piece: Piece, copy: int) -> None:
        self._game = game
        self._component = component
        self._piece = piece
        self._copy = copy
        self.varies_by_copy = False
        self.id = piece.id
        self.copies = piece.copies
        self.text = piece.text

    @property
    def copy(self) -> int:
        self.varies_by_copy = True
        return self._copy

    @property
    def title(self) -> str:
        return self._component.typed_title_of(self._piece)

    @property
    def number(self) -> int:
        """From 1, among the rows of its component that are printed."""
        return self._game._numbers[self._component.id].get(self.id, 0)

    @property
    def total(self) -> int:
        return len(self._game._numbers[self._component.id])

    @property
    def width(self) -> float:
        return float(self._component.size.width)

    @property
    def height(self) -> float:
        return float(self._component.size.height)

    @property
    def revision(self) -> str:
        """Four characters that change with the piece's own data, but not with its copies.

        An engine says what its data is, so a column of private notes changes nothing.
        """
        data = sorted(
            (_variable_name(name), str(value))
            for name, value in (self._piece.values or self._piece.fields).items()
            if isinstance(value, str | int)
            and value != ""
            and name != self._component.copies_column
        )
        digest = hashlib.sha256(ascii((data, self.text)).encode()).digest()
        return base64.b32encode(digest).decode()[:4]

    def __repr__(self) -> str:
        raise _not_text("piece", "title")


def _not_text(name: str, part: str) -> BadValue:
    hint = f'Write {name}.{part} or, for a column of that name, row["{name.title()}"].'
    return BadValue(f"`{name}` is not text", hint, "template-error")


def game_scope(game: Game, low_ink: bool = False) -> Scope:
    return {"game": GameView(game), "low_ink": low_ink, "on_card": False}


def piece_scope(shared: Scope, component: Component, piece: Piece, copy: int = 1) -> Scope:
    """A column named like one of ours is still there as `row["game"]`."""
    scope = _columns(piece) | shared
    scope["row"] = piece.fields
    scope["piece"] = PieceView(shared["game"], component, piece, copy)
    return scope


def _is_printed(piece: Piece) -> bool:
    return piece.copies > 0


def _columns(piece: Piece) -> dict[str, Any]:
    columns: dict[str, Any] = {_variable_name(name): text for name, text in piece.fields.items()}
    if len(columns) < len(piece.fields):
        from generator.layout.jinja.sandbox import Undefined

        uses = Counter(map(_variable_name, piece.fields))
        for header in piece.fields:
            if uses[name := _variable_name(header)] > 1:
                columns[name] = Undefined(f'several columns are {name}; write row["{header}"]')
    columns.update(piece.values)
    return columns


def _summary(piece: Piece) -> dict[str, Any]:
    columns = _columns(piece)
    text = piece.text or columns.get("text", "")
    return columns | {"id": piece.id, "copies": piece.copies, "text": text}
