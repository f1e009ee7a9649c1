"""Settles who a sentence is about, so that each verb and each test need deal with one player only.

In an effect, "an opponent" is chosen and "each opponent" is a loop. In a condition they mean any
and all. Either way the phrase is replaced by "that player".
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from generator.games.cards.engine.meanings import Effect, Fact, Players
from generator.games.cards.engine.program import NOBODY, Branch, Get, Label
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.trees import rewritten, walk
from generator.ruletext.common import ChooseOne, If, Joined, May, Not, Steps
from generator.ruletext.phrases import Unfit

if TYPE_CHECKING:
    from generator.games.cards.engine.compiler import Compiler

CHOSEN = "be chosen"
UNAFFECTED = "be affected"
"""The names of the notes that shield a player."""

SINGLED_OUT, FITTING = "a player was singled out", "they fit the condition"
"""What the compiler may know, which decides who "everyone else" leaves out."""

_Node = TypeVar("_Node", Effect, Fact)


@dataclass(frozen=True)
class Pronoun(Players):
    variable: str
    words: str

    def seat(self, code: "Compiler") -> Get[int]:
        if self.variable == "them" and "them" not in code.known:
            raise Unfit(f"no one player has been named for “{self}” to stand for")
        return attrgetter(self.variable)

    def seats(self, code: "Compiler") -> Get[Sequence[int]]:
        seat = self.seat(code)
        return lambda table: (found,) if (found := seat(table)) != NOBODY else ()

    def __str__(self) -> str:
        return self.words


YOU = Pronoun("you", "you")
ACTOR = Pronoun("actor", "the same player")
THEM = Pronoun("them", "that player")
THEY = Pronoun("them", "they")
"""The subject of the sentence, if it has one. Otherwise that player."""


@dataclass(frozen=True)
class AnyOf:
    """Wraps players whom a phrase deals with by itself."""

    players: Players

    def __str__(self) -> str:
        return str(self.players)


_NESTED = Effect | Fact | AnyOf | Steps | If | May | ChooseOne | Not | Joined


def _extracted(node: _Node) -> tuple[Players | None, _Node]:
    """The players that this node names, not counting those within its effects and conditions."""
    found: list[Players] = []

    def change(part: Any) -> Any:
        if part is not node and (isinstance(part, _NESTED) or part in (YOU, ACTOR)):
            return part
        if isinstance(part, Players):
            found.append(THEM if part == THEY else part)
            return THEM
        return None

    settled = rewritten(node, change)
    if len(set(found)) > 1:
        raise Unfit(f"it names both “{found[0]}” and “{found[-1]}”. Use two sentences")
    return (found[0] if found else None), settled


@contextmanager
def settled(code: "Compiler", effect: Effect) -> Iterator[Effect]:
    players, effect = _extracted(effect)
    if players is None:
        yield effect
    else:
        with each_of(code, players):
            yield effect


@contextmanager
def each_of(code: "Compiler", players: Players) -> Iterator[None]:
    """What is emitted within is done with `them` as each of the players, or as the chosen one."""
    if players.quantifier == "no":
        raise Unfit(f"“{players}” only fits in a condition")
    everyone = players.seats(code)
    shields = (CHOSEN, UNAFFECTED) if players.quantifier == "a" else (UNAFFECTED,)

    def seats(table: CardTable) -> Sequence[int]:
        if not (table.notes or table.program.lasting):
            return everyone(table)
        return [
            seat
            for seat in everyone(table)
            if seat == table.actor or not any(table.level(~seat, name) for name in shields)
        ]

    known = set(code.known)
    code.known = code.known - {SINGLED_OUT, FITTING} | {"them"}
    if players in (THEM, THEY):
        code.requires(lambda table: bool(seats(table)))
        with code.only_if(seats):
            yield
    elif players.quantifier == "a":
        with _choosing(code, seats):
            yield
    else:
        code.requires(lambda table: bool(seats(table)))

        def begin(table: CardTable) -> Sequence[int]:
            found, table.them = seats(table), NOBODY
            return found

        with code.for_each(begin, _name):
            yield
        if players.quantifier == "each":
            code.known = code.known - {"them", "done"} | (known & {"done"})
    code.known |= known & {SINGLED_OUT} if players.quantifier == "each" else {SINGLED_OUT}
    if players in (THEM, THEY):
        code.known |= known & {FITTING}


@contextmanager
def about_whoever_fits(code: "Compiler", rule: If) -> Iterator[None]:
    """In "If a player has …, they …", what is emitted within is about that player."""
    parts: tuple[Any, ...] = (rule.condition,)
    if isinstance(rule.condition, Joined) and rule.condition.word == "and":
        parts = rule.condition.conditions
    fitting = [who for each in parts if isinstance(each, Fact) and (who := each.who_fit())]
    named = (each for each in walk(rule.then) if isinstance(each, Players))
    if not (fitting and any(each in (THEM, THEY) or each.is_the_rest for each in named)):
        yield
    elif len(fitting) > 1:
        raise Unfit("its condition names two players, so it is not clear who is meant after it")
    else:
        with each_of(code, fitting[0]):
            code.known.add(FITTING)
            yield
        code.known.discard(FITTING)


@contextmanager
def _choosing(code: "Compiler", seats: Get[Sequence[int]]) -> Iterator[None]:
    nobody, end = Label(), Label()
    code.ask(Branch("choose", lambda table: [Seat(n) for n in seats(table)], _name_seat), nobody)
    yield
    code.jump(end)
    code.place(nobody)
    code.step(lambda table: _name(table, NOBODY))
    code.place(end)


@dataclass(frozen=True, slots=True)
class Seat:
    """A player, as something to pick."""

    number: int

    def __str__(self) -> str:
        return f"player {self.number + 1}"


def _name(table: CardTable, seat: int) -> None:
    table.them = seat


def _name_seat(table: CardTable, seat: Seat) -> None:
    table.them = seat.number


def quantified(code: "Compiler", fact: Fact) -> Get[bool]:
    players, fact = _extracted(fact)
    if players is None:
        return fact.test(code)
    seats, known = players.seats(code), set(code.known)
    code.known.add("them")
    test = code.for_each_player(lambda: fact.test(code))
    code.known = known
    return holds_for(players, seats, test, "them")


def holds_for(players: Players, seats: Get[Sequence[int]], test: Get[bool], word: str) -> Get[bool]:
    """Whether the test holds for any, each or none of the seats, with `word` standing for it."""
    decisive = players.quantifier != "each"
    verdict = players.quantifier not in ("each", "no")

    def holds(table: CardTable) -> bool:
        saved, result = getattr(table, word), not verdict
        for seat in seats(table):
            setattr(table, word, seat)
            if test(table) == decisive:
                result = verdict
                break
        setattr(table, word, saved)
        return result

    return holds


def about_the_subject(node: Any) -> Any:
    """With "they" and "their" standing for whoever is doing it."""
    return rewritten(node, lambda part: ACTOR if part == THEY else None)
