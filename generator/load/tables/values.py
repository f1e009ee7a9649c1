"""What a cell's text looks like."""

import re
import unicodedata

from generator.core.tags import KNOWN_TAG
from generator.core.words import PERCENT_BREAK

_PICTURE = re.compile(r".*\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?)", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?|ftp)://\S+", re.IGNORECASE)
_COLOUR_CODE = re.compile(r"#(?:[0-9a-f]{3}|[0-9a-f]{6})|rgb\(.*\)", re.IGNORECASE)
_BREAK = re.compile(rf"\\n|{PERCENT_BREAK}|(?i:<br ?/?>)|\n")
_TAG = re.compile(KNOWN_TAG)


def is_picture(text: str) -> bool:
    return bool(_PICTURE.fullmatch(text))


def is_address(text: str) -> bool:
    return bool(_ADDRESS.fullmatch(text))


def is_colour_code(text: str) -> bool:
    return bool(_COLOUR_CODE.fullmatch(text))


def plain_lines(text: str) -> list[str]:
    """The lines that it prints as, without their tags."""
    return _BREAK.split(without_tags(text))


def without_tags(text: str) -> str:
    return _TAG.sub("", text)


def printed_length(text: str) -> int:
    """In Latin letters, of which a Chinese character or an emoji takes the room of two."""
    if text.isascii():
        return len(text)
    return len(text) + sum(unicodedata.east_asian_width(each) in "WF" for each in text)
