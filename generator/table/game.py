"""One game at the table: its moves so far, who may see what, and how to take a move back."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from generator.app.play import HUMAN
from generator.core.limits import RECORD_STEPS
from generator.core.words import listed
from generator.load.records import comment_line
from generator.simulate.chance import WrittenChance
from generator.simulate.replay import result_in_words
from generator.simulate.rules import Bot, GameRules
from generator.simulate.search import SearchBot
from generator.simulate.state import EndlessTurn, GameState
from generator.table.moves import PinnedNote, TableMove, Telling, telling_of

_TAKEN_BACK = "(On a move taken back) "
_SPARE_LINES = 1_000
"""A game stops this far short of the longest record, as one shuffle may take many lines."""


class TableGame:
    def __init__(self, rules: GameRules, seats: Sequence[str], seed: str) -> None:
        self.rules, self.seats, self._seed = rules, seats, seed
        self.people = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.moves: list[TableMove] = []
        self.stopped = ""
        """Why the game cannot go on, though it has not ended."""
        self.has_secrets = False
        self.viewer: int | None = self.people[0] if self.people else None
        """Whose eyes are on the screen. None while it is passed over, or when only bots play."""
        self._bots: dict[int, Bot] = {}
        lines: list[str] = []
        self.state = rules.start_at_table(WrittenChance(self._random("chance"), lines))
        tellings = dict.fromkeys(self._eyes, Telling("The game begins"))
        self.moves.append(TableMove(0, None, lines, tellings))
        self._follow_the_turn()
        if self.has_secrets and len(self.people) > 1:
            self.viewer = None

    @property
    def is_over(self) -> bool:
        return bool(self.state.outcome or self.stopped)

    @property
    def is_covered(self) -> bool:
        return self.viewer is None and bool(self.people)

    @property
    def awaited(self) -> int | None:
        """The person who has a choice to make, if the game waits for one."""
        if self.is_over or not self.people:
            return None
        if self.state.intermission():
            return self.people[0] if self.viewer is None else self.viewer
        return self.state.player if self._needs_a_person(self.state) else None

    def _needs_a_person(self, state: GameState[Any]) -> bool:
        """A last card is still theirs to play, but a lone pass or formality is made for them."""
        if state.player not in self.people:
            return False
        first, *others = state.legal()
        return bool(
            others or state.clicks(first) or (state.write(first) and not state.is_pass(first))
        )

    @property
    def is_viewers_turn(self) -> bool:
        return self.viewer is not None and self.viewer == self.awaited

    def automatic_choice(self) -> Callable[[], Hashable] | None:
        """A bot's move, or one that a person cannot avoid. It may be run in another thread."""
        if self.is_over or self.awaited is not None:
            return None
        state, seat = self.state.copy(), self.state.player
        if seat in self.people or state.intermission():
            return lambda: state.legal()[0]
        if seat not in self._bots:
            self._bots[seat] = self.rules.bot(self.seats[seat], self._random(f"seat {seat}"))
        return partial(self._bots[seat].choose, state)

    def hint(self) -> Callable[[], Hashable]:
        rules, random = self.rules, self._random("hint")
        if "search" in rules.bots:
            return partial(rules.bot("search", random).choose, self.state.copy())
        search = SearchBot(rules.players, rules.search_budget, random)
        return partial(search.choose, self.state.copy())

    def play(self, action: Hashable) -> None:
        before, after, random = self.state, self.state.copy(), self._random("chance")
        action = before.settle(action, random)
        lines = [line] if (line := before.write(action)) else []
        try:
            after.play(action, WrittenChance(random, lines))
        except EndlessTurn as loop:
            through = f", through {listed(loop.args)}" if loop.args else ""
            after, self.stopped = before, f"This turn would go on for ever{through}."
        move = TableMove(
            before.round,
            None if before.intermission() else before.player,
            lines,
            {seat: telling_of(action, before, after, seat) for seat in self._eyes},
            before.is_pass(action),
            len(before.legal()) == 1,
            before if self._needs_a_person(before) else None,
        )
        self.moves.append(move)
        self.state = after
        if sum(len(each.lines) or 1 for each in self.moves) > RECORD_STEPS.most - _SPARE_LINES:
            self.stopped = f"A record holds no more than {RECORD_STEPS.figure}."
        self._follow_the_turn()

    @property
    def can_undo(self) -> bool:
        return any(move.before for move in self.moves)

    def undo(self) -> None:
        """Goes back to a person's last choice. Notes on the moves taken back stay, and say so."""
        notes: list[PinnedNote] = []
        while self.can_undo:
            move = self.moves.pop()
            notes[:0] = (
                PinnedNote(f"{_TAKEN_BACK}{text.removeprefix(_TAKEN_BACK)}", seat)
                for text, seat in move.notes
            )
            if move.before:
                self.state, self.stopped, self._bots = move.before, "", {}
                break
        self.moves[-1].notes += notes
        self._follow_the_turn()

    def record(self, *comments: str) -> str:
        return "".join(f"{line}\n" for line in self._record_lines(comments))

    def _record_lines(self, comments: Sequence[str]) -> Iterator[str]:
        seats = ", ".join(f"seat {seat} {name}" for seat, name in enumerate(self.seats, 1))
        yield comment_line(f"A {'' if self.people else 'simulated '}game at the table: {seats}.")
        outcome = self.state.outcome
        yield comment_line(result_in_words(outcome) if outcome else self.stopped or "Unfinished.")
        yield from map(comment_line, (*comments, f"players: {', '.join(self.seats)}"))
        for move in self.moves:
            yield from move.lines
            yield from (comment_line(f"note: {note.text}") for note in move.notes)
        yield from self._chance_to_come()

    def _chance_to_come(self) -> list[str]:
        """`replay` goes straight through forced moves with no line, and any deal after them."""
        state, lines = self.state.copy(), list[str]()
        with suppress(EndlessTurn):
            for ahead in range(RECORD_STEPS.most):
                if state.outcome or len(legal := state.legal()) > 1 or state.write(legal[0]):
                    break
                state.play(legal[0], WrittenChance(self._random("chance", ahead), lines))
        return lines

    @property
    def _eyes(self) -> list[int | None]:
        return [None, *self.people]

    def _random(self, purpose: str, ahead: int = 0) -> Random:
        """The same at the same point, so that to undo a move and make it again is no new roll."""
        return Random(f"{self._seed} {purpose} {len(self.moves) + ahead}")

    def _follow_the_turn(self) -> None:
        """Turns the screen to whoever must choose, or covers it until they say they are alone."""
        if not self.has_secrets:
            whole = self.state.picture()
            self.has_secrets = len(set(self.moves[-1].tellings.values())) > 1 or any(
                self.state.picture(seat) != whole for seat in self.people
            )
        if (awaited := self.awaited) not in (None, self.viewer):
            self.viewer = None if self.has_secrets else awaited
