"""Checks a game record against the rules."""

from dataclasses import dataclass
from pathlib import Path

from generator.app.opening import open_requested
from generator.app.options import GameRequest
from generator.app.results import indented, json_document
from generator.core.findings import Finding, gathering
from generator.core.words import counted
from generator.load.records import read_record
from generator.pipeline import playable_rules
from generator.simulate.replay import Replayed, follow_record, result_in_words


@dataclass(frozen=True)
class Followed:
    replayed: Replayed
    findings: tuple[Finding, ...]
    """The last is the first illegal line, if there is one."""

    @property
    def summary(self) -> str:
        position, steps = self.replayed.position, self.replayed.steps
        turn = f"The game has not ended: seat {position.player + 1} is to play."
        result = result_in_words(position.outcome) if position.outcome else turn
        extent = f"{counted(len(steps), 'legal decision')}, to round {position.round}."
        return f"{extent}\n{indented(result, position.picture().captions)}"

    def as_json(self) -> dict[str, object]:
        return json_document(self.replayed.as_json())


def replay(request: GameRequest, record: Path, list_legal: bool) -> Followed:
    with gathering() as findings:
        rules = playable_rules(open_requested(request, findings), findings)
        replayed = follow_record(rules, read_record(record), list_legal)
    return Followed(replayed, (*findings, *filter(None, [replayed.fault])))
