"""Gradients, outlines, shadows, fades and framing, read back from a printed poker card."""

import pytest

from tests.support.cli import findings_of, run, write_deck, write_game
from tests.support.faces import Printed, png
from tests.support.readback import differing_share, ink_coverage, svg_image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)
BOX = "x: 20pt, y: 20pt, width: 100pt, height: 100pt"
TITLE = "type: text, text: Dragon, size: 30pt, inset: 20pt"
EVERYTHING = f"""
    elements:
      - {{type: rect, fill: {{angle: 30, stops: [navy, teal 40%, gold]}}}}
      - {{{TITLE}, colour: {{stops: [white, pink]}}, stroke: black, shadow: true}}
      - {{type: icon, name: star, inset: 40pt, glow: {{blur: 9pt}}, colour: red, fade: bottom}}
      - {{type: rect, height: 60pt, fill: white, opacity: 0.3, shadow: {{y: 4pt}}, rotate: 3}}
    """


def near(*values, by=1.1):
    return pytest.approx(values, abs=by)


def card_of(folder, keys, *more, **options):
    return Printed(folder, f"elements: [{{{keys}}}]", *more, **options)


@pytest.mark.parametrize(
    ("keys", "point", "colour"),
    [
        ("fill: {gradient: linear, angle: 0, stops: [red, blue]}", (45, 70), (191, 0, 64)),
        ("fill: {angle: 90, stops: [red, blue]}", (45, 95), (64, 0, 191)),
        ("fill: {angle: 45, stops: [red, blue]}", (45, 45), (191, 0, 64)),
        ("fill: {stops: [red, red 50%, white, blue]}", (95, 70), WHITE),
        ("fill: {stops: ['{{ name }}', transparent]}", (70, 70), (255, 128, 128)),
        ("fill: {gradient: radial, stops: [red, blue]}", (70, 95), (128, 0, 128)),
        (
            "fill: {gradient: radial, x: 0, y: 0, radius: 80pt, stops: [red, blue]}",
            (40, 20),
            (191, 0, 64),
        ),
        ("stroke: {stops: [red, blue]}, stroke_width: 6pt", (45, 20), (191, 0, 64)),
        ("fill: red, opacity: 25%", (70, 70), (255, 191, 191)),
        ("fill: red, fade: right 40pt", (100, 70), (255, 128, 128)),
        ("fill: red, fade: round 100%", (70, 95), (255, 128, 128)),
        ("fill: red, shadow: {x: 20pt, colour: blue}, rotate: 180", (130, 70), BLUE),
        ("fill: red, shadow: {x: 20pt, blur: 8pt, color: blue}", (140, 70), (135, 135, 255)),
        ("fill: red, glow: {blur: 40pt, colour: blue}", (140, 70), (176, 176, 255)),
    ],
)
def test_colours(tmp_path, keys, point, colour):
    card = card_of(tmp_path, f"type: rect, {BOX}, {keys}", "name\nred\n")
    assert card.colour_at(*point) == near(*colour, by=10)


def test_an_outline_shows_as_far_as_it_says_and_the_words_are_found_once(tmp_path):
    keys = f"{TITLE}, colour: red, stroke: blue, stroke_width: 3pt, shadow: {{y: 60pt}}"
    plain = card_of(tmp_path / "plain", f"{TITLE}, colour: red").box_of(RED)
    card = card_of(tmp_path / "outlined", keys)
    assert card.box_of(RED) == near(*plain)
    assert card.box_of(BLUE) == near(plain[0] - 3, plain[1] - 3, plain[2] + 3, plain[3] + 3)
    assert card.text.count("Dragon") == 1


def test_the_pdf_and_the_svg_agree_and_low_ink_saves(tmp_path):
    full = Printed(tmp_path / "full", EVERYTHING, "name,copies\nA,9\n", "--format", "pdf,svg")
    (sheet,) = (full.kit / "svg").glob("*.svg")
    assert differing_share(full.page, svg_image(sheet, 144)) < 0.001
    low = Printed(tmp_path / "low", EVERYTHING, "name,copies\nA,9\n", "--ink", "low")
    assert ink_coverage(low.page) < ink_coverage(full.page) / 10
    assert low.text.count("Dragon") == 9
    assert b"/Image" not in low.pdf.read_bytes()


