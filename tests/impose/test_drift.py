"""A printer that drifts: the backs are rendered, shifted, and cut out on the fronts' lines."""

import math
import random
from dataclasses import replace
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from generator.core.colour import Colour
from generator.core.findings import Findings
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.length import MM, PAPER_SIZES, Length, Size, parse_length
from generator.core.polygons import rings_of
from generator.export.pdf import render_pdf
from generator.impose.document import Document, Page
from generator.impose.options import SheetOptions
from generator.pipeline import KitOptions, make_kit, open_game
from tests.support.cutouts import BLUE, GREEN, RED, cutouts, frame, imposed
from tests.support.readback import pdf_image, pdf_text

DPI = 72
COLOURS = [BLUE, GREEN, RED, Colour(220, 170, 30), Colour(120, 40, 140)]


def deck(size, backs, name="c", **component):
    """One component, with a piece for each back colour."""
    pieces = cutouts(name, size, len(backs), **component)
    faces = {each: frame(size, each, pieces[0].front.die) for each in set(backs) - {None}}
    return [replace(each, back=faces.get(back)) for each, back in zip(pieces, backs, strict=True)]


def cut_out(piece, size, shifts):
    """A mask of the piece's outline under each shift, less the pixels on the line of the cut."""
    mask = Image.new("L", size)
    for shift in shifts:
        moved = piece.matrix.then(Matrix.translate(*shift))
        for ring in rings_of(piece.frame.die.cut(piece.frame.box).transformed(moved)):
            ImageDraw.Draw(mask).polygon(ring, 255)
    return mask.filter(ImageFilter.MinFilter(5))


def colours_in(image, mask):
    image = image.convert("RGBA")
    image.putalpha(mask)
    return {colour[:3] for _, colour in image.getcolors(1 << 20) if colour[3]}


def is_spoilt(piece, printed, drift):
    """Whether a shift shows a colour that the piece, printed alone, lacks near its edge."""
    left, top = int(piece.x - drift) - 4, int(piece.y - drift) - 4
    width, height = size = [int(side + 2 * drift) + 9 for side in (piece.width, piece.height)]
    piece = piece._replace(
        matrix=piece.matrix.then(Matrix.translate(-left, -top)),
        clip=rectangle(Box(0, 0, width, height)),
    )
    page = Page(Size(*map(Length, size)), placements=(piece,))
    alone = pdf_image(render_pdf(Document("", "", "sheets", (page,))), 0, DPI)
    middle = cut_out(piece, size, [(0, 0)]).filter(ImageFilter.MinFilter(3))
    rim = ImageChops.subtract(cut_out(piece, size, product((-drift, 0, drift), repeat=2)), middle)
    own = colours_in(alone, ImageChops.invert(middle))
    near = printed.crop((left, top, left + width, top + height))
    unlike = colours_in(near, rim) - own
    foreign = {colour for colour in unlike if all(math.dist(colour, each) > 30 for each in own)}
    if not foreign:
        return False
    pixels = zip(*(band.tobytes() for band in near.split()), strict=True)
    wrong = Image.frombytes("L", size, bytes(255 * (each in foreign) for each in pixels))
    # A screen shows a seam of one pixel where two clips meet, and a printer does not.
    wrong = ImageChops.multiply(wrong, rim)
    for step in ((1, 0), (0, 1)):
        wrong = ImageChops.multiply(wrong, ImageChops.offset(wrong, *step))
    return wrong.getbbox() is not None


def spoilt_backs(document, drift):
    pdf = render_pdf(document)
    return [
        piece.cutout.piece.id
        for number, page in enumerate(document.pages)
        if page.side == "back" and page.placements
        for printed in [pdf_image(pdf, number, DPI)]
        for piece in page.placements
        if is_spoilt(piece, printed, drift)
    ]


def sheets_of(document):
    return [page for page in document.pages if page.side == "front"]


def apart(one, other):
    across = max(one.x - other.x - other.width, other.x - one.x - one.width)
    return max(across, one.y - other.y - other.height, other.y - one.y - one.height)


@pytest.mark.parametrize("seed", range(12))
def test_a_back_that_drifts_shows_only_its_own_colour(seed):
    choose = random.Random(seed).choice
    kit = []
    for name in "abc":
        colours = [choose([*COLOURS, None]) for _ in range(choose([1, 2, 3]))]
        size = choose(["mini-us", "1.5in", "1in", "22mm", "50x31mm"])
        shape = choose(["rect", "rect", "rect", "round", "hex"])
        kit += deck(size, [choose(colours) for _ in range(choose([2, 5, 7]))], name, outline=shape)
    drift = choose(["2mm", "2mm", "4mm"])
    (document,) = imposed(
        kit,
        drift=drift,
        paper=choose(["letter", "a4"]),
        backs=choose(["long-edge", "short-edge"]),
        gap=choose(["0", "0", "1mm"]),
        bleed=choose(["2mm", "0"]),
    )
    assert spoilt_backs(document, float(parse_length(drift))) == []


