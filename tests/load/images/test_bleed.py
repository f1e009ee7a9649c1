import pytest

from generator.export.shops import SHOPS
from generator.load.images.bleed import bleed_of, lies_sideways

POKER = (180, 252)


@pytest.mark.parametrize("shop", ["thegamecrafter", "makeplayingcards"])
@pytest.mark.parametrize("scale", [1, 2, 4])
def test_every_product_of_every_shop_shows_its_bleed(shop, scale):
    for product in SHOPS[shop].products:
        pixels = tuple(side * scale for side in product.pixels)
        found = bleed_of(pixels, tuple(map(float, product.size)))
        assert found == pytest.approx(SHOPS[shop].bleed, abs=0.5), product.name


@pytest.mark.parametrize("pixels", [(822, 1122), (816, 1110), (825, 1125)])
@pytest.mark.parametrize("scale", [0.5, 1, 1.37, 2, 3])
def test_a_poker_card_shows_its_bleed_at_any_resolution(pixels, scale):
    assert 8.4 < bleed_of(tuple(round(side * scale) for side in pixels), POKER) <= 9


@pytest.mark.parametrize("pixels", [(750, 1050), (744, 1039), (600, 800), (2480, 3508), (900, 900)])
def test_other_pictures_have_none(pixels):
    assert bleed_of(pixels, POKER) == 0


def test_a_square_is_not_judged_by_its_shape():
    assert [bleed_of((side, side), (72, 72)) for side in (300, 375, 384, 1024)] == [0, 9, 0, 0]


def test_only_a_picture_that_would_fit_better_lies_sideways():
    assert lies_sideways((1050, 750), POKER)
    assert not any(lies_sideways(size, POKER) for size in [(750, 1050), (1000, 990)])
    assert not lies_sideways((1050, 750), (100, 100))