def test_changed_sees_an_effect_change_and_nothing_else(tmp_path):
    def reprinted(template):
        write_deck(tmp_path, template)
        result = run("build", tmp_path, "--changed", "--out", tmp_path / "out", "--format", "pdf")
        assert result.exit_code == 0
        return "nothing to print" not in result.stdout

    Printed(tmp_path, EVERYTHING)
    assert not reprinted(EVERYTHING)
    for old, new in [("40%", "45%"), ("blur: 9pt", "blur: 8pt"), ("bottom", "top"), ("0.3", "0.4")]:
        assert reprinted(EVERYTHING.replace(old, new)), old


@pytest.mark.parametrize(
    ("keys", "red"),
    [
        ("valign: top", (20, 20, 45, 45)),
        ("valign: bottom, flip: both", (95, 95, 120, 120)),
        ("fit: cover, align: left", (20, 20, 70, 70)),
        ("fit: cover, align: right, flip: horizontal", (70, 20, 120, 70)),
        ("fit: cover, focus: '{{ focus }}'", (20, 20, 60, 70)),
        ("fit: cover, focus: 25% 50%, zoom: '{{ zoom }}'", (20, 20, 70, 70)),
        ("zoom: 0.5, align: right, valign: bottom", (70, 95, 82.5, 107.5)),
        ("fit: cover, align: left, clip: '0,0 30pt,0 30pt,40pt 0,40pt'", (20, 20, 50, 60)),
        ("fit: cover, align: left, clip: {d: M1 1H9V9H1z, view: 10 10}", (30, 30, 70, 70)),
    ],
)
def test_framing(tmp_path, keys, red):
    """The picture is twice as wide as it is tall, with a red square in its top left corner."""
    write_game(tmp_path, {"a.png": png((1200, 600), "blue", ((0, 0, 300, 300), "red"))})
    table = "name,focus,zoom\nA,30% 0%,3\n"
    assert card_of(tmp_path, f"type: image, file: a.png, {BOX}, {keys}", table).box_of(RED) == near(
        *red
    )


@pytest.mark.parametrize(("setting", "inch"), [("", 300), ("px_per_inch: 150", 150)])
def test_px(tmp_path, setting, inch):
    keys = f"x: {inch / 2}px, y: '{{{{ name }}}}', width: '{{{{ name | points }}}}', height: 9pt"
    template = (
        f"elements: [{{type: rect, fill: red, {keys}}}, {{type: text, text: 30px, inset: 9pt}}]"
    )
    more = f"    size: {3 * inch}x{4 * inch}px\n{setting}\n"
    card = Printed(tmp_path, template, f"name\n{inch}px\n", more=more)
    assert sorted(card.pieces[0][side] for side in ("width", "height")) == [216, 288]
    left, top, right, bottom = card.box_of(RED)
    assert sorted((right - left, bottom - top)) == near(9, 72)
    assert "30px" in card.text


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("type: rect, fill: {stops: [red]}", "two colours"),
        ("type: rect, fill: {gradient: conic, stops: [red, blue]}", "not a choice"),
        ("type: rect, fill: {stops: [red 60%, blue 20%]}", "out of order"),
        ("type: rect, fill: {gradient: radial, angle: 9, stops: [red, blue]}", "has no angle"),
        (f"type: rect, fill: {{stops: [{'red, ' * 100}red]}}", "gradient limit"),
        ("type: rect, shadow: {blurr: 1mm}", "unknown key 'blurr'"),
        ("type: rect, opacity: 50", "out of range"),
        ("type: rect, fade: 3mm", "needs a side"),
        ("type: rect, fill: red, shadow: {x: 1mm}, repeat: 600", "template work limit"),
        ("type: image, file: '', focus: 30%", "not a point"),
        (f"type: group, clip: M0 50H100V100z, elements: [{{{TITLE}}}]", "cut off"),
    ],
)
def test_mistakes_are_named(tmp_path, keys, said):
    findings = findings_of(write_deck(tmp_path, f"elements: [{{{keys}}}]"))
    (error,) = (each for each in findings if each["severity"] == "error")
    assert said in error["message"]
