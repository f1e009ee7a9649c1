import io
import random

import pytest
from PIL import ExifTags, Image, ImageOps

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.load.images import read_image
from tests.support.readback import differing_share


def quarters(width=120, height=80):
    image = Image.new("RGB", (width, height), "red")
    image.paste("lime", (width // 2, 0, width, height // 2))
    image.paste("blue", (0, height // 2, width // 2, height))
    image.paste("white", (width // 2, height // 2, width, height))
    return image


def drawn(path, source=None, target=None, dpi=72):
    image = read_image(path)
    source = source or Box(0, 0, image.width, image.height)
    [picture] = image.draw(source, target or source, dpi)
    return Image.open(io.BytesIO(picture.bitmap.data))


@pytest.mark.parametrize("suffix", ["jpg", "png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_crop_is_taken_from_the_upright_picture(tmp_path, orientation, suffix):
    path, exif = tmp_path / f"photo.{suffix}", Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    quarters(480, 320).save(path, exif=exif)
    with Image.open(path) as saved:
        upright = ImageOps.exif_transpose(saved)
    image = read_image(path)
    assert (image.width, image.height) == upright.size
    result = drawn(path, Box(20, 40, 280, 240), Box(0, 0, 70, 60))
    assert differing_share(result, upright.crop((20, 40, 300, 280)).resize((70, 60))) < 0.002
    assert not result.getexif()


@pytest.mark.parametrize(
    ("mode", "value", "name", "expected"),
    [
        ("I;16", 0x8080, "a.png", (128, 128, 128, 255)),
        ("1", 1, "a.png", (255, 255, 255, 255)),
        ("LA", (50, 128), "a.png", (50, 50, 50, 128)),
        ("RGBA", (255, 0, 0, 64), "a.png", (255, 0, 0, 64)),
        ("P", (0, 0, 255), "a.png", (0, 0, 255, 255)),
        ("CMYK", (255, 0, 0, 0), "a.jpg", (0, 174, 239, 255)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(tmp_path, mode, value, name, expected):
    Image.new(mode, (16, 16), value).save(tmp_path / name)
    result = drawn(tmp_path / name, target=Box(0, 0, 8, 8))
    assert result.mode in ("L", "RGB", "RGBA")
    assert result.convert("RGBA").getpixel((4, 4)) == pytest.approx(expected, abs=2)


def test_a_palettes_clear_colour_stays_clear(tmp_path):
    Image.new("P", (4, 4), 0).save(tmp_path / "a.png", transparency=0)
    assert drawn(tmp_path / "a.png").getpixel((1, 1))[3] == 0


def test_pictures_are_reduced_to_the_resolution_and_never_enlarged(tmp_path):
    quarters(1200, 800).save(tmp_path / "a.jpg")
    assert drawn(tmp_path / "a.jpg", target=Box(0, 0, 72, 48), dpi=300).size == (300, 200)
    assert drawn(tmp_path / "a.jpg", target=Box(0, 0, 720, 480), dpi=300).size == (1200, 800)


def test_one_crop_is_one_bitmap_wherever_it_is_put(tmp_path):
    quarters().save(tmp_path / "a.png")
    image, whole = read_image(tmp_path / "a.png"), Box(0, 0, 120, 80)
    [first], [second] = (image.draw(whole, Box(x, 5, 30, 20), 300) for x in (0, 50))
    assert first.bitmap is second.bitmap
    assert second.box == (50, 5, 30, 20)


def test_too_many_pixels_are_refused_before_any_is_decoded(tmp_path):
    Image.new("1", (10_000, 9_000)).save(tmp_path / "a.png")
    with pytest.raises(BadValue, match="image size limit"):
        read_image(tmp_path / "a.png")


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "webp"])
def test_no_damage_gives_a_traceback(tmp_path, suffix):
    path, chance, refused = tmp_path / f"a.{suffix}", random.Random(4), 0
    quarters(24, 16).save(path)
    whole = path.read_bytes()
    for _ in range(100):
        at = chance.randrange(len(whole))
        path.write_bytes(whole[:at] + chance.randbytes(1) + whole[at + chance.choice([1, 999]) :])
        try:
            drawn(path, target=Box(0, 0, 8, 8))
        except BadValue:
            refused += 1
    assert refused
