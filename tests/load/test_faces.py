"""Folders of pictures and PDFs of cards, read back from the printed sheets by their colours."""

import random
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import cutsheet
from generator.load.sources.file_names import natural_order, read_face_name
from tests.support.cli import findings_of, manifest_of, placed_pieces, run, write_game
from tests.support.pdfs import painted_pdf
from tests.support.readback import pdf_image

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
POKER, LETTER, MM = (180, 252), (612, 792), 72 / 25.4


@pytest.fixture(autouse=True)
def _in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def picture(colour, size=(375, 525), rim=0, **saving):
    """`rim` is a green edge, so many pixels wide."""
    image, saved = Image.new("RGB", size, GREEN), BytesIO()
    image.paste(colour, (rim, rim, size[0] - rim, size[1] - rim))
    image.save(saved, "png", **saving)
    return saved.getvalue()


def printed(source, *options):
    """Each card's front and back, as the one colour that fills it up to its cut."""
    result = run("build", source, "--out", "out", "--format", "pdf", "--dpi", 72, *options)
    assert result.exit_code == 0, result.output
    [kit] = (path for path in Path("out").iterdir() if path.is_dir())
    cards = {}
    for document in manifest_of(kit)["documents"]:
        for number, page in enumerate(document["pages"]):
            sheet = pdf_image(kit / f"{document['name']}.pdf", number, 72).convert("RGB")
            for piece in page["pieces"]:
                x, y, width, height = (round(piece[k]) for k in ("x", "y", "width", "height"))
                [(_, colour)] = sheet.crop(
                    (x + 3, y + 3, x + width - 3, y + height - 3)
                ).getcolors()
                cards.setdefault((piece["component"], piece["id"], piece["copy"]), []).append(
                    colour
                )
    return [tuple(faces) for faces in cards.values()]


def sizes(source, **options):
    shown = cutsheet.show(source, **options)
    return [tuple(round(float(side) / MM, 1) for side in each.size) for each in shown.components]


@pytest.mark.parametrize(
    ("stem", "expected"),
    [
        ("goblin-front", ("goblin", "front", None)),
        ("Goblin_BACK", ("Goblin", "back", None)),
        ("GoblinBack", ("Goblin", "back", None)),
        ("back_goblin", ("goblin", "back", None)),
        ("card back 02", ("card 02", "back", None)),
        ("07verso", ("07", "back", None)),
        ("cardback", ("", "back", None)),
        ("goblin x3", ("goblin", None, "3")),
        ("3x goblin", ("goblin", None, "3")),
        ("goblin (×3)", ("goblin", None, "3")),
        ("goblin_x3_front", ("goblin", "front", "3")),
        ("goblin[face,3]", ("goblin", "front", "3")),
        ("goblin[back]", ("goblin", "back", None)),
        *((plain, (plain, None, None)) for plain in ("Razorback", "Sphinx3", "scan (2)")),
        *((plain, (plain, None, None)) for plain in ("Robot X9", "map 750 x 1050", "tile 2x3")),
    ],
)
def test_a_name_gives_the_card_its_side_and_its_count(stem, expected):
    assert read_face_name(stem) == expected


def test_numbers_in_names_sort_by_their_value():
    names = [f"Card {number}" for number in range(120)]
    assert sorted(random.Random(1).sample(names, 120), key=natural_order) == names


def test_fronts_find_their_backs_and_counts_and_each_guess_is_announced(tmp_path):
    files = {
        "scans/10.png": picture(BLUE),
        "scans/9 x2.png": picture(GREEN),
        "scans/goblin-front.png": picture(RED),
        "scans/goblin-back.png": picture(GREEN),
        "scans/._10.png": b"left by a Mac",
        "back.png": picture(BLACK),
    }
    write_game(tmp_path, files)
    expected = [(GREEN, BLACK), (GREEN, BLACK), (BLUE, BLACK), (RED, GREEN)]
    assert printed("scans", "--back", "back.png") == expected
    said = " | ".join(finding["message"] for finding in findings_of("scans"))
    for guess in ("goblin-back.png behind goblin-front.png", "9 x2.png is 2", "poker", "no back"):
        assert guess in said


def test_backs_come_from_a_folder_a_family_or_a_picture_called_back(tmp_path):
    fronts = {f"scans/fronts/{name}.png": picture(RED) for name in ("ant", "bee 1", "cat")}
    backs = {"backs/ant": GREEN, "bee-back": BLUE, "back": BLACK}
    write_game(tmp_path, fronts | {f"scans/{name}.png": picture(c) for name, c in backs.items()})
    assert printed("scans") == [(RED, GREEN), (RED, BLUE), (RED, BLACK)]


