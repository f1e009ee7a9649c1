import io
import random
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.load.images.raster import Raster

SIZE = (120, 100)
WHOLE = Box(0, 0, *SIZE)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
PLACE = b"12 Secret Street"


def saved(kind, mode="RGB", **options):
    noise = Image.frombytes("RGB", SIZE, random.Random(1).randbytes(120 * 100 * 3))
    noise.convert(mode).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def in_kit(file):
    [picture] = Raster(file, "art").draw(WHOLE, WHOLE, 300)
    return picture.bitmap.data


@pytest.mark.parametrize("mode", ["RGB", "L"])
@pytest.mark.parametrize(
    ("kind", "options"),
    [("png", {"compress_level": 0}), ("jpeg", {"quality": 35}), ("jpeg", {"progressive": True})],
)
def test_a_picture_is_carried_byte_for_byte_less_its_metadata(kind, options, mode):
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.ImageDescription] = PLACE.decode()
    notes.add_text("Place", PLACE)
    told = saved(kind, mode, **options, exif=exif, pnginfo=notes, comment=PLACE, icc_profile=SRGB)
    assert told.count(PLACE) == 2
    assert in_kit(told) == saved(kind, mode, **options)


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_what_follows_a_pictures_end_is_left_behind(kind):
    assert PLACE not in in_kit(saved(kind) + PLACE + b"\xff\xd9")


def test_another_colour_space_is_still_converted():
    swapped = SRGB.replace(b"rXYZ", b"temp").replace(b"bXYZ", b"rXYZ").replace(b"temp", b"bXYZ")
    Image.new("RGB", SIZE, "red").save(file := io.BytesIO(), "png", icc_profile=swapped)
    shown = Image.open(io.BytesIO(in_kit(file.getvalue())))
    assert shown.getpixel((5, 5)) == pytest.approx((0, 0, 255), abs=2)


def test_a_jpeg_that_stores_plain_rgb_keeps_its_colours():
    Image.new("RGB", SIZE, "red").save(file := io.BytesIO(), "jpeg", keep_rgb=True)
    shown = Image.open(io.BytesIO(in_kit(file.getvalue())))
    assert "jfif" in shown.info
    assert shown.getpixel((5, 5)) == pytest.approx((255, 0, 0), abs=2)


@pytest.mark.parametrize("rows", [b"not deflate", zlib.compress(b"\x09" * 361 * 100)])
def test_bad_rows_under_a_good_checksum_are_refused(rows):
    png, chunk = saved("png"), b"IDAT" + rows
    damaged = png[:33] + len(rows).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) + png[-12:]
    with pytest.raises(BadValue, match="damaged"):
        in_kit(damaged)


def test_a_jpeg_that_was_cut_short_is_refused():
    with pytest.raises(BadValue, match="damaged"):
        in_kit(saved("jpeg")[:-900])
