"""Words for where cards are."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import ANYWHERE, IN_PLAY, Players
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import ACTOR, AnyOf
from generator.games.cards.phrases.players import possessive
from generator.ruletext.phrases import Phrases, Unfit

PLACES = Phrases("Zones")


@PLACES.add(
    "place",
    "(the|<whose>) <zone> [pile|zone]",
    "<zone>",
    example="your <zone>",
    note="“The hand” is the hand of whoever is acting.",
)
@dataclass(frozen=True)
class Where:
    zone: str | None = None
    """None leaves it to the verb."""
    whose: Players | AnyOf | None = ACTOR
    """None is everybody's."""

    def pile(self, code: Compiler) -> Get[int]:
        if self.zone in (None, IN_PLAY, ANYWHERE) or self.whose is None:
            raise Unfit("it does not say which zone")
        piles = code.materials.piles(self.zone or "")
        if not code.materials.zones[self.zone or ""].each_player:
            shared = piles[0]
            return lambda table: shared
        if self.whose == ACTOR:
            return lambda table: piles[table.actor]
        seat = (self.whose.players if isinstance(self.whose, AnyOf) else self.whose).seat(code)
        return lambda table: piles[seat(table)]

    def is_one_pile(self) -> bool:
        return self.zone not in (None, IN_PLAY, ANYWHERE) and isinstance(self.whose, Players)

    def piles(self, code: Compiler) -> Get[Sequence[int]]:
        if self.is_one_pile():
            pile = self.pile(code)
            return lambda table: (pile(table),)
        stacks = code.materials.stacks
        if self.zone == IN_PLAY and not code.materials.piles_in_play:
            raise Unfit("it is about cards in play, and no zone has `in_play: true`")
        wide = {IN_PLAY: code.materials.piles_in_play, ANYWHERE: range(len(stacks))}
        piles = wide.get(self.zone or "") or sorted({*code.materials.piles(self.zone or "")})
        if self.whose is None:
            return lambda table: piles
        seats = (self.whose.players if isinstance(self.whose, AnyOf) else self.whose).seats(code)
        owners = (None,) if self.zone not in wide else ()
        owned = [
            [pile for pile in piles if stacks[pile].owner in (seat, *owners)]
            for seat in range(code.materials.players)
        ]
        return lambda table: list(dict.fromkeys(p for seat in seats(table) for p in owned[seat]))

    def cards(self, code: Compiler) -> Get[Sequence[int]]:
        """Bottom first. It may be the pile itself."""
        if self.is_one_pile() and self.whose == ACTOR:
            own = code.materials.piles(self.zone or "")
            return lambda table: table.piles[own[table.actor]]
        if self.is_one_pile():
            pile = self.pile(code)
            return lambda table: table.piles[pile(table)]
        piles = self.piles(code)
        return lambda table: [card for pile in piles(table) for card in table.piles[pile]]

    def defaulting_to(self, zone: str) -> "Where":
        if self.zone is not None:
            return self
        is_wide = zone in (IN_PLAY, ANYWHERE)
        return Where(zone, ACTOR if self.whose is None and not is_wide else self.whose)

    def __str__(self) -> str:
        if self.whose is None:
            return "play" if self.zone == IN_PLAY else f"every {self.zone}"
        zone = {IN_PLAY: "zones in play", ANYWHERE: "zones", None: "zones"}.get(
            self.zone, self.zone
        )
        return f"the {zone}" if self.whose == ACTOR else f"{possessive(self.whose)} {zone}"


UNSAID = Where(None, None)


@PLACES.add("place", "(all|any|every) <zone>", example="every <zone>", note="Everybody's together.")
def _everybodys(zone: str) -> Where:
    return Where(zone, None)


PLACES.same("source", "(from|in|on|of) <place>")
PLACES.constants("source", {"(in|from) play": Where(IN_PLAY, None)})
PLACES.constants("holds", {"control|have in play": IN_PLAY, "own": ANYWHERE, "hold": "hand"})


@PLACES.add(
    "source",
    "[that] <players> <zone:holds>",
    example="you own",
    note="“Own” covers all of a player's zones, “control” those in play, and “hold” the hand.",
)
def _held(players: Players, zone: str) -> Where:
    return Where(zone, players)
