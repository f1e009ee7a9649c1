"""Bitmaps as PDF images, keeping their own compression wherever a PDF can read it."""

from io import BytesIO

from generator.core.marks import Bitmap
from generator.export.pdf.objects import PdfFile, PdfValue, Reference
from generator.graphics import png

_COLOUR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB"}
_LONGEST_JPEG_SIDE = 65_500


def embed_image(file: PdfFile, bitmap: Bitmap, jpeg_quality: int | None) -> Reference:
    """With a `jpeg_quality`, its colours become a JPEG if that is smaller."""
    from PIL import Image

    def add(
        plane: Image.Image, data: bytes | None, quality: int | None, **entries: PdfValue
    ) -> Reference:
        data = data or png.encode_png(plane)
        if quality:
            plane.save(jpeg := BytesIO(), "jpeg", quality=quality, optimize=True)
            data = min(data, jpeg.getvalue(), key=len)
        entries |= {"Width": plane.width, "Height": plane.height, "BitsPerComponent": 8}
        entries |= {"ColorSpace": _COLOUR_SPACES[plane.mode], "Filter": "/DCTDecode"}
        if data.startswith(png.SIGNATURE):
            rows = {"Predictor": 15, "Colors": len(plane.mode), "Columns": plane.width}
            data = png.compressed_rows(data)
            entries |= {"Filter": "/FlateDecode", "DecodeParms": rows}
        return file.add_stream(data, Type="/XObject", Subtype="/Image", **entries)

    data = bitmap.data
    with Image.open(BytesIO(data), formats=[bitmap.format]) as image:
        if max(image.size) > _LONGEST_JPEG_SIDE:
            jpeg_quality = None
        if image.has_transparency_data:
            layers = image.convert("RGBA")
            mask = add(layers.getchannel("A"), None, None)
            return add(layers.convert("RGB"), None, jpeg_quality, SMask=mask)
        if image.mode in _COLOUR_SPACES and (bitmap.format == "jpeg" or png.is_plain(data)):
            return add(image, data, jpeg_quality)
        return add(image.convert("RGB"), None, jpeg_quality)
