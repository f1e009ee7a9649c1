"""Glyphs of colour fonts, such as emoji, as marks in ems from their origin on the baseline."""

import hashlib
import io
from functools import lru_cache

import uharfbuzz as hb
from PIL import Image

from generator.core.colour import BLACK, Colour
from generator.core.geometry import Box
from generator.core.marks import Bitmap, Marks, PlacedImage, Shape
from generator.load.fonts.face import Face

_PIXELS_PER_EM = 192
_WIDEST_EMS = 8


@lru_cache(maxsize=1024)
def colour_glyph(face: Face, glyph: int) -> Marks:
    """Flat layers stay vectors; bitmaps and gradients become pictures. Empty for a plain glyph."""
    if layers := face.source.get_glyph_color_layers(glyph):
        palette = face.source.get_color_palette(0).colors
        colours = {i: Colour(c.red, c.green, c.blue, c.alpha / 255) for i, c in enumerate(palette)}
        return tuple(
            Shape(face.outline(layer.glyph), colours.get(layer.color_index, BLACK))
            for layer in layers
        )
    extents = face.font.get_glyph_extents(glyph)
    if not extents or not 0 < max(extents.width, -extents.height) < _WIDEST_EMS * face.em:
        return ()
    if face.source.glyph_has_color_paint(glyph):
        return _painted(face, glyph, extents)
    try:
        image = Image.open(io.BytesIO(face.font.get_glyph_color_png(glyph).data), formats=["PNG"])
        box = extents.x_bearing, -extents.y_bearing, extents.width, -extents.height
        return (_picture(image, Box(*(side / face.em for side in box))),)
    except (OSError, ValueError, Image.DecompressionBombError):
        return ()


def _painted(face: Face, glyph: int, extents: hb.GlyphExtents) -> Marks:
    painter = hb.RasterPaint()
    painter.scale_factor = (face.em / _PIXELS_PER_EM,) * 2
    painter.set_glyph_extents(extents)
    painter.paint_glyph(face.font, glyph)
    raster = painter.render()
    if raster is None or not raster.buffer:
        return ()
    area = raster.extents
    # HarfBuzz gives premultiplied rows, from the bottom up.
    size = area.width, area.height
    image = Image.frombytes("RGBA", size, raster.buffer, "raw", "BGRa", area.stride, -1)
    box = area.x_origin, -area.y_origin - area.height, *size
    return (_picture(image, Box(*(side / _PIXELS_PER_EM for side in box))),)


def _picture(image: Image.Image, box: Box) -> PlacedImage:
    encoded = io.BytesIO()
    image.convert("RGBA").save(encoded, "PNG")
    data = encoded.getvalue()
    return PlacedImage(Bitmap(hashlib.sha256(data).hexdigest(), "png", *image.size, data), box)
