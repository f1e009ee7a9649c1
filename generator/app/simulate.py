"""Has bots play a game."""

from dataclasses import replace

from generator.app.played import Played, examples_for
from generator.app.playing import faults_in, open_version, runner, series_settings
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
        errors = (each for each in faults_in(opened.game) if each.severity == "error")
        findings.add(*(replace(each, severity="warning") for each in errors))
        with runner(request, meter) as run:
            (simulation,) = run([opened.rules], series_settings(request, request.alternate_seats))
        examples = examples_for(opened, simulation, request)
        shown = examples.show_faults(opened.version, judge(simulation))
    figures = {**simulation_json(simulation), "findings": findings_json(shown)}
    report = simulation_report(simulation)
    return Played(
        opened.game, request, tuple(findings), report, figures, examples, simulation.interrupted
    )
