"""Numbers that are read off the table."""

from dataclasses import dataclass
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import ANYWHERE, IN_PLAY, Amount, Cards, Players, Trait
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import ACTOR, AnyOf
from generator.games.cards.phrases.comparing import Numeric, number_on
from generator.games.cards.phrases.descriptions import ANY, all_of, described
from generator.games.cards.phrases.places import Where
from generator.games.cards.phrases.players import PlayerGroup, as_seat, possessive
from generator.games.cards.phrases.selections import Every
from generator.ruletext.common import Bound
from generator.ruletext.phrases import Phrases, Unfit

AMOUNTS = Phrases("Amounts")


@AMOUNTS.add("gauge", "(the|<whose>) <counter>", "the <counter> of <whose:who>")
@AMOUNTS.add("measure", "<counter>")
@dataclass(frozen=True)
class Gauge(Amount):
    """One player's counter, or a shared one."""

    counter: str
    whose: Players = ACTOR

    def slot(self, code: Compiler) -> Get[int]:
        slots = code.materials.slots(self.counter)
        if self.whose == ACTOR:
            return lambda table: slots[table.actor]
        seat = self.whose.seat(code)
        return lambda table: slots[seat(table)]

    def value(self, code: Compiler) -> Get[int]:
        slots, slot = code.materials.slots(self.counter), self.slot(code)
        if self.whose == ACTOR:
            return lambda table: table.counters[slots[table.actor]]
        return lambda table: table.counters[slot(table)]

    def __str__(self) -> str:
        return self.counter if self.whose == ACTOR else f"{possessive(self.whose)} {self.counter}"


AMOUNTS.same("amount", "<gauge>", example="your <counter>")


@dataclass(frozen=True)
class CardCount(Amount):
    cards: Every
    counts_cards = True

    def value(self, code: Compiler) -> Get[int]:
        place = self.cards.place
        if self.cards.trait == ANY and place.is_one_pile() and place.whose == ACTOR:
            own = code.materials.piles(place.zone or "")
            return lambda table: len(table.piles[own[table.actor]])
        cards = place.cards(code) if self.cards.trait == ANY else self.cards.found(code, ANYWHERE)
        return lambda table: len(cards(table))

    def __str__(self) -> str:
        return f"number of {described(self.cards.trait, 'cards')} in {self.cards.place}"


@AMOUNTS.add(
    "count",
    "<trait:description> <place:source> [<more:withs>]",
    example="<value> card in your <zone>",
)
@AMOUNTS.add("measure", "<trait:description> <place:own_zone> [<more:withs>]")
def card_count(trait: Trait, place: Where, more: Trait | None = None) -> CardCount:
    return CardCount(Every(all_of(trait, more), place))


AMOUNTS.add("own_zone", "(in|on) [your|their|the] <zone> [pile|zone]")(Where)
AMOUNTS.add("own_zone", "in play")(lambda: Where(IN_PLAY))
AMOUNTS.add("count", "<counter> <whose:players> have")(Gauge)


@AMOUNTS.add(
    "amount",
    "the [total] <column> (of|in|on) <cards>",
    "<cards:cards_own> <column>",
    example="the total <column> of all your cards",
    note="Also “its cost”. A blank cell counts as 0.",
)
@dataclass(frozen=True)
class Total(Amount):
    column: str
    cards: Cards
    counts_cards = True

    def value(self, code: Compiler) -> Get[int]:
        cards, number = self.cards.found(code, ANYWHERE), number_on(code, self.column)
        return lambda table: sum([number(table, card) for card in cards(table)])

    def __str__(self) -> str:
        return f"total {self.column} of {self.cards}"


@AMOUNTS.add("measure", "[total] <column> <place:own_zone>", example="<column> in their <zone>")
@AMOUNTS.add("count", "<column> <place:source>")
def _total_there(column: str, place: Where) -> Total:
    return Total(column, Every(ANY, place))


@AMOUNTS.add(
    "with",
    "(with|of) <relation:comparison> <column> than <cards:one_card>",
    example="with a higher <column> than the top card of the <zone>",
)
def _beating(relation: str, column: str, cards: Cards) -> Numeric:
    return Numeric(column, Bound(relation, Total(column, cards)))


