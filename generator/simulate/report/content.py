"""What a report says, apart from how it is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from generator.core.findings import Finding
from generator.simulate.rules import MeasureKind
from generator.simulate.simulation import Simulation
from generator.simulate.statistics import Estimate
from generator.simulate.wording import games, interval, number, percent

CAUTION = "Bots played these games. They can show that a rule is broken, but not that it is fun."

Fate: TypeAlias = Literal["", "new", "still there", "mended"]
"""What a change did to a finding. Blank where nothing is compared."""

FATES: dict[str, Fate] = {"gained": "new", "kept": "still there", "lost": "mended"}
"""By their names in JSON."""


class Answer(NamedTuple):
    question: str
    verdict: str
    grounds: Sequence[str] = ()


class ReportCell(NamedTuple):
    text: str
    detail: str = ""
    strong: bool = False


class ReportTable(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[ReportCell]]
    note: str = ""


class Bar(NamedTuple):
    label: str
    estimate: Estimate


class BarChart(NamedTuple):
    """Estimates side by side, each with its interval."""

    title: str
    note: str
    bars: Sequence[Bar]
    kind: MeasureKind = "rate"
    guide: float | None = None
    """A value to rule a line at, such as a fair share."""
    changes: bool = False
    """Whether the bars are differences, whose sign matters."""


class LengthBin(NamedTuple):
    label: str
    games: int
    unfinished: bool = False


class Histogram(NamedTuple):
    title: str
    note: str
    columns: Sequence[LengthBin]
    tallest: int = 0
    """The top of a scale that it shares with another."""


@dataclass(frozen=True, slots=True)
class Report:
    kind: str
    preface: str
    answers: Sequence[Answer]
    tables: Sequence[ReportTable]
    histograms: Sequence[Histogram] = ()
    bar_charts: Sequence[BarChart] = ()
    rankings: Sequence[ReportTable] = ()
    """Tables that are part of the answer, and so come before the rest."""
    caution: str = CAUTION
    lead: Answer | None = None
    """The answer that comes before all others."""
    faults: Sequence[tuple[Fate, Finding]] = ()
    """Those of the data. The faults of play come with their example games."""


class Provenance(NamedTuple):
    """What a reader must know to trust a report, or to make it again."""

    version: str
    command: str
    left_out: Sequence[Finding]
    """The text that was not simulated."""
    bots: Mapping[str, str]
    """How each plays."""

    @property
    def caveat(self) -> str:
        """It comes first, wherever results are given."""
        count = len(self.left_out)
        left_out = f"{count:,} {'rule was' if count == 1 else 'rules were'} left out"
        return f"Not simulated: {left_out} of these games." if count else ""


def cell(estimate: Estimate | None, kind: MeasureKind = "rate") -> ReportCell:
    if estimate is None:
        return ReportCell("–")
    write = percent if kind == "rate" else number
    return ReportCell(write(estimate.value), f"{interval(estimate, write)}, n={estimate.sample:,}")


def extent(simulation: Simulation) -> str:
    """`1,000 games on seed 0, each for at most 200 rounds`."""
    settings, played = simulation.settings, simulation.total.games
    count = games(played)
    if simulation.interrupted:
        count = f"{played:,} of {games(settings.games)} (stopped early)"
    return f"{count} on seed {settings.seed}, each for at most {settings.max_rounds} rounds"
