"""The marks by which the parts of a split piece are joined: arrows, ticks and a map."""

from collections.abc import Iterator

from generator.core.colour import BLACK, WHITE, Colour
from generator.core.geometry import Box, Pen, polygon, rectangle
from generator.core.marks import Mark, Marks, Shape
from generator.impose.arrangement import SplitPart, Spot
from generator.impose.cuts import Run
from generator.impose.furniture.guides import hairlines
from generator.impose.packing.splitting import OVERLAP
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import Typesetter

MAP_SIDE = 40

_NUMBERS = TextStyle(size=6, align="center", valign="middle", line_height=1, markup=False)
_THIS_PART = Colour(200, 200, 200)


def alignment_marks(spot: Spot, part: SplitPart) -> Marks:
    """Arrowheads on paper that is trimmed or covered, and a fine tick on what stays in view."""
    ticks, heads = Pen(), []
    for seam, hidden in _seams(spot, part):
        for share in (0.2, 0.8):
            along = seam.start + (seam.end - seam.start) * share
            offsets = ((-4, 0), (0, 0), (7, -3.5), (7, 3.5))
            points = [(seam.at + hidden * out, along + aside) for out, aside in offsets]
            tail, *head = points if seam.vertical else [(x, y) for y, x in points]
            ticks.move(tail).line(head[0])
            heads.append(Shape(polygon(head), BLACK, WHITE, 0.4, rounded=True))
        if hidden > 0:
            # Just inside the flap, so that the next part hides it.
            start, end = seam._replace(at=seam.at + 0.5).ends
            ticks.move(start).line(end)
    return (*hairlines([ticks.path()]), *heads)


def assembly_map(spot: Spot, part: SplitPart, box: Box, typesetter: Typesetter) -> Marks:
    """The parts as they lie together, with this one shaded."""
    whole = (spot.whole or spot.rect).box
    overlap, shown = float(OVERLAP), spot.rect.box
    scale = box.width / max(whole.width, whole.height)
    width, height = (shown.width - overlap) * scale, (shown.height - overlap) * scale
    marks: list[Mark] = []
    for number, (column, row) in enumerate(part.cells, 1):
        cell = Box(box.x + column * width, box.y + row * height, width, height)
        fill = _THIS_PART if (column, row) == part.cell else None
        marks.append(Shape(rectangle(cell), fill, BLACK, 0.3))
        if min(width, height) >= 7.5:
            marks += typesetter.set(str(number), _NUMBERS, cell).marks
    return tuple(marks)


def _seams(spot: Spot, part: SplitPart) -> Iterator[tuple[Run, int]]:
    """Each line where the part meets another, and the way from it to paper that will not show."""
    left, top, right, bottom = spot.rect.edges
    column, row = part.cell
    overlap = float(OVERLAP)
    seams = {
        (column - 1, row): (Run(True, left, top, bottom), -1),
        (column, row - 1): (Run(False, top, left, right), -1),
        (column + 1, row): (Run(True, right - overlap, top, bottom), 1),
        (column, row + 1): (Run(False, bottom - overlap, left, right), 1),
    }
    return (seam for cell, seam in seams.items() if cell in part.cells)
