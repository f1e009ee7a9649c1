"""Who wins a trick."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Players, Trait
from generator.games.cards.engine.program import NOBODY, Get
from generator.games.cards.engine.table import CardTable
from generator.games.cards.phrases.comparing import AsNamed, Matching, number_on
from generator.games.cards.phrases.descriptions import Valued
from generator.games.cards.phrases.places import Where
from generator.ruletext.phrases import Phrases, Unfit

TRICKS = Phrases("Tricks")

TRICKS.add("trumps", "<value>")(Valued)
TRICKS.add("trumps", "the named <feature>")(AsNamed)
TRICKS.add("trumps", "the <features> of <cards:one_card>")(Matching)


@TRICKS.add(
    "players",
    "the winner of <place> [[,] with <trumps> as trumps [,]]",
    example="the winner of the <zone>, with <value> as trumps,",
    note="Whoever played the trump of highest `rank`, or else the highest card of the first "
    "card's `suit`.",
)
@dataclass(frozen=True)
class TrickWinner(Players):
    place: Where
    trumps: Trait | None = None
    columns_used = ("rank", "suit")

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        trick, rank = self.place.cards(code), number_on(code, "rank")
        alike, trumps = code.materials.alike(("suit",)), self.trumps and self.trumps.sieve(code)

        def winner(table: CardTable) -> Sequence[int]:
            if not (cards := trick(table)):
                return ()
            led = alike[table.kinds[cards[0]]]
            following = [card for card in cards if led >> table.kinds[card] & 1] or cards[:1]
            best = max((trumps and trumps(table, cards)) or following, key=lambda c: rank(table, c))
            return (seat,) if (seat := table.controller(best)) != NOBODY else ()

        return winner

    def __str__(self) -> str:
        trumps = f"trumps are {self.trumps}" if self.trumps else "no trumps"
        return f"the winner of {self.place} ({trumps})"


@TRICKS.add(
    "effect",
    "the highest (card|trump) [of the (suit led|led suit)] (wins|takes) the <zone>",
    refuses=True,
)
def _describes_the_winner(zone: str) -> None:
    raise Unfit(f"that is who “the winner of the {zone}” is. Say only what the winner does")
