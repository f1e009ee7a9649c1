"""Justifying, hyphenating, hanging, flowing round, bending, and one size for a deck."""

import math
import random
from pathlib import Path

import pytest
from pypdf import PdfReader

from generator.core.geometry import Box
from generator.core.marks import TextRun, find_marks
from generator.layout.text.arcs import Arc
from generator.layout.text.segments import clusters, unbreakable_parts
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import Typesetter
from generator.load.fonts import FontBook
from generator.model.game import FontFamily
from tests.support.cli import findings_of, run, write_deck
from tests.support.fonts import write_font
from tests.support.readback import pdf_text
from tests.support.text import lines_of, runs_of, text_of, typesetter

BLOCKS = TextStyle(font="blocks", size=10)


@pytest.fixture(scope="module")
def setter(tmp_path_factory):
    """In the font `blocks` at 10 pt, every character is 6 pt wide."""
    file = write_font(tmp_path_factory.mktemp("fonts") / "Blocks.ttf", "abcAB-•1.狼")
    return typesetter(blocks=FontFamily(str(file)))


def extents(block):
    """Where each line that has words starts and ends."""
    lines = [list(runs_of(line)) for line in block.lines if line]
    return [
        (round(runs[0].x, 2), round(runs[-1].x + 10 * sum(w.width for w in runs[-1].words), 2))
        for runs in lines
    ]


@pytest.mark.parametrize(
    "text", ["aa bb cc aaaa\nb b", "aa <u>bb cc</u> aaaa\nb b", "狼狼狼狼狼狼狼狼狼狼狼狼狼\nb b"]
)
def test_justified_lines_fill_the_box_but_for_the_last_of_a_paragraph(setter, text):
    block = setter.set(text, BLOCKS._replace(align="justify"), Box(0, 0, 58, 99))
    assert extents(block) == [(0, 58), (0, 24), (0, 18)]


@pytest.mark.parametrize(("bullet", "indent"), [("•", 12), ("1.", 18), ("a", 0)])
def test_lines_hang_after_a_bullet(setter, bullet, indent):
    block = setter.set(f"{bullet} aaa bbb\nccc", BLOCKS._replace(hanging=True), Box(0, 0, 40, 99))
    assert [start for start, _ in extents(block)] == [0, indent, 0]


def test_a_soft_hyphen_divides_only_a_word_that_no_line_holds(setter):
    def lines(width, **keys):
        return lines_of(setter.set("a bbb&shy;ccc", BLOCKS._replace(**keys), Box(0, 0, width, 99)))

    assert lines(60) == ["a bbbccc"]
    assert lines(40) == ["a", "bbbccc"]
    assert lines(40, hyphenate=True) == ["a bbb-", "ccc"]
    assert lines(30) == ["a", "bbb-", "ccc"]


@pytest.mark.parametrize(
    ("language", "expected"),
    [("de-AT", ["Schadens-", "verhinde-", "rung"]), ("ja", ["Schadensverhinderung"])],
)
def test_words_are_divided_by_the_language(language, expected):
    setter = Typesetter(FontBook({}, Path), lambda *icon: None, language)
    style = TextStyle(size=20, min_size=6, hyphenate=True)
    block = setter.set("Schadensverhinderung", style, Box(0, 0, 100, 99))
    assert lines_of(block) == expected
    assert [fault.code for fault in block.faults] == ["not-hyphenated"] * (language == "ja")


def test_the_game_file_hyphenates_cards(tmp_path):
    card = "elements: [{type: text, text: Donaudampfschifffahrt, inset: 25mm}]"
    assert "text-overflow" in [each["code"] for each in findings_of(write_deck(tmp_path, card))]
    assert findings_of(write_deck(tmp_path, card, more="language: de\nhyphenate: true\n")) == []


def test_no_line_touches_what_it_avoids_and_no_word_is_lost(setter):
    rng = random.Random(0)
    for _ in range(150):
        words = ["a" * rng.randint(1, 7) for _ in range(rng.randint(1, 25))]
        avoid = tuple(Box(*(rng.uniform(5, 70) for _ in range(4))) for _ in range(2))
        align = rng.choice(["left", "center", "right", "justify"])
        style = BLOCKS._replace(avoid=avoid, align=align, valign=rng.choice(["top", "bottom"]))
        block = setter.set(" ".join(words), style, Box(0, 0, 100, 120))
        assert " ".join(lines_of(block)).split() == words
        for each in runs_of(block.marks):
            right = each.x + each.size * sum(word.width for word in each.words)
            assert -0.01 < each.x < right < 100.01
            for box in avoid:
                beside = right <= box.x + 0.01 or each.x >= box.right - 0.01
                assert beside or each.y <= box.y or each.y - 0.7 * each.size >= box.bottom
        assert not block.fits or block.bounds.bottom < 120.01


