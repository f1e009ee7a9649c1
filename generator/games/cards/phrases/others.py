"""Words for all the players but some."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Players, Quantifier
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import FITTING, SINGLED_OUT, THEM, AnyOf
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.players import EVERYONE, PlayerGroup
from generator.ruletext.phrases import Phrases, Unfit

OTHERS = Phrases("Players")


@dataclass(frozen=True)
class EveryoneElse(PlayerGroup):
    is_the_rest = True

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        if FITTING in code.known:
            return AllBut(AnyOf(THEM), self.condition).seats(code)
        if SINGLED_OUT in code.known:
            raise Unfit(
                "“everyone else” could leave out you, or the player named before. Say “each "
                "opponent”, or “everyone except …”"
            )
        return super().seats(code)

    def __str__(self) -> str:
        return super().__str__().replace("opponent", "other player", 1)


@dataclass(frozen=True)
class AllBut(Players):
    left_out: AnyOf
    condition: Any = None

    @property
    def quantifier(self) -> Quantifier:
        return "each"

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        everyone = replace(EVERYONE, condition=self.condition).seats(code)
        left_out = self.left_out.players.seats(code)

        def others(table: CardTable) -> Sequence[int]:
            gone = left_out(table)
            return [seat for seat in everyone(table) if seat not in gone]

        return others

    def __str__(self) -> str:
        return f"everyone except {self.left_out}"


@OTHERS.add(
    "players",
    "(everyone|(each|every) player) (except|but|other than) <players>",
    example="everyone except the player on your left",
)
def _all_but(players: Players) -> AllBut:
    if players.quantifier != "the":
        raise Unfit(f"it is not clear who “{players}” is here. Choose a player first")
    return AllBut(AnyOf(players))


OTHERS.add(
    "group",
    "(each|every|all [the]) other player|everyone else",
    example="everyone else",
    note="Other than you. After “If a player has …”, other than that player.",
)(lambda: EveryoneElse("each", others=True))
