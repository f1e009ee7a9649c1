"""Verbs that move cards."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Cards, Effect, Players, Purpose, Sieve, Trait
from generator.games.cards.engine.program import NOBODY, Get, Label
from generator.games.cards.engine.pronouns import ACTOR, AnyOf
from generator.games.cards.engine.table import Call, Table
from generator.games.cards.phrases.amounts import Sum, card_count
from generator.games.cards.phrases.descriptions import ANY, Matching
from generator.games.cards.phrases.places import UNSAID, Where
from generator.games.cards.phrases.players import Neighbour
from generator.games.cards.phrases.selections import AtEnd, Every, Some
from generator.ruletext.common import Steps
from generator.ruletext.phrases import Phrases, Unfit

MOVING = Phrases("Moving cards")

HAND, DECK, DISCARD = Where("hand"), Where("deck"), Where("discard")
PLAYED = "be played"


@dataclass(frozen=True)
class CardDeed(Effect):
    """Something done to cards, which are then "it"."""

    cards: Cards

    @abstractmethod
    def purpose(self, code: Compiler) -> Purpose: ...

    @abstractmethod
    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None: ...

    def emit(self, code: Compiler) -> None:
        self.act(code, self.cards.gather(code, self.purpose(code)))
        code.known |= {"it", "done"}


@dataclass(frozen=True)
class Move(CardDeed):
    to: Where
    verb: str = "put"
    under: bool = False
    preferred: tuple[Trait, ...] = ()

    def purpose(self, code: Compiler) -> Purpose:
        stacks, to = code.materials.stacks, self.to.pile(code)
        room = code.materials.zones[self.to.zone or ""].at_most
        allowed: Sieve | None = None
        if room is not None:
            allowed = lambda table, cards: cards if len(table.piles[to(table)]) < room else ()  # noqa: E731
        preferred = [each.sieve(code) for each in self.preferred]
        return Purpose(
            self.verb, "hand", lambda table: stacks[to(table)].viewers, allowed, preferred
        )

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        to, under = self.to.pile(code), self.under

        def move(table: Table) -> None:
            moved = cards(table)
            table.it = moved = tuple(table.move(moved, to(table), under)) if moved else ()
            table.done = bool(moved)

        code.step(move)

    def __str__(self) -> str:
        choice = "".join(f", choosing {each} if there is one" for each in self.preferred)
        verb = "play" if isinstance(self, Play) else "move"
        return f"{verb} {self.cards} {'under' if self.under else 'to'} {self.to}{choice}"


@dataclass(frozen=True)
class Play(Move):
    def purpose(self, code: Compiler) -> Purpose:
        purpose = super().purpose(code)
        if PLAYED not in code.changing:
            return purpose
        return purpose.narrowed(
            lambda table, cards: [c for c in cards if not table.level(c, PLAYED)]
        )

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        to, texts, again = self.to.pile(code), code.program.texts, Label()
        plain = code.program.plain_kinds

        def begin(table: Table) -> int:
            table.it = chosen = tuple(cards(table))
            table.done = bool(chosen)
            if plain.issuperset(map(table.kinds.__getitem__, chosen)):
                return play_plain(table, chosen)
            return play(table, chosen, table.where.copy() if len(chosen) > 1 else table.where, 0)

        def play_plain(table: Table, chosen: tuple[int, ...]) -> int:
            for card in table.move(chosen, to(table)) if chosen else ():
                table.played_by[card] = table.actor
                if callable(text := texts[table.kinds[card]]):
                    text(table)
            return again.at + 1

        def resume(table: Table) -> int:
            table.loops, chosen, sources, start = table.loops
            return play(table, chosen, sources, start)

        def play(table: Table, chosen: tuple[int, ...], sources: list[int], start: int) -> int:
            """Leaves out any that an earlier one's text has moved."""
            for at in range(start, len(chosen)):
                card = chosen[at]
                if table.where[card] == sources[card] and table.move((card,), to(table)):
                    table.played_by[card] = table.actor
                    text = texts[table.kinds[card]]
                    if type(text) is Label:
                        table.loops = table.loops, chosen, sources, at + 1
                        return table.call(Call(text, table.actor, card), again.at)
                    if callable(text):
                        text(table)
            return again.at + 1

        code.step(begin)
        code.place(again)
        code.step(resume)