def test_nothing_in_the_folder_is_passed_over_in_silence(tmp_path):
    names = ("ant.png", "Fall Back.png", "bee.tif", "notes.txt", "more/cat.png")
    write_game(tmp_path / "scans", dict.fromkeys(names, picture(RED)))
    shown = cutsheet.show("scans")
    assert [piece.id for piece in shown.components[0].pieces] == ["ant", "fall-back"]
    said = [f"{each.severity} {each.place} {each.message}" for each in shown.findings]
    assert said[:2] == [
        "warning scans left out bee.tif and more/",
        "note scans not a picture, so left out: notes.txt",
    ]
    assert said[2].startswith("warning scans/Fall Back.png this is named like a back")


@pytest.mark.parametrize(
    ("pixels", "dpi", "size"),
    [
        ((750, 1050), None, (63.5, 88.9)),
        ((822, 1122), 72, (63.5, 88.9)),
        ((1050, 750), None, (88.9, 63.5)),
        ((825, 1425), None, (69.8, 120.7)),
        ((484, 744), None, (41, 63)),
        ((738, 1043), 300, (63.5, 88.9)),
        ((450, 450), 600, (19.1, 19.1)),
        ((488, 680), 96, (63.5, 88.9)),
        ((100, 400), None, (22.2, 88.9)),
    ],
)
def test_the_size_comes_from_the_picture(tmp_path, pixels, dpi, size):
    write_game(tmp_path, {"scans/a.png": picture(RED, pixels, dpi=dpi and (dpi, dpi))})
    assert sizes("scans") == [pytest.approx(size, abs=0.11)]


def test_bleed_lies_outside_the_cut_and_a_sideways_picture_is_turned(tmp_path):
    pictures = {"a": picture(RED, (825, 1125), 37), "b": picture(BLUE, (1050, 750))}
    pictures["c"] = picture(RED, (1122, 822), 36)
    pictures["d"] = picture(BLACK, (740, 1050))
    write_game(tmp_path / "scans", {f"{name}.png": data for name, data in pictures.items()})
    assert printed("scans") == [(RED,), (BLUE,), (RED,), (BLACK,)]
    assert sizes("scans") == [(63.5, 88.9)]


def test_each_size_of_picture_is_a_component_unless_one_size_is_given(tmp_path):
    token = picture(BLUE, (300, 300), dpi=(300, 300))
    write_game(tmp_path / "scans", {"ant.png": picture(RED), "coin.png": token})
    assert sizes("scans") == [(63.5, 88.9), (25.4, 25.4)]
    assert sizes("scans", card="mini-us") == [(41, 63)]
    assert "odd-shape" in [each["code"] for each in findings_of("scans", "--card", "mini-us")]


def test_a_damaged_picture_is_named(tmp_path):
    write_game(tmp_path / "scans", {"ant.png": picture(RED), "bee.png": picture(RED)[:60]})
    errors = [each for each in findings_of("scans") if each["severity"] == "error"]
    assert [(each["code"], each["file"]) for each in errors] == [("bad-image", "scans/bee.png")]


@pytest.mark.parametrize("broken", ["bee.png", "ant-back.png"])
def test_the_rest_of_a_folder_can_be_printed_round_a_damaged_picture(tmp_path, broken):
    token = picture(RED, (300, 300), dpi=(300, 300))
    write_game(tmp_path / "scans", {"ant.png": token, "bee.png": token} | {broken: b"\x89PNG"})
    with pytest.raises(cutsheet.CutsheetError, match=f"{broken} is damaged.*--allow-errors"):
        cutsheet.build("scans")
    kit = cutsheet.build("scans", allow_errors=True).folder
    ant, bee = placed_pieces(kit)
    assert (ant["width"], bee["width"]) == (72, 72)
    sheet = pdf_image(kit / "scans.pdf", 0, 72).convert("RGB")
    assert sheet.getpixel((ant["x"] + 20, ant["y"] + 36)) == RED


def test_what_a_face_loses_is_reported_at_its_own_file(tmp_path):
    face = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><flowRoot/></svg>'
    write_game(tmp_path / "scans", {"ant.svg": face})
    [lost] = [each for each in findings_of("scans") if each["code"] == "svg-features"]
    assert lost["file"] == "scans/ant.svg"


def test_a_picture_too_thin_to_be_a_card_is_refused(tmp_path):
    write_game(tmp_path / "scans", {"line.png": picture(RED, (1, 9000))})
    with pytest.raises(cutsheet.CutsheetError, match="too small to cut out"):
        cutsheet.build("scans")


def test_a_lone_table_takes_a_back_from_anywhere(tmp_path):
    write_game(tmp_path, {"deck/cards.csv": "art\nant.png\n", "deck/ant.png": picture(RED)})
    write_game(tmp_path, {"back.png": picture(BLUE)})
    assert printed("deck/cards.csv", "--back", "back.png") == [(RED, BLUE)]


