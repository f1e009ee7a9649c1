import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.layout.text.style import TextStyle
from generator.model.game import FontFamily
from tests.support.drawing import render
from tests.support.fonts import write_font
from tests.support.text import lines_of, runs_of, typesetter

ROOMY = Box(0, 0, 400, 400)
BLOCKS = TextStyle(font="blocks", size=10)


@pytest.fixture(scope="module")
def setter(tmp_path_factory):
    """In the font `blocks` at 10 pt, every character is 6 pt wide and 7 pt tall."""
    letters = "abcdefH-:!«»狼人杀，。「」"
    file = write_font(tmp_path_factory.mktemp("fonts") / "Blocks.ttf", letters)
    return typesetter(blocks=FontFamily(str(file)))


def ink(block, width=200, height=100):
    """Left, top, right and bottom of what is printed."""
    image = render(block.marks, width, height, dpi=288).convert("L")
    return tuple(edge / 4 for edge in ImageOps.invert(image).getbbox())


@pytest.mark.parametrize(
    ("text", "characters", "expected"),
    [
        ("aa bb cc", 5, ["aa bb", "cc"]),
        ("aa bb cc", 8, ["aa bb cc"]),
        ("\naa\r\n\nbb  \n", 9, ["aa", "", "bb"]),
        ("aa\\nbb%ncc<br>dd", 20, ["aa", "bb", "cc", "dd"]),
        ("aa bb\xa0cc", 5, ["aa", "bb\xa0cc"]),
        ("aaa-bbb", 5, ["aaa-", "bbb"]),
        ("a aa**bb**", 5, ["a", "aabb"]),
        ("aa bb !", 5, ["aa", "bb !"]),
        ("a\tb\x00\x1b\xad\ufeffc", 9, ["a bc"]),
        ("狼人杀狼人", 3, ["狼人杀", "狼人"]),
        ("狼人杀，狼人「杀」", 3, ["狼人", "杀，狼", "人", "「杀」"]),
    ],
)
def test_lines_break_where_a_reader_expects(setter, text, characters, expected):
    block = setter.set(text, BLOCKS, Box(0, 0, 6 * characters + 0.6, math.inf))
    assert (lines_of(block), block.size, block.fits) == (expected, 10, True)


@pytest.mark.parametrize(("align", "x"), [("left", 10), ("center", 54), ("right", 98)])
@pytest.mark.parametrize(("valign", "y"), [("top", 20), ("middle", 39), ("bottom", 58)])
def test_text_is_aligned(setter, align, x, valign, y):
    block = setter.set("HH", BLOCKS._replace(align=align, valign=valign), Box(10, 20, 100, 50))
    assert block.bounds == pytest.approx((x, y, 12, 12))
    assert ink(block) == pytest.approx((x + 1, y + 2.5, x + 11, y + 9.5), abs=0.3)


@pytest.mark.parametrize("font", ["sans", "display", "dejavu"])
def test_one_line_is_centred_by_its_capitals(setter, font):
    style = TextStyle(font, size=40, align="center", valign="middle")
    block = setter.set("HIH", style, Box(0, 26, 200, 48))
    left, top, right, bottom = ink(block)
    assert block.size == 40
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((100, 50), abs=0.6)


def test_an_endless_box_takes_the_size_of_its_text(setter):
    style = BLOCKS._replace(align="center", valign="bottom")
    block = setter.set("aa\naaaa", style, Box(5, 7, math.inf, math.inf))
    assert block.bounds == pytest.approx((5, 7, 24, 24))
    assert [run.x for run in runs_of(block.marks)] == pytest.approx([11, 5])


def test_tracking_goes_between_characters_only(setter):
    block = setter.set("aa b", BLOCKS._replace(tracking=0.2), ROOMY)
    assert block.bounds.width == pytest.approx(4 * 6 + 3 * 2)
    assert ink(block)[2] == pytest.approx(29, abs=0.3)


def test_a_long_word_shrinks_rather_than_break(setter):
    block = setter.set("a" * 10, BLOCKS, Box(0, 0, 48, 100))
    assert (lines_of(block), block.size, block.fits) == (["a" * 10], 8, True)


@pytest.mark.parametrize("text", ["abcde " * 84, "ab\n" * 20, "a" * 60, "ab " * 3333])
def test_what_cannot_fit_is_reported_and_still_whole(setter, text):
    block = setter.set(text, BLOCKS, Box(0, 0, 60, 40))
    assert (block.fits, block.size) == (False, 6)
    assert "".join("".join(lines_of(block)).split()) == "".join(text.split())
    assert block.bounds.width <= 60


