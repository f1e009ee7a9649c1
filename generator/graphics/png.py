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
_NO_FILTER, _ABOVE_FILTER, _LAST_FILTER = b"\0", b"\2", 4
_COLOUR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
_INCHES_TO_A_METRE = 1 / 0.0254
_QUICK_DEFLATE = 2
_SAMPLE_ROWS = 16
# Flat colours and text shrink to less than this share of their size. Paintings and photos do not.
_FLAT = 0.2


def encode_png(image: "Image", dpi: float | None = None) -> bytes:
    """A grey, RGB or RGBA image."""
    return encode_rows(image.mode, image.size, image.tobytes(), dpi)


def encode_rows(
    mode: str, size: tuple[int, int], rows: bytes | bytearray, dpi: float | None = None
) -> bytes:
    from zlib_ng import zlib_ng

    chunks = {b"IHDR": struct.pack(">2I5B", *size, 8, _COLOUR_TYPES[mode], 0, 0, 0)}
    if dpi:
        chunks[b"pHYs"] = round(dpi * _INCHES_TO_A_METRE).to_bytes(4) * 2 + b"\1"
    chunks |= {b"IDAT": _deflated(memoryview(rows), size[1]), b"IEND": b""}
    parts = [SIGNATURE]
    for kind, data in chunks.items():
        checksum = zlib_ng.crc32(data, zlib_ng.crc32(kind)).to_bytes(_CHECKSUM_SIZE)
        parts += _CHUNK_HEAD.pack(len(data), kind), data, checksum
    return b"".join(parts)


def _deflated(samples: memoryview, height: int) -> bytes:
    """Pillow tries four filters on each row, and takes four times as long to save a tenth or so."""
    from zlib_ng import zlib_ng

    rows = _rows(samples, height)
    trial = b"".join(rows[:: height // _SAMPLE_ROWS + 1])
    if len(zlib_ng.compress(trial, _QUICK_DEFLATE)) < _FLAT * len(trial):
        return zlib_ng.compress(_NO_FILTER.join([b"", *rows]), _QUICK_DEFLATE)
    # Looking for matches in grain doubles the time, and finds nothing that runs alone do not.
    deflater = zlib_ng.compressobj(_QUICK_DEFLATE, strategy=zlib_ng.Z_RLE)
    changes = _ABOVE_FILTER.join([b"", *_rows(_less_the_row_above(samples, height), height)])
    return deflater.compress(changes) + deflater.flush()


def _rows(samples: memoryview, height: int) -> list[memoryview]:
    stride = len(samples) // height
    return [samples[at : at + stride] for at in range(0, len(samples), stride)]


def _less_the_row_above(samples: memoryview, height: int) -> memoryview:
    from PIL import Image, ImageChops

    stride = len(samples) // height
    image = Image.frombytes("L", (stride, height), samples)
    changes = ImageChops.subtract_modulo(image, image.crop((0, -1, stride, height - 1)))
    return memoryview(changes.tobytes())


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
    except zlib_ng.error:  # type: ignore[misc]  # Its stubs call it an instance.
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
