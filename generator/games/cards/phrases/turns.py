"""Whose turn it is, who is out, and how the game ends."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Effect, Players
from generator.games.cards.engine.program import NOBODY
from generator.games.cards.engine.table import Stage, Table
from generator.games.cards.phrases.amounts import Figure
from generator.games.cards.phrases.counters import SCORE
from generator.games.cards.phrases.facts import Compare
from generator.games.cards.phrases.players import Best, Group
from generator.games.cards.phrases.sentences import Block
from generator.ruletext.common import Bound
from generator.ruletext.phrases import Phrases, Unfit

TURNS = Phrases("Turns")
ENDINGS = Phrases("Endings")

ENDING = "ending"
"""The kind of a sentence under `end`."""


def _extra_turn(table: Table) -> None:
    table.extra_turns += (table.actor,)


def _skip(table: Table) -> None:
    table.skips += (table.actor,)


def _go_next(table: Table) -> None:
    table.next_turn = table.actor


def _reverse(table: Table) -> None:
    table.direction *= -1


def _go_out(table: Table) -> None:
    table.put_out((table.actor,))


def _win(table: Table) -> int | None:
    return table.end_game("A player wins outright", (table.actor,))


def _end_game(table: Table) -> int | None:
    return table.end_game("The game is brought to an end")


def _end_deal(table: Table) -> int | None:
    return table.break_off(table.program.deal_end) if table.stage is Stage.PLAYING else None


def _end_turn(table: Table) -> int | None:
    return table.break_off(table.program.turn_end) if table.in_turn else None


_STEPS: dict[str, Callable[[Table], int | None]] = {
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
        "take (another|a extra) turn",
        "Take another turn.",
        "It comes straight after this one, in the same round.",
    ),
    (
        "deed",
        "miss a turn",
        "(skip|miss) (your next|their next|a) turn",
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
TURNS.constants("deed", {"do nothing|pass": Block(())})


@dataclass(frozen=True)
class Phase(Effect):
    name: str
    steps: Block

    def emit(self, code: Compiler) -> None:
        announce(code, f"start of a {self.name} phase")
        self.steps.emit(code)
        announce(code, f"end of a {self.name} phase")


def announce(code: Compiler, moment: str) -> None:
    if code.has_triggers:
        code.step(lambda table: table.announce(moment, NOBODY, table.turn))
        code.run_triggers()


@dataclass(frozen=True)
class Finish:
    """When the game, or a deal, ends."""

    scope: str
    condition: Any
    stretch: str = ""
    """`turn`, `round` or `deal`. With none, after any sentence."""

    def __post_init__(self) -> None:
        if self.scope == self.stretch:
            raise Unfit("a deal cannot end after a deal")

    def __str__(self) -> str:
        when = f"after a {self.stretch} in which" if self.stretch else "as soon as"
        return f"the {self.scope} ends {when} {self.condition}"


ENDINGS.constants("scope", {"the game": "game", "(the|a|each) deal": "deal"})
ENDINGS.constants("stretch", {name: name for name in ("turn", "round", "deal")})
ENDINGS.add(
    ENDING,
    "<scope> ends (when|as soon as|if) <condition>",
    "(when|if|as soon as) <condition> [,] <scope> ends",
    example="The game ends when <fact>.",
    note="Looked for after every sentence, on a card too. “The deal ends when …” is alike.",
)(Finish)
ENDINGS.add(
    ENDING,
    "<scope> ends (after|at the end of) (a|the|any) <stretch> (in which|if|when) <condition>",
    example="The game ends after a round in which <fact>.",
    note="Also “a turn” and “a deal”.",
)(Finish)


@ENDINGS.add(
    ENDING,
    "the game (ends after|lasts) <number> <stretch>",
    example="The game ends after 10 rounds.",
)
def _after_so_many(number: int, stretch: str) -> Finish:
    if stretch == "turn":
        raise Unfit("count the game's length in rounds or deals")
    return Finish(
        "game", Compare(Figure(f"the {stretch}'s number"), Bound("at least", number)), stretch
    )


@dataclass(frozen=True)
class Fate:
    """Players who win, or are out, as soon as they fit."""

    players: Players
    wins: bool

    def __str__(self) -> str:
        return f"after any sentence, {self.players} {'wins' if self.wins else 'is out'}"


@ENDINGS.add(
    ENDING,
    "<players> (is out|is eliminated|lose [the game])",
    example="A player with 0 <counter> or less is out.",
)
def _is_out(players: Players) -> Fate:
    if getattr(players, "condition", None) is None:
        raise Unfit("say what puts a player out, as in “A player with no life is out”")
    return Fate(players, wins=False)


@dataclass(frozen=True)
class Ranking:
    sign: int
    measure: Amount = SCORE

    def __str__(self) -> str:
        most = "highest" if self.sign > 0 else "lowest"
        return f"of those still level, whoever has the {most} {self.measure} wins"


@ENDINGS.add(ENDING, "<players> win [the game]", example="A player with 10 <counter> wins.")
def _wins(players: Players) -> Fate | Ranking:
    if isinstance(players, Best) and players.place == 1:
        return Ranking(players.sign, players.measure)
    if getattr(players, "condition", None) is None:
        raise Unfit("say what a player must have to win")
    return Fate(players, wins=True)


ENDINGS.add(ENDING, "the first player to (have|reach|score) <condition:holding> win [the game]")(
    lambda condition: Fate(Group("a", False, condition), wins=True)
)
ENDINGS.add(
    ENDING,
    "[the] <sign:extreme> <measure> wins",
    example="The highest score wins.",
    note="The rule if you give none. Players who are out cannot win, and a tie is shared.",
)(Ranking)


@ENDINGS.add(
    ENDING,
    "(on a tie|in a tie|if tied|if there is a tie|if still tied) [,] <ending>",
    example="On a tie, the player who has had the fewest turns wins.",
)
def _tie_break(ending: Any) -> Ranking:
    if not isinstance(ending, Ranking):
        raise Unfit("a tie is broken by who has the most or the fewest of something")
    return ending


@ENDINGS.add(
    ENDING, "the last player (left|standing|remaining) wins", example="The last player left wins."
)
@dataclass(frozen=True)
class LastLeft:
    def __str__(self) -> str:
        return "the game ends as soon as one player is left, and they win"


ENDINGS.same(
    ENDING,
    "<clause>",
    example="Each player scores the number of cards in their <zone>.",
    note="Any other sentence under `end` is done once, when the game has ended.",
    yields=True,
)
