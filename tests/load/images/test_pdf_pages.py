"""A PDF's page as an image, and a picture as a whole face, read back from the printed sheet."""

from io import BytesIO

import pytest
from PIL import Image

from generator.core.limits import DRAWING_TIME
from generator.load.images import confined
from tests.support.cli import findings_of, placed_pieces, run, write_deck, write_game
from tests.support.pdfs import painted_pdf
from tests.support.readback import pdf_image

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def plain(colour):
    return [(colour, 0, 0, 180, 252)]


def deck(folder, pdf, file, more=""):
    write_deck(folder, f'elements: [{{type: image, file: "{file}"}}]', more=more)
    return write_game(folder, {"art.pdf": pdf})


def colours(game, *points, face="front"):
    """At points from the piece's top left."""
    result = run("build", game, "--out", game / "out")
    assert result.exit_code == 0, result.output
    [piece] = placed_pieces(game / "out/deck", face)
    sheet = pdf_image(game / "out/deck/deck.pdf", int(face == "back"), 144).convert("RGB")
    return [sheet.getpixel((2 * (piece["x"] + x), 2 * (piece["y"] + y))) for x, y in points]


@pytest.mark.parametrize(
    ("file", "colour"), [("art.pdf", RED), ("art.pdf#2", BLUE), ("art.pdf#page=2", BLUE)]
)
def test_a_page_is_chosen_by_its_number(tmp_path, file, colour):
    game = deck(tmp_path, painted_pdf((180, 252), plain(RED), plain(BLUE)), file)
    assert colours(game, (2, 2), (178, 250)) == [colour, colour]


def test_the_trim_box_is_the_face_and_what_lies_round_it_is_the_bleed(tmp_path):
    page = [(GREEN, 0, 0, 240, 300), (RED, 20, 10, 180, 252)]
    game = deck(tmp_path, painted_pdf((240, 300), page, trim=(20, 10, 180, 252)), "art.pdf")
    assert colours(game, (1, 1), (179, 251), (-2, 100), (100, 254)) == [RED, RED, GREEN, GREEN]


@pytest.mark.parametrize(
    ("turn", "corner"), [(0, (5, 5)), (90, (175, 5)), (180, (175, 247)), (270, (5, 247))]
)
def test_a_turned_page_is_trimmed_as_it_is_shown(tmp_path, turn, corner):
    trim = (10, 30, *((252, 180) if turn % 180 else (180, 252)))
    page = [(GREEN, 0, 0, 320, 320), (RED, *trim), (BLUE, 10, 30, 20, 20)]
    game = deck(tmp_path, painted_pdf((320, 320), page, trim=trim, turn=turn), "art.pdf")
    assert colours(game, corner, (90, 1), (1, 126), (179, 126), (90, 251)) == [BLUE, *[RED] * 4]


@pytest.mark.parametrize(
    ("pdf", "file", "words"),
    [
        (painted_pdf((180, 252), []), "art.pdf#2", "has no page 2"),
        (painted_pdf((180, 252), []), "art.pdf#last", "is not a page"),
        (painted_pdf((180, 252), [], password="secret"), "art.pdf", "has a password"),
        (painted_pdf((180, 252), [])[:200], "art.pdf", "is damaged"),
        (b"", "art.pdf", "is damaged"),
    ],
    ids=["past the end", "no number", "password", "cut short", "empty"],
)
def test_a_page_that_cannot_be_read_says_why(tmp_path, pdf, file, words):
    [finding] = findings_of(deck(tmp_path, pdf, file))
    assert finding["code"] == "bad-image"
    assert words in finding["message"]


@pytest.mark.parametrize("back", ["back #1.png", "art.pdf#2"])
def test_a_picture_named_as_the_back_is_the_back(tmp_path, back):
    picture = BytesIO()
    Image.new("RGB", (750, 1040), BLUE).save(picture, "png")
    pdf = painted_pdf((180, 252), plain(RED), plain(BLUE))
    game = deck(tmp_path, pdf, "art.pdf", f'    back: "{back}"\n')
    write_game(game, {"back #1.png": picture.getvalue()})
    assert colours(game, (90, 0.5), (90, 251), (-2, 100), face="back") == [BLUE] * 3


def test_a_page_that_takes_too_long_is_refused_and_the_next_file_is_drawn(tmp_path, monkeypatch):
    slow = painted_pdf((180, 252), plain(RED) * 4000)
    with monkeypatch.context() as patch:
        patch.setattr(confined, "DRAWING_TIME", DRAWING_TIME._replace(most=0.5))
        result = run(
            "build", deck(tmp_path / "slow", slow, "art.pdf"), "--dpi", 1200, "--out", tmp_path
        )
    assert "art.pdf is past the drawing time limit" in result.output
    quick = deck(tmp_path / "quick", painted_pdf((180, 252), plain(BLUE)), "art.pdf")
    assert colours(quick, (9, 9)) == [BLUE]


def test_a_page_that_is_cropped_to_nothing_is_named(tmp_path):
    pdf = painted_pdf((180, 252), plain(RED)).replace(
        b"/MediaBox", b"/CropBox[500 0 600 9]/MediaBox"
    )
    [finding] = findings_of(deck(tmp_path, pdf, "art.pdf"))
    assert "page 1 of art.pdf has no size" in finding["message"]
