"""Known layouts, read from the placements."""

from collections import Counter
from fractions import Fraction

import pytest

from generator.core.findings import Findings
from generator.core.length import INCH, MM
from tests.support.cutouts import BLUE, cutouts, imposed, pages, psi_kit


def reading_order(page):
    return [each.cutout.piece.id for each in sorted(page.placements, key=lambda p: (p.y, p.x))]


def grid(page):
    return len({each.x for each in page.placements}), len({each.y for each in page.placements})


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_nine_poker_cards_take_one_sheet_without_a_word(paper):
    findings = Findings()
    (document,) = imposed(cutouts("c", "poker", 9), findings, paper=paper)
    (page,) = document.pages
    assert not findings
    assert document.duplex is None
    assert grid(page) == (3, 3)
    assert {each.rotation for each in page.placements} == {0}


def test_large_cards_lie_two_by_two():
    assert [grid(page) for page in pages(cutouts("c", "3.5x5in", 4))] == [(2, 2)]


def test_three_creatures_make_exactly_five_inches():
    (page,) = pages(cutouts("c", "5/3in x 3in", 3))
    first, *_, last = page.placements
    assert last.x + last.width - first.x == Fraction(360)


def test_a_deck_keeps_its_order_and_its_place_on_every_sheet():
    deck = cutouts("a", "poker", 4) + cutouts("b", "poker", 23)
    sheets = pages(deck)
    assert [name for page in sheets for name in reading_order(page)] == [c.piece.id for c in deck]
    assert len({(page.placements[0].x, page.placements[0].y) for page in sheets}) == 1
    assert sheets[0].placements[4].clip is sheets[1].placements[4].clip


@pytest.mark.parametrize(("count", "rotation"), [(16, 0), (18, 90)])
def test_pieces_turn_only_to_save_paper(count, rotation):
    # Letter holds 4 × 4 of these upright, and 3 × 6 on their sides.
    (page,) = pages(cutouts("c", "mini-us", count))
    assert {each.rotation for each in page.placements} == {rotation}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("backs", "most"), [("none", 3), ("fold", 4)])
def test_mixed_sizes_share_sheets(paper, backs, most):
    assert len(pages(psi_kit(small="round"), paper=paper, backs=backs)) == most


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_kept_copies_lie_in_one_block_on_one_sheet(paper):
    tokens = cutouts("player", "1in", 12, copies=8, keep_together=True)
    places = {}
    for number, page in enumerate(pages(tokens + cutouts("c", "poker", 2), paper=paper)):
        for each in page.placements:
            places.setdefault(each.cutout.piece.id, []).append((number, each.x, each.y))
    for player in range(1, 13):
        sheets, xs, ys = zip(*places[f"player{player}"], strict=True)
        assert len(set(sheets)) == 1
        assert (max(xs) - min(xs) + INCH) * (max(ys) - min(ys) + INCH) == 8 * INCH**2


def test_more_kept_copies_than_a_sheet_holds_run_on():
    sheets = pages(cutouts("c", "poker", 1, copies=20, keep_together=True))
    assert [len(page.placements) for page in sheets] == [9, 9, 2]


def test_backs_read_in_reverse_after_a_long_edge_flip():
    front, back = pages(cutouts("c", "poker", 3, back=BLUE))
    assert reading_order(front) == ["c1", "c2", "c3"]
    assert reading_order(back) == ["c3", "c2", "c1"]
    assert {each.rotation for each in back.placements} == {0}


def test_rows_swap_and_backs_turn_after_a_short_edge_flip():
    (document,) = imposed(cutouts("c", "3.5x5in", 4, back=BLUE), backs="short-edge")
    back = document.pages[1]
    assert document.duplex == "short-edge"
    assert reading_order(back) == ["c3", "c4", "c1", "c2"]
    assert {each.rotation for each in back.placements} == {180}


def test_a_lone_back_lies_behind_its_own_card():
    front, back = pages(cutouts("a", "poker", 3) + cutouts("b", "poker", 1, back=BLUE))
    fourth, (behind,) = front.placements[3], back.placements
    assert (behind.cutout, behind.y) == (fourth.cutout, fourth.y)
    assert behind.x == 612 - fourth.x - 180


def test_a_one_sided_sheet_gets_a_blank_back():
    sheets = pages(cutouts("a", "poker", 9) + cutouts("b", "poker", 1, back=BLUE))
    assert [page.side for page in sheets] == ["front", "back", "front", "back"]
    assert (sheets[1].placements, sheets[1].marks) == ((), ())


def test_manual_backs_are_a_second_file_with_a_page_for_every_sheet():
    kit = cutouts("a", "poker", 9) + cutouts("b", "poker", 1, back=BLUE)
    fronts, backs = imposed(kit, backs="manual")
    assert [(each.name, each.duplex) for each in (fronts, backs)] == [
        ("kit", None),
        ("kit-backs", None),
    ]
    assert [len(page.placements) for page in backs.pages] == [0, 1]
    assert [each.name for each in imposed(kit[:9], backs="manual")] == ["kit"]


