"""How far the game has got, and what has been played so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import IN_PLAY, Amount, Cards, Fact, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.amounts import DEAL, ROUND, ROUND_OF_DEAL, TURNS_HAD
from generator.games.cards.phrases.blocks import STEPS_BELOW
from generator.games.cards.phrases.descriptions import ANY, described
from generator.games.cards.phrases.facts import Compare
from generator.ruletext.common import Bound, If, Not
from generator.ruletext.phrases import Phrases, Unfit

HISTORY = Phrases("The game so far")

_COUNTS = {"deal": DEAL, "round": ROUND, "trick": ROUND_OF_DEAL, "turn": TURNS_HAD}
HISTORY.constants("lap", {name: name for name in ("deal", "round", "trick")})


@HISTORY.add(
    "occasion",
    "the <number:ordinal> <lap>",
    "the <number:ordinal> of every <cycle:digits> <lap>",
    "(your|their) <number:ordinal> turn",
    example="the first of every 4 rounds",
    note="Rounds count from the start of the game, and tricks from the start of the deal.",
)
@dataclass(frozen=True)
class NthLap(Fact):
    number: int
    lap: str = "turn"
    cycle: int | None = None

    def test(self, code: Compiler) -> Get[bool]:
        if self.lap == "deal" and not code.program.has_deals:
            raise Unfit("the game has no `deal` steps")
        if self.lap == "trick" and not code.program.by_rounds:
            raise Unfit("tricks are counted only in a game with `round` steps")
        count, number, cycle = _COUNTS[self.lap].value(code), self.number, self.cycle
        if cycle is None:
            return lambda table: count(table) == number
        if number > cycle:
            raise Unfit(f"there is no number {number} among {cycle}")
        return lambda table: (count(table) - number) % cycle == 0

    def __str__(self) -> str:
        return f"it is {self.lap} {self.number}" + (f" of every {self.cycle}" if self.cycle else "")


HISTORY.same("on_occasion", "(on|in|during) <occasion>")
HISTORY.same("fact", "(it|this) is <occasion>")
HISTORY.add("fact", "(it|this) is not <condition:occasion>")(Not)
HISTORY.add("heading", "<on_occasion>")(lambda on_occasion: If(on_occasion, STEPS_BELOW))
HISTORY.add(
    "qualified",
    "<condition:on_occasion> , <then:clause>",
    example="On the first round, <effect>.",
)(If)


@HISTORY.add(
    "was_played",
    "(a|the) <trait:description> (has been|was) played",
    example="a <value> has been played",
    note="By anyone, since the deal or else the game began.",
)
@dataclass(frozen=True)
class WasPlayed(Fact):
    trait: Trait

    def test(self, code: Compiler) -> Get[bool]:
        sieve = self.trait.sieve(code)
        return lambda table: bool(sieve(table, tuple(table.played_by)))

    def __str__(self) -> str:
        return f"a {described(self.trait)} has been played"


HISTORY.same("fact", "<was_played>")
HISTORY.add("fact", "no <trait:description> (has been|was) played")(
    lambda trait: Not(WasPlayed(trait))
)


def _plays_by_you(table: CardTable) -> list[int]:
    return [card for seat, card in table.plays if seat == table.you]


@HISTORY.add(
    "count",
    "<trait:description> you [have] played this turn",
    example="card you played this turn",
)
@dataclass(frozen=True)
class PlayCount(Amount):
    trait: Trait = ANY

    def value(self, code: Compiler) -> Get[int]:
        sieve = self.trait.sieve(code)
        return lambda table: len(sieve(table, _plays_by_you(table)))

    def __str__(self) -> str:
        return f"number of {described(self.trait, 'cards')} you played this turn"


@HISTORY.add(
    "fact",
    "you (played <bound:quantity> <trait:description> [this turn]"
    "|have played <bound:quantity> <trait:description> this turn)",
    example="you played a <value>",
    note="In this turn.",
)
def _played(bound: Bound, trait: Trait) -> Compare:
    return Compare(PlayCount(trait), bound)


@HISTORY.add("one_card", "the card you [just] played", example="the card you played")
@dataclass(frozen=True)
class LastPlayed(Cards):
    def found(self, code: Compiler, zone: str = IN_PLAY) -> Get[Sequence[int]]:
        return lambda table: _plays_by_you(table)[-1:]

    def __str__(self) -> str:
        return "the last card that you played this turn"