def test_lines_take_the_full_width_below_a_badge(setter):
    style = BLOCKS._replace(avoid=(Box(0, 0, 30, 20),))
    block = setter.set("aaa " * 4, style, Box(0, 0, 60, math.inf))
    assert extents(block) == [(30, 48), (30, 48), (0, 42)]


def test_small_capitals_are_the_fonts_own_or_else_imitated(setter):
    imitated = setter.set("Ab", BLOCKS._replace(small_caps=True), Box(0, 0, 99, 99))
    assert [(text_of(each), each.size) for each in runs_of(imitated.marks)] == [
        ("A", 1),
        ("B", 0.78),
    ]
    (own,) = setter.set("p", TextStyle(small_caps=True), Box(0, 0, 99, 99)).marks
    (word,) = own.words
    assert word.text == "p"
    assert word.face.outline(word.glyphs[0].id).bounds.bottom == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize(("at_top", "radius"), [(True, 50 - 9.5), (False, 50 - 2.5)])
def test_letters_stand_on_the_circle_in_a_square_box(setter, at_top, radius):
    arc = Arc.within(Box(0, 0, 100, 100), 12, at_top)
    block = setter.set("abcabcabc", BLOCKS._replace(align="center"), arc.line)
    *letters, _ = find_marks(TextRun, arc.bent(block.marks, setter.fonts))
    feet = [at.apply((each.x + 3, each.y)) for each, at in letters]
    assert [math.dist(foot, (50, 50)) for foot in feet] == pytest.approx([radius] * 9)
    assert feet == sorted(feet)
    assert feet[4] == pytest.approx((50, 50 - radius if at_top else 50 + radius))


def test_text_round_a_token_is_clear_of_its_edge_and_can_be_found(tmp_path):
    card = (
        "elements: [{type: text, text: FIRST PLAYER TOKEN, arc: top, align: center, inset: 2.5mm}]"
    )
    write_deck(tmp_path, card, more="    size: 30mm\n    shape: round\n")
    assert findings_of(tmp_path) == []
    run("build", tmp_path, "--out", tmp_path / "out", "--format", "pdf")
    assert "FIRST PLAYER TOKEN" in pdf_text(tmp_path / "out/deck/deck.pdf")


@pytest.mark.parametrize("wrapper", ["{}", "{{type: column, height: 20mm, elements: [{}]}}"])
def test_same_size_gives_every_card_the_size_of_the_fullest(tmp_path, wrapper):
    def sizes(keys, *arguments):
        height = "height: 10mm, " * (wrapper == "{}")
        text = f'{{type: text, text: "{{{{ text }}}}", inset: 5mm, size: 20pt, {height}{keys}}}'
        table = f"name,text\nA,Zap\nB,{'Zap it ' * 8}\n"
        write_deck(tmp_path, f"elements: [{wrapper.format(text)}]", table)
        run("build", tmp_path, "--out", tmp_path / "out", "--format", "pdf", *arguments)
        found = set()

        def note(text, _outer, matrix, *_):
            found.update([round(math.hypot(*matrix[:2]), 2)] * ("Zap" in text))

        PdfReader(tmp_path / "out/deck/deck.pdf").pages[0].extract_text(visitor_text=note)
        return sorted(found)

    least, most = sizes("")
    assert most == 20
    assert sizes("same_size: true") == sizes("same_size: true", "--only", "a") == [least]


@pytest.mark.parametrize(
    "parts",
    [
        "wait…|what",
        "…and",
        "a\u2009|b",
        "10\u2009000",
        "«\u2009oui\u2009»",
        "oui\u2009!",
        "한국어는",
        "日|本|語、|で|す。",
        "🔥|🇫🇷|👍🏽",
        "+1/+1",
        "2\ufffc|\ufffc,",
        "狼\ufffc狼",
        "well—|so",
    ],
)
def test_where_a_line_may_end(parts):
    assert list(unbreakable_parts(parts.replace("|", ""))) == parts.split("|")


@pytest.mark.parametrize("parts", ["กำ|ลั|ง", "क्षि|ति", "e\u0301|👨‍👩‍👧|🇫🇷|🇩🇪"])
def test_characters_are_as_a_reader_sees_them(parts):
    assert clusters(parts.replace("|", "")) == parts.split("|")