@MOVING.add(
    "deed",
    "draw <count:amount> [more] cards [from <source:place>]",
    "draw cards equal to <count:amount>",
    "+<count:number> cards",
    "draw another card",
    example="Draw 2 cards.",
    note="From the top of `deck` to `hand`: the player's own, or else the shared one.",
)
def draw(count: Any = 1, source: Where = DECK) -> Move:
    return Move(AtEnd("top", source, count), HAND, "draw")


@MOVING.add(
    "deed",
    "draw (up to|back up to|until you have|until they have) <size:amount> cards in "
    "[your|their] hand",
    example="Draw until you have 5 cards in your hand.",
)
def _draw_up(size: Any) -> Move:
    return draw(Sum(size, "minus", card_count(ANY, HAND)))


@MOVING.add(
    "deed",
    "(fill|refill) <place> [up] to <size:amount> cards from <source:place>",
    example="Fill the <zone> to 5 cards from the <zone>.",
)
def _fill(place: Where, size: Any, source: Where) -> Move:
    return Move(AtEnd("top", source, Sum(size, "minus", card_count(ANY, place))), place)


@MOVING.add(
    "deed",
    "deal <count:amount> cards [from <source:place>] to <players>",
    "deal <players> <count:amount> cards [from <source:place>]",
    example="Deal 5 cards to each player.",
)
def _deal(count: Any, players: Players, source: Where = DECK) -> Move:
    return Move(AtEnd("top", source, count), Where("hand", players))


@MOVING.add("deed", "deal <count:amount> cards [from <source:place>] (to|into|onto) <place>")
def _deal_out(count: Any, place: Where, source: Where = DECK) -> Move:
    return Move(AtEnd("top", source, count), place)


@MOVING.add(
    "deed",
    "discard <cards> [and <more:place>]",
    example="Discard a card.",
    note="From `hand` unless you say, to `discard`.",
)
def _discard(cards: Cards, more: Where | None = None) -> Move | Steps:
    first = Move(cards, DISCARD, "discard")
    return Steps((first, Move(Every(ANY, more), DISCARD, "discard"))) if more else first


@MOVING.add(
    "deed",
    "discard down to <size:amount> cards [in [your|their] hand]",
    example="Discard down to 3 cards.",
)
def _discard_down(size: Any) -> Move:
    return Move(Some(Sum(card_count(ANY, HAND), "minus", size)), DISCARD, "discard")


MOVING.constants(
    "moving",
    {"put|place|move|return|add": "put", "take|gain|buy|steal": "take"},
)
MOVING.constants("onto", {"to|into|onto|in|on [top of]": False, "on the bottom of|under": True})


@MOVING.add(
    "deed",
    "<verb:moving> <cards> [back] <under:onto> <to:place>",
    example="Put a card from your <zone> into the <zone>.",
    note="Also “take”, “move”, “return” and “gain”, and “on the bottom of”. A full zone takes "
    "no more.",
)
def _move(verb: str, cards: Cards, under: bool, to: Where) -> Move:
    if verb == "take" and getattr(cards, "place", None) == UNSAID:
        raise Unfit("it does not say where the card is taken from")
    return Move(cards, to, verb, under)


@MOVING.add("deed", "(take|steal) <cards>", yields=True)
def _take(cards: Cards) -> Move:
    return _move("take", cards, False, HAND)


@MOVING.add(
    "deed",
    "give <cards> to <players>",
    "give <players> <cards>",
    example="Give a card to an opponent.",
)
def _give(cards: Cards, players: Players) -> Move:
    return Move(cards, Where("hand", players), "give")


@MOVING.add(
    "deed",
    "pass <cards> [to the|to your|to their] <side>",
    example="Pass your hand to the left.",
    note="Left is the next seat. When each player passes, all choose before any card moves.",
)
def _pass(cards: Cards, side: Neighbour) -> Move:
    return Move(cards, Where("hand", AnyOf(side)), "pass")


@MOVING.add(
    "deed",
    "play <cards> [(to|into|onto|on) <to:place>]",
    example="Play a card from your hand to the <zone>.",
    note="The card goes to its zone, and then its text happens. That is `discard` unless you say.",
)
def _play(cards: Cards, to: Where = DISCARD) -> Play:
    return Play(cards, to, "play")


MOVING.constants("if_able", {"if (you|they) can|if possible|if able": None})
MOVING.same("preference", "[choosing] a <description>")
MOVING.constants("preference", {"following suit": "suit"})


