"""The typed content of a game of Board: what the kit prints is what the engine plays."""

from dataclasses import dataclass
from typing import Annotated, Final

from pydantic import AfterValidator, Field

from generator.core.colour import Colour
from generator.core.findings import NOWHERE, BadValue, Place
from generator.core.limits import GAME_NUMBER, PLAYERS
from generator.core.validation import Schema
from generator.games.board.component_set import ComponentSet
from generator.games.board.conditions import Rule
from generator.model.game import Game

FEWEST_PLAYERS: Final = 3


def _table_size(players: int) -> int:
    if not FEWEST_PLAYERS <= players <= PLAYERS.most:
        span = f"{FEWEST_PLAYERS} to {PLAYERS.most}"
        hint = f"Give --players, or rules.players, a number from {span}."
        raise BadValue(f"the game is for {span} players, not {players}", hint)
    return players


class BoardSettings(Schema):
    """The keys under `rules`."""

    players: Annotated[int, AfterValidator(_table_size)] = 6
    tokens: int = Field(8, ge=1, le=GAME_NUMBER.most)
    first_turn_pays: bool = False
    roll_die: bool = False
    leave_last_piece: bool = False
    no_repeat: bool = False
    visible_change: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    symbol: str
    colour: Colour
    place: Place = NOWHERE


@dataclass(frozen=True, slots=True)
class BoardSetup:
    settings: BoardSettings
    components: ComponentSet
    players: tuple[Player, ...]
    deck: tuple[Rule, ...]
    """The sample rules that have any copies. Simulated players are dealt these."""

    @property
    def free_steps(self) -> list[int]:
        """The steps that a piece may take when no die is rolled. 0 lifts it and puts it back."""
        far = self.components.longest_move
        return [step for step in range(-far, far + 1) if step or not self.settings.visible_change]


def setup_of(game: Game) -> BoardSetup:
    if not isinstance(game.setup, BoardSetup):
        raise TypeError(f"{game.id} has not been prepared by the Board engine")
    return game.setup
