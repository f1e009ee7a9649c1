"""Reads a user's file, however it was saved, and says why when it cannot."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from generator.core import limits
from generator.core.findings import BadValue
from generator.core.limits import Limit


def shown(path: Path) -> str:
    """The path as the user would name it: from the current folder, where it lies below that."""
    try:
        return path.relative_to(Path.cwd()).as_posix()
    except (ValueError, OSError):
        return path.as_posix()


def read_bytes(path: Path, limit: Limit = limits.FILE_SIZE) -> bytes:
    with opened(path, limit) as stream:
        return stream.read()


@contextmanager
def opened(path: Path, limit: Limit) -> Iterator[BinaryIO]:
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise BadValue(f"there is no file {shown(path)}", "Check its name.", "missing-file")
        limit.enforce(path.stat().st_size, path.name)
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        hint = "Close any program that has it open, and check that you may read it."
        raise BadValue(f"cannot read {path.name}: {error.strerror}", hint, "unreadable") from None


def read_text(path: Path, limit: Limit = limits.TEXT_FILE_SIZE) -> str:
    """The file's text with `\\n` line ends: UTF-8, UTF-16 with its mark, or Windows' code page."""
    data = read_bytes(path, limit)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadValue(f"{path.name} is not a text file", "Save it as UTF-8 text.", "unreadable")
