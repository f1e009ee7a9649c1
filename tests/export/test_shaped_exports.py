"""Every export of a game with shaped and folded pieces, from the command line."""

import csv
import json
import math
from io import StringIO

import ezdxf
import pytest
from PIL import Image, ImageChops

from tests.support.cli import run, write_game
from tests.support.readback import pdf_image

GAME = """
    id: g
    components:
      cards:
        front: face.yaml
        back: back.yaml
        pieces:
          - {id: ant, name: "=Ant", copies: 3, tint: "#ff0000"}
          - {id: bee, name: Bee, tint: "#00ff00"}
      coins: {shape: round, size: 1in, front: face.yaml, pieces: [{id: coin, tint: "#0000ff"}]}
      box: {shape: tuck-box, holds: cards}
      dice: {shape: dice, front: panel.yaml, pieces: [{id: die, copies: 2}]}
      heroes: {shape: standee, size: 1x2in, front: panel.yaml}
      wedges: {shape: path, path: M0 0H9L0 9Z, size: 1in, front: back.yaml}
"""
FILES = {
    "game.yaml": GAME,
    "face.yaml": "elements: [{type: rect, fill: '{{ tint }}'}]",
    "back.yaml": "elements: [{type: rect, fill: '#000080'}]",
    "panel.yaml": "elements: [{type: rect, fill: '#00{{ panel.number }}0ff'}]",
}
MM = 25.4


@pytest.fixture
def export(tmp_path):
    game = write_game(tmp_path / "g", FILES)

    def export(to, *options, source=game):
        result = run("export", source, "--to", to, "--out", tmp_path / "out", *options)
        assert result.exit_code == 0, result.output
        (folder,) = (tmp_path / "out").glob(f"*-{to}*")
        return folder

    return export


def rows_of(file):
    return list(csv.DictReader(StringIO(file.read_text(encoding="utf-8-sig"))))


def test_images_are_trimmed_and_each_lies_where_the_list_says(export):
    folder = export("images", "--dpi", "100")
    rows = rows_of(folder / "faces.csv")
    assert [(r["title"], r["quantity"], r["face"]) for r in rows[:2]] == [
        ("'=Ant", "3", "front"),
        ("'=Ant", "3", "back"),
    ]
    assert [r["face"] for r in rows if r["component"] == "dice"] == list("123456")
    for row in rows:
        face, sheet = (Image.open(folder / row[key]).convert("RGBA") for key in ("file", "sheet"))
        width, height = face.size
        assert face.size == pytest.approx(
            [float(row[key]) / MM * 100 for key in ("width_mm", "height_mm")], abs=0.6
        )
        assert sheet.size == (width * int(row["columns"]), height * int(row["rows"]))
        down, across = divmod(int(row["index"]) - 1, int(row["columns"]))
        cell = sheet.crop(
            (across * width, down * height, (across + 1) * width, (down + 1) * height)
        )
        assert ImageChops.difference(cell, face).getbbox(alpha_only=False) is None
    ant, coin = (
        Image.open(folder / each) for each in ("cards/ant-front.png", "coins/coin-front.png")
    )
    assert (ant.size, ant.getcolors()) == ((250, 350), [(250 * 350, (255, 0, 0))])
    assert (coin.getpixel((50, 50)), coin.getpixel((8, 8))[3]) == ((0, 0, 255, 255), 0)


def test_no_sprite_sheet_passes_4096_pixels(export, tmp_path):
    cards = "tint\n" + "".join(f"#0000{n}\n" for n in range(10, 26))
    game = "components:\n  c: {table: c.csv, front: face.yaml}\n"
    game += "  map: {size: 14x1in, front: back.yaml}"
    folder = export(
        "images", source=write_game(tmp_path / "h", FILES | {"game.yaml": game, "c.csv": cards})
    )
    assert {file.name: Image.open(file).size for file in (folder / "sheets").iterdir()} == {
        "c-1-5x3.png": (3750, 3150),
        "c-2-1x1.png": (750, 1050),
        "map-1-1x1.png": (4096, 293),
    }


def test_the_list_for_playingcards_io_has_addresses_and_counts(export):
    folder = export(
        "images", "--only", "cards", "--dpi", "30", "--base-url", "https://example.org/a b"
    )
    assert (folder / "cards/playingcards.csv").read_bytes().startswith(b'"label"')
    assert rows_of(folder / "cards/playingcards.csv")[1] == {
        "label": "Bee",
        "image": "https://example.org/a%20b/cards/bee-front.png",
        "item-count": "1",
    }


