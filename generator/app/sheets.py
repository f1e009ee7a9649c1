"""From a request to the way that its kit is drawn and laid out."""

import os
from collections.abc import Callable
from typing import Any

from generator.app.flags import parsed
from generator.app.options import PAPER_VARIABLE, SheetRequest
from generator.core.findings import BadValue
from generator.core.length import INCH, Length
from generator.impose.options import SheetOptions
from generator.layout.look import Look
from generator.load.printer_settings import parse_distance, parse_offset, parse_paper
from generator.pipeline import KitOptions


def kit_options(
    request: SheetRequest, only: tuple[str, ...] = (), mark_errors: bool = False
) -> KitOptions:
    """Raises ContentError if the printer's profile cannot be read."""
    look = Look(
        low_ink=request.ink == "low",
        index_cards=request.stock == "index-card",
        dpi=max(request.dpi, 300),
        mark_errors=mark_errors,
    )
    sheets = SheetOptions(
        backs=request.backs,
        marks=request.marks,
        blanks=request.blanks,
        **_printer_settings(request) | _lengths(request),
    )
    return KitOptions(sheets, look, only, request.booklet)


def recorded_options(request: SheetRequest) -> dict[str, str]:
    """The options that change how a piece looks, which a manifest keeps for `--changed`."""
    return {name: str(getattr(request, name)) for name in ("ink", "stock", "backs", "dpi")}


def _parse_bleed(text: str) -> Length:
    if (length := parse_distance(text)) > INCH / 2:
        raise BadValue(f"{text!r} is more bleed than pieces have", "Give 0.5in or less.")
    return length


_READERS: dict[str, Callable[[str], object]] = {
    "paper": parse_paper,
    "margin": parse_distance,
    "back_offset": parse_offset,
    "gap": parse_distance,
    "bleed": _parse_bleed,
    "drift": _parse_bleed,
}


def _printer_settings(request: SheetRequest) -> dict[str, Any]:
    """A flag beats the printer's profile, which beats the environment."""
    settings: dict[str, Any] = {}
    if not request.paper and (paper := os.environ.get(PAPER_VARIABLE)):
        settings["paper"] = parsed(PAPER_VARIABLE, parse_paper, paper)
    if request.printer:
        from generator.load.profiles import read_profile

        saved = read_profile(request.printer)._asdict()
        settings |= {key: value for key, value in saved.items() if value is not None}
    return settings


def _lengths(request: SheetRequest) -> dict[str, Any]:
    return {
        option.name: parsed(option.spelling, _READERS[option.name], text)
        for option in request.options()
        if option.name in _READERS and (text := getattr(request, option.name)) is not None
    }
