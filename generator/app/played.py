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
from generator.simulate.report.content import Report
from generator.simulate.report.data import findings_json
from generator.simulate.report.examples import ExampleGame, ExampleGames
from generator.simulate.simulation import Simulation


@dataclass(frozen=True)
class Played:
    game: Game = field(repr=False)
    request: BotsRequest = field(repr=False)
    warnings: tuple[Finding, ...]
    """What was found before any game was played."""
    report: Report = field(repr=False)
    figures: Mapping[str, object] = field(repr=False)
    examples: ExampleGames = field(repr=False)
    interrupted: bool

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The warnings, and then what the games showed. In a comparison, of the changed game."""
        shown = (each for each in self.examples.gathered if each.version.label != "before")
        return (*self.warnings, *filter(None, (each.cited_finding for each in shown)))

    @property
    def summary(self) -> str:
        answers = (f"{answer.question} {answer.verdict}" for answer in self.report.answers)
        return "\n".join((self.report.preface, *answers))

    @property
    def records(self) -> list[ExampleGame]:
        """Those that a finding points to, and the others too if a folder was named."""
        return [each for each in self.examples.gathered if each.finding or self.request.records]

    def as_json(self) -> dict[str, object]:
        return json_document({"game": self.game.id, **self.figures})


def save_played(played: Played) -> None:
    """Apart from playing, so that a full disk need not cost a long run its results."""
    if played.request.report:
        from generator.simulate.report.page import render_page

        page = render_page(played.game.title, played.report, played.examples.gathered)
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
    return {
        "findings_gained": findings_json(examples.show_faults(after.version, comparison.gained)),
        "findings_kept": findings_json(examples.show_faults(after.version, comparison.kept)),
        "findings_lost": findings_json(examples.show_faults(before.version, comparison.lost)),
    }
