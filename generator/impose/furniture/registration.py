"""The three corner marks by which a Silhouette cutter's eye finds the print."""

from collections.abc import Sequence
from dataclasses import replace

from generator.core.colour import BLACK
from generator.core.geometry import Box, polyline, rectangle
from generator.core.length import MM, Length, Size
from generator.core.marks import Marks, Shape
from generator.impose.options import SheetOptions
from generator.impose.packing.batches import PieceBatch, capacity

# The figures to give Silhouette Studio.
INSET, LENGTH, THICKNESS = 10 * MM, 5 * MM, MM
_CLEAR = 2 * MM
"""The bare paper between a mark's line and any ink."""


def registration_marks(paper: Size) -> Marks:
    left, top, right, bottom = map(float, (INSET, INSET, *(side - INSET for side in paper)))
    length, thickness = float(LENGTH), float(THICKNESS)
    corners = polyline([(right - length, top), (right, top), (right, top + length)])
    corners += polyline([(left, bottom - length), (left, bottom), (left + length, bottom)])
    square = rectangle(Box(left, top, length, length))
    return Shape(square, BLACK, BLACK, thickness), Shape(corners, None, BLACK, thickness)


def with_room_for_marks(options: SheetOptions, batches: Sequence[PieceBatch]) -> SheetOptions:
    """Pieces keep off the two sides of the paper, or off its two ends: whichever holds more."""
    clear = INSET + LENGTH + _CLEAR + options.bleed

    def sheets(choice: SheetOptions) -> Length:
        area = [choice.inside_margins]
        shares = (Length(len(b.cutouts), capacity(b.size, area, options.gap) or 1) for b in batches)
        return sum(shares, Length(0))

    choices = (
        replace(options, least_margins=each) for each in (Size(clear, INSET), Size(INSET, clear))
    )
    return min(choices, key=sheets)