def test_without_an_allowance_the_same_drift_spoils_backs():
    kit = deck("1.5in", [BLUE, GREEN, None, RED])
    (document,) = imposed(kit, drift="0")
    assert spoilt_backs(document, float(2 * MM)) == ["c1", "c2", "c4"]
    first, second, *_ = document.pages[0].placements
    assert apart(first, second) == 0


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", ["psi", "board"])
def test_the_bundled_kits_forgive_2_mm_on_at_most_four_sheets(name, paper):
    findings = Findings()
    options = KitOptions(SheetOptions(PAPER_SIZES[paper]))
    document = make_kit(open_game(name, findings), findings, options).documents[0]
    assert "backs-share-a-cut" not in [each.code for each in findings]
    assert len(sheets_of(document)) <= 4
    assert spoilt_backs(document, float(2 * MM)) == []


def test_like_backs_share_a_cut_and_unlike_ones_are_twice_the_drift_apart():
    (document,) = imposed(deck("1in", [BLUE, GREEN] * 8), drift="3mm")
    distances = {True: set(), False: set()}
    for one, other in combinations(document.pages[0].placements, 2):
        distances[one.cutout.back is other.cutout.back].add(apart(one, other))
    assert (min(distances[True]), min(distances[False])) == (0, 6 * MM)


def test_backs_that_differ_only_in_the_middle_are_alike():
    kit = deck("1in", [BLUE] * 2)
    ground, bar = kit[0].back.marks
    kit[1] = replace(kit[1], back=replace(kit[1].back, marks=(ground, bar._replace(fill=RED))))
    assert apart(*imposed(kit)[0].pages[0].placements) == 0


def test_a_deck_whose_backs_all_differ_keeps_its_order_with_a_gutter_round_each():
    kit = deck("mini-us", [Colour(20 * n, 0, 0) for n in range(11)])
    (document,) = imposed(kit)
    placed = document.pages[0].placements
    assert [each.cutout for each in sorted(placed, key=lambda each: (each.y, each.x))] == kit
    assert min(apart(*pair) for pair in combinations(placed, 2)) == 4 * MM


@pytest.mark.parametrize("components", [1, 2])
def test_nine_poker_cards_take_one_sheet_and_a_note_offers_the_gutter(components):
    kit = deck("poker", [BLUE] * 5 + [GREEN] * 4)
    if components == 2:
        kit[5:] = deck("poker", [GREEN] * 4, "d")
    findings = Findings()
    assert len(sheets_of(imposed(kit, findings)[0])) == 1
    (note,) = findings
    assert (note.severity, note.code) == ("note", "backs-share-a-cut")
    assert "--gap 4mm" in note.hint

    findings = Findings()
    (document,) = imposed(kit, findings, gap="4mm")
    assert (list(findings), spoilt_backs(document, float(2 * MM))) == ([], [])


@pytest.mark.parametrize("backs", ["fold", "none"])
def test_backs_that_are_not_printed_behind_need_no_gutter(backs):
    (document,) = imposed(deck("1in", [BLUE, GREEN]), backs=backs)
    assert apart(*document.pages[0].placements[:2]) == 0


@pytest.mark.parametrize(("second", "expected"), [(9, [{"a"}, {"b"}]), (13, [{"a", "b"}, {"b"}])])
def test_a_component_is_parted_only_to_save_a_sheet(second, expected):
    (document,) = imposed(cutouts("a", "poker", 5) + cutouts("b", "poker", second))
    found = [{each.cutout.component.id for each in page.placements} for page in document.pages]
    assert sorted(found, key=sorted) == expected


@pytest.mark.parametrize(
    ("backs", "line"),
    [
        ("long-edge", "Cut on this side's marks"),
        ("fold", "Fold on the dashed line, glue, then cut"),
    ],
)
def test_each_sheet_says_how_to_cut_it(backs, line):
    (document,) = imposed(cutouts("c", "poker", 12, back=BLUE), backs=backs)
    pdf = render_pdf(document)
    said = [line in pdf_text(pdf, number) for number in range(len(document.pages))]
    assert said == [page.side == "front" for page in document.pages]


def test_pieces_turn_to_keep_a_component_together_but_not_to_gather_like_backs():
    # Letter holds 16 of these upright, and 18 on their sides.
    kit = cutouts("a", "mini-us", 18) + cutouts("b", "mini-us", 5)
    found = [{each.cutout.component.id for each in p.placements} for p in imposed(kit)[0].pages]
    assert sorted(found, key=sorted) == [{"a"}, {"b"}]
    (document,) = imposed(deck("mini-us", [BLUE] * 18 + [GREEN] * 5))
    assert {each.rotation for page in sheets_of(document) for each in page.placements} == {0}


@pytest.mark.parametrize(
    ("second", "drift", "notes"), [(GREEN, "2mm", 1), (BLUE, "2mm", 0), (GREEN, "0mm", 0)]
)
def test_unlike_backs_on_one_index_card_get_a_note(second, drift, notes):
    findings = Findings()
    kit = [replace(each, index_card="red") for each in deck("1in", [BLUE, second])]
    imposed(kit, findings, drift=drift)
    assert [each.code for each in findings] == ["backs-share-a-cut"] * notes
