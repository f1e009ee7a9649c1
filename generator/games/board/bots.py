"""Board's bots. Each sees the public moves and payments, and no rule but its own."""

from math import lcm
from operator import eq
from random import Random

from generator.games.board.engine.board import Facts, Move, casual_move
from generator.games.board.engine.judge import Judge
from generator.games.board.engine.match import SeatView, SeenTurn


class Casual:
    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def choose(self, view: SeatView) -> Move:
        return casual_move(view.choices, self._chance)


class Copier:
    """Makes the move most like the best paid so far, and forgets a model that stops paying."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._worth: dict[Facts, int] = {}
        self._model: Facts | None = None
        self._seen = 0

    def choose(self, view: SeatView) -> Move:
        for turn in view.history[self._seen :]:
            self._learn(turn, view.seat)
        self._seen, self._model = len(view.history), None
        paid = [facts for facts, worth in self._worth.items() if worth]
        self._chance.shuffle(paid)
        for model in sorted(paid, key=self._worth.__getitem__, reverse=True):
            if move := self._most_like(model, view):
                self._model = model
                return move
        return casual_move(view.choices, self._chance)

    def _learn(self, turn: SeenTurn, seat: int) -> None:
        worth = sum(payer != seat for payer in turn.payers or ())
        self._worth[turn.facts] = worth
        if turn.seat == seat and self._model:
            self._worth[self._model] = min(worth, self._worth[self._model])

    def _most_like(self, model: Facts, view: SeatView) -> Move | None:
        board = view.board
        kind = board.components.pieces[model.piece_type].kind
        same_verb = [each for each in view.choices if each.verb == model.verb]
        same_kind = [each for each in same_verb if board.type_of(each.piece).kind == kind]
        # With no such piece to hand, any one other will do.
        choices = same_kind or self._chance.sample(same_verb, min(1, len(same_verb)))
        moves = [Move(piece, verb, where) for piece, verb, wheres in choices for where in wheres]
        likeness = [sum(map(eq, board.facts(move), model)) for move in moves]
        best = max(likeness, default=0)
        closest = [move for move, like in zip(moves, likeness, strict=True) if like == best]
        return self._chance.choice(closest) if closest else None


class Deducer:
    """Keeps the sample rules that each opponent could still hold, and moves to be paid most."""

    def __init__(self, judge: Judge, players: int, chance: Random) -> None:
        self.suspects = [judge.everything] * players
        """For each seat, a bit for each rule that fits all that it has done."""
        self._judge = judge
        self._chance = chance
        self._seen = 0

    def choose(self, view: SeatView) -> Move:
        for turn in view.history[self._seen :]:
            self._learn(turn)
        self._seen = len(view.history)
        surveyed = self._judge.survey(view.board, view.choices)
        best = self._best(set[int]().union(*surveyed), view.seat)
        return self._chance.choice(
            [
                Move(piece, verb, where)
                for (piece, verb, wheres), masks in zip(view.choices, surveyed, strict=True)
                if not best.isdisjoint(masks)
                for where, mask in zip(wheres, masks, strict=True)
                if mask in best
            ]
        )

    def _learn(self, turn: SeenTurn) -> None:
        obeyed = self._judge.obeyed(turn.facts)
        if turn.shows_own_rule:
            self.suspects[turn.seat] &= obeyed
        if turn.payers is not None:
            for seat in range(len(self.suspects)):
                if seat != turn.seat:
                    self.suspects[seat] &= obeyed if seat in turn.payers else ~obeyed

    def _best(self, masks: set[int], own_seat: int) -> set[int]:
        """The sets of rules to obey that can expect the most tokens."""
        others = [each for seat, each in enumerate(self.suspects) if seat != own_seat]
        # Whole numbers, so that equal chances are found equal.
        certainty = lcm(*(each.bit_count() for each in others))
        weighted = [(each, certainty // each.bit_count()) for each in others]
        worth = {
            mask: sum([(mask & each).bit_count() * weight for each, weight in weighted])
            for mask in masks
        }
        most = max(worth.values())
        return {mask for mask in masks if worth[mask] == most}
