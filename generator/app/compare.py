"""Plays a game with and without a change."""

from dataclasses import replace

from generator.app.flags import UsageError, assignments_in
from generator.app.opening import settings_of
from generator.app.played import Played, examples_for, show_compared_faults
from generator.app.playing import open_version, reviewing, runner, series_settings
from generator.app.requests import CompareRequest
from generator.core.findings import gathering
from generator.core.progress import Meter, unmetered
from generator.core.words import listed
from generator.simulate.comparison import compare_versions
from generator.simulate.report.comparison import comparison_report
from generator.simulate.report.data import comparison_json


def compare(request: CompareRequest, meter: Meter = unmetered) -> Played:
    """Play the game with and without a variant or settings, and show what moved."""
    shared, settings = assignments_in(request.both), settings_of(request)
    changes = [*([f"variant {request.variant}"] if request.variant else []), *settings]
    if not changes:
        raise UsageError("there is nothing to compare. Give --variant or --set.")
    old = replace(request, variant=request.base_variant, set=shared, players=None)
    new = replace(old, variant=request.variant or old.variant, set=(*shared, *settings))

    with gathering() as findings:
        before = open_version(old, findings, "before")
        after = open_version(new, findings, "after")
        with runner(request, meter) as run:
            reviewed = reviewing(run, (before, after))
            played = reviewed([before.rules, after.rules], series_settings(request, True))
        comparison = compare_versions(*played)
        examples = examples_for(after, comparison.after, request)
        fates = show_compared_faults(examples, comparison, before, after)
    figures = {"changed": changes, **comparison_json(comparison), **fates}
    report, interrupted = comparison_report(comparison, listed(changes)), played[1].interrupted
    return Played(after.game, request, tuple(findings), report, figures, examples, interrupted)
