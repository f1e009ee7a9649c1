"""Finds the pieces near a place without looking at every piece on the sheet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from generator.impose.arrangement import Edges


class NeighbourIndex:
    def __init__(self, pieces: Sequence[Edges], reach: float) -> None:
        self._reach = reach
        area = sum((each.right - each.left) * (each.bottom - each.top) for each in pieces)
        self._cell_side = max(reach, (area / len(pieces)) ** 0.5)
        self._cells: defaultdict[tuple[int, int], list[Edges]] = defaultdict(list)
        for piece in pieces:
            for cell in self._cells_under(piece, 0):
                self._cells[cell].append(piece)

    def near(self, place: Edges) -> list[Edges]:
        """The other pieces within reach of it, across or down."""
        cells = self._cells_under(place, self._reach)
        found = dict.fromkeys(piece for cell in cells for piece in self._cells.get(cell, ()))
        return [each for each in found if each != place and _apart(each, place) <= self._reach]

    def _cells_under(self, place: Edges, spread: float) -> Iterator[tuple[int, int]]:
        spans = ((place.left, place.right), (place.top, place.bottom))
        columns, rows = (
            range(
                int((low - spread) // self._cell_side), int((high + spread) // self._cell_side) + 1
            )
            for low, high in spans
        )
        return product(columns, rows)


def _apart(one: Edges, other: Edges) -> float:
    across = max(one.left - other.right, other.left - one.right)
    return max(across, one.top - other.bottom, other.top - one.bottom)
