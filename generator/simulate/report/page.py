"""A report as one web page, which needs no other file and no network."""

from base64 import b64encode
from collections.abc import Hashable, Sequence
from functools import cache
from hashlib import sha256
from math import ceil, floor, log10
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.simulate.report.content import BarChart, Provenance, Report
from generator.simulate.report.examples import ExampleGame
from generator.simulate.report.listing import listed_findings
from generator.simulate.wording import interval, number, percent, points, sentence

_FOLDER = BUNDLED_TEMPLATES / "report"


class ChartAxis(NamedTuple):
    low: float
    high: float
    step: float

    @property
    def ticks(self) -> list[float]:
        return [
            self.low + self.step * n for n in range(round((self.high - self.low) / self.step) + 1)
        ]

    def at(self, value: float) -> float:
        """How far along, in per cent."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)


def render_page(
    name: str, report: Report, provenance: Provenance, examples: Sequence[ExampleGame]
) -> str:
    script = (_FOLDER / "viewer.js").read_text(encoding="utf-8")
    template = _environment().get_template("page.html.j2")
    return template.render(
        name=name,
        report=report,
        provenance=provenance,
        findings=listed_findings(report, examples),
        examples=examples,
        films=_films(examples),
        style=(_FOLDER / "page.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["sentence"] = sentence
    environment.globals.update(axis_of=axis_of, writer_of=_writer_of, interval=interval)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def axis_of(chart: BarChart) -> ChartAxis:
    """Round numbers that hold zero and every interval."""
    low = min(0, *(bar.estimate.low for bar in chart.bars))
    high = max(0, chart.guide or 0, *(bar.estimate.high for bar in chart.bars))
    least = max((high - low) / 4, 0.01 if chart.kind == "rate" else 0.1)
    power = 10.0 ** floor(log10(least))
    step = next(power * size for size in (1, 2, 2.5, 5, 10) if power * size >= least)
    start = floor(low / step) * step
    return ChartAxis(start, max(ceil(high / step) * step, start + step), step)


def _writer_of(chart: BarChart) -> object:
    return number if chart.kind == "mean" else points if chart.changes else percent


def _films(examples: Sequence[ExampleGame]) -> dict[str, object]:
    """Each distinct square, token or list of them is written once, and then named by its index."""
    parts: dict[Hashable, int] = {}

    def shared(items: Sequence[Hashable]) -> int:
        indices = tuple(parts.setdefault(item, len(parts)) for item in items)
        return parts.setdefault(indices, len(parts))

    games = [
        {
            "bots": transcript.bots,
            "lines": [moment.words for moment in moments[:-1]],
            "result": transcript.result,
            "moments": [
                (number, seat, shared(view.squares), shared(view.tokens), shared(view.captions))
                for number, seat, view, *_ in moments
            ],
            "rulers": moments[0].picture.rulers,
        }
        for transcript in (example.transcript for example in examples)
        if (moments := transcript.moments)
    ]
    return {"games": games, "parts": list(parts)}
