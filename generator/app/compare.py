"""Plays a game with and without a change."""

from dataclasses import replace

from generator.app.flags import UsageError, assignments_in, parsed
from generator.app.opening import settings_of
from generator.app.played import Played, examples_for, show_compared_faults
from generator.app.playing import open_version, reviewing, runner, series_settings
from generator.app.provenance import provenance
from generator.app.requests import CompareRequest
from generator.core.findings import gathering
from generator.core.progress import Meter, unmetered
from generator.core.words import listed
from generator.simulate.aims import parse_rounds
from generator.simulate.comparison import compare_versions
from generator.simulate.report.comparison import comparison_report
from generator.simulate.report.data import comparison_json
from generator.simulate.verdict import no_effect, verdict_on


def compare(request: CompareRequest, meter: Meter = unmetered) -> Played:
    """Play the game with and without a variant or settings, and say whether it is better."""
    shared, settings = assignments_in(request.both), settings_of(request)
    changes = [*([f"variant {request.variant}"] if request.variant else []), *settings]
    if not changes:
        raise UsageError("there is nothing to compare. Give --variant or --set.")
    length = parsed("--rounds", parse_rounds, request.rounds) if request.rounds else None
    old = replace(request, variant=request.base_variant, set=shared, players=None)
    new = replace(old, variant=request.variant or old.variant, set=(*shared, *settings))

    with gathering() as findings:
        before = open_version(old, findings, "before")
        after = open_version(new, findings, "after")
        with runner(request, meter, findings) as run:
            reviewed = reviewing(run, (before, after))
            played = reviewed([before.rules, after.rules], series_settings(request, True))
        comparison = compare_versions(*played)
        verdict = verdict_on(comparison, length).word
        if verdict == "same":
            findings.add(no_effect(listed(changes)))
        examples = examples_for(after, comparison.after, request)
        fates = show_compared_faults(examples, comparison, before, after)
    figures = {"verdict": verdict, "changed": changes, **comparison_json(comparison), **fates}
    report, interrupted = (
        comparison_report(comparison, listed(changes), length),
        played[1].interrupted,
    )
    version = f"{after.version}, against {before.version}"
    origin = provenance(["compare"], request, version, comparison.after, findings)
    return Played(
        after.game, request, tuple(findings), report, origin, figures, examples, interrupted
    )
