"""Finds a game's faults, and writes nothing."""

from collections import Counter
from dataclasses import dataclass

from generator.app.opening import open_requested, source_of
from generator.app.requests import CheckRequest
from generator.app.results import json_document
from generator.app.sheets import kit_options
from generator.core.findings import ContentError, Finding, Severity, gathering
from generator.core.words import counted
from generator.pipeline import check_game

_WORST_FIRST: tuple[Severity, ...] = ("error", "warning", "note")


@dataclass(frozen=True)
class Checked:
    findings: tuple[Finding, ...]
    """Errors, then warnings, then notes."""
    passed: bool
    summary: str

    def as_json(self) -> dict[str, object]:
        return json_document({"findings": [finding.as_json() for finding in self.findings]})


def check(request: CheckRequest) -> Checked:
    """Check the data and the layout, then play a few games. Faults are returned, not raised."""
    try:
        with gathering() as findings:
            options = kit_options(request)
            game = open_requested(request, findings)
            check_game(game, findings, options, request.games, request.seed)
        found = tuple(findings)
    except ContentError as failure:
        found = failure.findings
    counts = Counter(finding.severity for finding in found)
    totals = ", ".join(counted(counts[name], name) for name in _WORST_FIRST if counts[name])
    return Checked(
        findings=tuple(sorted(found, key=lambda finding: _WORST_FIRST.index(finding.severity))),
        passed=not (counts["error"] or (request.strict and counts["warning"])),
        summary=f"{source_of(request)}: {totals or 'nothing found'}.",
    )
