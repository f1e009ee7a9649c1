"""The lines along which a sheet is cut and folded, each shared line once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.core.die import Stretched
from generator.core.geometry import Path, Point, Segment, between, polyline
from generator.core.polygons import path_of, rings_of, strokes, trimmed
from generator.impose.arrangement import Arrangement, Edges, Rect, Spot

# Ends closer than this, in points, meet.
_SAME = 1e-5


class Run(NamedTuple):
    """A straight stretch of line, down the page or across it."""

    vertical: bool
    at: float
    start: float
    end: float

    @property
    def ends(self) -> tuple[Point, Point]:
        if self.vertical:
            return (self.at, self.start), (self.at, self.end)
        return (self.start, self.at), (self.end, self.at)

    def is_inside(self, paper: Edges) -> bool:
        """The paper's own edge needs no cutting."""
        low, high = (paper.left, paper.right) if self.vertical else (paper.top, paper.bottom)
        return low < self.at < high


def sides_of(edges: Edges) -> tuple[Run, ...]:
    left, top, right, bottom = edges
    across = (Run(False, at, left, right) for at in (top, bottom))
    return (*across, *(Run(True, at, top, bottom) for at in (left, right)))


def merged(runs: Iterable[Run], bridge: float = 0) -> list[Run]:
    """Runs in line joined into one, wherever they are no more than `bridge` apart."""
    joined: list[Run] = []
    for line in _lines(runs):
        joined.append(next(line))
        for run in line:
            if run.start > joined[-1].end + bridge + _SAME:
                joined.append(run)
            elif run.end > joined[-1].end:
                joined[-1] = joined[-1]._replace(end=run.end)
    return joined


def cut_paths(spots: Sequence[Spot], paper: Edges) -> tuple[Path, ...]:
    """Slits, curves and slants first, while the sheet is still stiff; then the straight cuts."""
    straight = [run for spot in spots if spot.die.is_rectangle for run in sides_of(spot.rect.edges)]
    outlines = [_Outline.of(spot) for spot in spots if not spot.die.is_rectangle]
    shared = _overlapping([*straight, *(run for each in outlines for run in each.flats)])
    shaped = [line for spot in spots for line in _inner_lines(spot, spot.die.slits)]
    for outline in outlines:
        if shared.isdisjoint(outline.flats):
            shaped.append(outline.whole)
        else:
            straight += outline.flats
            shaped += outline.rest
    return (*shaped, *(polyline(run.ends) for run in merged(straight) if run.is_inside(paper)))


def creases(spots: Sequence[Spot]) -> tuple[Path, ...]:
    """The folds of the pieces themselves."""
    return tuple(line for spot in spots for line in _inner_lines(spot, spot.die.folds))


def fold_run(arrangement: Arrangement) -> Run | None:
    """The fold, for as far as it has folded pieces beside it."""
    if not arrangement.fold:
        return None
    vertical, at = arrangement.fold
    left, top, right, bottom = Rect.around(s.rect for s in arrangement.spots if s.folded).edges
    return Run(vertical, float(at), *((top, bottom) if vertical else (left, right)))


def _lines(runs: Iterable[Run]) -> Iterator[Iterator[Run]]:
    """The runs of each line in turn, in order along it."""
    return (line for _, line in groupby(sorted(runs), key=lambda run: (run.vertical, run.at)))


class _Outline(NamedTuple):
    whole: Path
    flats: list[Run]
    """The edges that lie on the piece's box, where a neighbour may share them."""
    rest: list[Path]

    @classmethod
    def of(cls, spot: Spot) -> "_Outline":
        whole, sides = spot.on_page(spot.die.cut), sides_of(spot.rect.edges)
        if spot.whole:
            return cls(path_of(trimmed(ring, spot.rect.edges) for ring in rings_of(whole)), [], [])
        flats: list[Run] = []
        rest: list[Segment] = []
        here = start = (0.0, 0.0)
        for verb, points in whole.segments:
            there = points[-1] if points else start
            flat = _stretch_of(sides, here, there) if verb in "LZ" else None
            if flat or verb == "M":
                flats += [flat] if flat else []
                rest.append(Segment("M", (there,)))
            else:
                rest.append(Segment("L" if verb == "Z" else verb, points or (there,)))
            here, start = there, there if verb == "M" else start
        return cls(whole, flats, [*map(polyline, strokes(Path(tuple(rest))))] if flats else [])


def _stretch_of(sides: Iterable[Run], start: Point, end: Point) -> Run | None:
    """The part of a side along which a line runs, if it does."""
    for side in sides:
        (at, first), (also_at, last) = (xy if side.vertical else xy[::-1] for xy in (start, end))
        if max(abs(at - side.at), abs(also_at - side.at)) < _SAME < abs(last - first):
            return side._replace(start=min(first, last), end=max(first, last))
    return None


def _inner_lines(spot: Spot, lines: Stretched) -> Iterator[Path]:
    """Of a split piece's lines, only what lies on this part."""
    for stroke in strokes(spot.on_page(lines)) if lines.path.segments else ():
        if not spot.whole:
            yield polyline(stroke)
            continue
        for start, end in pairwise(stroke):
            if shares := _shares_within(start, end, spot.rect.edges):
                yield polyline(between(start, end, share) for share in shares)


def _shares_within(start: Point, end: Point, window: Edges) -> tuple[float, float] | None:
    """How far along the line it enters the window, and how far along it leaves."""
    enters, leaves = 0.0, 1.0
    for first, last, low, high in zip(start, end, window[:2], window[2:], strict=True):
        if first != last:
            near, far = sorted((limit - first) / (last - first) for limit in (low, high))
            enters, leaves = max(enters, near), min(leaves, far)
        elif not low <= first <= high:
            return None
    return (enters, leaves) if enters < leaves else None


def _overlapping(runs: Iterable[Run]) -> set[Run]:
    """Those runs that lie along some part of another."""
    found = set()
    for line in _lines(runs):
        furthest = next(line)
        for run in line:
            if run.start < furthest.end - _SAME:
                found |= {run, furthest}
            furthest = max(furthest, run, key=lambda each: each.end)
    return found
