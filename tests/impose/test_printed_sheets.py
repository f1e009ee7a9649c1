"""Sheets as they come out: written as PDF, then read and rendered by another program."""

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops

from generator.core.findings import Findings
from generator.core.length import MM
from generator.export.pdf import render_pdf
from tests.support.cutouts import BLUE, GREEN, RED, cutouts, imposed, psi_kit
from tests.support.readback import pdf_image, pdf_paths, pdf_text

PAPER = (255, 255, 255)
BLEED = float(2 * MM)


def printed(pieces, **given):
    (document,) = imposed(pieces, **given)
    return document, render_pdf(document)


def colours(pdf, page=0, dpi=144):
    """The colour at any point of a page, given in points."""
    image = pdf_image(pdf, page, dpi)
    return lambda x, y: image.getpixel((int(x * dpi / 72), int(y * dpi / 72)))


def letter_boxes(pdf, number):
    with pdfium.PdfDocument(pdf) as document:
        page = document[number]
        text, height = page.get_textpage(), page.get_height()
        shown = (i for i in range(text.count_chars()) if text.get_text_range(i, 1).strip())
        return [(a, height - d, c, height - b) for a, b, c, d in map(text.get_charbox, shown)]


@pytest.mark.parametrize("paper", ["letter", "a4", "11x8.5in", "5x7in"])
@pytest.mark.parametrize("backs", ["long-edge", "fold"])
def test_each_page_is_labelled_where_printers_reach_and_clear_of_the_bleed(paper, backs):
    kit = cutouts("c", "poker", 9, back=BLUE) + cutouts("t", "1in", 5)
    document, pdf = printed(kit, paper=paper, backs=backs)
    sheets = sum(page.side == "front" for page in document.pages)
    number = 0
    for index, page in enumerate(document.pages):
        number += page.side == "front"
        if not page.placements:
            assert pdf_text(pdf, index) == ""
            continue
        text = pdf_text(pdf, index)
        assert f"Test Game · sheet {number} of {sheets} · {page.side}" in text
        assert all(words in text for words in ("actual size", " in", " cm"))
        for left, top, right, bottom in letter_boxes(pdf, index):
            assert min(left, top, page.size.width - right, page.size.height - bottom) > 3.4 * MM
            for shown in (each.clip.bounds for each in page.placements):
                assert (
                    max(left - shown.right, shown.x - right, top - shown.bottom, shown.y - bottom)
                    > 0
                )


def test_the_label_of_nine_poker_cards_is_at_the_side_and_a_quarter_inch_in():
    _, pdf = printed(cutouts("c", "poker", 9))
    assert all(570 < left < right <= 594 for left, _, right, _ in letter_boxes(pdf, 0))


def test_the_rulers_are_true():
    _, pdf = printed(cutouts("c", "poker", 1), marks="none", paper="a3")
    spans = [max(x for x, _ in path) - min(x for x, _ in path) for path in pdf_paths(pdf)]
    assert spans[-2:] == pytest.approx([144, 50 / 25.4 * 72], abs=0.01)


def test_a_long_title_is_printed_as_typed_and_shortened():
    _, pdf = printed(cutouts("c", "poker", 9), title="<b>A</b> & *B* " + "very " * 40)
    assert "<b>A</b> & *B* very" in pdf_text(pdf)
    assert "… · sheet 1 of 1 · front" in pdf_text(pdf)


def test_a_character_that_no_font_has_is_left_out_of_the_label_with_a_warning():
    findings = Findings()
    (document,) = imposed(cutouts("c", "poker", 1), findings, title="Od\U0010fffdd")
    assert "Odd · sheet 1" in pdf_text(render_pdf(document))
    assert [each.code for each in findings] == ["missing-glyph"]


def test_bleed_is_on_outer_edges_and_never_on_a_neighbour():
    kit = cutouts("a", "poker", 1) + cutouts("b", "poker", 1, colour=GREEN)
    document, pdf = printed(kit, marks="none")
    at, first = colours(pdf), document.pages[0].placements[0]
    left, top, seam = float(first.x), float(first.y), float(first.x + first.width)
    for y in (top + 100, top - BLEED + 1):
        across = [at(x, y) for x in (left - BLEED - 1, left - BLEED + 1, seam - 1, seam + 1)]
        assert across == [PAPER, RED[:3], RED[:3], GREEN[:3]]


