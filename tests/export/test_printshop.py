import csv

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.core.findings import ContentError, Findings
from generator.export.printshop import write_printshop
from generator.export.shops import PIXEL, SHOPS
from tests.support.pages import GAME, contents, deck, shade

WHITE = (255, 255, 255)


def order(folder, cards, shop="thegamecrafter"):
    findings = Findings()
    write_printshop(folder, GAME, cards, SHOPS[shop], findings)
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file)), list(findings)


@pytest.mark.parametrize(
    ("shop", "size", "pixels", "bleed"),
    [
        ("thegamecrafter", "poker", (825, 1125), 37.5),
        ("thegamecrafter", "tarot", (900, 1500), 37.5),
        ("makeplayingcards", "poker", (822, 1122), 36),
        ("makeplayingcards", "bridge", (747, 1122), 36),
        ("any", "5/3in x 3in", (575, 975), 37.5),
    ],
)
def test_a_face_has_the_shops_pixels_and_bleed(tmp_path, shop, size, pixels, bleed):
    (row,), _ = order(tmp_path / "shop", deck({"id": "a", "front": 5}, size=size), shop)
    with Image.open(tmp_path / "shop" / row["front"]) as image:
        assert (image.size, image.mode) == (pixels, "RGB")
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.05)
        assert image.getpixel((0, 0)) == image.getpixel((-1, -1)) == shade(5)[:3]
        edge = [image.getpixel((x, 60))[1] for x in range(100)]
    assert sum((255 - green) / 155 for green in edge) == pytest.approx(bleed, abs=0.6)
    (page,) = PdfReader(tmp_path / "shop/kit.pdf").pages
    width, height = (side * 0.24 for side in pixels)
    inset = bleed * 0.24
    assert page["/BleedBox"] == page["/MediaBox"] == pytest.approx([0, 0, width, height])
    assert page["/TrimBox"] == pytest.approx([inset, inset, width - inset, height - inset])


def test_each_distinct_face_is_one_file_and_one_page(tmp_path):
    cards = deck(
        {"id": "a", "title": "Sift", "copies": 3, "front": 1, "back": 9},
        {"id": "b", "title": "Sift", "front": 2, "back": 9},
        {"id": "c", "front": 3},
    )
    rows, _ = order(tmp_path / "shop", cards)
    assert [list(row.values())[3:] for row in rows] == [
        ["Sift", "3", "cards/a-front.png", "cards/back.png", "1", "2"],
        ["Sift", "1", "cards/b-front.png", "cards/back.png", "3", "2"],
        ["c", "1", "cards/c-front.png", "", "4", ""],
    ]
    assert (
        len(list(tmp_path.rglob("*.png"))) == len(PdfReader(tmp_path / "shop/kit.pdf").pages) == 4
    )


def test_a_sideways_card_is_turned_and_its_back_the_other_way(tmp_path):
    (row,), _ = order(tmp_path / "shop", deck({"id": "a", "back": 9}, size="3.5x2.5in"))
    for side, top_left in (("front", (750, 75)), ("back", (75, 1050))):
        with Image.open(tmp_path / "shop" / row[side]) as image:
            assert (image.size, image.getpixel(top_left)) == ((825, 1125), WHITE)


def test_a_size_that_is_not_sold_is_left_out_with_the_nearest(tmp_path):
    odd = deck({"id": "x"}, size="5/3in x 3in", name="odd")
    rows, (warning,) = order(tmp_path / "shop", [*odd, *deck({"id": "a"})])
    assert [row["id"] for row in rows] == ["a"]
    assert (warning.severity, warning.code, warning.subjects) == (
        "warning",
        "size-not-sold",
        ("odd",),
    )
    assert "Mini Deck (1.75 × 2.5 in)" in warning.hint
    before = contents(tmp_path)
    with pytest.raises(ContentError, match="The Game Crafter"):
        order(tmp_path / "shop", odd)
    assert contents(tmp_path) == before


def test_users_text_is_no_formula_and_no_path(tmp_path):
    titles = ["=1+1", "+SUM(A1)", "-2", "@x", 'a;=1,"b"', "Café"]
    ids = ["../../x", "CON", "con", "?", "é" * 300, "=id"]
    cards = deck(
        *({"id": ids[n], "title": titles[n], "front": n} for n in range(6)), size="1in", name="aux"
    )
    rows, _ = order(tmp_path / "shop", cards)
    assert [row["title"] for row in rows] == ["'=1+1", "'+SUM(A1)", "'-2", "'@x", *titles[4:]]
    assert rows[5]["id"] == "'=id"
    images = {name for name in contents(tmp_path) if name.endswith(".png")}
    assert len(images) == 6
    assert {name.rpartition("/")[0] for name in images} == {"shop/aux-2"}


def test_a_title_that_looks_like_a_number_is_not_rewritten(tmp_path):
    titles = ["007", "1e5", "3/4", "1.10", "7", "2 Swords"]
    cards = deck(*({"id": f"c{n}", "title": titles[n], "front": n} for n in range(6)), size="1in")
    rows, _ = order(tmp_path / "shop", cards)
    assert [row["title"] for row in rows] == ["'007", "'1e5", "'3/4", "'1.10", "7", "2 Swords"]


@pytest.mark.parametrize("shop", ["thegamecrafter", "makeplayingcards"])
def test_each_products_image_is_its_size_with_bleed(shop):
    for product in SHOPS[shop].products:
        for side, pixels in zip(product.size, product.pixels, strict=True):
            # The Game Crafter rounds up to a quarter of an inch.
            assert -5 < pixels - (side + 2 * SHOPS[shop].bleed) / PIXEL < 75, product.name
        assert SHOPS[shop].product_for(product.size, product.die) == product
