"""Compiles the `end` section: what is watched for, the final scoring, and who wins."""

from collections.abc import Sequence
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount
from generator.games.cards.engine.program import PAUSE, Get, Step
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.trees import walk
from generator.games.cards.engine.values import Stage
from generator.games.cards.phrases.blocks import Line
from generator.games.cards.phrases.counters import SCORE
from generator.games.cards.phrases.damage import undertaker
from generator.games.cards.phrases.endings import Finish, LastLeft, Ranking, WinOrOut
from generator.games.cards.phrases.facts import Compare
from generator.games.cards.phrases.players import as_seat
from generator.games.cards.phrases.turns import OUT, Flow, announce
from generator.games.cards.script import Script
from generator.ruletext.phrases import Unfit
from generator.simulate.state import Outcome


class Endings:
    def __init__(self, code: Compiler, script: Script, nodes: Sequence[Any]) -> None:
        self._code, self._script = code, script
        self._watches: dict[str, list[Step]] = {"": [], "turn": [], "round": [], "deal": []}
        self._rankings: list[tuple[int, Get[int]]] = []
        self._final_steps: list[Line] = []
        # Those who are out go first, so that the other endings see who is left.
        for line in sorted(script.end, key=lambda line: getattr(line.meaning, "wins", True)):
            with code.blaming(line):
                self._add(line)
        sign, measure = _first_measure(script)
        code.program.is_scored = SCORE in nodes
        self._scores = scores = SCORE.value(code) if code.faults else measure.value(code)
        code.program.standing = lambda table: [sign * n for n in _for_each_seat(table, scores)]
        self._rankings = self._rankings or [(1, SCORE.value(code))]
        if "health" in code.changing and "discard" in script.materials.zones:
            self._watches[""].insert(0, undertaker(code))
        if self._watches[""] or OUT in nodes:
            code.referee = self._referee()

    def _add(self, line: Line) -> None:
        code, name = self._code, line.text.rstrip(".")
        match line.meaning:
            case Finish(scope, condition, after):
                if "deal" in (scope, after) and not code.program.has_deals:
                    raise Unfit("the game has no `deal` steps")
                self._watches[after].append(watch := _finishing(code.test(condition), scope, name))
                if scope == "game" and not after:
                    self._watches["deal"].append(watch)
            case WinOrOut(players, wins):
                seats = players.seats(code)
                watch = _winning(seats, name) if wins else lambda t: t.put_out(seats(t))
                self._watches[""].append(watch)
                if wins:
                    self._watches["deal"].append(watch)
            case LastLeft():
                self._watches[""].append(_finishing(lambda t: len(t.seats) <= 1, "game", name))
            case Ranking(sign, measure):
                self._rankings.append((sign, measure.value(code)))
            case meaning if any(isinstance(each, Flow) and each != OUT for each in walk(meaning)):
                raise Unfit(
                    "it would be done only after the game had ended. Say “The game ends when …”"
                )
            case _:
                self._final_steps.append(line)

    def _referee(self) -> Step:
        watches, program, by_rounds = self._watches[""], self._code.program, self._script.by_rounds

        def referee(table: CardTable) -> int | None:
            if table.stage is not Stage.PLAYING:
                return None
            for watch in watches:
                if (jump := watch(table)) is not None:
                    return jump
            if table.turn in table.seats:
                return None
            if not table.seats and program.has_deals:
                return table.break_off(program.deal_end)
            if not table.seats:
                return table.end_game("Everyone is out")
            return table.break_off(program.turn_end) if table.in_turn and not by_rounds else None

        return referee

    def check_after(self, stretch: str) -> None:
        for watch in self._watches[stretch]:
            self._code.step(watch)

    def finale(self) -> None:
        def begin(table: CardTable) -> None:
            table.stage = Stage.ENDED

        self._code.step(begin)
        announce(self._code, "end of a game")
        self._code.known = set()
        for line in self._final_steps:
            line.emit(self._code)
        self._code.step(self._decide)

    def _decide(self, table: CardTable) -> int:
        level = table.winners or table.seats or table.last_out
        for sign, measure in self._rankings:
            figures = [sign * as_seat(table, seat, measure) for seat in level]
            level = tuple(s for s, n in zip(level, figures, strict=True) if n == max(figures))
        scores = tuple(_for_each_seat(table, self._scores))
        reason, ending = f"{table.ending}.", f"“{table.ending}”"
        table.outcome = Outcome(tuple(sorted(level)), scores, reason, ending)
        table.options = ()
        return PAUSE


def _for_each_seat(table: CardTable, measure: Get[int]) -> list[int]:
    return [as_seat(table, seat, measure) for seat in range(table.players)]


def _finishing(test: Get[bool], scope: str, name: str) -> Step:
    if scope == "deal":
        return lambda table: table.break_off(table.program.deal_end) if test(table) else None
    return lambda table: table.end_game(name) if test(table) else None


def _winning(seats: Get[Sequence[int]], name: str) -> Step:
    return lambda table: table.end_game(name, tuple(found)) if (found := seats(table)) else None


def _first_measure(script: Script) -> tuple[int, Amount]:
    """What best shows who is ahead, and whether more of it is better."""
    meanings = [line.meaning for line in script.end]
    for fate in (each for each in meanings if isinstance(each, WinOrOut)):
        for test in walk(fate.players):
            if isinstance(test, Compare) and isinstance(test.amount, Amount):
                needs_more = test.bound.relation in ("at least", "more than")
                return (1 if needs_more == fate.wins else -1), test.amount
    rankings = (each for each in meanings if isinstance(each, Ranking))
    first = next(rankings, Ranking(1))
    return first.sign, first.measure
