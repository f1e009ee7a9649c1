"""All of a report's findings in one list: the worst first, and the mended last."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.core.findings import Finding
from generator.simulate.report.content import Fate, Report
from generator.simulate.report.examples import ExampleGame
from generator.simulate.report.verdict import gravity


class ListedFinding(NamedTuple):
    fate: Fate
    finding: Finding
    example: int | None = None
    """The index of the example game that shows it. A fault in the data has none."""


def listed_findings(report: Report, examples: Sequence[ExampleGame]) -> list[ListedFinding]:
    found = [ListedFinding(e.fate, e.finding, at) for at, e in enumerate(examples) if e.finding]
    found += [ListedFinding(*each) for each in report.faults]
    return sorted(found, key=lambda f: (f.fate == "mended", f.fate != "new", gravity(f.finding)))
