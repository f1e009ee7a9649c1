"""Turns meanings into the steps of a program. There is one way to ask a player: the menu."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from generator.games.cards.engine import pronouns
from generator.games.cards.engine.decisions import offering
from generator.games.cards.engine.meanings import Amount, Effect, Fact
from generator.games.cards.engine.notation import refusal_of, what_one_may_do
from generator.games.cards.engine.program import (
    STOP,
    Branch,
    Decision,
    Get,
    Label,
    Program,
    Step,
    T,
)
from generator.games.cards.engine.table import CardTable
from generator.games.cards.materials import Materials
from generator.ruletext.common import ChooseOne, If, Joined, May, Not, Steps
from generator.ruletext.phrases import Unfit

_DEEPEST = 3


@dataclass(slots=True)
class _Opening:
    """An option of a menu. If it starts by asking, that question joins the menu."""

    branch: Branch
    needs: list[Get[bool]] = field(default_factory=list)


class Compiler:
    def __init__(self, materials: Materials) -> None:
        self.materials = materials
        self.program = Program(materials)
        self.kind: int | None = None
        """The card whose text this is."""
        self.known: set[str] = set()
        """The pronouns that stand for something at this point."""
        self.changing: set[str] = set()
        """The columns that some sentence changes, so that a card's kind does not settle them."""
        self.numbers_used: set[str] = set()
        """The columns whose numbers are played."""
        self.has_triggers = False
        self.faults: list[tuple[Any, str]] = []
        self.referee: Step | None = None
        """Looks for an ending, after every sentence."""
        self._opening: _Opening | None = None
        self._depth = 0
        self._wording = ""
        """Of the line in hand, as its designer wrote it."""

    @property
    def here(self) -> int:
        return len(self.program.steps)

    def step(self, step: Step) -> None:
        self._close_opening()
        self.program.steps.append(step)

    def place(self, label: Label | None = None) -> Label:
        self._close_opening()
        label = label or Label()
        label.at = self.here
        return label

    def jump(self, label: Label) -> None:
        self.step(lambda table: label.at)

    @contextmanager
    def only_if(self, test: Get[object]) -> Iterator[None]:
        end = Label()
        self.step(lambda table: None if test(table) else end.at)
        yield
        self.place(end)

    @contextmanager
    def for_each(
        self, items: Get[Sequence[Any]], take: Callable[[CardTable, Any], Any]
    ) -> Iterator[None]:
        """Repeats what is emitted within, after handing each item to `take`."""
        end = Label()

        def begin(table: CardTable) -> None:
            table.loops = table.loops, items(table), 0

        def advance(table: CardTable) -> int | None:
            outer, listed, at = table.loops
            if at >= len(listed):
                table.loops = outer
                return end.at
            table.loops = outer, listed, at + 1
            take(table, listed[at])
            return None

        self.step(begin)
        again = self.place()
        self.step(advance)
        yield
        self.jump(again)
        self.place(end)

    def sentence(self, meaning: Any) -> None:
        self.effect(meaning)
        self.check_endings()

    @contextmanager
    def blaming(self, line: Any) -> Iterator[None]:
        """Notes a line that makes no sense in this game, and goes on. The program is then unfit."""
        outer, self._wording = self._wording, line.text
        try:
            yield
        except Unfit as reason:
            self.faults.append((line, str(reason)))
            self._opening = None
        self._wording = outer

    def needs_play(self) -> None:
        """A card's trigger or lasting effect works from play, so there must be such a place."""
        if self.kind is not None and not self.materials.piles_in_play:
            raise Unfit("it works while the card is in play, and no zone has `in_play: true`")

    def check_endings(self) -> None:
        if self.referee:
            self.step(self.referee)
            self.run_triggers()

    def run_triggers(self) -> None:
        if self.has_triggers:
            here = self.place().at

            def run(table: CardTable) -> int | None:
                if not table.pending:
                    return None
                first, table.pending = table.pending[0], table.pending[1:]
                return table.call(first, here)

            self.step(run)

    def effect(self, meaning: Any) -> None:
        match meaning:
            case Steps(effects):
                for each in effects:
                    self.effect(each)
            case If():
                self._branch_on(meaning)
            case May(effect):
                self.menu([effect], may_stop=True)
            case ChooseOne():
                self.menu([meaning])
            case Effect():
                with pronouns.settled(self, meaning) as effect:
                    effect.emit(self)
                self.run_triggers()
            case _:
                raise Unfit("it is a standing rule, and not a thing to do. Put it under `always`")

    def _branch_on(self, meaning: If) -> None:
        test, end = self.test(meaning.condition), Label()
        if meaning.otherwise is None:
            self.requires(test)
        with self.only_if(test):
            with pronouns.about_whoever_fits(self, meaning):
                self.effect(meaning.then)
            if meaning.otherwise is not None:
                self.jump(end)
        if meaning.otherwise is not None:
            self.effect(meaning.otherwise)
            self.place(end)

    def test(self, meaning: Any) -> Get[bool]:
        match meaning:
            case Not(condition):
                inner = self.test(condition)
                return lambda table: not inner(table)
            case Joined(word, conditions):
                tests, join = list(map(self.test, conditions)), all if word == "and" else any
                return lambda table: join(test(table) for test in tests)
        assert isinstance(meaning, Fact)
        return pronouns.quantified(self, meaning)

    def amount(self, meaning: int | Amount) -> Get[int]:
        return (lambda table: meaning) if isinstance(meaning, int) else meaning.value(self)

    def printed(self, column: str) -> tuple[int, ...]:
        """Each kind's number in a column. A blank is 0."""
        if column not in self.materials.printed:
            raise Unfit(f"the cards have no column of numbers named {column}")
        self.numbers_used.add(column)
        return self.materials.printed[column]

    def for_each_player(self, compiled: Callable[[], Get[T]]) -> Get[T]:
        """Compiles what is worked out once for each player, which multiplies as it nests."""
        if self._depth >= _DEEPEST:
            raise Unfit("it asks about too many players at once")
        self._depth += 1
        try:
            get = compiled()
        finally:
            self._depth -= 1
        effort = 10 + len(self.materials.copies) // 4

        def counted(table: CardTable) -> T:
            table.spend(effort)
            return get(table)

        return counted if self._depth else get

    def requires(self, test: Get[bool]) -> None:
        """An option is offered only if this holds. Elsewhere, a player does as much as they can."""
        if self._opening:
            self._opening.needs.append(test)

    @property
    def is_opening(self) -> bool:
        return self._opening is not None

    def ask(self, branch: Branch, otherwise: Label, may_stop: bool = False) -> None:
        """Has the actor pick one of the branch's offers. With none, goes to `otherwise`."""
        self.known.add("done")
        if self._opening and not may_stop:
            option = self._opening.branch
            option.verb, option.offers, option.whither = branch.verb, branch.offers, branch.whither
            option.accept, option.shown_to = branch.accept, branch.shown_to
            self._close_opening()
        else:
            self._offer([branch], otherwise, may_stop)
            self.place(branch.entry)

    def menu(self, effects: Sequence[Any], may_stop: bool = False, repeat: bool = False) -> None:
        options = [each for e in effects for each in (e.options if type(e) is ChooseOne else [e])]
        branches = [Branch("", lambda table: (None,), option=str(each)) for each in options]
        if may_stop and not repeat and len(branches) == 1:
            branches[0].spoken = what_one_may_do(self._wording)
        start, end = self.place(), Label()
        self._offer(branches, end, may_stop)
        for option, branch in zip(options, branches, strict=True):
            self.place(branch.entry)
            self._opening = _Opening(branch)
            self.effect(option)
            if repeat:
                self.check_endings()
            self.jump(start if repeat else end)
        self.place(end)
        self.known.add("done")

    def _offer(self, branches: list[Branch], otherwise: Label, may_stop: bool) -> None:
        numbered = list(enumerate(branches, len(self.program.branches)))
        stopping = Branch(STOP, lambda table: (), entry=otherwise, spoken=refusal_of(branches[0]))
        self.program.branches += [*branches, stopping]
        stop: Decision = len(self.program.branches) - 1, None
        self.step(offering(numbered, stop, otherwise, may_stop))

    def _close_opening(self) -> None:
        opening, self._opening = self._opening, None
        if opening:
            for need in reversed(opening.needs):
                opening.branch.offers = _offered_if(need, opening.branch.offers)


def _offered_if(test: Get[bool], offers: Get[Sequence[Hashable]]) -> Get[Sequence[Hashable]]:
    return lambda table: offers(table) if test(table) else ()
