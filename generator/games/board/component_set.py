"""The borrowed pieces and their board, as `data.component_set` describes them."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import Annotated, Final, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from generator.core.colour import parse_colour
from generator.core.findings import BadValue, Findings, Place, did_you_mean
from generator.core.validation import Schema, validate

MOST_SQUARES: Final = 200
MOST_PIECES: Final = 200

ColourCode = Annotated[str, AfterValidator(lambda text: parse_colour(text).hex)]
_ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class SquareKind(Schema):
    colour: ColourCode = "#dddddd"
    icon: str = ""


class PieceType(Schema):
    """Pieces that cannot be told apart."""

    kind: str
    attributes: Annotated[tuple[str, ...], _ONE_OR_MORE] = ()
    glyph: str = ""
    count: int = Field(1, ge=1, le=MOST_PIECES)
    starts_on: Annotated[tuple[int, ...], _ONE_OR_MORE] = ()
    """Squares, counted from 1."""


class LoopSquare(NamedTuple):
    """A square, and where it lies when the loop is drawn as a ring."""

    kind: str
    x: int
    y: int


class ComponentSet(Schema):
    name: str = "pieces on a loop"
    longest_move: int = Field(6, ge=1)
    die: int = Field(6, ge=1)
    kinds: dict[str, SquareKind]
    squares: tuple[str, ...]
    pieces: tuple[PieceType, ...]

    @property
    def piece_count(self) -> int:
        return sum(each.count for each in self.pieces)

    @property
    def side(self) -> int:
        """The steps from one corner of the ring to the next."""
        return ceil(len(self.squares) / 4)

    @property
    def cells(self) -> list[LoopSquare]:
        """Clockwise from the top left."""
        side = self.side
        ring = [
            *((step, 0) for step in range(side)),
            *((side, step) for step in range(side)),
            *((side - step, side) for step in range(side)),
            *((0, side - step) for step in range(side)),
        ]
        return [LoopSquare(kind, *at) for kind, at in zip(self.squares, ring, strict=False)]


def read_component_set(
    data: object, place_of: Callable[..., Place], findings: Findings
) -> ComponentSet | None:
    components = validate(ComponentSet, data, place_of, findings)
    faults = [fault.at(place_of(*key)) for key, fault in _faults(components)] if components else []
    findings.add(*faults)
    return None if faults else components


def _faults(components: ComponentSet) -> Iterator[tuple[tuple[str | int, ...], BadValue]]:
    length, count = len(components.squares), components.piece_count
    if not 2 <= length <= MOST_SQUARES:
        hint = f"List from 2 to {MOST_SQUARES} squares."
        yield ("squares",), BadValue(f"a loop cannot have a length of {length}", hint)
    elif components.longest_move >= length:
        hint = f"Make it less than the loop's {length} squares."
        yield ("longest_move",), BadValue("longest_move goes right round the loop", hint)
    if components.die > components.longest_move:
        hint = "Use a smaller die, or raise longest_move."
        yield ("die",), BadValue("the die can roll more than longest_move", hint)
    if not 2 <= count <= MOST_PIECES:
        hint = f"Give it from 2 to {MOST_PIECES} pieces in all."
        yield ("pieces",), BadValue(f"the set cannot have a piece count of {count}", hint)
    for index, kind in enumerate(components.squares):
        if kind not in components.kinds:
            message = f"square {index + 1}: {kind!r} is not under `kinds`"
            yield ("squares", index), BadValue(message, did_you_mean(kind, components.kinds))
    for index, piece in enumerate(components.pieces):
        if len(piece.starts_on) > piece.count:
            message = f"{piece.kind}: starts_on has more squares than there are pieces"
            yield ("pieces", index), BadValue(message, "Drop a square, or raise count.")
        for square in piece.starts_on:
            if not 1 <= square <= length:
                hint = f"Squares count from 1 to {length}."
                yield (
                    ("pieces", index),
                    BadValue(f"{piece.kind}: there is no square {square}", hint),
                )
