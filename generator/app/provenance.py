"""Says where a report came from: its version, its command, its bots and what was left out."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from generator.app.flags import Request, assignments_in, names_in
from generator.core.findings import Finding
from generator.simulate.report.content import Provenance
from generator.simulate.report.examples import shell_line
from generator.simulate.simulation import Simulation

_WITHOUT_EFFECT = ("jobs", "scheduler", "report", "records")
"""The results are the same whatever these are, and so must the report be."""


def provenance(
    command: Sequence[str],
    request: Request,
    version: str,
    simulation: Simulation,
    findings: Iterable[Finding],
) -> Provenance:
    """`command` is its name, and any arguments that follow the game."""
    name, *arguments = command
    game, *options = _words(request)
    bots = (bot for result in simulation.results for bot in result.series.names)
    return Provenance(
        version,
        shell_line("cutsheet", name, game, *arguments, *options),
        [each for each in findings if each.code == "not-simulated"],
        {bot: simulation.rules.bots[bot].summary for bot in bots},
    )


def _words(request: Request) -> Iterator[str]:
    """The request as it would be typed, the game first."""
    for option in sorted(request.options(), key=lambda each: each.name != "game"):
        flag, value = option.flag, getattr(request, option.name)
        if flag is None or value == option.default or option.name in _WITHOUT_EFFECT:
            continue
        if flag.positional or value is True:
            yield str(value) if flag.positional else option.spelling
            continue
        if isinstance(value, str | int | Path):
            values: Sequence[str] = [str(value)]
        else:
            values = assignments_in(value) if flag.repeats else [",".join(names_in(value))]
        yield from (word for each in values for word in (option.spelling, each))
