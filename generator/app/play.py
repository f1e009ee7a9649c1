"""Opens a game for people to play, and says who sits where."""

from collections.abc import Sequence

from generator.app.flags import UsageError
from generator.app.playing import Opened, check_records_folder, open_playable
from generator.app.requests import PlayRequest
from generator.core.findings import BadValue, Findings, did_you_mean
from generator.core.words import counted
from generator.simulate.protocol import AdaptedRules
from generator.simulate.rules import GameRules, matchups_of

HUMAN = "human"


def open_for_play(request: PlayRequest, findings: Findings) -> Opened:
    check_records_folder(request.records)
    game, rules, _ = opened = open_playable(request, findings)
    if isinstance(rules, AdaptedRules):
        message = f"{game.name} cannot be played at the table: its engine cannot list legal moves"
        hint = "Print it with `build`, and `replay` will score a game that you write down."
        findings.add(BadValue(message, hint, "no-table").at(game.place_of("engine")))
        findings.stop_on_errors()
    return opened


def seats_at(rules: GameRules, names: Sequence[str]) -> tuple[str, ...]:
    """The last name fills the seats that are left."""
    rival = "search" if "search" in rules.bots else matchups_of(rules)[0].bots[-1]
    names = names or (HUMAN, rival)[: rules.players]
    for name in names:
        if name not in (HUMAN, *rules.bots):
            hint = did_you_mean(name, (HUMAN, *rules.bots))
            raise UsageError(f"this game has no bot named {name!r}. {hint}", "--bots")
    if len(names) > rules.players:
        seats = counted(rules.players, "seat")
        raise UsageError(f"{len(names)} players were named for {seats}.", "--bots")
    return (*names, *[names[-1]] * (rules.players - len(names)))
