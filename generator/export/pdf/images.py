"""Bitmaps as PDF images, keeping their own compression wherever a PDF can read it."""

import struct
from io import BytesIO

from generator.core.marks import Bitmap
from generator.export.pdf.objects import PdfFile, PdfValue, Reference

_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_PNG_SIGNATURE_SIZE = 8
_PNG_BIT_DEPTH_AT = 24


def embed_image(file: PdfFile, bitmap: Bitmap) -> Reference:
    from PIL import Image

    def add(data: bytes, mode: str, **entries: PdfValue) -> Reference:
        size: dict[str, PdfValue] = {"Width": image.width, "Height": image.height}
        colour: dict[str, PdfValue] = {"ColorSpace": _COLOUR_SPACES[mode], "BitsPerComponent": 8}
        return file.add_stream(data, Type="/XObject", Subtype="/Image", **size, **colour, **entries)

    def add_png(data: bytes, mode: str, **entries: PdfValue) -> Reference:
        rows = {"Predictor": 15, "Colors": len(mode), "Columns": image.width}
        return add(_png_pixels(data), mode, Filter="/FlateDecode", DecodeParms=rows, **entries)

    def add_plane(plane: Image.Image, **entries: PdfValue) -> Reference:
        encoded = BytesIO()
        plane.save(encoded, "png", compress_level=3)
        return add_png(encoded.getvalue(), plane.mode, **entries)

    with Image.open(BytesIO(bitmap.data), formats=["JPEG", "PNG"]) as image:
        if image.has_transparency_data:
            layers = image.convert("RGBA")
            return add_plane(layers.convert("RGB"), SMask=add_plane(layers.getchannel("A")))
        if image.mode in _COLOUR_SPACES:
            if bitmap.format == "jpeg":
                return add(bitmap.data, image.mode, Filter="/DCTDecode")
            if bitmap.data[_PNG_BIT_DEPTH_AT] == 8 and not image.info.get("interlace"):
                return add_png(bitmap.data, image.mode)
        return add_plane(image.convert("RGB"))


def _png_pixels(png: bytes) -> bytes:
    """The compressed rows: the contents of the IDAT chunks."""
    parts = []
    at = _PNG_SIGNATURE_SIZE
    while at + 8 <= len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            parts.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(parts)
