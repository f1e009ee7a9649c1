"""Tags, entities, named styles and keywords, on cards and in rulebooks."""

import pytest

from generator.core.colour import BLACK, Colour
from generator.core.geometry import Box
from generator.layout.text.style import TextStyle
from generator.model.markup import escaped, parse_markup, plain_text
from generator.ruletext.words import stems
from tests.support.cli import findings_of, run, write_deck, write_game
from tests.support.readback import pdf_image, pdf_text
from tests.support.text import runs_of, text_of, typesetter

CARD = 'elements: [{type: text, text: "{{ text }}", inset: 5mm, size: 16pt}]'
KEYWORDS = """
text_styles: {fire: {colour: red, bold: true}}
keywords: {Guard: {style: fire}, $: {icon: coin}, flying: {icon: star}}
"""


def built(folder, *arguments, kit="deck"):
    result = run("build", folder, "--out", folder / "out", "--format", "pdf", *arguments)
    assert result.exit_code == 0, result.stderr
    return folder / "out" / kit / "deck.pdf"


def has_red(pdf, page=0):
    colours = pdf_image(pdf, page, dpi=150).convert("RGB").getcolors(1 << 24)
    return any(colour == (255, 0, 0) for _, colour in colours)


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("A &amp; B &times; 2 &#9733;&#x41; &lt;b&gt;", "A & B × 2 ★A <b>"),
        (r"R&D; \&amp; \& &amp &copycat;", r"R&D; &amp; \& &amp &copycat;"),
        ("<span color='#f00' size=80%>a</span><SMALL>b</SMALL>", "ab"),
        ("<span colour=“dark red” colour=red>a</span>", "a"),
        ("<1.0m, a < b > c, x<y and y>z, <a@b.c>", "<1.0m, a < b > c, x<y and y>z, <a@b.c>"),
    ],
)
def test_what_is_printed(text, plain):
    assert plain_text(text) == plain
    assert not any(span.fault for span in parse_markup(text))
    assert plain_text(escaped(text)) == text


@pytest.mark.parametrize(
    ("text", "severity", "reason"),
    [
        ("<font color=red>a</font>", "warning", "no such tag"),
        ("<table>", "warning", "no such tag"),
        ("<blink>a</blink>", "warning", "no such tag"),
        ("<color=red>a</color>", "warning", "no such tag"),
        ("<span colour=rde>a</span>", "warning", "'rde'"),
        ("<span size=9pt>a</span>", "warning", "share"),
        ('<span style="color:red">a</span>', "warning", "CSS"),
        ("<span colour=red>a", "warning", "never closed"),
        ("a</u>", "warning", "never opened"),
        ("Give <name> a card", "note", "no such tag"),
    ],
)
def test_a_tag_that_does_nothing_is_printed_and_reported_once(text, severity, reason):
    (fault,) = [span.fault for span in parse_markup(text) if span.fault]
    assert (plain_text(text), fault.severity, fault.code) == (text, severity, "unknown-markup")
    assert reason in fault.message


def test_the_inner_span_wins_and_the_outer_one_resumes():
    text = "a<span colour=red>b<span colour=blue>c</span>d</span>e"
    block = typesetter().set(text, TextStyle(), Box(0, 0, 99, 99))
    red, blue = Colour(255, 0, 0), Colour(0, 0, 255)
    assert [run.colour for run in runs_of(block.marks)] == [BLACK, red, blue, red, BLACK]
    assert "".join(map(text_of, runs_of(block.marks))) == "abcde"


def test_rule_text_is_read_through_the_tags():
    assert stems("Deal <span colour=red>3</span>&nbsp;&amp; draw") == stems("Deal 3 and draw")


@pytest.mark.parametrize(
    ("text", "is_red", "printed"),
    [
        ("Gain Guard.", True, "Gain Guard."),
        ("Guards guard", False, "Guards guard"),
        ("Find Royal Guard", False, "Find Royal Guard"),
        ("<span colour=blue>Guard</span>", False, "Guard"),
        ("Deal <span style=fire>3</span> now", True, "Deal 3 now"),
        ("Pay 2$ now", False, "Pay 2 now"),
        ("Has Flying", False, "Has Flying"),
    ],
)
def test_keywords_and_named_styles(tmp_path, text, is_red, printed):
    pdf = built(write_deck(tmp_path, CARD, f"name,text\nRoyal Guard,{text}\n", KEYWORDS))
    assert has_red(pdf) == is_red
    assert printed in " ".join(pdf_text(pdf).split())


def test_a_keyword_follows_the_edition(tmp_path):
    more = KEYWORDS + "translations: {fr: {words: {Guard: Garde}}}\n"
    write_deck(tmp_path, CARD, "name,text,text (fr)\nA,Guard,Garde\n", more)
    assert has_red(built(tmp_path, "--language", "fr", kit="deck-fr"))


def test_what_a_style_cannot_find_is_named(tmp_path):
    table = "name,text\nA,<span style=fyre font=dispaly>a</span> Ward\n"
    write_deck(tmp_path, CARD, table, KEYWORDS.replace("$: {icon: coin}", "Ward: {icon: coyn}"))
    said = " ".join(f"{each['code']} {each['hint']}" for each in findings_of(tmp_path))
    assert all(word in said for word in ("unknown-markup", "'fire'", "'display'", "'coin'"))


@pytest.mark.parametrize("style", ["{colur: red}", "{bold: [1]}", "[a]", "{size: 900%}"])
def test_a_bad_style_is_refused_with_its_line(tmp_path, style):
    write_deck(tmp_path, CARD, "name,text\nA,a\n", f"text_styles:\n  fire: {style}\n")
    assert [(each["severity"], each["line"]) for each in findings_of(tmp_path)] == [("error", 7)]


@pytest.mark.parametrize(
    "rules", ["<span colour=red>A **b** &amp;</span> c", "{{ game.components.cards[0].text }}"]
)
def test_a_rulebook_reads_the_same_markup(tmp_path, rules):
    table = "name,text\nA,<span colour=red>A **b** &amp;</span> c\n"
    write_deck(tmp_path, "elements: []", table, "rulebook: rules.md\n")
    write_game(tmp_path, {"rules.md": f"# Rules\n\n{rules}, `<u>` &lt;u> <font>\n"})
    (book,) = built(tmp_path).parent.glob("*rule*.pdf")
    assert "A b & c, <u> <u> <font>" in " ".join(pdf_text(book).split())
    assert has_red(book)
    assert [each["code"] for each in findings_of(tmp_path)].count("unknown-markup") == 1
