import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.model.markup import parse_markup, plain_text


def spelt(text: str) -> str:
    """Spans as `B(bold)`, `I(italic)` and `[icon]`."""
    parts = []
    for span in parse_markup(text):
        body, style = (
            f"[{span.icon}]" if span.icon else span.text,
            "B" * span.bold + "I" * span.italic,
        )
        parts.append(f"{style}({body})" if style else body)
    return "".join(parts)


@pytest.mark.parametrize(
    "text",
    [
        "A & B <1m",
        "{{ 7*7 }}",
        "</svg>",
        "2 * 3 * 4",
        "2*3*4 and 2**3**4",
        "a*b*c",
        "(1+2)*(3+4)*5",
        "*/* and 1+*/1+*",
        "5* and 3*",
        "*a note\n*another",
        "****",
        "**never closed",
        "a<b>c and d</i>",
        "10:30:45",
        "https://example.org/a:coin:b%20c",
        "Cost: 2: done",
        "100% new",
        "C:\\cards",
    ],
)
def test_what_is_not_markup_stays_as_typed(text):
    assert spelt(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<b>x</b> <I>y</I>", "B(x) I(y)"),
        ("<strong>x</strong><em>y</em>", "B(x)I(y)"),
        ("**x** *y* ***z***", "B(x) I(y) BI(z)"),
        ("**a *b* c**", "B(a )BI(b)B( c)"),
        ("**a *b***", "B(a )BI(b)"),
        ("<b>a <i>b</b> c</i>", "B(a )BI(b)I( c)"),
        ("**F**ire", "B(F)ire"),
        ("这是*重要*的", "这是I(重要)的"),
        ("**Cost:** 2 * 3", "B(Cost:) 2 * 3"),
        ("a<br>b<BR />c\\nd%ne", "a\nb\nc\nd\ne"),
        ("100%natural, 2%nDraw 3%nor 4%nthen", "100%natural, 2\nDraw 3\nor 4\nthen"),
        ("a\\n*b*%n*c*", "a\nI(b)\nI(c)"),
        ("2:coin::coin: **:red-die:**", "2[coin][coin] B([red-die])"),
        (r"\*a\* \<b>b\</b> \:coin: \\n \%n", r"*a* <b>b</b> :coin: \n %n"),
    ],
)
def test_markup_is_read(text, expected):
    assert spelt(text) == expected


def test_plain_text_drops_the_marks_and_keeps_the_words():
    assert plain_text("**Gain** 2 :coin:<br>*now*") == "Gain 2 :coin:\nnow"


_TOKENS = ["*", "**", "<b>", "</b>", "<i>", "</i>", ":", "\\", "%", " ", "\n", "x", "y", "7", "字"]
_texts = st.lists(st.sampled_from(_TOKENS), max_size=25).map("".join)


@settings(max_examples=300)
@given(_texts)
def test_no_word_is_lost_or_moved(text):
    assert [c for c in plain_text(text) if c in "xy7字"] == [c for c in text if c in "xy7字"]


@settings(max_examples=200)
@given(_texts | st.text())
def test_any_text_can_be_escaped(text):
    escaped = "".join(f"\\{c}" if c in "\\*<:%" else c for c in text)
    assert spelt(escaped) == text


@pytest.mark.parametrize("text", ["Its power is *. Costs 5* gold.", "Gain 1*, then pay (*) or 2*."])
def test_footnote_stars_are_printed(text):
    assert [(span.text, span.italic) for span in parse_markup(text)] == [(text, False)]
