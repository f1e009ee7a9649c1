import pytest
from PIL import ImageOps

from generator.core.geometry import Box
from generator.layout.text.style import TextStyle
from tests.support.drawing import render
from tests.support.text import typesetter


def inked(text):
    block = typesetter().set(text, TextStyle(size=40), Box(0, 20, 200, 80))
    return ImageOps.invert(render(block.marks, 200, 100, dpi=72).convert("L"))


@pytest.mark.parametrize(("tag", "side"), [("sup", -1), ("sub", 1)])
def test_raised_and_lowered_text_is_smaller_and_off_the_line(tag, side):
    plain, moved = inked("H").getbbox(), inked(f"<{tag}>H</{tag}>").getbbox()
    assert moved[3] - moved[1] == pytest.approx(0.68 * (plain[3] - plain[1]), abs=2)
    assert side * (moved[3] - plain[3]) > 4


@pytest.mark.parametrize(("tag", "is_below"), [("u", True), ("s", False)])
def test_a_line_runs_through_the_space_between_words(tag, is_below):
    _, top, right, baseline = inked("H H").getbbox()
    gap = (right // 2, 0, right // 2 + 3, 100)
    assert inked("H H").crop(gap).getbbox() is None
    _, line, _, _ = inked(f"<{tag}>H H</{tag}>").crop(gap).getbbox()
    assert (line > top, line >= baseline) == (True, is_below)
