"""Cutsheet: print-and-play kits, checked and played from the same data.

The names here are the public API: all that a package needs to add an engine. Each is imported when
it is first used, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.core.findings import BadValue, Findings, Place
    from generator.core.validation import Schema, validate
    from generator.model.game import Component, Game, Piece
    from generator.plugins import Plugin
    from generator.simulate.chance import Chance
    from generator.simulate.picture import (
        Picture,
        Pile,
        PileCard,
        PrintedFace,
        Readout,
        Square,
        Token,
    )
    from generator.simulate.protocol import Replay, Rules, State
    from generator.simulate.rules import Advice, Bot, BotKind, GameRules, Matchup, Measure, Subject
    from generator.simulate.search import SearchBudget
    from generator.simulate.state import EndlessTurn, GameState, Outcome, Sample

__all__ = [
    "Advice",
    "BadValue",
    "Bot",
    "BotKind",
    "Chance",
    "Component",
    "EndlessTurn",
    "Findings",
    "Game",
    "GameRules",
    "GameState",
    "Matchup",
    "Measure",
    "Outcome",
    "Picture",
    "Piece",
    "Pile",
    "PileCard",
    "Place",
    "Plugin",
    "PrintedFace",
    "Readout",
    "Replay",
    "Rules",
    "Sample",
    "Schema",
    "SearchBudget",
    "Square",
    "State",
    "Subject",
    "Token",
    "validate",
]

_HOMES = (
    *(f"simulate.{name}" for name in ("picture", "state", "rules", "protocol")),
    "core.findings",
    "model.game",
    "plugins",
    "core.validation",
)


def __getattr__(name: str) -> object:
    if name in __all__:
        for home in _HOMES:
            if hasattr(module := import_module(f"{__name__}.{home}"), name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
