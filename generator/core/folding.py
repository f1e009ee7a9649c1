"""Folds the repeats of one finding into one, for a person to read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.core.findings import Finding
from generator.core.words import listed

_MOST_LINES = 8


def folded(findings: Iterable[Finding]) -> list[Finding]:
    """Each stands where the first of its repeats did, with their count and their lines."""
    repeats: dict[tuple[object, ...], list[Finding]] = {}
    for each in findings:
        key = each.severity, each.code, each.place.file, each.hint, _without_its_row(each)
        repeats.setdefault(key, []).append(each)
    return [_as_one(alike) if len(alike) > 1 else alike[0] for alike in repeats.values()]


def _without_its_row(finding: Finding) -> str:
    """The message, less the title that it starts with and the row of a cell such as E7."""
    _, colon, rest = finding.message.partition(": ")
    said = rest if colon and finding.subjects else finding.message
    return re.sub(r"^(cell [A-Z]+)\d+", r"\1", said)


def _as_one(alike: Sequence[Finding]) -> Finding:
    first, *others = alike
    lines = sorted({each.place.line or 0 for each in others} - {first.place.line, 0})
    shown = [*map(str, lines[:_MOST_LINES]), *["more"] * (len(lines) > _MOST_LINES)]
    where = f": also line{'s' * (len(lines) > 1)} {listed(shown)}" if lines else ""
    return replace(first, message=f"{first.message} ({len(alike):,} times{where})")
