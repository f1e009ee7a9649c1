"""Finds a game's faults, and writes nothing."""

from collections import Counter
from dataclasses import dataclass, replace

from generator.app.opening import open_requested, source_of
from generator.app.requests import CheckRequest
from generator.app.results import json_document
from generator.app.sheets import kit_options
from generator.check import expectations
from generator.check.acceptance import sift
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
    accepted: tuple[Finding, ...] = ()
    """Those that the game file accepts, which are not among the findings."""

    def as_json(self) -> dict[str, object]:
        findings, accepted = (
            [f.as_json() for f in each] for each in (self.findings, self.accepted)
        )
        return json_document({"findings": findings} | ({"accepted": accepted} if accepted else {}))


def check(request: CheckRequest) -> Checked:
    """Check the data and the layout, then play a few games. Faults are returned, not raised."""
    try:
        with gathering() as findings:
            options = kit_options(request)
            game = open_requested(request, findings)
            check_game(game, findings, options, request.games, request.seed)
        standing, accepted, unused = sift(game, findings)
        found = (*map(_as_check_sees, standing), *unused)
    except ContentError as failure:
        found, accepted = failure.findings, []
    counts = Counter(finding.severity for finding in found)
    totals = ", ".join(counted(counts[name], name) for name in _WORST_FIRST if counts[name])
    waived = f", and {len(accepted)} accepted" if accepted else ""
    return Checked(
        findings=tuple(sorted(found, key=lambda finding: _WORST_FIRST.index(finding.severity))),
        passed=not (counts["error"] or (request.strict and counts["warning"])),
        summary=f"{source_of(request)}: {totals or 'nothing found'}{waived}.",
        accepted=tuple(accepted),
    )


def _as_check_sees(finding: Finding) -> Finding:
    """A broken rule of the designer's own fails a check, though a build only warns of it."""
    return replace(finding, severity="error") if finding.code == expectations.CODE else finding