@pytest.mark.parametrize("to", ["tts", "images", "printshop", "cutter"])
def test_only_goes_with_every_export_and_spares_the_whole_one(export, to):
    folder = export(to, "--only", "coins")
    assert folder.name == f"g-{to}-only"
    names = " ".join(str(file.relative_to(folder)) for file in folder.rglob("*"))
    if to == "cutter":
        assert len(lines_of(folder / "g-cut-01.dxf", "cuts")) == 1
    else:
        assert ("coin" in names, "ant-front" in names or "cards-" in names) == (True, False)


def test_standees_dice_and_outlines_are_the_simulators_own_objects(export):
    folder = export("tts", "--only", "dice,heroes,wedges,box", "--base-url", "https://example.org")
    objects = json.loads((folder / "g.json").read_text())["ObjectStates"]
    names = ["Custom_Dice", "Custom_Dice", "Figurine_Custom", "Custom_Token"]
    assert [each["Name"] for each in objects] == names
    _, die, hero, wedge = (each["CustomImage"] for each in objects)

    def picture(url):
        return Image.open(folder / url.removeprefix("https://example.org/"))

    def number_at(image, x, y):
        return image.getpixel((int(x * image.width), int(y * image.height)))[1] // 16

    atlas = picture(die["ImageURL"])
    found = [number_at(atlas, x / 6, y / 6) for y in (3, 5) for x in (1, 3, 5)]
    assert (die["CustomDice"], found) == ({"Type": 1}, [2, 4, 5, 1, 3, 6])
    faces = [picture(hero[key]) for key in ("ImageURL", "ImageSecondaryURL")]
    assert [(each.size, number_at(each, 0.5, 0.5)) for each in faces] == [
        ((300, 600), n) for n in (1, 2)
    ]
    clear = picture(wedge["ImageURL"]).getchannel("A")
    assert (clear.getpixel((50, 50)), clear.getpixel((250, 250))) == (255, 0)


def lines_of(file, layer):
    """In millimetres from the bottom left, as another program reads them."""
    drawing = ezdxf.readfile(file)
    assert not drawing.audit().has_errors
    found = drawing.modelspace().query(f'POLYLINE[layer=="{layer}"]')
    return [([(at.x, at.y) for at in each.points()], each.is_closed) for each in found]


def test_the_dxf_has_true_outlines_and_folds_where_the_pdf_has_the_pieces(export):
    folder = export(
        "cutter", "--only", "dice,coins", "--gap", "5mm", "--bleed", "0mm", "--marks", "none"
    )
    file = folder / "g-cut-01.dxf"
    ((frame, _),), folds, cuts = (lines_of(file, each) for each in ("frame", "folds", "cuts"))
    assert max(frame) == (215.9, 279.4)
    assert [math.dist(*ends) for ends, _ in folds] == pytest.approx([20] * 24, abs=0.001)
    assert [closed for _, closed in cuts] == [True] * 3
    coin = max((points for points, _ in cuts), key=len)
    x, y = (sum(each) / len(coin) for each in zip(*coin, strict=True))
    assert [math.dist(point, (x, y)) for point in coin] == pytest.approx(
        [12.7] * len(coin), abs=0.01
    )
    printed = pdf_image(folder / "g.pdf", dpi=5 * MM)
    shown = [
        printed.getpixel((int(5 * x), int(5 * (279.4 - y + by)))) for by in (-13.2, -12.2, 12.2)
    ]
    assert shown == [(255, 255, 255), (0, 0, 255), (0, 0, 255)]


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a4", (210, 297))])
def test_registration_marks_have_bare_paper_round_them_beside_eight_cards(export, paper, size):
    more = "--set", "cards.ant.copies=7"
    folder = export("cutter", "--only", "cards", "--registration", "--paper", paper, *more)
    assert len(list(folder.glob("*.dxf"))) == 1
    ink = (
        pdf_image(folder / "g.pdf", dpi=10 * MM).convert("L").point(lambda grey: 255 * (grey < 200))
    )
    right, bottom = (round(10 * side) - 170 for side in size)
    corners = {
        (0, 0): (95, 95, 155, 155),
        (right, 0): (20, 95, 75, 150),
        (0, bottom): (95, 20, 150, 75),
    }
    for (x, y), expected in corners.items():
        corner = ink.crop((x + bool(x), y + bool(y), x + 169, y + 169))
        assert corner.getbbox() == pytest.approx(expected, abs=2.5)


@pytest.mark.parametrize(
    ("card", "pixels"), [("mini-us", (555, 816)), ("square", (897, 897)), ("mini-euro", (591, 864))]
)
def test_makeplayingcards_sells_the_small_and_square_sizes(export, tmp_path, card, pixels):
    table = write_game(tmp_path, {"t.csv": "name\nAnt\n"}) / "t.csv"
    folder = export("printshop", "--shop", "mpc", "--card", card, source=table)
    assert Image.open(folder / "cards/ant-front.png").size == pixels
