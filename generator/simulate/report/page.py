"""A report as one web page, which needs no other file and no network."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from math import ceil, floor, log10
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.simulate.report.content import BarChart, Provenance, Report
from generator.simulate.report.examples import ExampleGame
from generator.simulate.report.films import films_json
from generator.simulate.report.listing import listed_findings
from generator.simulate.wording import interval, number, percent, points, sentence

_FOLDER, _TABLE = BUNDLED_TEMPLATES / "report", BUNDLED_TEMPLATES / "table"
_STYLES = _FOLDER / "page.css", _TABLE / "felt.css"
_VIEWER_MODULES = "dom", "things", "board", "felt", "log", "film"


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
    script = _viewer_script()
    template = _environment().get_template("page.html.j2")
    return template.render(
        name=name,
        report=report,
        provenance=provenance,
        findings=listed_findings(report, examples),
        examples=examples,
        films=films_json(examples),
        style="\n".join(each.read_text(encoding="utf-8") for each in _STYLES),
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


def _viewer_script() -> str:
    """The table's modules as one, since the page can fetch no others."""
    modules = ((_TABLE / f"{name}.js").read_text(encoding="utf-8") for name in _VIEWER_MODULES)
    return re.sub(r"^(import .*\n|export )", "", "\n".join(modules), flags=re.MULTILINE)