@MOVING.add(
    "deed",
    "<deed> [,] [or else|and] <preference> <if_able>",
    example="Play a card to the <zone>, choosing a <value> card if you can.",
    note="You must if you can. “Following suit” is the `suit` of the first card in that zone. "
    "With several, each narrows what the one before allows.",
)
def _preferring(deed: Any, preference: Trait | str, if_able: None) -> Move:
    if not (isinstance(deed, Move) and isinstance(deed.cards, Some)):
        raise Unfit("“if you can” must follow a choice of cards to move or play")
    if isinstance(preference, str):
        preference = Matching((preference,), AtEnd("bottom", deed.to))
    return replace(deed, preferred=(*deed.preferred, preference))


@MOVING.add(
    "deed", "<deed> in any order", example="Put your <zone> on top of the <zone> in any order."
)
def _in_any_order(deed: Any) -> Move:
    if not (isinstance(deed, Move) and isinstance(deed.cards, Every)):
        raise Unfit("“in any order” must follow a move of every card of some sort")
    return replace(deed, cards=Some(None, deed.cards.trait, deed.cards.place))


@MOVING.add(
    "deed",
    "(return|put) <cards> (to|into|in) (its|their) owner's <zone>",
    example="Return a card in play to its owner's hand.",
)
@dataclass(frozen=True)
class SendHome(CardDeed):
    zone: str

    def purpose(self, code: Compiler) -> Purpose:
        return Purpose("return")

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        piles = code.materials.piles(self.zone)

        def send(table: Table) -> None:
            table.it = tuple(cards(table))
            table.done = bool(table.it)
            for card in table.it:
                seat = table.controller(card)
                table.move((card,), piles[table.actor if seat == NOBODY else seat])

        code.step(send)

    def __str__(self) -> str:
        return f"move {self.cards} to its owner's {self.zone}"


@MOVING.add(
    "deed", "shuffle <place>", example="Shuffle the <zone>.", note="Nobody knows their order after."
)
@dataclass(frozen=True)
class Shuffle(Effect):
    place: Where

    def emit(self, code: Compiler) -> None:
        piles = self.place.piles(code)

        def shuffle(table: Table) -> None:
            for pile in piles(table):
                table.shuffle(pile)

        code.step(shuffle)

    def __str__(self) -> str:
        return f"shuffle {self.place}"


@MOVING.add(
    "deed", "shuffle <cards> [back] into <place>", example="Shuffle your <zone> into the <zone>."
)
def _shuffle_in(cards: Cards, place: Where) -> Steps:
    return Steps((Move(cards, place), Shuffle(place)))


@MOVING.add(
    "deed",
    "(swap|exchange|trade) <cards> (with|for) <others:cards>",
    example="Swap a card from your <zone> with the top card of the <zone>.",
)
@dataclass(frozen=True)
class Swap(Effect):
    cards: Cards
    others: Cards

    def emit(self, code: Compiler) -> None:
        first = self.cards.gather(code, Purpose("swap", "hand"))

        def hold(table: Table) -> None:
            table.loops = table.loops, tuple(first(table))

        code.step(hold)
        second = self.others.gather(code, Purpose("swap for", "hand"))
        homes = [_home(code, each) for each in (self.cards, self.others)]

        def swap(table: Table) -> None:
            table.loops, mine = table.loops
            table.it = theirs = tuple(second(table))
            here, there = homes[0](table, mine), homes[1](table, theirs)
            table.done = here != NOBODY != there
            if table.done:
                table.move(mine, there, heed_limit=False)
                table.move(theirs, here, heed_limit=False)

        code.step(swap)
        code.known |= {"it", "done"}

    def __str__(self) -> str:
        return f"swap {self.cards} with {self.others}"


def _home(code: Compiler, cards: Cards) -> Any:
    """The pile that they come from, which a whole zone has even when it is empty."""
    if isinstance(cards, Every) and cards.place.is_one_pile():
        pile = cards.place.pile(code)
        return lambda table, found: pile(table)
    return lambda table, found: table.where[found[0]] if found else NOBODY


@MOVING.add(
    "deed", "(swap|exchange|trade) <zone> with <players>", example="Swap hands with an opponent."
)
def _swap_zones(zone: str, players: Players) -> Swap:
    return Swap(Every(ANY, Where(zone, ACTOR)), Every(ANY, Where(zone, players)))
