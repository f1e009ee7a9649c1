"""Puts faces in their spots: turned, moved and clipped."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.impose.arrangement import Arrangement, Mirror, Sheet, Spot
from generator.impose.bleed import Bleed
from generator.impose.document import Placement, Side
from generator.impose.options import SheetOptions


class _Seat(NamedTuple):
    position: int
    """Of its cutout, among those of the sheet."""
    face: Side
    spot: Spot


class Seating:
    """The places of faces on one page, whichever cutouts come to fill them."""

    def __init__(self, seats: Sequence[_Seat], bleed: Bleed) -> None:
        self._seats = [(*seat, seat.spot.matrix) for seat in seats]
        self._bleed = bleed

    @classmethod
    def of_front(cls, arrangement: Arrangement, options: SheetOptions) -> "Seating":
        spots = arrangement.spots
        seats = [_Seat(position, "front", spot) for position, spot in enumerate(spots)]
        folded = (position for position, spot in enumerate(spots) if spot.folded)
        backs = zip(folded, arrangement.faces[len(spots) :], strict=True)
        seats += (_Seat(position, "back", spot) for position, spot in backs)
        return cls(seats, Bleed(arrangement.faces, options.bleed, options.gap))

    @classmethod
    def of_back(
        cls, arrangement: Arrangement, backed: Sequence[bool], options: SheetOptions
    ) -> "Seating":
        """To allow for drift, backs bleed over any neighbour that is not `backed`."""
        flip = flip_line(options)
        seats = [
            _Seat(position, "back", spot.behind(flip).moved(*options.back_offset))
            for position, spot in enumerate(arrangement.spots)
            if backed[position] or not options.drift
        ]
        spots = [seat.spot for seat in seats]
        return cls(seats, Bleed(spots, options.back_bleed, options.gap, options.drift))

    def placements(self, sheet: Sheet) -> tuple[Placement, ...]:
        part = sheet.part and (sheet.part.number, len(sheet.part.cells))
        placed = []
        for index, (position, face, spot, matrix) in enumerate(self._seats):
            cutout = sheet.cutouts[position]
            if frame := cutout.front if face == "front" else cutout.back:
                lie = *spot.rect, spot.rotation, matrix, self._bleed.clip(index)
                placed.append(Placement(cutout, face, frame, *lie, part, spot.blank))
        return tuple(placed)


def flip_line(options: SheetOptions) -> Mirror:
    """A sheet turns over about the line midway between its long edges, or its short ones."""
    width, height = options.paper
    vertical = (width <= height) != (options.backs == "short-edge")
    return Mirror(vertical, (width if vertical else height) / 2)
