"""Writes one file, whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from generator.core.findings import BadValue, ContentError, Place
from generator.load.text_files import shown

_USUAL_HINT = "Choose a folder that has room, and that you may write to."


def write_file(path: Path, content: str | bytes, hint: str = _USUAL_HINT) -> None:
    """Raises ContentError, leaving any earlier file as it was."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    draft = path.parent / f".cutsheet-{os.getpid()}"
    try:
        # A device or a pipe is there to be written to, not replaced.
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        message = f"cannot write {shown(path)}: {error.strerror or error}"
        raise ContentError(BadValue(message, hint, "cannot-write").at(Place(shown(path)))) from None
    finally:
        with suppress(OSError):
            draft.unlink()
