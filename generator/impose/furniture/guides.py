"""The printed lines that guide a knife: crop marks, corner ticks, outlines and the fold."""

from collections.abc import Iterable, Iterator

from generator.core.colour import BLACK, WHITE
from generator.core.geometry import Path, polyline
from generator.core.marks import Marks, Shape
from generator.impose.arrangement import Arrangement, Edges
from generator.impose.cuts import Run, creases, cut_paths, fold_run, merged, sides_of
from generator.impose.neighbours import NeighbourIndex
from generator.impose.options import SheetOptions

MARK_REACH = 7
"""How far a crop mark runs past the bleed, in points."""

_CLEAR = 2.0
_TICK = 4.5
FOLD_DASH = (5, 3)


def hairlines(paths: Iterable[Path], dash: tuple[float, ...] = ()) -> Marks:
    """Black lines edged with white, so that they show on any art."""
    path = Path(tuple(segment for each in paths for segment in each.segments))
    if not path.segments:
        return ()
    halo = Shape(path, stroke=WHITE, stroke_width=0.9, dash=dash)
    return halo, Shape(path, stroke=BLACK, stroke_width=0.3, dash=dash)


def guides(arrangement: Arrangement, options: SheetOptions, within: Edges) -> Marks:
    """Every guide for the front of a sheet. None leaves `within`."""
    faces = arrangement.faces
    boxes = [spot.rect.edges for spot in faces]
    reach = float(options.bleed) + MARK_REACH
    pieces = NeighbourIndex(boxes, reach + _CLEAR)
    marks: Marks = ()
    if options.marks != "none":
        sides = merged((run for box in boxes for run in sides_of(box)), float(options.gap))
        runs = [mark for run in sides for mark in _beyond(run, reach, pieces, within)]
        lined = options.marks == "lines"
        if not lined:
            runs += merged(_ticks(spot.rect.edges for spot in faces if spot.die.is_rectangle))
        outlines = cut_paths([spot for spot in faces if lined or not spot.die.is_rectangle], within)
        marks = hairlines(
            [*outlines, *(polyline(run.ends) for run in runs if run.is_inside(within))]
        )
        marks += hairlines(creases(arrangement.spots), FOLD_DASH)
    if fold := fold_run(arrangement):
        (line,) = merged([fold, *_beyond(fold, reach, pieces, within)], _CLEAR)
        marks += hairlines([polyline(line.ends)], FOLD_DASH)
    return marks


def _beyond(run: Run, reach: float, pieces: NeighbourIndex, within: Edges) -> Iterator[Run]:
    """A mark past each end of a run, stopping short of any piece in its way."""
    first, last = (within.top, within.bottom) if run.vertical else (within.left, within.right)
    first, last = max(first, run.start - reach), min(last, run.end + reach)
    near_ends = (piece for end in run.ends for piece in pieces.near(Edges(*end, *end)))
    for left, top, right, bottom in near_ends:
        low, high, start, end = (
            (left, right, top, bottom) if run.vertical else (top, bottom, left, right)
        )
        if low - _CLEAR < run.at < high + _CLEAR:
            if start < run.start:
                first = max(first, end + _CLEAR)
            if end > run.end:
                last = min(last, start - _CLEAR)
    for start, end in ((first, run.start - _CLEAR), (run.end + _CLEAR, last)):
        if end - start > _CLEAR:
            yield run._replace(start=start, end=end)


def _ticks(boxes: Iterable[Edges]) -> Iterator[Run]:
    """The first cut takes the crop marks of the next away with it. These stay on the paper."""
    for box in boxes:
        for run in sides_of(box):
            length = min(_TICK, (run.end - run.start) / 4)
            yield run._replace(end=run.start + length)
            yield run._replace(start=run.end - length)