def test_an_edge_bleeds_where_its_shorter_neighbour_ends():
    kit = cutouts("a", "4x8in", 1) + cutouts("b", "3in", 1, colour=GREEN)
    document, pdf = printed(kit, marks="none")
    at, tall = colours(pdf), document.pages[0].placements[0]
    x, top = float(tall.x + tall.width) + BLEED - 1, float(tall.y)
    assert [at(x, top + 100), at(x, top + 400), at(x + 2, top + 400)] == [GREEN[:3], RED[:3], PAPER]


def test_bleed_fills_half_of_a_narrow_gap():
    kit = cutouts("a", "poker", 1) + cutouts("b", "poker", 1, colour=GREEN)
    document, pdf = printed(kit, gap="6pt", marks="none")
    at, first = colours(pdf), document.pages[0].placements[0]
    middle, y = float(first.x + first.width) + 3, float(first.y) + 100
    assert [at(middle - 1, y), at(middle + 1, y)] == [RED[:3], GREEN[:3]]


@pytest.mark.parametrize(
    ("outline", "size", "edge", "normal"),
    [("round", "100pt", (80, 90), (0.6, 0.8)), ("hex", "120x80pt", (105, 60), (0.8, 0.6))],
)
def test_bleed_and_the_cut_guide_follow_an_outline(outline, size, edge, normal):
    document, pdf = printed(cutouts("c", size, 1, outline=outline))
    at, (piece,) = colours(pdf, dpi=400), document.pages[0].placements

    def beyond(by):
        return at(piece.x + edge[0] + normal[0] * by, piece.y + edge[1] + normal[1] * by)

    assert [beyond(-2), beyond(BLEED - 1), beyond(BLEED + 1)] == [RED[:3], RED[:3], PAPER]
    assert beyond(0) != RED[:3]


def test_one_card_has_no_marks_round_the_empty_places():
    document, pdf = printed(cutouts("c", "poker", 1))
    (card,) = document.pages[0].placements
    above_label = pdf_image(pdf, dpi=72).crop((0, 0, 612, 720))
    inked = ImageChops.invert(above_label).getbbox()
    assert inked == pytest.approx((card.x - 13, card.y - 13, card.x + 193, card.y + 265), abs=1.5)


@pytest.mark.parametrize(
    ("marks", "corner", "edge"),
    [("crop", True, False), ("lines", True, True), ("none", False, False)],
)
def test_inner_cuts_are_marked_so_as_to_show_on_dark_art(marks, corner, edge):
    document, pdf = printed(cutouts("c", "poker", 9, colour=BLUE), marks=marks)
    at, middle = colours(pdf, dpi=300), document.pages[0].placements[4]

    def shows(down):
        return any(min(at(middle.x + step / 5, middle.y + down)) > 120 for step in range(-4, 5))

    assert (shows(3), shows(100)) == (corner, edge)


@pytest.mark.parametrize("backs", ["long-edge", "short-edge"])
@pytest.mark.parametrize("on_cards", [False, True])
def test_held_to_the_light_a_back_covers_its_front_the_same_way_up(backs, on_cards):
    kit = psi_kit(on_cards=True)[37:51] if on_cards else cutouts("c", "mini-us", 17, back=BLUE)
    _, pdf = printed(kit, backs=backs, marks="none")
    flip = (
        Image.Transpose.FLIP_LEFT_RIGHT if backs == "long-edge" else Image.Transpose.FLIP_TOP_BOTTOM
    )
    front, back = pdf_image(pdf, 0, 72), pdf_image(pdf, 1, 72).transpose(flip)
    checked = 0
    for point in ((x, y) for x in range(3, front.width, 7) for y in range(3, front.height, 7)):
        if front.getpixel(point) == RED[:3]:
            assert back.getpixel(point) != PAPER
            checked += 1
    assert checked > 1000
