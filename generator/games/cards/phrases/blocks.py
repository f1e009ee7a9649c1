"""Steps as they are listed in the game file, and the headings that go over them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.core.findings import NOWHERE, Place
from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Effect, Players
from generator.games.cards.engine.pronouns import AnyOf
from generator.games.cards.phrases.repeating import AtWill, Repeat, Until
from generator.games.cards.phrases.subjects import By
from generator.ruletext.common import If, May, Not
from generator.ruletext.phrases import Phrases

HEADINGS = Phrases("Headings over steps")


@dataclass(frozen=True)
class Line(Effect):
    """A sentence, which remembers where it was written so that a fault in it can be placed."""

    meaning: Any
    text: str = field(default="", compare=False)
    place: Place = field(default=NOWHERE, compare=False)

    def emit(self, code: Compiler) -> None:
        with code.blaming(self):
            code.sentence(self.meaning)

    def __str__(self) -> str:
        return str(self.meaning)


@dataclass(frozen=True)
class StepList(Effect):
    """The steps under a heading."""

    lines: Sequence[Effect] = ()

    def emit(self, code: Compiler) -> None:
        for line in self.lines:
            line.emit(code)

    def __str__(self) -> str:
        return "do the steps below"


STEPS_BELOW = StepList()
ELSE = "otherwise, do the steps below"

HEADINGS.constants("heading", {"otherwise|else": ELSE, "you may": May(STEPS_BELOW)})
HEADINGS.constants("heading", {"as (often|many times) as you like": AtWill(STEPS_BELOW)})


@HEADINGS.add(
    "heading",
    "if <condition>",
    example="If <fact>",
    note="A step that ends with a colon heads a list of steps.",
)
def _if_heading(condition: Any) -> If:
    return If(condition, STEPS_BELOW)


HEADINGS.add("heading", "unless <condition>")(lambda condition: _if_heading(Not(condition)))
HEADINGS.add("heading", "[repeat] until <condition>", example="Repeat until <fact>")(
    lambda condition: Until(STEPS_BELOW, condition)
)
HEADINGS.add("heading", "[repeat] while <condition>")(
    lambda condition: Until(STEPS_BELOW, Not(condition))
)
HEADINGS.add("heading", "[repeat] <amount> times", example="Repeat 3 times")(
    lambda amount: Repeat(STEPS_BELOW, amount)
)


@HEADINGS.add(
    "heading",
    "[for] <players> [in turn]",
    example="Each player in turn",
    note="In those steps, “you” is that player.",
)
def _players_heading(players: Players) -> By:
    return By(AnyOf(players), STEPS_BELOW, as_you=True)
