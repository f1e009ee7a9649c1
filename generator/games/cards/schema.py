"""The keys of the `play` section. The manual's page is held to these."""

from typing import Annotated, Any

from pydantic import Field

from generator.core import limits
from generator.core.validation import Schema, Words
from generator.games.cards.materials import SeenBy

_Number = Annotated[int, Field(ge=-limits.GAME_NUMBER.most, le=limits.GAME_NUMBER.most)]
_Size = Annotated[int, Field(ge=0, le=limits.CARDS_PLAYED.most)]
_Steps = list[Any]


class ZoneEntry(Schema):
    seen_by: SeenBy
    each_player: bool = False
    holds: Words = ()
    refill_from: str | None = None
    refill_leaves: _Size = 0
    at_most: _Size | None = None
    in_play: bool = False


class PlayEntry(Schema):
    zones: dict[str, ZoneEntry] = Field(min_length=1)
    counters: dict[str, _Number] = Field({})
    shared_counters: dict[str, _Number] = Field({})
    card_counters: Words = ()
    marks: Words = ()
    values: dict[str, dict[str, _Number]] = Field({})
    setup: _Steps = Field([])
    deal: _Steps = Field([])
    turn: _Steps = Field([])
    round: _Steps = Field([])
    after_deal: _Steps = Field([])
    always: _Steps = Field([])
    end: _Steps = Field([])
    bots: dict[str, _Steps] = Field({})


class PlayerCount(Schema):
    players: int = Field(2, ge=1, le=limits.PLAYERS.most)


class StartingValue(Schema):
    value: _Number
