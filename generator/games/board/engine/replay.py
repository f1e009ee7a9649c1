"""Follows a record, perhaps from a real table. Moves are free text, so only payments are judged."""

import re
from collections.abc import Sequence

from generator.core.findings import BadValue, did_you_mean
from generator.core.limits import PLAYERS
from generator.games.board.engine.ledger import Ledger, record_line
from generator.games.board.setup import FEWEST_PLAYERS, BoardSetup
from generator.simulate.protocol import Picture

_FORM = "Write the move, a |, then the seats that paid: `queen two forward | 1 3`."
_NAMES = "To use names, start the record with `# players: Ann, Bob, Cy`."


class BoardReplay(Ledger):
    def __init__(self, setup: BoardSetup) -> None:
        super().__init__(setup.settings)
        self._named: dict[str, int] = {}
        self.name_players([player.name for player in setup.players])

    def name_players(self, names: Sequence[str]) -> None:
        """These add to the names on the tokens. A number is always a seat."""
        tidy = [" ".join(name.lower().split()) for name in names[: PLAYERS.most]]
        self._named |= {
            name: seat
            for seat, name in enumerate(tidy)
            if name and not name.isdigit() and tidy.count(name) == 1
        }

    def _words(self, seats: str) -> list[str]:
        """People list seats as `1 3`, `1, 3` or `Ann and Red Heart`."""
        names = "".join(f"{re.escape(n)}|" for n in sorted(self._named, key=len, reverse=True))
        words = re.findall(rf"(?i)(?:{names}[^\s,;&]+)(?![^\s,;&])", " ".join(seats.split()))
        return [word for word in words if word.lower() != "and"]

    def legal(self) -> None:
        return None

    def picture(self) -> Picture:
        return Picture(captions=[self.standing(seat) for seat in self.seats])

    def follow(self, line: str) -> str:
        if self.outcome:
            raise BadValue("the game is already over", self.outcome.reason)
        description, bar, seats = line.rpartition("|")
        if not bar:
            raise BadValue("this line has no | between the move and who paid", _FORM)
        words = self._words(seats.partition("#")[0])
        if not words and self._ends_with_payers(description):
            hint = "If those seats paid, remove the last |. If not, reword the move without a |."
            raise BadValue("there are numbers or names between two bars, and none after them", hint)
        payers = [self._seat(word) for word in words]
        self._check(payers)
        payers.sort()
        self.end_turn(payers)
        return record_line(description, payers)

    def _ends_with_payers(self, description: str) -> bool:
        _, bar, last = description.rpartition("|")
        words = self._words(last) if bar else []
        return bool(words) and all(word.isdigit() or word.lower() in self._named for word in words)

    def _seat(self, word: str) -> int:
        named = self._named.get(word.lower())
        if named is None and not re.fullmatch("[0-9]{1,4}", word):
            hint = f"{_FORM} {_NAMES} {did_you_mean(word, self._named)}"
            raise BadValue(f"{word[:40]!r} is not a seat's number or a player's name", hint)
        number = int(word) if named is None else named + 1
        players = len(self.seats)
        if not 1 <= number <= players:
            hint = f"Seats count from 1 to {players}."
            if players < number <= PLAYERS.most:
                hint += f" If more played, pass --players {number} or higher."
            raise BadValue(f"there is no seat {number} in a game for {players} players", hint)
        return number - 1

    def _check(self, payers: list[int]) -> None:
        mover, players = self.player + 1, len(self.seats)
        if payers and not self.is_paying_turn:
            message = (
                f"nobody pays for a first turn, and with {players} players this is seat {mover}'s"
            )
            raise BadValue(message, self._first_turn_hint(max(payers) + 1))
        if self.player in payers:
            hint = f"With {players} players, this turn is seat {mover}'s. Is a turn missing above?"
            raise BadValue(f"seat {mover} cannot pay for their own move", hint)
        for payer in payers:
            if payers.count(payer) > 1:
                hint = "A rule pays one token for a move. Name each seat once."
                raise BadValue(f"seat {payer + 1} pays twice", hint)

    def _first_turn_hint(self, highest_seat: int) -> str:
        """A payment after so many unpaid turns fits a table of that many, or fewer."""
        paying = "If first turns were paid, pass --set rules.first_turn_pays=true."
        fewest = max(FEWEST_PLAYERS, highest_seat)
        if fewest > self.turns:
            return paying
        if fewest == self.turns:
            return f"This looks like a game for {fewest}: pass --players {fewest}. {paying}"
        return f"If {fewest} to {self.turns} played, say how many with --players. {paying}"
