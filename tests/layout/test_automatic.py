import csv
import random

import pypdfium2 as pdfium
import pytest
from PIL import Image

from tests.support.cli import findings_of, placed_pieces, run, write_game
from tests.support.readback import pdf_image, pdf_text

HEROES = [
    ["Name", "Type", "Cost", "Attack", "Home", "Text", "Tactics", "Flavour", "ID", "Qty"],
    ["Ranger", "Hero", "3", "17", "Old Wood", "Draw two.", "Keep back " * 5, "Quiet.", "H01", "1"],
    ["Ogre", "Beast", "5", "29", "", "Smash a wall.", "", "", "B02", "1"],
]


@pytest.fixture
def table(tmp_path):
    def write(rows):
        with (tmp_path / "deck.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return tmp_path / "deck.csv"

    return write


def build(source, *options):
    """The kit's PDF, and what the build said."""
    result = run("build", source, "--out", source.parent / "out", "--format", "pdf", *options)
    assert result.exit_code == 0, result.stderr
    return source.parent / "out" / "deck" / "deck.pdf", result.stderr


def colour_at(pdf, card, across, down):
    piece = placed_pieces(pdf.parent)[card]
    at = piece["x"] + across * piece["width"], piece["y"] + down * piece["height"]
    return pdf_image(pdf, dpi=72).getpixel(at)


@pytest.mark.parametrize("card", ["poker", "tarot", "mini-us", "square", "3.5x2.5in", "5x7in"])
def test_every_column_is_printed_at_any_size(table, card):
    pdf, said = build(table(HEROES), "--card", card)
    text = pdf_text(pdf)
    for words in (*HEROES[1][:-1], *HEROES[2][:-1], "Cost", "Attack", "Home", "Tactics:"):
        assert words.strip() in text
    assert text.count("Home") == 1
    assert "warning" not in said


def test_a_wide_table_prints_what_fits_and_names_the_rest(table):
    headers = [f"Stat{number:02}" for number in range(70)]
    source = table([["name", "text", *headers], ["Ace", "Draw two.", *range(70)]])
    pdf, said = build(source)
    printed = [header for header in headers if header in pdf_text(pdf)]
    assert 15 < len(printed) < 70
    assert [header for header in headers if f"'{header}'" not in said] == printed
    assert "--columns" in said
    assert "Draw two." in pdf_text(pdf)
    assert "warning" not in build(source, "--columns", "text,Stat69")[1]


def test_text_that_cannot_fit_is_that_cards_error_and_costs_no_column(table):
    source = table(
        [["name", "power", "rules"], ["Long", "1", "word " * 900], ["Short", "2", "Go."]]
    )
    [fault] = [each for each in findings_of(source) if each["severity"] != "note"]
    assert (fault["code"], fault["subjects"], fault["line"]) == ("text-overflow", ["long"], 2)
    assert "rules" in fault["message"]


@pytest.mark.parametrize("second", ["blue", "", "azul"])
def test_each_card_takes_its_own_colour(table, second):
    pdf, _ = build(table([["name", "color", "text"], ["A", "#c0392b", "x"], ["B", second, "y"]]))
    assert colour_at(pdf, 0, 0.2, 0.08) == (0xC0, 0x39, 0x2B)
    assert colour_at(pdf, 1, 0.2, 0.08) not in [(0xC0, 0x39, 0x2B), (255, 255, 255)]
    assert second in pdf_text(pdf)


def test_kinds_get_their_own_colours(table):
    rows = [["name", "type", "text"], ["A", "Spell", "x"], ["B", "Item", "x"], ["C", "spell", "x"]]
    pdf, _ = build(table(rows))
    first, second, third = (colour_at(pdf, card, 0.2, 0.08) for card in range(3))
    assert first == third != second


def test_a_picture_is_drawn_and_a_missing_one_is_a_warning(table, tmp_path):
    Image.new("RGB", (900, 900), "lime").save(tmp_path / "a.png")
    source = table([["name", "art"], ["A", "a.png"], ["B", "b.png"], ["C", "https://x.invalid/c"]])
    assert colour_at(build(source)[0], 0, 0.5, 0.55) == (0, 255, 0)
    found = [
        (f["severity"], f["code"], f["subjects"]) for f in findings_of(source) if f["subjects"]
    ]
    assert found == [("warning", "missing-image", ["b"]), ("warning", "missing-image", ["c"])]


@pytest.mark.parametrize(
    "odd",
    [
        "{{ 7*7 }}",
        "{% x %}",
        "a{#b",
        "'}}{{'",
        '": #',
        "a\\nb",
        "<b>x</b>",
        "*x*",
        ":coin:",
        "50%n",
    ],
)
def test_a_header_is_printed_as_typed(table, odd):
    pdf, _ = build(table([["name", odd, f"{odd} 2", "text"], ["Ace", "7", "long " * 12, "Go."]]))
    assert f"{odd} 7" in pdf_text(pdf)
    assert f"{odd} 2: long" in pdf_text(pdf)


@pytest.mark.parametrize("odd", ["{{ 7*7 }}", "null", "<<", '"', "007", "true", "a: b"])
def test_a_kind_is_printed_as_typed_and_keeps_its_colour(table, odd):
    pdf, _ = build(table([["name", "type", "text"], ["A", odd, "x"], ["B", "Item", "y"]]))
    assert f"A {odd} x" in pdf_text(pdf)
    assert colour_at(pdf, 0, 0.2, 0.08) != (0x2F, 0x4A, 0x66)


def test_a_column_may_share_a_name_with_anything(table):
    headers = ["game", "row", "accent", "if", "range", "HP", "HP %", "1st", "→"]
    pdf, _ = build(table([["name", *headers], ["Ace", *range(101, 110)]]))
    assert all(f"{header} {101 + at}" in pdf_text(pdf) for at, header in enumerate(headers))


@pytest.mark.parametrize(
    ("shape", "size"), [("round", "1in"), ("hex", "2in x 1.732in"), ("rect", "0.75in")]
)
def test_tokens_and_tiles_get_a_design_too(tmp_path, shape, size):
    component = f"{{size: {size}, shape: {shape}, pieces: [{{id: gold}}]}}"
    game = write_game(tmp_path / "deck", {"game.yaml": f"components: {{tokens: {component}}}"})
    pdf, said = build(game)
    assert ("gold" in pdf_text(pdf), said) == (True, "")


def test_random_tables_lose_no_column_in_silence(table):
    chance = random.Random(6)
    makers = [
        lambda tag: f"{tag}",
        lambda tag: f"Old {tag}",
        lambda tag: f"{tag}%nagain",
        lambda tag: f"{tag} " + "and so on " * chance.randrange(6),
    ]
    for _ in range(12):
        known = chance.sample(["name", "text", "type", "cost", "flavor", "id"], chance.randrange(5))
        headers = known + [f"Extra {n}" for n in range(chance.randrange(1, 25))]
        styles = [makers[0] if each in known else chance.choice(makers) for each in headers]
        tags = [[100 + 100 * row + n for n in range(len(headers))] for row in range(3)]
        rows = [[style(tag) for style, tag in zip(styles, row, strict=True)] for row in tags]
        card = chance.choice(["poker", "mini-us", "tarot", "3x2in"])
        pdf, said = build(table([headers, *rows]), "--card", card)
        text, left_out = pdf_text(pdf), said.partition("no room")[2]
        for header, *column in zip(headers, *tags, strict=True):
            assert repr(header) in left_out or all(str(tag) in text for tag in column)


def test_a_larger_card_holds_more_columns(table):
    source = table([["name", *(f"Stat{n:02}" for n in range(90))], ["Ace", *range(90)]])
    poker, tarot = (
        pdf_text(build(source, "--card", card)[0]).count("Stat") for card in ("poker", "tarot")
    )
    assert tarot > 1.25 * poker


def test_a_card_that_is_only_a_number_shows_it_large_and_in_the_corner(table):
    pdf, said = build(table([["Rank", "Suit"], ["1", "♠"], ["1", "♥"], ["10", "♦"]]))
    assert pdf_text(pdf).startswith("1 ♠ Rank 1 ♠")
    assert "warning" not in said
    spade, heart, diamond = (colour_at(pdf, card, 0.8, 0.08) for card in range(3))
    assert (max(spade) < 60, heart[0] > 3 * heart[1], diamond) == (True, True, heart)


def test_a_quiz_card_asks_before_it_answers(table):
    pdf, _ = build(table([["Question", "Answer"], ["Why " * 12, "Paris"], ["How?", "Rome"]]))
    assert "How? Answer: Rome" in pdf_text(pdf)


def test_pictures_alone_are_whole_faces_and_lose_their_bleed(table, tmp_path):
    art = Image.new("RGB", (825, 1125), "red")
    art.paste("lime", (37, 37, 788, 1088))
    art.save(tmp_path / "a.png")
    pdf, _ = build(table([["art", "qty"], ["a.png", "1"]]))
    assert colour_at(pdf, 0, 0.02, 0.5) == colour_at(pdf, 0, 0.5, 0.98) == (0, 255, 0)


def test_one_crowded_card_leaves_the_others_numbers_large(table):
    def digits_of_the_year(text):
        pdf, said = build(table([["name", "year", "text"], ["A", "8888", ""], ["B", "1", text]]))
        assert "warning" not in said
        with pdfium.PdfDocument(pdf) as document:
            letters = document[0].get_textpage()
            _, bottom, _, top = letters.get_charbox(letters.search("8888").get_next()[0])
        return top - bottom

    assert digits_of_the_year("line%n" * 21 + "end") > 0.85 * digits_of_the_year("Go.")


@pytest.mark.parametrize(
    ("rows", "card"),
    [
        (HEROES, "poker"),
        (HEROES, "mini-us"),
        ([["Rank", "Suit"], ["1", "♠"], ["10", "♦"]], "tarot"),
        ([["name", "type", "HP"], ["A", "null", "1"], ["B", "a: b", ""]], "1in"),
        (
            [
                ["name", "{{ x }}", "text"],
                ["A", "1", "Go."],
                ["B", "2", "Go."],
                ["C", "", "on " * 99],
            ],
            "poker",
        ),
    ],
)
def test_the_template_that_new_writes_draws_the_same_cards(table, tmp_path, rows, card):
    source, folder = table(rows), tmp_path / "mine" / "deck"
    assert run("new", folder, "--from", source, "--card", card).exit_code == 0
    automatic, written = build(source, "--card", card)[0], build(folder)[0]
    assert placed_pieces(automatic.parent) == placed_pieces(written.parent)
    first = placed_pieces(written.parent)[0]
    cards = (0, 2 * first["y"], 1200, 2 * (first["y"] + first["height"]))
    assert pdf_image(automatic, dpi=144).crop(cards) == pdf_image(written, dpi=144).crop(cards)
