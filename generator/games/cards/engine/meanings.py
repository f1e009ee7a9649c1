"""The sorts of thing that a phrase can mean. Each says how it is compiled."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from generator.games.cards.engine.program import Get
from generator.games.cards.engine.table import CardTable
from generator.ruletext.phrases import Unfit

if TYPE_CHECKING:
    from generator.games.cards.engine.compiler import Compiler

Sieve: TypeAlias = Callable[[CardTable, Sequence[int]], Sequence[int]]
"""Keeps some of the cards, in their order."""
IN_PLAY, ANYWHERE = "<in play>", "<anywhere>"
"""Stand where a zone's name could."""
DAMAGE = "damage"
Quantifier: TypeAlias = Literal["the", "each", "a", "no"]


class Effect(ABC):
    @abstractmethod
    def emit(self, code: "Compiler") -> None: ...


class Fact(ABC):
    @abstractmethod
    def test(self, code: "Compiler") -> Get[bool]: ...

    def who_fit(self) -> "Players | None":
        """For "if a player has …", those whom "they" then stands for."""
        return None


class Amount(ABC):
    counts_cards = False

    @abstractmethod
    def value(self, code: "Compiler") -> Get[int]: ...


class Players(ABC):
    is_the_rest = False
    """Whether it is "everyone else", which leaves out someone who was mentioned before."""

    @property
    def quantifier(self) -> Quantifier:
        return "the"

    @abstractmethod
    def seats(self, code: "Compiler") -> Get[Sequence[int]]: ...

    def seat(self, code: "Compiler") -> Get[int]:
        """For a word that always stands for one player. The compiler makes the others do so."""
        raise Unfit(f"it is not clear who “{self}” is here. Choose a player first")


class Trait:
    """What a card must be like."""

    def mask(self, code: "Compiler") -> Get[int] | None:
        """A bit for each kind that fits, if the kind alone settles it. That is the quick way."""
        return None

    def sieve(self, code: "Compiler") -> Sieve:
        mask = self.mask(code)
        assert mask is not None

        def fitting(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            fits, kinds = mask(table), table.kinds
            return [card for card in cards if fits >> kinds[card] & 1]

        return fitting


class Purpose(NamedTuple):
    """What cards are wanted for."""

    verb: str
    zone: str = IN_PLAY
    """Where they come from if the sentence does not say."""
    shown_to: Get[int] = lambda table: 0
    """The seats that will see them."""
    allowed: Sieve | None = None
    preferred: Sequence[Sieve] = ()
    """Each narrows the choice, unless it would leave none."""
    whither: Get[str] | None = None
    """Where they will go, if the verb does not say."""

    def narrowed(self, sieve: Sieve) -> "Purpose":
        if (first := self.allowed) is None:
            return self._replace(allowed=sieve)
        return self._replace(allowed=lambda table, cards: sieve(table, first(table, cards)))


class Cards(ABC):
    @abstractmethod
    def found(self, code: "Compiler", zone: str = IN_PLAY) -> Get[Sequence[int]]:
        """Without asking anyone, and without changing anything."""

    def gather(self, code: "Compiler", purpose: Purpose) -> Get[Sequence[int]]:
        """Emits any choosing. The result is for the very next step, and is no pile itself."""
        found, allowed = self.found(code, purpose.zone), purpose.allowed
        cards = found if allowed is None else lambda table: allowed(table, found(table))
        code.requires(lambda table: bool(cards(table)))
        return cards
