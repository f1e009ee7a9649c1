"""The PNG format: passing rows on without decoding them, and encoding them quickly."""

import struct
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHUNK_HEAD = struct.Struct(">I4s")
_CHECKSUM_SIZE = 4
_BIT_DEPTH_AT, _INTERLACE_AT = 24, 28
_ABOVE_FILTER, _LAST_FILTER = b"\2", 4
_COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
_INCHES_TO_A_METRE = 1 / 0.0254
_QUICK_DEFLATE = 2


def encode_png(image: "Image", dpi: float | None = None) -> bytes:
    """A grey, RGB or RGBA image. Each row is stored as its difference from the one above.

    Pillow tries four filters on each row, and takes four times as long to save a tenth or so.
    """
    from PIL import ImageChops
    from zlib_ng import zlib_ng

    width, height = image.size
    changes = ImageChops.subtract_modulo(image, image.crop((0, -1, width, height - 1))).tobytes()
    view, stride = memoryview(changes), len(changes) // height
    rows = (view[at : at + stride] for at in range(0, len(view), stride))
    filtered = _ABOVE_FILTER.join([b"", *rows])
    chunks = {b"IHDR": struct.pack(">2I5B", width, height, 8, _COLOUR_TYPES[image.mode], 0, 0, 0)}
    if dpi:
        chunks[b"pHYs"] = round(dpi * _INCHES_TO_A_METRE).to_bytes(4) * 2 + b"\1"
    chunks |= {b"IDAT": zlib_ng.compress(filtered, _QUICK_DEFLATE), b"IEND": b""}
    parts = [SIGNATURE]
    for kind, data in chunks.items():
        checksum = zlib_ng.crc32(data, zlib_ng.crc32(kind)).to_bytes(_CHECKSUM_SIZE)
        parts += _CHUNK_HEAD.pack(len(data), kind), data, checksum
    return b"".join(parts)


def is_plain(png: bytes) -> bool:
    """Whether it has 8 bits a channel and its rows in order, as a PDF wants them."""
    return png[_BIT_DEPTH_AT] == 8 and not png[_INTERLACE_AT]


def compressed_rows(png: bytes) -> bytes:
    return b"".join(
        chunk[_CHUNK_HEAD.size : -_CHECKSUM_SIZE] for kind, chunk in _chunks(png) if kind == b"IDAT"
    )


def has_rows(png: bytes, count: int, bytes_each: int) -> bool:
    """Whether just so many sound rows are there. Inflating them is far quicker than decoding."""
    from zlib_ng import zlib_ng

    stride, inflater = bytes_each + 1, zlib_ng.decompressobj()
    try:
        rows = inflater.decompress(compressed_rows(png), count * stride + 1)
    except zlib_ng.error:
        return False
    return inflater.eof and len(rows) == count * stride and max(rows[::stride]) <= _LAST_FILTER


def without_metadata(png: bytes) -> bytes:
    """For a PNG that has no palette and no transparent colour."""
    kept = (chunk for kind, chunk in _chunks(png) if kind in (b"IHDR", b"IDAT", b"IEND"))
    return b"".join([SIGNATURE, *kept])


def _chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    start, kind = len(SIGNATURE), b""
    while kind != b"IEND" and start + _CHUNK_HEAD.size <= len(png):
        length, kind = _CHUNK_HEAD.unpack_from(png, start)
        end = start + _CHUNK_HEAD.size + length + _CHECKSUM_SIZE
        yield kind, memoryview(png)[start:end]
        start = end
