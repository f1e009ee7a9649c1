"""The pictures in an XLS file, which keeps them in Office drawing records within its own."""

import struct
from collections.abc import Iterator
from functools import cached_property

from generator.load.tables.grid import GridPicture

_BEGIN, _END, _CONTINUE, _OBJECT = 0x809, 0x0A, 0x3C, 0x5D
_DRAWING_GROUP, _DRAWING = 0xEB, 0xEC
_STORED_PICTURE, _PROPERTIES, _ANCHOR, _SHAPE = 0xF007, 0xF00B, 0xF010, 0xF004
_PICTURE_NUMBER = 0x4104
_STORE_HEADER = 36
# An anchor's offsets are shares of its cell, in these many parts.
_ACROSS, _DOWN = 1024, 256


class XlsPictures:
    def __init__(self, stream: bytes, start: int) -> None:
        self._stream = stream
        self._start = start

    def of_worksheet(self, start: int) -> Iterator[GridPicture]:
        number = 0
        for kind, count, body in _drawing_records(self._joined(start, _DRAWING)):
            if kind == _SHAPE:
                number = 0
            elif kind == _PROPERTIES:
                number = dict(struct.iter_unpack("<HI", body[: 6 * count])).get(_PICTURE_NUMBER, 0)
            elif kind == _ANCHOR and 0 < number <= len(self._stored):
                left, x, top, y = struct.unpack_from("<4H", body, 2)
                # One that starts at the very end of a cell was meant for the next.
                line, column = top + 1 + (y > 0.8 * _DOWN), left + (x > 0.8 * _ACROSS)
                yield GridPicture(line, column, self._stored[number - 1])

    @cached_property
    def _stored(self) -> list[bytes]:
        records = _drawing_records(self._joined(self._start, _DRAWING_GROUP))
        return [_image(body) for kind, _, body in records if kind == _STORED_PICTURE]

    def _joined(self, at: int, wanted: int) -> bytes:
        """The records of one kind in the workbook's or a worksheet's part of the stream."""
        parts, depth, last = [], 0, 0
        while at + 4 <= len(self._stream):
            kind, size = struct.unpack_from("<HH", self._stream, at)
            at += 4 + size
            depth += (kind == _BEGIN) - (kind == _END)
            if depth <= 0:
                break
            # Excel carries a long drawing on in the continuations of the objects within it.
            goes_on = kind == _CONTINUE and last in (wanted, _OBJECT)
            if depth == 1 and (kind == wanted or goes_on):
                parts.append(self._stream[at - size : at])
            last = last if kind == _CONTINUE else kind
        return b"".join(parts)


def _drawing_records(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """The kind, instance and body of each. A container has no body: its records follow it."""
    at = 0
    while at + 8 <= len(data):
        flags, kind, size = struct.unpack_from("<HHI", data, at)
        size = 0 if flags & 0xF == 0xF else size
        yield kind, flags >> 4, data[at + 8 : at + 8 + size]
        at += 8 + size


def _image(entry: bytes) -> bytes:
    """After a name comes a record of one or two digests, a tag, and then the file itself."""
    name_length = entry[33] if len(entry) > _STORE_HEADER else 0
    for _, instance, body in _drawing_records(entry[_STORE_HEADER + name_length :]):
        return body[16 * (1 + instance % 2) + 1 :]
    return b""
