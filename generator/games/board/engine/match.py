"""A game among bots, each of whom is dealt one of the sample rules."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from generator.games.board.engine.board import Board, Choice, Facts, Move
from generator.games.board.engine.judge import Judge
from generator.games.board.engine.ledger import Ledger, record_line
from generator.games.board.engine.picture import draw_board
from generator.games.board.setup import BoardSetup
from generator.simulate.protocol import Picture, Sample


class SeenTurn(NamedTuple):
    """What everyone at the table saw."""

    seat: int
    facts: Facts
    payers: tuple[int, ...] | None
    """None when nobody was asked to pay."""
    shows_own_rule: bool


class SeatView(NamedTuple):
    """What one player knows. On a first turn, `choices` holds only moves that obey their rule."""

    seat: int
    board: Board
    choices: Sequence[Choice]
    history: Sequence[SeenTurn]


def deal(setup: BoardSetup, chance: Random) -> list[int]:
    """Each seat's rule, by its place in the deck. A deck that runs out is shuffled again."""
    cards, dealt = range(len(setup.deck)), list[int]()
    copies = [rule.copies for rule in setup.deck]
    while wanted := setup.settings.players - len(dealt):
        dealt += chance.sample(cards, min(wanted, sum(copies)), counts=copies)
    return dealt


class BoardMatch(Ledger):
    def __init__(
        self,
        setup: BoardSetup,
        judge: Judge,
        bands: Sequence[str],
        dealt: Sequence[int],
        chance: Random,
    ) -> None:
        super().__init__(setup.settings)
        self.board = Board(setup.components)
        self.dealt = dealt
        self._setup = setup
        self._judge = judge
        self._bands = bands
        self._history: list[SeenTurn] = []
        self._lines: list[str] = []
        self._last_moves: list[Move | None] = [None for _ in self.seats]
        self._begin_turn(chance)

    def view(self) -> SeatView:
        return SeatView(self.player, self.board, self._choices, self._history)

    def play(self, action: Move, chance: Random) -> None:
        mover, facts = self.player, self.board.facts(action)
        obeyed = self._judge.obeyed(facts)
        owing = (seat for seat in self.seats if seat != mover and obeyed >> self.dealt[seat] & 1)
        payers = tuple(owing) if self.is_paying_turn else None
        rolled = f"roll {self._roll}, " if self._roll else ""
        self._lines.append(record_line(rolled + self.board.describe(action), payers or ()))
        self._history.append(SeenTurn(mover, facts, payers, self._shows_own_rule))
        self._last_moves[mover] = action
        self.board.make(action)
        self.end_turn(payers or ())
        if self.outcome is None:
            self._begin_turn(chance)

    def record(self) -> list[str]:
        return list(self._lines)

    def picture(self) -> Picture:
        rules = (self._setup.deck[card].name for card in self.dealt)
        captions = [f"{self.standing(seat)}. Rule: {name}" for seat, name in enumerate(rules)]
        return draw_board(self.board, captions)

    def samples(self) -> Iterator[Sample]:
        if self.outcome is None:
            return
        for seat, card in enumerate(self.dealt):
            for by, subject in (
                ("breadth", self._bands[card]),
                ("rule", self._setup.deck[card].id),
            ):
                yield Sample(f"score-by-{by}", subject, self.outcome.scores[seat])
                yield Sample(f"won-by-{by}", subject, seat in self.outcome.winners)
                yield Sample(f"paid-by-{by}", subject, sum(self.paid[seat]))

    def _begin_turn(self, chance: Random) -> None:
        die = self.board.components.die
        self._roll = chance.randint(1, die) if self.settings.roll_die else None
        self._choices = self._allowed(self._roll)
        self._shows_own_rule = False
        if self.is_first_turn:
            self._keep_to_own_rule()

    def _keep_to_own_rule(self) -> None:
        """The rule comes before the die. If there is no way to obey it, any move will do."""
        card = self.dealt[self.player]
        for roll in dict.fromkeys((self._roll, None)):
            if obeying := self._judge.obeying(card, self.board, self._allowed(roll)):
                self._roll, self._choices, self._shows_own_rule = roll, obeying, True
                return

    def _allowed(self, roll: int | None) -> list[Choice]:
        """The moves that the meta-rules leave."""
        settings, board, last = self.settings, self.board, self._last_moves[self.player]
        steps = (-roll, roll) if roll else self._setup.free_steps
        barred = last.piece if last and settings.leave_last_piece else None
        choices = list(board.choices(steps, barred))
        if last and settings.no_repeat:
            choices = [_without(last, each, board) for each in choices]
            return [each for each in choices if each.wheres]
        return choices


def _without(move: Move, choice: Choice, board: Board) -> Choice:
    """A move is repeated by a like piece that takes the same step, or uses the same square."""
    if choice.verb != move.verb or board.types[choice.piece] != board.types[move.piece]:
        return choice
    return choice._replace(wheres=[where for where in choice.wheres if where != move.where])
