"""Lists what a game's engine understands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import fill

from generator.app.opening import open_requested
from generator.app.options import GameRequest
from generator.app.results import json_document
from generator.core.findings import ContentError, Finding, gathering
from generator.model.game import Game
from generator.plugins import ReadsRuleText, plugin_of
from generator.ruletext.phrasebook import SLOTS, PhraseEntry

_KEY = (
    "In a wording, (a|b) is either, [a] may be left out, and <this> is a slot.\n"
    f"“{SLOTS}” comes last, with the wordings that have no example."
)
_WIDTH = 100


@dataclass(frozen=True)
class Phrasebook:
    game: Game
    phrases: Sequence[PhraseEntry]
    findings: tuple[Finding, ...]

    @property
    def summary(self) -> str:
        lines = [f"{self.game.title}: phrases", _KEY]
        for topic in dict.fromkeys(entry.topic for entry in self.phrases):
            lines += ["", topic, "-" * len(topic)]
            lines += (line for each in self.phrases if each.topic == topic for line in _lines(each))
        return "\n".join(lines)

    def as_json(self) -> dict[str, object]:
        entries = [{**each._asdict(), "wordings": list(each.wordings)} for each in self.phrases]
        return json_document({"game": self.game.id, "phrases": entries})


def phrases(request: GameRequest) -> Phrasebook:
    """List the phrases that the game's engine can play, with an example of each."""
    with gathering() as findings:
        game = open_requested(request, findings)
        findings.stop_on_errors()
        if not isinstance(plugin := plugin_of(game), ReadsRuleText):
            message = f"{game.name} has no engine that reads rule text"
            hint = "`cutsheet phrases psi` shows one that does."
            raise ContentError(Finding("error", "no-engine", message, hint, game.place_of()))
        entries = plugin.phrases(game)
    return Phrasebook(game, entries, tuple(findings))


def _lines(entry: PhraseEntry) -> Iterator[str]:
    yield entry.example
    means = entry.reading if entry.reading != entry.example else ""
    parts = [("means:", means), ("ruling:", entry.note)]
    for label, text in (*parts, *((f"<{entry.kind}>:", each) for each in entry.wordings)):
        if text:
            yield fill(text, _WIDTH, initial_indent=f"    {label} ", subsequent_indent=" " * 8)
