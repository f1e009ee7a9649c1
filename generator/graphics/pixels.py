"""Marks as pixels, drawn by resvg, and what is done to pixels afterwards."""

import io
from functools import lru_cache

import resvg_py
from PIL import Image, ImageFilter

from generator.core.colour import Colour
from generator.core.decimals import numbers
from generator.core.geometry import Box
from generator.core.marks import Bitmap, Marks
from generator.graphics.digests import MarkDigests
from generator.graphics.markup import Parts, SvgPainter


def pixels_of(marks: Marks, area: Box, size: tuple[int, int]) -> Image.Image:
    """On a transparent ground."""
    painter = SvgPainter(Parts(), set())
    drawn = painter.draw(marks)
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{size[0]}" height="{size[1]}" viewBox="{numbers(*area)}"'
        f' preserveAspectRatio="none">{painter.definitions()}{drawn}</svg>'
    )
    return decoded(resvg_py.svg_to_bytes(svg, skip_system_fonts=True))


def decoded(data: bytes) -> Image.Image:
    """An image that we encoded ourselves."""
    with Image.open(io.BytesIO(data)) as image:
        return image.convert("RGBA")


def bitmap_of(image: Image.Image, digest: str) -> Bitmap:
    """The digest comes from what was drawn, since encoders give other bytes on other machines."""
    encoded = io.BytesIO()
    image.save(encoded, "PNG", compress_level=3)
    return Bitmap(digest, "png", *image.size, encoded.getvalue())


def blurred(image: Image.Image, deviation: float, colour: Colour, strength: float) -> Image.Image:
    """Its silhouette, blurred, in one colour."""
    soft = image.getchannel("A").filter(ImageFilter.GaussianBlur(deviation))
    shadow = Image.new("RGBA", image.size, colour[:3])
    shadow.putalpha(soft.point(lambda level: round(min(255, level * strength) * colour.alpha)))
    return shadow


@lru_cache(maxsize=32)
def toned(bitmap: Bitmap, tones: tuple[Colour, ...]) -> Bitmap:
    """With a colour for each of the 256 levels of grey."""
    image = decoded(bitmap.data)
    grey = image.convert("L")
    channels = [grey.point([tone[channel] for tone in tones]) for channel in range(3)]
    recoloured = Image.merge("RGBA", [*channels, image.getchannel("A")])
    return bitmap_of(recoloured, MarkDigests().of_values(bitmap, tones))


@lru_cache(maxsize=32)
def lightness_range(bitmap: Bitmap) -> tuple[float, ...]:
    """The least and the greatest, among the pixels that plainly show."""
    image = decoded(bitmap.data)
    shown = image.getchannel("A").point(lambda level: 255 * (level > 127))
    levels = [level for level, count in enumerate(image.convert("L").histogram(shown)) if count]
    return (levels[0] / 255, levels[-1] / 255) if levels else ()
