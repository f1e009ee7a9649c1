"""The work that Pillow does: decoding, turning upright, cropping, reducing and encoding."""

import hashlib
import io
import math
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import ExifTags, Image, ImageChops, ImageFilter, ImageOps

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.limits import IMAGE_PIXELS, WEBP_PIXELS
from generator.core.marks import Bitmap
from generator.core.memory import expect_pictures
from generator.graphics.png import encode_png
from generator.load.images.untouched import untouched
from generator.load.text_files import read_bytes

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_LEAST_PRINT_DPI = 149
# Paper, cyan, magenta and both; then each of those under yellow.
_OVERPRINTS = (
    *((255, 255, 255), (0, 174, 239), (236, 0, 140), (46, 49, 146)),
    *((255, 242, 0), (0, 166, 81), (237, 28, 36), (54, 54, 57)),
)
_BLACK_INK = (35, 31, 32)
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, IndexError, struct.error)


class _Orientation(NamedTuple):
    """How a camera stored the picture: axes swapped, then either of them reversed."""

    fix: Image.Transpose | None = None
    swapped: bool = False
    from_right: bool = False
    from_bottom: bool = False


_ORIENTATIONS = {
    2: _Orientation(Image.Transpose.FLIP_LEFT_RIGHT, False, True, False),
    3: _Orientation(Image.Transpose.ROTATE_180, False, True, True),
    4: _Orientation(Image.Transpose.FLIP_TOP_BOTTOM, False, False, True),
    5: _Orientation(Image.Transpose.TRANSPOSE, True, False, False),
    6: _Orientation(Image.Transpose.ROTATE_270, True, False, True),
    7: _Orientation(Image.Transpose.TRANSVERSE, True, True, True),
    8: _Orientation(Image.Transpose.ROTATE_90, True, True, False),
}


def upright_size(file: Path | bytes, name: str) -> tuple[int, int]:
    with _opened(file, name) as image:
        width, height = image.size
        swapped = _orientation(image).swapped
        image.verify()
    return (height, width) if swapped else (width, height)


def print_resolution(file: Path | bytes, name: str) -> float | None:
    """Programs write 72 or 96 dpi when nobody has chosen one, so those say nothing."""
    with _opened(file, name) as image:
        across, down = map(float, image.info.get("dpi", (0, 0)))
    return round(across) if _LEAST_PRINT_DPI <= across < 1e5 and abs(across - down) < 1 else None


def make_bitmap(file: Path | bytes, name: str, crop: Box, size: tuple[int, int]) -> Bitmap:
    """The `crop` of the upright picture, at `size` pixels."""
    expect_pictures()
    data = file if isinstance(file, bytes) else read_bytes(file)
    digest = _digest(data, crop, size)
    with _opened(data, name) as image:
        kind: Literal["jpeg", "png"] = "jpeg" if image.format in ("JPEG", "MPO") else "png"
        orientation = _orientation(image)
        whole = size == image.size and orientation.fix is None
        if whole and (carried := untouched(image, data)):
            return Bitmap(digest, kind, *size, carried)
        stored_size = (size[1], size[0]) if orientation.swapped else size
        small = _reduced(image, _as_stored(crop, orientation, image.size), stored_size)
        as_printed = small.mode == "CMYK" and not image.info.get("icc_profile")
        small = _in_srgb(small, image.info.get("icc_profile"))
    if orientation.fix is not None:
        small = small.transpose(orientation.fix)
    small.info = {}  # Nor should a kit say where a photograph was taken.
    encoded = _as_jpeg(small) if kind == "jpeg" else encode_png(small)
    # Older kits have such a picture in the wrong colours, under the plain digest.
    return Bitmap(f"{digest}-inks" if as_printed else digest, kind, *size, encoded)


def _as_jpeg(image: Image.Image) -> bytes:
    image.save(encoded := io.BytesIO(), "jpeg", quality=90, subsampling=0)
    return encoded.getvalue()


def _digest(original: bytes, crop: Box, size: tuple[int, int]) -> str:
    """From the original, since encoders give other bytes on other machines."""
    digest = hashlib.sha256(original)
    digest.update(struct.pack("<4d2I", *crop, *size))
    return digest.hexdigest()[:32]


@contextmanager
def _opened(file: Path | bytes, name: str) -> Iterator[Image.Image]:
    stream = io.BytesIO(file) if isinstance(file, bytes) else file
    try:
        # Pillow warns of odd metadata, and of sizes that our own limit refuses.
        with warnings.catch_warnings(action="ignore"), Image.open(stream, "r", _FORMATS) as image:
            # Pillow holds four copies of a WebP while it decodes it.
            limit = WEBP_PIXELS if image.format == "WEBP" else IMAGE_PIXELS
            limit.enforce(image.width * image.height, name)
            yield image
    except BadValue:
        raise
    except Image.DecompressionBombError:
        raise IMAGE_PIXELS.refusal(name) from None
    except _DAMAGE:
        message = f"{name} is damaged, or is not a PNG, JPEG, SVG, GIF, BMP or WebP picture"
        raise BadValue(message, "Save it again as PNG, JPEG or SVG.", "bad-image") from None


def _orientation(image: Image.Image) -> _Orientation:
    if "exif" not in image.info:  # To look any further, Pillow would decode a whole PNG.
        return _Orientation()
    try:
        return _ORIENTATIONS.get(image.getexif().get(ExifTags.Base.Orientation, 1), _Orientation())
    except _DAMAGE:
        return _Orientation()


def _as_stored(crop: Box, orientation: _Orientation, stored: tuple[int, int]) -> Box:
    if orientation.swapped:
        crop = Box(crop.y, crop.x, crop.height, crop.width)
    return crop._replace(
        x=stored[0] - crop.right if orientation.from_right else crop.x,
        y=stored[1] - crop.bottom if orientation.from_bottom else crop.y,
    )


def _reduced(image: Image.Image, crop: Box, size: tuple[int, int]) -> Image.Image:
    full_width = image.width
    needed = (
        math.ceil(image.width * size[0] / crop.width),
        math.ceil(image.height * size[1] / crop.height),
    )
    draft = image.draft(None, needed)  # A JPEG can be decoded at a half, a quarter or an eighth.
    scale = draft[1][2] / full_width if draft else 1
    box = (
        max(0, crop.x * scale),
        max(0, crop.y * scale),
        min(image.width, crop.right * scale),
        min(image.height, crop.bottom * scale),
    )
    return _eight_bit(image).resize(size, Image.Resampling.BICUBIC, box, reducing_gap=3)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # A plain conversion would clip 16-bit greys to white.
        return image.point(lambda level: level / 257 + 0.5).convert("L")
    if image.has_transparency_data:
        mode = "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """As L, RGB or, only if some of it is see-through, RGBA."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    mode = "RGB" if image.mode == "CMYK" else image.mode
    if profile and mode != "L":
        from PIL import ImageCms

        try:
            theirs, ours = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, theirs, ours, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # A viewer would ignore a broken profile too.
    return _as_printed(image) if image.mode == "CMYK" else image


def _as_printed(inks: Image.Image) -> Image.Image:
    """A blend of the colours that solid inks make on coated paper, and then darkened by black."""
    *colours, black = inks.split()
    corners = [level / 255 for colour in _OVERPRINTS for level in colour]
    coloured = Image.merge("RGB", colours).filter(ImageFilter.Color3DLUT(2, corners))
    return ImageChops.multiply(coloured, ImageOps.colorize(black, "white", _BLACK_INK))
