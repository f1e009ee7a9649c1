"""Finds the pictures that need nothing done to them, so that a kit can carry them as they are."""

import io
from functools import lru_cache
from itertools import product

from PIL import Image, ImageChops

from generator.graphics import png

_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _JFIF, _COMMENT = 0xDA, 0xE0, 0xFE
_METADATA = {*range(_JFIF + 1, _JFIF + 16), _COMMENT}
# The tables, and the three kinds of frame that every PDF reader decodes.
_NEEDED = {0xC4, 0xDB, 0xDD, 0xC0, 0xC1, 0xC2}


def untouched(image: Image.Image, data: bytes) -> bytes | None:
    """The file less its metadata, if it is a sound, opaque PNG or JPEG in grey or sRGB.

    `image` is the file, opened and not yet decoded.
    """
    if image.mode not in ("L", "RGB") or image.has_transparency_data:
        return None
    if (profile := image.info.get("icc_profile")) and image.mode != "L" and not _is_srgb(profile):
        return None
    if image.format == "PNG" and png.is_plain(data):
        sound = png.has_rows(data, image.height, image.width * len(image.mode))
        return png.without_metadata(data) if sound else None
    if image.format == "JPEG" and _has_usual_channels(image) and (jpeg := _bare_jpeg(data)):
        with Image.open(io.BytesIO(jpeg)) as trial:  # Damage shows at an eighth of the size too.
            trial.draft(None, (1, 1))
            trial.load()
        return jpeg
    return None


def _has_usual_channels(jpeg: Image.Image) -> bool:
    """Grey, or brightness and two of colour: what readers assume once the metadata has gone."""
    channels = [channel for channel, *_ in getattr(jpeg, "layer", ())]
    return len(channels) == 1 or (channels == [1, 2, 3] and jpeg.info.get("adobe_transform") != 0)


def _bare_jpeg(data: bytes) -> bytes | None:
    """None if it has an unusual part, or anything after its end."""
    kept, start = [_START], len(_START)
    while len(head := data[start : start + 4]) == 4 and head[0] == 0xFF:
        marker, end = head[1], start + 2 + int.from_bytes(head[2:])
        if marker == _SCAN:
            ends_there = data.find(_END, end) == len(data) - len(_END)
            return b"".join([*kept, data[start:]]) if ends_there else None
        if marker in _NEEDED or data.startswith(b"JFIF\0", start + 4):
            kept.append(data[start:end])
        elif marker not in _METADATA:
            break
        start = end
    return None


@lru_cache(maxsize=8)
def _is_srgb(profile: bytes) -> bool:
    """There are many sRGB profiles, so it is judged by what it does to a chart of colours."""
    from PIL import ImageCms

    levels = bytes(level for colour in product(range(0, 256, 17), repeat=3) for level in colour)
    chart = Image.frombytes("RGB", (len(levels) // 3, 1), levels)
    theirs, ours = io.BytesIO(profile), ImageCms.createProfile("sRGB")
    try:
        shown = ImageCms.profileToProfile(chart, theirs, ours)
    except ImageCms.PyCMSError:
        return False
    return shown is not None and max(ImageChops.difference(chart, shown).tobytes()) <= 1
