"""Each picture in the manual is what its example prints."""

import pytest

from tests.pictures.examples import PICTURES, examples
from tests.pictures.likeness import difference
from tests.support.cli import placed_pieces
from tests.support.readback import differing_share, pdf_image, svg_image


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.name)
def test_an_example_prints_its_picture_in_the_pdf_and_the_svg(example, tmp_path):
    assert not difference(example.file, example.draw(tmp_path))
    kit = tmp_path / "out" / "deck"
    [piece] = placed_pieces(kit)
    x, y, width, height = (piece[key] * 2 for key in ("x", "y", "width", "height"))
    pages = pdf_image(kit / "deck.pdf", dpi=144), svg_image(kit / "svg/deck-01.svg", 144)
    share = differing_share(*(page.crop((x, y, x + width, y + height)) for page in pages))
    assert share < 0.0005


def test_every_picture_has_one_example():
    assert sorted(example.file for example in examples()) == sorted(PICTURES.glob("*.png"))
