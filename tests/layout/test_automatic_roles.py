"""What the automatic design makes of backs, pictures, flags and crowded cards."""

import pypdfium2 as pdfium
import pytest
from PIL import Image

from tests.support.cli import placed_pieces, run
from tests.support.readback import pdf_image, pdf_text

RED, LIME, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


@pytest.fixture
def build(tmp_path):
    for colour in ("red", "lime", "blue"):
        Image.new("RGB", (750, 1050), colour).save(tmp_path / f"{colour}.png")

    def write_and_build(text, *options):
        (tmp_path / "deck.csv").write_text(text, "utf-8")
        result = run("build", tmp_path / "deck.csv", "--out", tmp_path, "--format", "pdf", *options)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "deck" / "deck.pdf", result.stderr

    return write_and_build


def pages(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [
            (
                " ".join(page.get_textpage().get_text_range().split()),
                {colour for _, colour in page.render().to_pil().convert("RGB").getcolors(10**6)},
            )
            for page in document
        ]


def colour_at(pdf, card, across, down):
    piece = placed_pieces(pdf.parent)[card]
    at = piece["x"] + across * piece["width"], piece["y"] + down * piece["height"]
    return pdf_image(pdf, dpi=72).getpixel(at)


@pytest.mark.parametrize("header", ["front,back,count", "Front image,Card back,Qty"])
def test_pictures_for_both_sides(build, header):
    pdf, said = build(f"{header}\nred.png,blue.png,2\n")
    (text, front), (_, back) = pages(pdf)
    assert (RED in front, BLUE in front, BLUE in back, RED in back) == (True, False, True, False)
    assert colour_at(pdf, 0, 0.02, 0.02) == RED
    assert ".png" not in text
    assert "warning" not in said


@pytest.mark.parametrize(
    ("card", "front"),
    [
        ("poker", "A small animal that purrs and naps all day long"),
        ("mini-us", "Cat"),
        ("1in", "Cat"),
    ],
)
def test_text_for_the_back_is_only_there(build, card, front):
    pdf, said = build(f"front,back\n{front},Gato\nDog,Perro\n", "--card", card)
    (first, _), (second, _) = pages(pdf)
    assert (front in first, "Gato" in first, "Gato" in second) == (True, False, True)
    assert "warning" not in said


@pytest.mark.parametrize(
    "text", ["name,Back row\nAnt,Guard\n", "name,Back\nAnt,3\n", "name,Back\nAnt,Bee\nBee,Ant\n"]
)
def test_not_every_back_is_the_back(build, text):
    [(front, _)] = pages(build(text)[0])
    assert "Back" in front


def test_new_keeps_the_backs_and_the_rows_that_have_none(build, tmp_path):
    pdf, _ = build("name,back\nAnt,Insect\nOak,\n")
    assert run("new", tmp_path / "new/deck", "--from", tmp_path / "deck.csv").exit_code == 0
    run("build", tmp_path / "new/deck", "--out", tmp_path / "again", "--format", "pdf")
    assert placed_pieces(tmp_path / "again/deck") == placed_pieces(pdf.parent)
    assert pdf_text(tmp_path / "again/deck/deck.pdf").count("Insect") == 1


def test_the_picture_that_varies_is_the_art(build):
    pdf, said = build("name,frame,art\nA,blue.png,red.png\nB,blue.png,lime.png\n")
    assert [colour_at(pdf, card, 0.5, 0.55) for card in range(2)] == [RED, LIME]
    assert ".png" not in pdf_text(pdf)
    assert "left out 'frame'" in said


def test_further_pictures_are_icons_or_else_words(build):
    rows = "A,red.png,blue.png,art/icon_iron_sword.png,Go\nB,lime.png,,nothing.png,See blue.png\n"
    [(text, colours)] = pages(build(f"name,art,badge,weapon,text\n{rows}")[0])
    assert {RED, LIME, BLUE} <= colours
    assert "weapon Iron sword" in text
    assert (text.count("weapon"), "sword.png" in text) == (1, False)


def test_a_missing_picture_still_names_a_card_with_no_title(build):
    assert "Male miner" in pdf_text(build("art,power\nc_male_miner.png,1\nc_elf.png,2\n")[0])


def test_rules_go_last_of_all(build):
    rule = "Roll a die for each foe in this zone or the next, and push it one square aside. " * 5
    stats = ",".join(f"Stat{number}" for number in range(16))
    pdf, said = build(
        f"Name,Image,{stats},Move Name,Move Description,Trait,Trait Description,Story\n"
        f'Brak,red.png,{"1," * 16}Charge,"{rule}One.",Hide,"{rule}Two.","{rule}Three."\n'
    )
    text = pdf_text(pdf)
    for words in ("Charge (Move)", "One.", "Hide (Trait)", "Two."):
        assert words in text
    assert "'Image'" in said
    assert "'Story'" in said


def test_flags_are_tags_and_other_tools_columns_are_left_out(build):
    pdf, said = build(
        "Title,Text,Forest,Sea,@template,layout\n"
        "Ant,Gain {{FOOD}},TRUE,FALSE,bug,t/a.html\nEel,Swim|far,FALSE,TRUE,fish,t/b.html\n"
        "Goal,Win,6+,FALSE,goal,t/b.html\n"
    )
    text = pdf_text(pdf)
    assert text.startswith("Ant Forest Gain FOOD Eel Sea Swim|far Goal Forest 6+ Win")
    assert "note: left out '@template' and 'layout'" in said
    assert "warning" not in said


def test_bars_that_stand_for_line_breaks_break_lines(build):
    assert "|" not in pdf_text(build("name,text\nA,Each round|gain\nB,Grind|flour\n")[0])


def test_a_kind_takes_the_colour_that_its_name_suggests(build):
    pdf, _ = build("name,faction,text\nA,Fire,x\nB,Water tribe,x\nC,Wald,x\nD,Flame,x\n")
    colours = [colour_at(pdf, card, 0.2, 0.08) for card in range(4)]
    assert [each.index(max(each)) for each in colours[:3]] == [0, 2, 1]
    assert len(set(colours)) == 4


def test_a_sideways_face_is_turned_to_fill_the_card(build, tmp_path):
    Image.new("RGB", (1050, 750), "red").save(tmp_path / "wide.png")
    pdf, _ = build("art\nwide.png\n")
    assert colour_at(pdf, 0, 0.5, 0.02) == colour_at(pdf, 0, 0.02, 0.98) == RED


def test_an_error_on_one_card_says_how_to_get_the_rest(tmp_path):
    (tmp_path / "deck.csv").write_text(f"name,text\nLong,{'word ' * 900}\nShort,Go.\n")
    options = ("build", tmp_path / "deck.csv", "--out", tmp_path, "--format", "pdf")
    assert "--allow-errors" in run(*options).stderr
    assert "--allow-errors" not in run(*options, "--allow-errors").stderr
    assert "Short" in pdf_text(tmp_path / "deck" / "deck.pdf")


def test_a_programs_habits_are_not_printed(build):
    pdf, _ = build(
        "name,hit_points,name style,line1,line2,story\n"
        "Ant,3,{ color: red },Bite,twice.,-\nBee,2,{ color: tan },Sting,,Buzz\n"
    )
    assert pdf_text(pdf).startswith("Ant hit points 3 Bite twice. Bee hit points 2 Sting Buzz")


def test_stats_that_no_card_has_together_share_a_row(build):
    rows = "".join(f"C{n},{',' * n}1{',' * (29 - n)},7,Go.\n" for n in range(30))
    pdf, said = build(f"name,{','.join(f'Resource {n}' for n in range(30))},Worth,text\n{rows}")
    assert "warning" not in said
    with pdfium.PdfDocument(pdf) as document:
        letters = document[0].get_textpage()
        starts = (letters.search(word).get_next()[0] for word in ("Resource", "Worth"))
        first, second = (letters.get_charbox(start)[3] for start in starts)
    assert first == pytest.approx(second, abs=1)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Cost,Text,Rarity\nImp,1,Zap,B\n,,,R\n",
        "Imp,1,Zap\nOrc,2,Hit\n",
        ",Gives,,Needs\nName,Wood,Stone,Wood\nCamp,1,2,3\n",
    ],
)
def test_new_writes_down_how_the_table_was_read(build, tmp_path, text):
    pdf, _ = build(text)
    assert run("new", tmp_path / "new/deck", "--from", tmp_path / "deck.csv").exit_code == 0
    run("build", tmp_path / "new/deck", "--out", tmp_path / "again", "--format", "pdf")
    assert pdf_text(tmp_path / "again/deck/deck.pdf").replace("Deck", "deck") == pdf_text(pdf)
