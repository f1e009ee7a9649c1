"""What a picture's name says: which card it shows, which side, and how many to print."""

import re
import unicodedata
from typing import Literal, NamedTuple

from generator.core.patterns import deferred

_FRONT = "front|face|recto|vorderseite|vorne|anverso|frente|fronte"
_BACK = "back|backside|reverse|rear|verso|dos|rückseite|rueckseite|hinten|reverso|dorso|retro"
_GAP = r"[\s_.-]"
_SIDE = rf"(?:(?:card)?(?P<front>{_FRONT})|(?:card)?(?P<back>{_BACK}))s?"
_BRACKETS = deferred(rf"\s*[\[(]{_SIDE}(?:\s*,\s*(?P<copies>\d+))?[\])]", re.IGNORECASE)
_SIDE_LAST = deferred(rf"(?:^|{_GAP}+|(?<=\d)){_SIDE}(?=(?:{_GAP}*\d+)?$)", re.IGNORECASE)
_SIDE_CAPITALISED = deferred(r"(?<=[a-z])(?:(?P<front>Front)|(?P<back>Back))$")
_SIDE_FIRST = deferred(rf"^{_SIDE}{_GAP}+", re.IGNORECASE)
# A capital X is left alone, as in `Robot X9`, and so is a size such as `750 x 1050`.
_COUNTS = (
    deferred(rf"{_GAP}*[\[(]\s*(?:[xX×]\s*(\d+)|(\d+)\s*[xX×])\s*[\])]"),
    deferred(r"\s*\[(\d+)\]"),
    deferred(rf"{_GAP}+(?:[x×](\d{{1,3}})|(\d{{1,3}})[x×])(?=$|{_GAP}+\D)"),
    deferred(rf"^(\d{{1,3}})\s?[x×]{_GAP}+(?=\D)"),
)


class FaceName(NamedTuple):
    card: str
    """Blank for a picture that is called just `back`."""
    side: Literal["front", "back"] | None = None
    copies: str | None = None


def read_face_name(stem: str) -> FaceName:
    card, copies = unicodedata.normalize("NFC", stem), None
    for pattern in _COUNTS:
        if count := pattern.search(card):
            card, copies = pattern.sub("", card, 1), count[count.lastindex or 1]
            break
    for pattern in (_BRACKETS, _SIDE_LAST, _SIDE_CAPITALISED, _SIDE_FIRST):
        if side := pattern.search(card):
            copies = side.groupdict().get("copies") or copies
            card = pattern.sub("", card, 1).strip(" _.-")
            return FaceName(card, "front" if side["front"] else "back", copies)
    return FaceName(card.strip(), None, copies)


def natural_order(name: str) -> tuple[list[str | int], str]:
    """A key that puts `card 2` before `card 10`."""
    parts = re.split(r"(\d+)", unicodedata.normalize("NFKD", name).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
