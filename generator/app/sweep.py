"""Plays every combination of some values."""

from collections.abc import Sequence
from dataclasses import replace

from generator.app.flags import assignments_in, parsed
from generator.app.opening import settings_of
from generator.app.played import Played, examples_for, show_compared_faults
from generator.app.playing import Opened, open_version, reviewing, runner, series_settings
from generator.app.provenance import provenance
from generator.app.requests import SweepRequest
from generator.core.findings import ContentError, Finding, Findings, gathering
from generator.core.progress import Meter, unmetered
from generator.simulate.aims import parse_rounds
from generator.simulate.report.data import sweep_json
from generator.simulate.report.sweep import sweep_report
from generator.simulate.sweep import Combination, grid, parse_axis, sweep_versions
from generator.simulate.verdict import no_effect


def sweep(request: SweepRequest, meter: Meter = unmetered) -> Played:
    """Play every combination of some values, rank them, and confirm the best on fresh seeds."""
    axes = [parsed("--vary", parse_axis, axis) for axis in assignments_in(request.vary)]
    length = parsed("--rounds", parse_rounds, request.rounds) if request.rounds else None
    with gathering() as findings:
        before = open_version(request, findings, "before")
        opened, skipped = _open_all(request, grid(axes), findings)
        findings.add(*skipped)
        candidates = {combination: each.rules for combination, each in opened.items()}
        with runner(request, meter, findings) as run:
            settings = series_settings(request, alternate_seats=True)
            reviewed = reviewing(run, (before, *opened.values()))
            swept = sweep_versions(before.rules, candidates, settings, reviewed, length)
        findings.add(*(no_effect(f"varying {key}") for key in swept.idle_keys))
        after = opened[swept.best.combination]
        examples = examples_for(after, swept.best.comparison.after, request)
        fates = show_compared_faults(examples, swept.best.comparison, before, after)
    figures = {**sweep_json(swept), **fates, "skipped": [each.as_json() for each in skipped]}
    report, interrupted = sweep_report(swept), swept.retrial is None
    origin = provenance(["sweep"], request, str(before.version), swept.ranking.baseline, findings)
    return Played(
        before.game, request, tuple(findings), report, origin, figures, examples, interrupted
    )


def _open_all(
    request: SweepRequest, combinations: Sequence[Combination], findings: Findings
) -> tuple[dict[Combination, Opened], list[Finding]]:
    """Some corners of a grid may not be games at all. They are skipped, unless all are so."""
    opened, errors, skipped = {}, [], []
    for combination in combinations:
        changed = replace(request, set=(*settings_of(request), *combination), players=None)
        try:
            with gathering() as own:
                opened[combination] = open_version(changed, own, "after")
            findings.add(*(each for each in own if each.code == "not-simulated"))
        except ContentError as failure:
            for error in Findings(failure.findings).errors:
                errors.append(error)
                message = f"{', '.join(combination)} was not played: {error.message}"
                skipped.append(replace(error, severity="warning", message=message))
    if not opened:
        raise ContentError(*errors)
    return opened, skipped