@AMOUNTS.add("count", "different <feature> <place:source>", example="different <feature> you own")
@AMOUNTS.add("measure", "different <feature> <place:own_zone>")
@dataclass(frozen=True)
class Variety(Amount):
    feature: str
    place: Where
    counts_cards = True

    def value(self, code: Compiler) -> Get[int]:
        cards, feature, kinds = self.place.cards(code), self.feature, code.materials.kinds
        return lambda table: len(
            {v for card in cards(table) for v in kinds[table.kinds[card]].words.get(feature, ())}
        )

    def __str__(self) -> str:
        return f"number of different {self.feature} values in {self.place}"


@AMOUNTS.add(
    "count",
    "set of <values> <place:source>",
    example="set of <value> and <value> in your <zone>",
    note="One of each.",
)
@dataclass(frozen=True)
class FullSets(Amount):
    values: tuple[Trait, ...]
    place: Where

    def value(self, code: Compiler) -> Get[int]:
        counts = [card_count(trait, self.place).value(code) for trait in self.values]
        return lambda table: min(count(table) for count in counts)

    def __str__(self) -> str:
        return f"number of full sets of {' and '.join(map(str, self.values))} in {self.place}"


@AMOUNTS.add("values", "<first:plain> (, <more:values>|[,] and <last:plain>)")
def _values(first: Trait, last: Trait = ANY, more: tuple[Trait, ...] = ()) -> tuple[Trait, ...]:
    return (first, *(more or (last,)))


_FIGURES: dict[str, Get[int]] = {
    "the number last chosen or rolled": lambda table: table.number,
    "the round's number": lambda table: table.round,
    "the deal's number": lambda table: table.deal,
    "the round's number in this deal": lambda table: table.round - table.rounds_before_deal,
    "number of turns had": lambda table: table.turns_had[table.actor],
    "number of cards last mentioned": lambda table: len(table.it),
}


@dataclass(frozen=True)
class Figure(Amount):
    name: str

    def value(self, code: Compiler) -> Get[int]:
        if "rolled" in self.name and "number" not in code.known:
            raise Unfit("no number has been chosen or rolled")
        return _FIGURES[self.name]

    def __str__(self) -> str:
        return self.name


THAT_NUMBER, ROUND, DEAL, ROUND_OF_DEAL, TURNS_HAD, _THOSE = map(Figure, _FIGURES)
AMOUNTS.constants(
    "amount", {"that (number|many|much)|the (roll|result)": THAT_NUMBER}, refers_back=True
)
AMOUNTS.constants(
    "count", {"card (discarded|drawn|moved|chosen) [this way]": _THOSE}, refers_back=True
)
AMOUNTS.constants("amount", {"the round number": ROUND, "the deal number": DEAL})
AMOUNTS.constants("measure", {"turns": TURNS_HAD})


@dataclass(frozen=True)
class Headcount(Amount):
    players: AnyOf

    def value(self, code: Compiler) -> Get[int]:
        seats = self.players.players.seats(code)
        return lambda table: len(seats(table))

    def __str__(self) -> str:
        return f"number of players counting {self.players}"


AMOUNTS.constants("headcount", {"player [left]": False, "opponent|other player": True})


@AMOUNTS.add(
    "count",
    "<others:headcount> [who <condition:predicate>|with <condition:holding>]",
    example="opponent",
    note="Players who are out do not count.",
)
def headcount(others: bool, condition: Any = None) -> Headcount:
    return Headcount(AnyOf(PlayerGroup("each", others, condition)))


@dataclass(frozen=True)
class Theirs(Amount):
    """A measure, taken of another player."""

    measure: Amount
    whose: Players

    def value(self, code: Compiler) -> Get[int]:
        measure, seat = self.measure.value(code), self.whose.seat(code)
        return lambda table: int(as_seat(table, seat(table), measure))

    def __str__(self) -> str:
        return f"{possessive(self.whose)} {self.measure}"
