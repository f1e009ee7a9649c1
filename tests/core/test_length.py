from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.core.findings import BadValue
from generator.core.length import PAPER_SIZES, parse_length, parse_size


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("1.5in", 108),
        ("5/3in", 120),
        ('1 2/3"', 120),
        ("4.5″", 324),
        ("25.4mm", 72),
        ("2,54 cm", 72),
        ("9pt", 9),
        (" -.5 IN ", -36),
        ("0", 0),
    ],
)
def test_lengths_are_exact(text, points):
    assert parse_length(text) == points


@pytest.mark.parametrize("text", ["", "3", "3em", "1/0in", "in", "1e9in", "1..2mm", "9" * 5000])
def test_a_bad_length_says_how_to_write_one(text):
    with pytest.raises(BadValue) as refusal:
        parse_length(text)
    assert "63mm" in refusal.value.hint


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("poker", (180, 252)),
        ("Mini US", (Fraction(41 * 720, 254), Fraction(63 * 720, 254))),
        ("2x3in", (144, 216)),
        ("5/3in × 3in", (120, 216)),
        ("0.75in", (54, 54)),
    ],
)
def test_sizes(text, points):
    assert parse_size(text) == points


def test_a_misspelt_size_gets_the_nearest_name():
    with pytest.raises(BadValue) as refusal:
        parse_size("leter", PAPER_SIZES)
    assert "'letter'" in refusal.value.hint


@given(st.integers(0, 99), st.integers(0, 99), st.integers(1, 99))
def test_a_mixed_fraction_is_the_same_in_any_unit(whole, over, under):
    inches = whole + Fraction(over, under)
    assert parse_length(f"{whole} {over}/{under}in") == 72 * inches
    assert parse_length(f"{inches * Fraction(254, 10)}mm") == 72 * inches


@settings(max_examples=300)
@given(st.text('0123456789/., x×-"inmcpt²٣', max_size=12))
def test_any_text_is_a_size_with_area_or_a_refusal(text):
    try:
        assert min(parse_size(text)) > 0
    except BadValue as refusal:
        assert refusal.hint


@pytest.mark.parametrize("shown", ["1 2/3 × 3 in", "2.5 × 3/16 in", "4.125 × 1 in", "63 × 88 mm"])
def test_a_size_is_shown_exactly(shown):
    assert str(parse_size(shown)) == shown
