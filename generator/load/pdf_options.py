"""What the user said about a PDF of cards."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from generator.core.findings import BadValue
from generator.core.length import Length, parse_length


class GridShape(NamedTuple):
    columns: int
    rows: int


@dataclass(frozen=True, slots=True)
class PdfOptions:
    pages: tuple[range, ...] = ()
    """Numbered from 1. None at all means every page."""
    alternate_backs: bool = False
    grid: GridShape | None = None
    gap: tuple[Length, Length] | None = None
    corner: tuple[Length, Length] | None = None
    """Of the first card, from the top left of the page. Left out, it is guessed."""


def parse_pages(text: str) -> tuple[range, ...]:
    spans = [re.fullmatch(r"\s*(\d{1,6})(?:\s*[-–]\s*(\d{1,6}))?\s*", s) for s in text.split(",")]
    pages = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    if len(pages) < len(spans) or not all(each and each.start for each in pages):
        raise BadValue(f"{text!r} is not a list of pages", "Write 2-7, or 1,3,5-8.")
    return tuple(pages)


def parse_grid(text: str) -> GridShape:
    match = re.fullmatch(r"\s*([1-9]\d?)\s*[xX×]\s*([1-9]\d?)\s*", text)
    if not match:
        hint = "Write how many cards lie across and down, such as 3x3. Each may be 1 to 99."
        raise BadValue(f"{text!r} is not a grid", hint)
    return GridShape(int(match[1]), int(match[2]))


def parse_across_and_down(text: str) -> tuple[Length, Length]:
    """`3mm` for both, or `10x12mm`."""
    across, *rest = re.split("[x×]", text.lower(), maxsplit=1)
    unit = re.sub(r"^[\d\s.,/]*", "", rest[0]).strip() if rest else ""
    lengths = parse_length(across, unit), parse_length(rest[0] if rest else across)
    if min(lengths) < 0:
        raise BadValue(f"{text!r} is less than nothing", "Give a length of 0 or more.")
    return lengths