def pages_of(*colours):
    pages = ([(GREEN, 0, 0, 220, 300), (colour, 20, 24, *POKER)] for colour in colours)
    return painted_pdf((220, 300), *pages, trim=(20, 24, *POKER))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ((), [(RED,), (BLUE,), (BLACK,)]),
        (("--back", "cards.pdf#3"), [(RED, BLACK), (BLUE, BLACK)]),
        (("--pages", "2-3", "--alternate-backs"), [(BLUE, BLACK)]),
    ],
)
def test_a_pdf_has_a_card_on_each_page_within_its_trim_box(tmp_path, options, expected):
    write_game(tmp_path, {"cards.pdf": pages_of(RED, BLUE, BLACK)})
    assert printed("cards.pdf", *options) == expected
    assert sizes("cards.pdf") == [(63.5, 88.9)]


def test_a_sheet_is_cut_by_its_grid_and_its_backs_are_mirrored(tmp_path):
    # Two poker cards across and two down, 9 pt apart, with the first 30 and 40 pt from the edges.
    fronts = [(RED, 30, 40, *POKER), (GREEN, 219, 40, *POKER), (BLUE, 30, 301, *POKER)]
    backs = [(BLUE, 402, 40, *POKER), (BLACK, 213, 40, *POKER), (RED, 402, 301, *POKER)]
    write_game(tmp_path, {"sheets.pdf": painted_pdf(LETTER, fronts, backs)})
    grid = ("--grid", "2x2", "--grid-gap", "9pt", "--grid-corner", "30x40pt", "--alternate-backs")
    expected = [(RED, BLUE), (GREEN, BLACK), (BLUE, RED)]
    assert printed("sheets.pdf", *grid, "--paper", "a4") == expected


def test_a_grid_lies_in_the_middle_and_its_cards_may_lie_sideways(tmp_path):
    cards = [(RED, 54, 36, 252, 180), (BLUE, 306, 576, 252, 180)]
    write_game(tmp_path, {"sheets.pdf": painted_pdf(LETTER, cards)})
    assert printed("sheets.pdf", "--grid", "2x4") == [(RED,), (BLUE,)]
    assert "--grid" in findings_of("sheets.pdf")[0]["hint"]


def test_a_grid_off_the_middle_is_found_from_the_cards_and_their_bleed(tmp_path):
    cards = [(GREEN, 24, 34, 372, 264), (RED, 30, 40, *POKER), (BLUE, 210, 40, *POKER)]
    marks = [(BLACK, 29.5, 10, 1, 20), (BLACK, 30, 770, 400, 1)]
    write_game(tmp_path, {"sheets.pdf": painted_pdf(LETTER, cards + marks)})
    assert printed("sheets.pdf", "--grid", "2x2") == [(RED,), (BLUE,)]
    [guess] = (each for each in findings_of("sheets.pdf", "--grid", "2x2") if each["hint"])
    measured = map(float, re.findall(r"([\d.]+) mm from", guess["message"]))
    assert list(measured) == pytest.approx([30 / MM, 40 / MM], abs=0.2)


def test_a_grid_that_misses_the_cards_gets_a_warning(tmp_path):
    write_game(tmp_path, {"sheets.pdf": painted_pdf(LETTER, [(RED, 36, 18, 540, 756)])})
    for grid, severity in (("3x3", "note"), ("2x2", "warning")):
        assert findings_of("sheets.pdf", "--grid", grid)[0]["severity"] == severity


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (("--grid", "4x4"), 1, "do not fit"),
        (("--pages", "2-9"), 1, "no page 9"),
        (("--alternate-backs",), 1, "by turns"),
        (("--back", "gone.png"), 1, "no file gone.png"),
        (("--grid", "nine"), 2, "not a grid"),
        (("--pages", "3-1"), 2, "not a list of pages"),
        (("--grid-gap", "1mm"), 2, "need --grid"),
    ],
)
def test_options_that_do_not_suit_the_pdf_are_refused(tmp_path, options, status, words):
    write_game(tmp_path, {"cards.pdf": pages_of(RED)})
    result = run("show", "cards.pdf", *options)
    assert (result.exit_code, words in result.output) == (status, True)


@pytest.mark.parametrize("source", ["scans", "cards.pdf"])
def test_a_new_game_from_faces_prints_them_without_the_originals(tmp_path, source):
    files = {"scans/=ant.png": picture(RED), "scans/bee #2.png": picture(BLUE)}
    files |= {"cards.pdf": pages_of(RED, BLUE), "back.png": picture(BLACK)}
    write_game(tmp_path, files)
    assert run("new", "game", "--from", source, "--back", "back.png").exit_code == 0
    for name in files:
        (tmp_path / name).unlink()
    assert printed("game") == [(RED, BLACK), (BLUE, BLACK)]
    assert "=" not in [line[0] for line in (tmp_path / "game/cards.csv").read_text().splitlines()]
