"""What a game's engine provides, and how one is found from the name in `game.yaml`."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from generator.core.findings import BadValue, Findings, did_you_mean
from generator.model.game import Component, Game, Piece

if TYPE_CHECKING:
    from generator.ruletext.phrasebook import PhraseEntry
    from generator.simulate.protocol import Rules
    from generator.simulate.rules import GameRules

ENTRY_POINT_GROUP = "cutsheet.games"


class Plugin(Protocol):
    def prepare(self, game: Game, findings: Findings) -> Game:
        """The game with typed `setup`, `rules` and `Piece.values`, and any pieces that they imply.

        Reports whatever stops the game being printed. A piece at fault is left out of the
        result, so that the others can still be checked in the same run.
        """

    def review(self, game: Game, findings: Findings) -> None:
        """Reports design faults in a prepared game, such as a card that can never be used."""

    def rules(self, game: Game) -> "GameRules | Rules":
        """The `GameRules` of a prepared game, or its `Rules` if its moves cannot be listed."""


class PieceReading(NamedTuple):
    simulated: bool
    """False if any of its text is left out of play."""
    text: str
    """How it is played, in plain words, with every default spelt out."""


@runtime_checkable
class ReadsRuleText(Protocol):
    """What the plugin of an engine that plays cards from their words adds. Games are prepared."""

    def reading(self, game: Game, component: Component, piece: Piece) -> PieceReading: ...

    def phrases(self, game: Game) -> Sequence["PhraseEntry"]:
        """The phrasebook, with the game's own names in its examples."""


class StepReading(NamedTuple):
    section: str
    text: str
    reading: str


@runtime_checkable
class ReadsSteps(Protocol):
    """What a plugin adds if the course of the game is rule text too."""

    def steps(self, game: Game) -> Sequence[StepReading]:
        """Those that were understood."""


@runtime_checkable
class NamesItsColumns(Protocol):
    """A plugin without this is taken to read every column."""

    def columns_read(self, game: Game, component: Component) -> Collection[str]: ...


def engine_names() -> list[str]:
    from importlib.metadata import entry_points

    return sorted(entry_points(group=ENTRY_POINT_GROUP).names)


def plugin_of(game: Game) -> Plugin | None:
    return find_plugin(game.engine) if game.engine else None


def columns_played(game: Game) -> dict[str, Collection[str]]:
    """By component."""
    if isinstance(plugin := plugin_of(game), NamesItsColumns):
        return {each.id: plugin.columns_read(game, each) for each in game.components}
    return {each.id: each.columns for each in game.components if plugin}


def phrases_played(game: Game) -> Sequence["PhraseEntry"]:
    plugin = plugin_of(game)
    return plugin.phrases(game) if isinstance(plugin, ReadsRuleText) else ()


@cache  # To look, every installed package is read.
def find_plugin(engine: str) -> Plugin:
    """Only an installed package can supply an engine: a content folder never runs code."""
    from importlib.metadata import entry_points

    for entry in entry_points(group=ENTRY_POINT_GROUP, name=engine):
        plugin: Plugin = entry.load()
        return plugin
    hint = f"{did_you_mean(engine, engine_names())} Without `engine`, the game still prints."
    raise BadValue(f"no engine named {engine!r} is installed", hint, "unknown-engine")
