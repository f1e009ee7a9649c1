"""A game at one moment. Bots, records and the table are written once, on this class.

Seats count from 0 here, and from 1 wherever a person reads them.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

from generator.core.findings import BadValue, did_you_mean
from generator.simulate.chance import Chance
from generator.simulate.picture import Picture

ActionT = TypeVar("ActionT", bound=Hashable)
"""One decision. Equal actions mean the same in every deal that their player cannot tell apart."""


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    """Why the game ended, as a sentence."""
    ending: str
    """The kind of ending, to count games by: `elimination`, `round limit`."""
    by_clock: bool = False
    """Whether time ran out, rather than a player bringing the end about."""


class Sample(NamedTuple):
    """One observation from one game: a rate's 0 or 1, or a mean's whole number."""

    measure: str
    subject: str
    value: int


class EndlessTurn(Exception):
    """Raised by `play` when a turn goes round for ever, with the names of the cards in the loop."""


class GameState(ABC, Generic[ActionT]):
    """It changes in place. Only the abstract methods must be written."""

    __slots__ = ()

    player: int
    """The seat that decides next, whoever's turn it is."""
    round: int
    """The round of the next decision, from 1. Once the game has ended, its last round."""
    outcome: Outcome | None

    @abstractmethod
    def legal(self) -> Sequence[ActionT]:
        """Each action once, in a fixed order. There is always one until the game ends."""

    @abstractmethod
    def play(self, action: ActionT, chance: Chance) -> None:
        """Makes a legal, settled decision, which is trusted, and goes on to the next one."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def picture(self, seat: int | None = None) -> Picture:
        """What that seat can see. With no seat, everything."""

    @abstractmethod
    def write(self, action: ActionT) -> str:
        """Its line in a record. Asked before it is played."""

    def read(self, line: str) -> ActionT:
        """The settled action that a line names. An illegal one raises `BadValue`, saying why."""
        actions = {self.write(action): action for action in self.legal()}
        for known, action in actions.items():
            if known.casefold().split() == line.casefold().split():
                return action
        raise BadValue(f"{line[:80]!r} is not a legal move here", did_you_mean(line, actions))

    def settle(self, action: ActionT, random: Random) -> ActionT:
        """For a notation that has chance inside the line: `roll` becomes `roll 4`.

        `read` must then give settled actions.
        """
        return action

    def describe(self, action: ActionT, seat: int | None = None) -> str:
        """`Move the Stalker to 2,1`, before it is played, telling only what `seat` may know."""
        return self.write(action)

    def clicks(self, action: ActionT) -> Sequence[str]:
        """The keys of what to pick in the picture, in order. With none, it is a button."""
        return ()

    def is_pass(self, action: ActionT) -> bool:
        """Whether it does nothing worth watching."""
        return False

    def intermission(self) -> str:
        """`Deal 2 is over.`, while the table waits for anyone to take the one legal action."""
        return ""

    def samples(self) -> Iterable[Sample]:
        """What this game adds to the rules' `measures`. Asked once, when it ends or is stopped."""
        return ()

    # A game with secrets writes these two.

    def view(self, seat: int) -> object:
        """All that the seat knows. Two views are equal if it cannot tell the states apart."""
        return self.picture(seat)

    def redealt(self, seat: int, random: Random) -> Self:
        """A copy with all that the seat has not seen dealt afresh. It depends only on the view."""
        return self.copy()

    # These make `search` stronger or quicker.

    def random_action(self, random: Random) -> ActionT:
        """Each legal action equally often, for a game that can pick one without listing them."""
        return random.choice(self.legal())

    def quick_action(self, random: Random) -> ActionT:
        """How the games that a search imagines are played out."""
        return self.random_action(random)

    def shortlist(self, random: Random) -> Mapping[ActionT, float]:
        """The legal actions worth searching, each with a guess at what it adds to `prospects`."""
        return dict.fromkeys(self.legal(), 0.0)

    def prospects(self) -> Sequence[float] | None:
        """How an unfinished game stands for each seat, from 0 (lost) to 1 (won)."""
        return None