def test_a_back_offset_moves_only_back_pages():
    deck = cutouts("c", "poker", 4, back=BLUE)
    (front, back), (same, moved) = pages(deck), pages(deck, back_offset="1mm,-2mm")
    assert same.placements == front.placements
    assert [(p.x - MM, p.y + 2 * MM) for p in moved.placements] == [
        (p.x, p.y) for p in back.placements
    ]


@pytest.mark.parametrize("size", ["2.5x3.5in", "63.5x88.9mm", "6.35x8.89cm"])
def test_a_folded_sheet_holds_four_poker_cards_in_any_unit(size):
    (page,) = pages(cutouts("c", size, 4, back=BLUE), backs="fold")
    assert Counter(each.face for each in page.placements) == {"front": 4, "back": 4}
    assert {(each.width, each.height) for each in page.placements} == {(252, 180)}
    assert page.folds[0].bounds.x == 306


def test_pieces_that_fold_different_ways_get_their_own_sheets():
    kit = cutouts("tall", "3x9.5in", 1, back=BLUE) + cutouts("wide", "7x4.5in", 1, back=BLUE)
    assert [page.folds[0].bounds.width == 0 for page in pages(kit, backs="fold")] == [True, False]


def test_psi_takes_eleven_index_cards_and_the_rest_goes_on_paper():
    documents = {each.name: each for each in imposed(psi_kit(on_cards=True), gap="2mm")}
    counts = {name: len(each.pages) for name, each in documents.items() if each.index_card}
    assert counts == {
        "kit-index-red": 2,
        "kit-index-blue": 2,
        "kit-index-green": 2,
        "kit-index-white": 10,
    }
    tiles, creatures = (documents[f"kit-index-{colour}"].pages[0] for colour in ("red", "white"))
    assert tiles.size == (216, 360)
    assert [(p.x, p.y) for p in tiles.placements] == [
        (x, y) for y in (0, 108, 216) for x in (0, 108)
    ]
    assert [(p.x, p.y, p.width, p.height) for p in creatures.placements] == [
        (0, y, 216, 120) for y in (0, 120, 240)
    ]
    assert [cut.bounds for cut in creatures.cuts] == [(0, 120, 216, 0), (0, 240, 216, 0)]
    on_paper = {p.cutout.component.id for page in documents["kit"].pages for p in page.placements}
    assert on_paper == {"start", "aid", "coin"}


def test_index_cards_are_turned_by_hand_instead_of_folded():
    findings = Findings()
    cards = cutouts("c", "5/3in x 3in", 14, back=BLUE, card="White")
    documents = imposed(cards, findings, backs="fold")
    assert [(each.name, len(each.pages)) for each in documents] == [
        ("kit-index-white", 5),
        ("kit-index-white-backs", 5),
    ]
    assert [each.code for each in findings] == ["cards-not-folded"]


def test_what_cannot_fit_an_index_card_goes_on_paper():
    assert [each.name for each in imposed(cutouts("c", "4in", 1, card="red"))] == ["kit"]


def test_blanks_fill_the_last_sheet():
    sheets = pages(cutouts("c", "poker", 11, back=BLUE), blanks=True)
    assert [sum(each.blank for each in page.placements) for page in sheets] == [0, 0, 7, 0]
    assert [each.cutout.copy for each in sheets[2].placements if each.blank] == [*range(1, 8)]


def test_no_pieces_make_no_documents():
    assert imposed([]) == []


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"margin": "5in"}, ["a margin of 127 mm leaves no room"]),
        ({"gap": "-1mm", "bleed": "1in"}, ["--gap is -1 mm", "a bleed of 25.4 mm"]),
        ({"paper": "1x1in"}, ["paper of 1 × 1 in"]),
        ({"margin": "4in"}, ["too little room to split"]),
        ({"back_offset": "0,3in"}, ["moves backs off the paper"]),
    ],
)
def test_impossible_options_are_findings(given, words):
    findings = Findings()
    imposed(cutouts("c", "poker", 9, back=BLUE), findings, **given)
    assert len(findings.errors) == len(words)
    for error, expected in zip(findings.errors, words, strict=True):
        assert expected in error.message
        assert error.hint


def test_a_piece_that_fills_the_margins_is_printed_whole_with_a_warning():
    findings = Findings()
    (document,) = imposed(cutouts("map", "8x10.5in", 1) + cutouts("c", "poker", 9), findings)
    assert sorted(len(page.placements) for page in document.pages) == [1, 9]
    assert [each.code for each in findings] == ["no-room-for-label"]


@pytest.mark.parametrize(
    ("copies", "paper", "limit"),
    [(1000, "tabloid", "sheet limit"), (1, "4x6in", "split piece limit")],
)
def test_too_many_sheets_are_refused(copies, paper, limit):
    findings = Findings()
    assert imposed(cutouts("map", "3000mm", 1, copies=copies), findings, paper=paper) == []
    (error,) = findings.errors
    assert limit in error.message
