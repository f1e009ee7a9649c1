"""What holds for every sheet, on seeded random kits and options."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

from generator.core.findings import Findings
from generator.core.geometry import IDENTITY
from generator.core.length import MM
from generator.core.marks import Group, Shape, TextRun
from tests.support.cutouts import BLUE, cutouts, imposed, options

SIZES = ["poker", "tarot", "mini-us", "5/3in x 3in", "1.5in", "1in", "22mm", "3x4.5in", "90x31mm"]
NEAR = 1e-6

every_seed = pytest.mark.parametrize("seed", range(40))


@cache
def random_kit(seed):
    choose = random.Random(seed).choice
    kit = []
    for name in "abcd"[: choose([1, 2, 3, 4])]:
        kit += cutouts(
            name,
            choose(SIZES),
            choose([1, 2, 5]),
            copies=choose([1, 1, 3, 5]),
            back=choose([None, BLUE]),
            outline=choose(["rect", "rect", "rect", "round", "hex"]),
            keep_together=choose([False, False, True]),
        )
    given = {
        "paper": choose(["letter", "a4", "legal", "297x210mm", "9x9in"]),
        "backs": choose(["long-edge", "short-edge", "fold", "manual"]),
        "margin": choose(["0.25in", "0.25in", "0", "12mm"]),
        "gap": choose(["0", "0", "1mm", "0.1in", "0.25in"]),
        "bleed": choose(["2mm", "2mm", "0", "5mm"]),
        "marks": choose(["crop", "crop", "lines"]),
        "blanks": choose([False, False, True]),
    }
    pages = [page for each in imposed(kit, Findings(), **given) for page in each.pages]
    return kit, given, pages


def edges(piece):
    return piece.x, piece.y, piece.x + piece.width, piece.y + piece.height


def distance(one, other):
    return max(one[0] - other[2], other[0] - one[2], one[1] - other[3], other[1] - one[3])


def can_be_cut(boxes):
    """Whether some straight cut parts the boxes, and so on down to single pieces."""
    for axis in (0, 1):
        for at in {box[axis + 2] for box in boxes}:
            before = [box for box in boxes if box[axis + 2] <= at]
            after = [box for box in boxes if box[axis] >= at]
            if after and len(before) + len(after) == len(boxes):
                return can_be_cut(before) and can_be_cut(after)
    return len(boxes) < 2


def points_of(path):
    return [point for segment in path.segments for point in segment.points]


def area_inside(points, box):
    """The area of a polygon that lies in a box: squash it onto the box, a short step at a time."""
    left, top, right, bottom = map(float, box)
    squashed = []
    for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
        shares = {0.0}
        for start, end, limits in ((x0, x1, (left, right)), (y0, y1, (top, bottom))):
            shares |= {
                (at - start) / (end - start)
                for at in limits
                if start < at < end or end < at < start
            }
        for share in sorted(shares):
            x, y = x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
            squashed.append((min(max(x, left), right), min(max(y, top), bottom)))
    return abs(sum(a * d - b * c for (a, b), (c, d) in pairwise([*squashed, squashed[0]]))) / 2


@every_seed
def test_every_face_is_placed_once_at_its_true_size(seed):
    kit, _, pages = random_kit(seed)
    placed = [each for page in pages for each in page.placements if not each.blank]
    expected = [(each, "front") for each in kit] + [(each, "back") for each in kit if each.back]
    assert Counter((each.cutout, each.face) for each in placed) == Counter(expected)
    for each in placed:
        corners = [each.matrix.apply(point) for point in ((0, 0), each.frame.box[2:])]
        xs, ys = map(sorted, zip(*corners, strict=True))
        assert (xs[0], ys[0], xs[1], ys[1]) == pytest.approx(edges(each))


@every_seed
def test_pieces_keep_the_margin_and_the_gap_and_every_cut_runs_across(seed):
    _, given, pages = random_kit(seed)
    wanted = options(**given)
    for page in pages:
        boxes = [edges(each) for each in page.placements]
        for left, top, right, bottom in boxes:
            assert (
                min(left, top, page.size.width - right, page.size.height - bottom) >= wanted.margin
            )
        assert all(distance(*pair) >= wanted.gap for pair in combinations(boxes, 2))
        assert can_be_cut(boxes)


@every_seed
def test_every_point_of_a_back_is_behind_the_same_point_of_its_front(seed):
    _, given, pages = random_kit(seed)
    faces = {(p.cutout, p.face): (p, page) for page in pages for p in page.placements}
    for (cutout, face), (back, back_page) in faces.items():
        if face == "back":
            front, page = faces[cutout, "front"]
            width, height = map(float, page.size)
            if given["backs"] == "fold":
                assert page is back_page
                fold = page.folds[0].bounds
                about_x, about_y = (fold.x, None) if fold.width == 0 else (None, fold.y)
            elif (given["backs"] == "short-edge") == (width > height):
                about_x, about_y = width / 2, None
            else:
                about_x, about_y = None, height / 2
            # Turned over from side to side, a piece's top left has its back's top right behind it.
            x, y = front.matrix.apply((3, 7))
            through = (2 * about_x - x, y) if about_x else (x, 2 * about_y - y)
            assert back.matrix.apply((back.frame.box.width - 3, 7)) == pytest.approx(through)


@every_seed
def test_bleed_never_lies_on_a_neighbour_nor_passes_its_width(seed):
    _, given, pages = random_kit(seed)
    for page in pages:
        bleed = float(max(options(**given).bleed, 2 * MM * (page.side == "back")))
        boxes = [tuple(map(float, edges(each))) for each in page.placements]
        for piece, own in zip(page.placements, boxes, strict=True):
            points = points_of(piece.clip)
            assert all(distance((*point, *point), own) <= bleed + NEAR for point in points)
            if piece.frame.die.is_rectangle:
                assert area_inside(points, own) == pytest.approx(piece.width * piece.height)
            for other in boxes:
                if other is not own and distance(own, other) < bleed:
                    assert area_inside(points, other) < NEAR


@every_seed
def test_cuts_follow_every_straight_edge_once(seed):
    _, _, pages = random_kit(seed)
    for page in (page for page in pages if page.side == "front"):
        straight = [cut for cut in page.cuts if cut.segments[1].verb == "L"]
        lines = [pair for cut in straight for pair in pairwise(points_of(cut))]
        for piece in (each for each in page.placements if each.frame.die.is_rectangle):
            left, top, right, bottom = map(float, edges(piece))
            x, y = left + 0.37 * (right - left), top + 0.37 * (bottom - top)
            for point in ((x, top), (x, bottom), (left, y), (right, y)):
                through = [
                    line
                    for line in lines
                    if distance((*point, *point), (*min(line), *max(line))) < NEAR
                    and (line[0][0] == line[1][0] or line[0][1] == line[1][1])
                ]
                on_paper_edge = 0 in point or point[0] == page.size[0] or point[1] == page.size[1]
                assert len(through) == (not on_paper_edge)


@every_seed
def test_no_mark_enters_a_square_cut_piece(seed):
    _, _, pages = random_kit(seed)
    for page in pages:
        boxes = [tuple(map(float, edges(p))) for p in page.placements if p.frame.die.is_rectangle]
        shapes = {mark.path for mark in page.marks if isinstance(mark, Shape)}
        for x, y in (point for path in shapes for point in points_of(path)):
            assert not any(
                a + NEAR < x < c - NEAR and b + NEAR < y < d - NEAR for a, b, c, d in boxes
            )


def points_in(marks, matrix=IDENTITY):
    for mark in marks:
        if isinstance(mark, Group):
            yield from points_in(mark.marks, mark.matrix.then(matrix))
        elif isinstance(mark, TextRun):
            width = mark.size * sum(word.width for word in mark.words)
            assert mark.size >= 6
            yield from map(matrix.apply, [(mark.x, mark.y - 5), (mark.x + width, mark.y + 1)])
        else:
            yield from points_of(mark.path.transformed(matrix))


@every_seed
def test_the_legend_is_where_printers_reach_and_clear_of_bleed_and_marks(seed):
    _, _, pages = random_kit(seed)
    for page in (page for page in pages if page.placements):
        *guides, legend = page.marks
        xs, ys = zip(*points_in([legend]), strict=True)
        strip = min(xs), min(ys), max(xs), max(ys)
        assert min(*strip[:2], page.size.width - max(xs), page.size.height - max(ys)) > 3.3 * MM
        inked = [
            *points_in(guides),
            *(xy for each in page.placements for xy in points_of(each.clip)),
        ]
        assert all(distance((*point, *point), strip) > 1 for point in inked)


@every_seed
def test_blanks_add_no_sheets_and_no_real_pieces(seed):
    kit, given, pages = random_kit(seed)
    other = imposed(kit, Findings(), **{**given, "blanks": not given["blanks"]})

    def real(pages):
        return [[each.cutout for each in page.placements if not each.blank] for page in pages]

    assert real(page for each in other for page in each.pages) == real(pages)
