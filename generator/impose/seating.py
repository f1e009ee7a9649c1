"""Puts faces in their spots: turned, moved and clipped."""

from collections.abc import Sequence

from generator.core.geometry import Matrix
from generator.impose.arrangement import Arrangement, Mirror, Sheet, Spot
from generator.impose.bleed import Bleed
from generator.impose.document import Placement, Side
from generator.impose.options import SheetOptions


class Seating:
    """The places of faces on one page, whichever cutouts come to fill them."""

    def __init__(self, arrangement: Arrangement, side: Side, options: SheetOptions) -> None:
        spots: Sequence[Spot] = arrangement.faces
        faces = [(position, side) for position in range(len(arrangement.spots))]
        if side == "front":
            faces += [(at, "back") for at, spot in enumerate(arrangement.spots) if spot.folded]
        else:
            flip = flip_line(options)
            spots = [spot.behind(flip).moved(*options.back_offset) for spot in spots]
        self._seats = [
            (*face, spot, _matrix(spot)) for face, spot in zip(faces, spots, strict=True)
        ]
        # A piece with no back still keeps its neighbours' bleed off its other side.
        self._bleed = Bleed(spots, options.bleed, options.gap)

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


def _matrix(spot: Spot) -> Matrix:
    left, top, right, bottom = (spot.whole or spot.rect).edges
    origins = {0: (left, top), 90: (right, top), 180: (right, bottom), 270: (left, bottom)}
    return Matrix.rotate(spot.rotation).then(Matrix.translate(*origins[spot.rotation]))
