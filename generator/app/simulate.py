"""Has bots play a game."""

from dataclasses import replace

from generator.app.played import Played, examples_for
from generator.app.playing import faults_in, open_version, runner, series_settings
from generator.app.provenance import provenance
from generator.app.requests import SimulateRequest
from generator.core.findings import gathering
from generator.core.progress import Meter, unmetered
from generator.simulate.faults import judge
from generator.simulate.report.data import findings_json, simulation_json
from generator.simulate.report.simulation import simulation_report


def simulate(request: SimulateRequest, meter: Meter = unmetered) -> Played:
    """Have bots play the game, and say whether it ends, is fair and can be exploited."""
    with gathering() as findings:
        opened = open_version(request, findings)
        # A card that can never work does not stop play, but it explains the results.
        faults = faults_in(opened.game)
        errors = (each for each in faults if each.severity == "error")
        findings.add(*(replace(each, severity="warning") for each in errors))
        with runner(request, meter, findings) as run:
            (simulation,) = run([opened.rules], series_settings(request, request.alternate_seats))
        simulation = replace(simulation, faults=faults)
        examples = examples_for(opened, simulation, request)
        shown = examples.show_faults(opened.version, judge(simulation))
    figures = {
        **simulation_json(simulation),
        "findings": findings_json(shown),
        "faults": [each.as_json() for each in faults],
    }
    origin = provenance(["simulate"], request, str(opened.version), simulation, findings)
    report = simulation_report(simulation)
    return Played(
        opened.game,
        request,
        tuple(findings),
        report,
        origin,
        figures,
        examples,
        simulation.interrupted,
    )