def test_text_set_below_the_minimum_is_not_enlarged(setter):
    assert setter.set("a" * 60, BLOCKS._replace(size=5), Box(0, 0, 9, 9)).size == 5


def test_random_text_takes_the_largest_size_that_fits(setter):
    rng = random.Random(0)
    for _ in range(150):
        words = ["a" * rng.randint(1, 9) for _ in range(rng.randint(2, 30))]
        box = Box(0, 0, rng.uniform(30, 120), rng.uniform(25, 90))

        def fits(size, words=words, box=box):
            per_line, lines, used = box.width / (0.6 * size), 0, math.inf
            for length in map(len, words):
                used += 1 + length
                if used > per_line:
                    lines, used = lines + 1, length
            return max(map(len, words)) <= per_line and lines * size * 1.2 <= box.height

        sizes = [size for size in (14 - step / 4 for step in range(33)) if fits(size)]
        block = setter.set(" ".join(words), BLOCKS._replace(size=14), box)
        assert (block.size, block.fits) == ((sizes[0], True) if sizes else (6, False))
        if block.fits:
            assert " ".join(lines_of(block)).split() == words


def test_emphasis_uses_the_matching_faces(setter):
    (run,) = setter.set("a**b***c* ***d***", TextStyle(), ROOMY).marks
    styles = [word.face.name.removeprefix("NotoSans-") for word in run.words if word.text != " "]
    assert styles == ["Regular", "Bold", "Italic", "BoldItalic"]


def test_markup_can_be_turned_off(setter):
    text = "**a** :coin: \\n"
    assert lines_of(setter.set(text, TextStyle(markup=False), ROOMY)) == [text]


def test_icons_sit_in_the_line_and_unknown_ones_are_printed(setter):
    block = setter.set("a :coin:, :coyn: a:b:c at 10:30:45", TextStyle(), ROOMY)
    assert lines_of(block) == ["a ◆, :coyn: a:b:c at 10:30:45"]
    assert block.unknown_icons == ("coyn",)
    _, top, _, bottom = ink(setter.set(":coin:", BLOCKS._replace(size=40), ROOMY))
    assert (top + bottom) / 2 == pytest.approx(24, abs=1)


@pytest.mark.parametrize(
    ("text", "left_to_right"),
    [
        ("خذ 12 بطاقة", ["بطاقة", "12", "خذ"]),
        ("Say שלום עולם now", ["Say", "עולם", "שלום", "now"]),
        ("קח red card עכשיו", ["עכשיו", "red", "card", "קח"]),
        ("קח a (b)", ["a", "(b)", "קח"]),
        ("می\u200cروم 3", ["3", "می\u200cروم"]),
    ],
)
def test_mixed_directions_are_ordered(setter, text, left_to_right):
    assert lines_of(setter.set(text, TextStyle(), ROOMY))[0].split() == left_to_right


def test_right_to_left_text_wraps_in_reading_order_from_the_right(setter):
    block = setter.set("אחת שתיים", TextStyle(size=20), Box(0, 0, 70, 100))
    assert lines_of(block) == ["אחת", "שתיים"]
    first = next(runs_of(block.marks))
    assert [glyph.text for glyph in first.words[0].glyphs] == ["ת", "ח", "א"]
    assert first.x + 20 * first.words[0].width == pytest.approx(70)


def test_equal_words_are_one_object_and_are_kerned(setter):
    one, other = (setter.set(text, TextStyle(), ROOMY).marks[0] for text in ("AV a", "b AV"))
    word = one.words[0]
    assert word is other.words[-1]
    assert word.width < sum(word.face.advance(glyph.id) for glyph in word.glyphs) - 0.02


def test_an_unknown_font_is_refused_with_a_suggestion(setter):
    with pytest.raises(BadValue) as refusal:
        setter.set("", TextStyle(font="dispaly"), ROOMY)
    assert "'display'" in refusal.value.hint


_AWKWARD = "a1 \n\t*:(),-—«»!عש中。\u0301\u200b\u200d\u200f\u202e\u2067\ufe0f\ufffc\xa0\ud800🐺"


@settings(max_examples=300)
@given(st.text(st.sampled_from(_AWKWARD) | st.characters(), max_size=30), st.floats(-5, 200))
def test_any_text_stays_in_its_box_or_says_that_it_does_not(setter, text, width):
    block = setter.set(text, TextStyle(), Box(0, 0, width, 60))
    if block.fits and block.marks:
        assert block.bounds.x >= min(width, 0) - 0.01
        assert block.bounds.right <= max(width, 0) + 0.01
        assert block.bounds.bottom <= 60.01
    assert all(g.id for run in runs_of(block.marks) for word in run.words for g in word.glyphs)
