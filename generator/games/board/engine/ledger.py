"""Whose turn it is, who has paid whom, and the scores. It knows nothing of moves."""

from collections.abc import Sequence

from generator.core.words import counted, listed
from generator.games.board.setup import BoardSettings
from generator.simulate.protocol import Outcome


class Ledger:
    def __init__(self, settings: BoardSettings) -> None:
        self.settings = settings
        self.seats = range(settings.players)
        self.turns = 0
        self.paid = [[0] * settings.players for _ in self.seats]
        """By payer, then by who was paid."""
        self.outcome: Outcome | None = None

    @property
    def player(self) -> int:
        return self.turns % len(self.seats)

    @property
    def round(self) -> int:
        return (self.turns - (self.outcome is not None)) // len(self.seats) + 1

    @property
    def is_first_turn(self) -> bool:
        return self.turns < len(self.seats)

    @property
    def is_paying_turn(self) -> bool:
        return self.settings.first_turn_pays or not self.is_first_turn

    def left(self, seat: int) -> int:
        return self.settings.tokens - sum(self.paid[seat])

    def received(self, seat: int) -> int:
        return sum(row[seat] for row in self.paid)

    def extremes(self, seat: int) -> tuple[int, int]:
        """The most and the least paid to one opponent."""
        payments = [amount for other, amount in enumerate(self.paid[seat]) if other != seat]
        return max(payments), min(payments)

    def score(self, seat: int) -> int:
        most, least = self.extremes(seat)
        return self.received(seat) + most - least

    def end_turn(self, payers: Sequence[int]) -> None:
        for payer in payers:
            self.paid[payer][self.player] += 1
        self.turns += 1
        if spent := [payer + 1 for payer in payers if not self.left(payer)]:
            scores = tuple(map(self.score, self.seats))
            winners = tuple(seat for seat in self.seats if scores[seat] == max(scores))
            reason = f"{_seats(spent)} paid their last token."
            self.outcome = Outcome(winners, scores, reason, "last token")

    def standing(self, seat: int) -> str:
        most, least = self.extremes(seat)
        score = f"{self.received(seat)} + {most} − {least} = {self.score(seat)}"
        return f"Seat {seat + 1}: score {score}, {counted(self.left(seat), 'token')} left"


def record_line(description: str, payers: Sequence[int]) -> str:
    return " ".join((*description.split(), "|", *(str(payer + 1) for payer in payers)))


def line_in_words(line: str) -> str:
    """`Knight back two. Seats 1 and 3 paid.`"""
    move, _, seats = line.rpartition("|")
    who = _seats(seats.split()) if seats.strip() else "Nobody"
    return f"{move[:1].upper()}{move[1:].rstrip()}. {who} paid.".removeprefix(". ")


def _seats(numbers: Sequence[object]) -> str:
    return f"{'Seats' if len(numbers) > 1 else 'Seat'} {listed(numbers)}"
