"""The results of bots' games, and the report and records that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.app.options import DEFAULT_OUT, BotsRequest
from generator.app.playing import Opened
from generator.app.results import json_document
from generator.core.findings import Finding
from generator.export.single import write_file
from generator.model.game import Game
from generator.simulate.comparison import Comparison
from generator.simulate.report.content import FATES, Fate, Provenance, Report
from generator.simulate.report.data import findings_json
from generator.simulate.report.examples import ExampleGame, ExampleGames
from generator.simulate.simulation import Simulation


@dataclass(frozen=True)
class Played:
    game: Game = field(repr=False)
    request: BotsRequest = field(repr=False)
    warnings: tuple[Finding, ...]
    """What was found apart from the games themselves."""
    report: Report = field(repr=False)
    provenance: Provenance = field(repr=False)
    figures: Mapping[str, object] = field(repr=False)
    examples: ExampleGames = field(repr=False)
    interrupted: bool

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Each once, ending with what the games showed. In a comparison, of the changed game."""
        faults = (fault for fate, fault in self.other_faults if fate != "mended")
        shown = (each for each in self.examples.gathered if each.fate != "mended")
        return (*self.warnings, *faults, *filter(None, (each.cited_finding for each in shown)))

    @property
    def other_faults(self) -> list[tuple[Fate, Finding]]:
        """The faults of the data that are not among the warnings."""
        told = {(each.code, each.message) for each in self.warnings}
        return [(fate, f) for fate, f in self.report.faults if (f.code, f.message) not in told]

    @property
    def summary(self) -> str:
        asked = filter(None, (self.report.lead, *self.report.answers))
        answers = (f"{answer.question} {answer.verdict}" for answer in asked)
        return "\n".join(filter(None, (self.provenance.caveat, self.report.preface, *answers)))

    @property
    def errors(self) -> list[Finding]:
        """Why the run was cut short, unless it was by Ctrl-C."""
        return [each for each in self.warnings if each.severity == "error"]

    @property
    def records(self) -> list[ExampleGame]:
        """Those that a finding points to, and the others too if a folder was named."""
        return [each for each in self.examples.gathered if each.finding or self.request.records]

    def as_json(self) -> dict[str, object]:
        provenance, lead = self.provenance, self.report.lead
        return json_document(
            {
                "not_simulated": [each.as_json() for each in provenance.left_out],
                "game": self.game.id,
                "version": provenance.version,
                "command": provenance.command,
                "lead": lead and lead._asdict(),
                **self.figures,
                "warnings": [each.as_json() for each in self.warnings],
            }
        )


def save_played(played: Played) -> None:
    """Apart from playing, so that a full disk need not cost a long run its results."""
    if played.request.report:
        from generator.simulate.report.page import render_page

        examples = played.examples.gathered
        page = render_page(played.game.title, played.report, played.provenance, examples)
        write_file(Path(played.request.report), page)
    for example in played.records:
        write_file(example.path, example.record)


def examples_for(opened: Opened, simulation: Simulation, request: BotsRequest) -> ExampleGames:
    """Starts with a game of each match-up, if a report or a folder of records was asked for."""
    folder = request.records or Path(DEFAULT_OUT, f"{opened.game.kit_name}-records")
    examples = ExampleGames(Path(folder), pictures=request.report is not None)
    if request.records or request.report:
        examples.sample(opened.version, simulation.results)
    return examples


def show_compared_faults(
    examples: ExampleGames, comparison: Comparison, before: Opened, after: Opened
) -> dict[str, object]:
    """Adds a game for each finding of either version, and gives the findings as JSON."""
    fates = {"gained": comparison.gained, "kept": comparison.kept, "lost": comparison.lost}
    return {
        f"findings_{fate}": findings_json(
            examples.show_faults((before if fate == "lost" else after).version, faults, FATES[fate])
        )
        for fate, faults in fates.items()
    }
