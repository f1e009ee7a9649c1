"""Whose turn it is, and who is out."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Effect
from generator.games.cards.engine.program import NOBODY
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import Stage
from generator.games.cards.phrases.blocks import StepList
from generator.ruletext.phrases import Phrases, Unfit

TURNS = Phrases("Turns")


def _extra_turn(table: CardTable) -> None:
    table.extra_turns += (table.actor,)


def _skip(table: CardTable) -> None:
    table.skips += (table.actor,)


def _go_next(table: CardTable) -> None:
    table.next_turn = table.actor


def _reverse(table: CardTable) -> None:
    table.direction *= -1


def _go_out(table: CardTable) -> None:
    table.put_out((table.actor,))


def _win(table: CardTable) -> int | None:
    return table.end_game("A player wins outright", (table.actor,))


def _end_game(table: CardTable) -> int | None:
    return table.end_game("The game is brought to an end")


def _end_deal(table: CardTable) -> int | None:
    return table.break_off(table.program.deal_end) if table.stage is Stage.PLAYING else None


def _end_turn(table: CardTable) -> int | None:
    return table.break_off(table.program.turn_end) if table.in_turn else None


_STEPS: dict[str, Callable[[CardTable], int | None]] = {
    "take an extra turn": _extra_turn,
    "miss a turn": _skip,
    "go next": _go_next,
    "reverse the order of play": _reverse,
    "be out": _go_out,
    "win the game": _win,
    "end the game": _end_game,
    "end the deal": _end_deal,
    "end the turn": _end_turn,
}


@dataclass(frozen=True)
class Flow(Effect):
    name: str

    def emit(self, code: Compiler) -> None:
        if self.name == "end the deal" and not code.program.has_deals:
            raise Unfit("the game has no `deal` steps")
        code.step(_STEPS[self.name])

    def __str__(self) -> str:
        return self.name


OUT = Flow("be out")

for _kind, _name, _wording, _example, _note in (
    (
        "deed",
        "take an extra turn",
        "take (another|a extra) turn [after this 1]",
        "Take another turn.",
        "It comes straight after this one, in the same round.",
    ),
    (
        "deed",
        "miss a turn",
        "(skip|miss) ((your|their) [next]|a) turn",
        "Skip your next turn.",
        "",
    ),
    (
        "deed",
        "go next",
        "take the (next|first) turn|(go|goes) (next|first)|lead [next]|start",
        "Take the next turn.",
        "Play carries on round the table from them. With `round` steps, they are the next “you”.",
    ),
    (
        "effect",
        "reverse the order of play",
        "reverse the (order|direction) [of play]|play reverses",
        "Reverse the order of play.",
        "",
    ),
    (
        "deed",
        "be out",
        "is (out|eliminated)|(go|goes|drop) out|lose [the game]",
        "Drop out.",
        "Until the next deal, if there is one. Their turn ends, and their cards stay where "
        "they are.",
    ),
    ("deed", "win the game", "win [the game]", "Win the game.", ""),
    ("effect", "end the game", "the game ends|end the game", "The game ends.", ""),
    ("effect", "end the deal", "the deal ends|end the deal", "The deal ends.", ""),
    ("effect", "end the turn", "(your|the) turn ends|end (your|the) turn", "End your turn.", ""),
):
    TURNS.add(_kind, _wording, example=_example, note=_note)(lambda name=_name: Flow(name))
TURNS.constants("deed", {"do nothing|pass": StepList(())})


@dataclass(frozen=True)
class Phase(Effect):
    name: str
    steps: StepList

    def emit(self, code: Compiler) -> None:
        announce(code, f"start of a {self.name} phase")
        self.steps.emit(code)
        announce(code, f"end of a {self.name} phase")


def announce(code: Compiler, moment: str) -> None:
    if code.has_triggers:
        code.step(lambda table: table.announce(moment, NOBODY, table.turn))
        code.run_triggers()
