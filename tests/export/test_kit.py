import json
from dataclasses import replace

import pytest
from PIL import Image

from generator.changes.digests import Digests
from generator.core.colour import Colour
from generator.core.die import HEXAGON
from generator.core.findings import ContentError
from generator.core.geometry import Box, Matrix, circle, rectangle
from generator.core.length import CARD_SIZES
from generator.core.marks import Group, PlacedImage, Shape
from generator.export.kit import write_kit
from generator.layout.frame import Frame
from tests.support.cutouts import BLUE, RED, imposed
from tests.support.pages import GAME, bitmap, contents, deck, document, page, shade, text
from tests.support.readback import page_sizes, pdf_image

CARDS = deck(
    {"id": "siren", "title": "Siren", "copies": 2, "front": 10, "back": 200},
    {"id": "golem", "title": "Golem", "front": 90},
)
RULES = document(page(*text("Rules")), name="kit-rules", kind="rules", digest="abc")


def build(folder, formats=("pdf",), cards=CARDS, dpi=50, **options):
    write_kit(folder, GAME, [*imposed(cards, **options), RULES], formats, dpi)
    return json.loads((folder / "manifest.json").read_text("utf-8"))


@pytest.mark.parametrize("formats", [{"pdf"}, {"svg"}, {"png"}, {"pdf", "svg", "png"}])
def test_the_manifest_names_exactly_the_files_written(tmp_path, formats):
    manifest = build(tmp_path / "kit", formats)
    named = {each["file"] for each in manifest["documents"]}
    for each in manifest["documents"]:
        named |= {sheet[kind] for sheet in each["pages"] for kind in ("svg", "png")}
    expected = {
        "pdf": ["kit.pdf", "kit-rules.pdf"],
        "svg": ["svg/kit-01.svg", "svg/kit-02.svg", "svg/kit-rules-01.svg"],
        "png": ["png/kit-01.png", "png/kit-02.png", "png/kit-rules-01.png"],
    }
    files = {name for kind in formats for name in expected[kind]}
    assert named - {None} == set(manifest["files"]) == files
    assert set(contents(tmp_path / "kit")) == {*files, "manifest.json"}


@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
def test_each_face_lies_where_the_manifest_says(tmp_path, backs):
    manifest = build(tmp_path / "kit", backs=backs, gap="0.1in")
    sheets, rules = manifest["documents"]
    pdf = tmp_path / "kit/kit.pdf"
    assert (manifest["format"], manifest["game"], rules["kind"]) == (1, "kit", "rules")
    assert page_sizes(pdf) == [(each["width"], each["height"]) for each in sheets["pages"]]
    shades = {("siren", "front"): 10, ("siren", "back"): 200, ("golem", "front"): 90}
    seen = []
    for index, sheet in enumerate(sheets["pages"]):
        image = pdf_image(pdf, index, dpi=72)
        for piece in sheet["pieces"]:
            box = Box(*(piece[key] for key in ("x", "y", "width", "height"))).inset(9)
            corners = [
                (box.x, box.y),
                (box.right, box.y),
                (box.right, box.bottom),
                (box.x, box.bottom),
            ]
            colours = [image.getpixel(corner) for corner in corners]
            assert colours.pop(piece["rotation"] // 90) == (255, 255, 255)
            assert colours == [shade(shades[piece["id"], piece["face"]])[:3]] * 3
            seen.append((piece["id"], piece["copy"], piece["face"]))
    sirens = [("siren", copy, face) for copy in (1, 2) for face in ("back", "front")]
    assert sorted(seen) == [("golem", 1, "front"), *sirens]


def test_pieces_keep_their_fields_and_blanks_are_no_pieces(tmp_path):
    manifest = build(tmp_path / "kit", blanks=True)
    summary = [(p["title"], p["fields"]["front"], len(p["copies"])) for p in manifest["pieces"]]
    assert sorted(summary) == [("Golem", "90", 1), ("Siren", "10", 2)]
    front = manifest["documents"][0]["pages"][0]
    assert len(front["pieces"]) == 3
    assert {blank["component"] for blank in front["blanks"]} == {"cards"}


def test_a_png_has_its_size_and_carries_its_resolution(tmp_path):
    build(tmp_path / "kit", {"png"}, dpi=150)
    with Image.open(tmp_path / "kit/png/kit-01.png") as image:
        assert image.size == (1275, 1650)
        assert image.info["dpi"] == pytest.approx((150, 150), abs=0.05)


def test_a_png_past_the_limit_is_refused_and_the_kit_stays(tmp_path):
    build(tmp_path / "kit")
    before = contents(tmp_path)
    with pytest.raises(ContentError, match="rendered image size limit") as refusal:
        build(tmp_path / "kit", {"pdf", "png"}, dpi=5000)
    assert refusal.value.findings[0].hint == "Use --dpi 865 or less."
    assert contents(tmp_path) == before


def test_the_same_kit_has_the_same_bytes_in_any_folder(tmp_path):
    folders = tmp_path / "kit", tmp_path / "mes jeux é/kit"
    for folder in folders:
        build(folder, {"pdf", "svg", "png"})
    assert contents(folders[0]) == contents(folders[1])


def test_progress_counts_every_file(tmp_path):
    calls = []
    write_kit(
        tmp_path / "kit", GAME, imposed(CARDS), {"pdf", "svg"}, 50, lambda *at: calls.append(at)
    )
    assert calls == [(1, 3), (2, 3), (3, 3)]


def test_a_digest_changes_with_anything_that_shows_and_nothing_else():
    def frames():
        shape = Shape(rectangle(Box(0, 0, 9, 9)), RED, BLUE)
        picture = PlacedImage(bitmap(Image.new("L", (2, 2))), Box(0, 0, 9, 9))
        marks = [
            *(text("rest 3"), text("rest 2"), text("rest **3**"), text("rest 3", x=11)),
            *(text("rest 3", size=13), text("rest 3", colour=RED)),
            *((shape,), (shape._replace(fill=Colour(200, 30, 30, 0.5)),)),
            *((shape._replace(stroke_width=2),), (shape._replace(dash=(1, 1)),)),
            *((shape._replace(rounded=True),), (shape._replace(even_odd=True),)),
            *((shape._replace(path=circle((0, 0), 9)),), (Group((shape,), Matrix.scale(2)),)),
            *((Group((shape,), Matrix.scale(2), circle((0, 0), 9)),), (picture,)),
            (picture._replace(bitmap=bitmap(Image.new("L", (2, 2), 9))),),
        ]
        made = [Frame(CARD_SIZES["poker"], each) for each in marks]
        return [*made, replace(made[0], die=HEXAGON), replace(made[0], size=CARD_SIZES["tarot"])]

    digests = list(map(Digests().of, frames()))
    assert len(set(digests)) == len(digests)
    assert list(map(Digests().of, frames()[::-1])) == digests[::-1]
