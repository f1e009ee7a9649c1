"""Geometry as text, to six significant figures: finer than 0.01 mm on the largest piece."""

import re
from functools import lru_cache

from generator.core.geometry import Path

_PDF_VERBS = {"M": "%.6g %.6g m ", "L": "%.6g %.6g l ", "C": "%.6g " * 6 + "c ", "Z": "h "}
_WITHOUT_VERBS = str.maketrans("mlch", "||||")
_WITH_EXPONENT = re.compile(r"-?[\d.]+e[-+]\d+")
# Lengths are often short decimals, which lie exactly half way between two roundings. Moved off
# that point, they no longer round by the last bit of a sum, which differs between Pythons.
_NUDGE = 1 + 2**-36


@lru_cache(maxsize=4096)
def numbers(*values: float) -> str:
    """The values with spaces between. Piece after piece has things in the same places."""
    return _plain("%.6g " * len(values) % tuple([each * _NUDGE for each in values]))[:-1]


@lru_cache(maxsize=16384)
def pdf_path(path: Path) -> str:
    # One formatting call for the whole path is several times faster than one for each point.
    template = "".join([_PDF_VERBS[verb] for verb, _ in path.segments])
    values = [each * _NUDGE for _, points in path.segments for point in points for each in point]
    return _plain(template % tuple(values))[:-1]


def svg_path(path: Path) -> str:
    """Writing the numbers is the dear part, so they are taken from the PDF's spelling."""
    figures = f"{pdf_path(path)} ".translate(_WITHOUT_VERBS).split("| ")
    segments = zip(path.segments, figures, strict=False)
    return "".join([verb + (each or " ") for (verb, _), each in segments])[:-1]


def _plain(text: str) -> str:
    """Without exponents, which PDF forbids, or the -0 that differs from machine to machine."""
    if "e" in text:
        text = _WITH_EXPONENT.sub(_written_out, text)
    return text.replace("-0 ", "0 ")


def _written_out(number: re.Match[str]) -> str:
    return f"{float(number[0]):.9f}".rstrip("0").rstrip(".")
