"""Marks, changes to numbers and bans, which hold for a time or while a card is in play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import (
    ANYWHERE,
    IN_PLAY,
    Amount,
    Cards,
    Effect,
    Players,
    Purpose,
    Trait,
)
from generator.games.cards.engine.program import Get, Listener
from generator.games.cards.engine.pronouns import CHOSEN, UNAFFECTED, AnyOf
from generator.games.cards.engine.table import Note, Table
from generator.games.cards.phrases.amounts import Sum
from generator.games.cards.phrases.moving import PLAYED, CardDeed
from generator.games.cards.phrases.selections import Every, This
from generator.ruletext.common import ForTurns, Not, ThisTurn
from generator.ruletext.phrases import SENTENCE, Phrases, Unfit

LASTING = Phrases("Marks and lasting effects")

ATTACK, ATTACKED, DAMAGED, DESTROYED = "make an attack", "be attacked", "be damaged", "be destroyed"
GUARD = "be attacked first"
_BANS = (CHOSEN, UNAFFECTED, PLAYED, ATTACK, ATTACKED, DAMAGED, DESTROYED)


@dataclass(frozen=True)
class Noting:
    """What is put on a card or a player. With no amount, it is taken off."""

    name: str
    amount: int | Amount | None = 1
    duration: ForTurns | ThisTurn | str | None = None
    is_number: bool = False

    def applied(self, code: Compiler) -> Callable[[Table, int], None]:
        name, duration = self.name, self.duration
        if self.is_number:
            code.materials.printed(name)
        if self.amount is None:
            return lambda table, holder: table.set_notes(
                holder, [note for note in table.notes.get(holder, ()) if note.name != name]
            )
        amount = code.amount(self.amount)

        def add(table: Table, holder: int) -> None:
            until: tuple[int, int] | str = "turn" if duration == ThisTurn() else ""
            if isinstance(duration, ForTurns):
                until = table.you, table.turns_had[table.you] + duration.turns
            elif isinstance(duration, str):
                until = duration
            table.add_note(holder, Note(name, amount(table), until))

        return add

    def __str__(self) -> str:
        if self.amount is None:
            return f"no longer {self.name}"
        what = f"unable to {self.name}" if self.name in _BANS else self.name
        what = f"changed by {self.amount} in {self.name}" if self.is_number else what
        if isinstance(self.duration, ForTurns):
            return f"{what} until your next turn" + (
                f" but {n}" if (n := self.duration.turns - 1) else ""
            )
        return (
            f"{what} {'by that card' if self.duration == 'card' else self.duration or ''}".strip()
        )


@dataclass(frozen=True)
class NoteCards(CardDeed):
    noting: Noting

    def purpose(self, code: Compiler) -> Purpose:
        return Purpose("choose")

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        apply = self.noting.applied(code)

        def note(table: Table) -> None:
            table.it = tuple(cards(table))
            table.done = bool(table.it)
            for card in table.it:
                apply(table, card)

        code.step(note)

    def __str__(self) -> str:
        return f"make {self.cards} {self.noting}"


@LASTING.add("deed", "<noting:status>")
@dataclass(frozen=True)
class NotePlayer(Effect):
    noting: Noting

    def emit(self, code: Compiler) -> None:
        if self.noting.is_number:
            raise Unfit(f"a player has no {self.noting.name}")
        apply = self.noting.applied(code)
        code.step(lambda table: apply(table, ~table.actor))

    def __str__(self) -> str:
        return f"be {self.noting}"


LASTING.constants(
    "ban",
    {
        "be (chosen|targeted)": CHOSEN,
        "be played": PLAYED,
        "attack": ATTACK,
        "be attacked": ATTACKED,
        "be damaged|take damage": DAMAGED,
        "be destroyed": DESTROYED,
    },
)
LASTING.add(
    "status",
    "(become|is now) <name:mark> [<duration>]",
    "is <name:mark> <duration>",
    example="becomes <mark> until your next turn",
    note="For a player or a card. A card loses its marks when it changes zone.",
)(Noting)
LASTING.add("status", "is no longer <name:mark>")(lambda name: Noting(name, None))
LASTING.add(
    "status",
    "can not <name:ban> <duration>",
    example="cannot be chosen until your next turn",
    note="By an opponent. Also “be attacked”, “be damaged”, “be destroyed”, “be played” and "
    "“attack”.",
)(Noting)
LASTING.add(
    "deed",
    "(is|be) (unaffected|not affected) by (it|that card)|ignore (it|that card)",
    example="Ignore it.",
    note="In a trigger on a card being played: that card's text passes you over.",
)(lambda: NotePlayer(Noting(UNAFFECTED, 1, "card")))
LASTING.add("effect", "<cards> <noting:status>", example="Every card in play becomes <mark>.")(
    NoteCards
)


@LASTING.add("boost", "<sign> <amount> <column> [for each <count>]")
def _boost(sign: int, amount: Any, column: str, count: Amount | None = None) -> Noting:
    amount = sign * amount if isinstance(amount, int) else Sum(sign, "times", amount)
    return Noting(column, Sum(amount, "times", count) if count else amount, is_number=True)


@LASTING.add(
    "effect",
    "<cards> (get|gain) <boost> [<duration>]",
    example="This gets +1 <column> this turn.",
    note="With no duration, until it changes zone.",
)
@LASTING.add("deed", "give <cards> <boost> [<duration>]")
def _boosted(cards: Cards, boost: Noting, duration: Any = None) -> NoteCards:
    return NoteCards(cards, replace(boost, duration=duration))


LASTING.constants("adding", {"put|place|add": 1, "remove": -1})


@LASTING.add(
    "deed",
    "<sign:adding> <amount> <column> (counter|token) (on|to|from) <cards>",
    example="Put a <column> counter on this.",
    note="Declare it under `card_counters`, or use a column.",
)
@LASTING.add("effect", "<cards> <sign:gaining> <amount:number> <column> [<duration>]")
def _counters_on(
    sign: int, amount: Any, column: str, cards: Cards, duration: Any = None
) -> NoteCards:
    return _boosted(cards, _boost(sign, amount, column), duration)


@dataclass(frozen=True)
class Lasting:
    holders: Cards | AnyOf
    noting: Noting
    condition: Any = None

    def declare(self, code: Compiler) -> None:
        name, amount = self.noting.name, code.amount(self.noting.amount or 0)
        if self.noting.is_number:
            code.materials.printed(name)
        holds = code.test(self.condition) if self.condition else lambda table: True
        covers = self._covers(code, ANYWHERE if name in ("cost", PLAYED) else IN_PLAY)
        zone = "" if self.holders == This() else None
        if zone is None:
            code.needs_play()

        def applies(table: Table, card: int, seat: int) -> int:
            return amount(table) if covers(table, card, seat) and holds(table) else 0

        code.program.lasting.setdefault(name, []).append(Listener(code.kind, zone, applies))

    def _covers(self, code: Compiler, zone: str) -> Callable[[Table, int, int], bool]:
        if isinstance(self.holders, AnyOf):
            seats = self.holders.players.seats(code)
            return lambda table, card, seat: seat in seats(table)
        if not isinstance(self.holders, Every):
            cards = self.holders.found(code, zone)
            return lambda table, card, seat: card in cards(table)
        piles = self.holders.place.defaulting_to(zone).piles(code)
        sieve = self.holders.trait.sieve(code)
        return lambda table, card, seat: (
            card >= 0 and table.where[card] in piles(table) and bool(sieve(table, (card,)))
        )

    def __str__(self) -> str:
        rule = f"treat {self.holders} as {self.noting}"
        return (
            f"while {self.condition}, {rule}" if self.condition else f"as a lasting effect, {rule}"
        )


LASTING.same("holders", "<cards>")
LASTING.add("holders", "<players>")(lambda players: AnyOf(players))


@LASTING.add("holders", "<trait:described>", yields=True)
def _all_such(trait: Trait) -> Every:
    return Every(trait)


LASTING.same(SENTENCE, "<lasting>")
LASTING.add(
    "lasting",
    "<holders> have <noting:boost>",
    example="Your other cards have +1 <column>.",
    note="For as long as the card that says so is in play.",
)(Lasting)


@LASTING.add("lasting", "<holders> can not <ban>", example="This cannot be damaged.")
def _banned(holders: Any, ban: str) -> Lasting:
    return Lasting(holders, Noting(ban))


LASTING.constants("more_or_less", {"more": 1, "less": -1})


@LASTING.add(
    "lasting",
    "<holders> cost <amount:digits> <sign:more_or_less> [for each <count>]",
    example="<value> cards cost 1 less.",
)
def _discount(holders: Any, amount: int, sign: int, count: Amount | None = None) -> Lasting:
    return Lasting(holders, _boost(sign, amount, "cost", count))


@LASTING.add(
    "lasting",
    "(enemies|opponents) must attack <holders> first",
    example="Enemies must attack this first.",
)
def _guard(holders: Cards | Players) -> Lasting:
    return Lasting(holders if isinstance(holders, Cards | AnyOf) else AnyOf(holders), Noting(GUARD))


@LASTING.add(
    SENTENCE,
    "<lasting> [,] (while|as long as|if) <condition>",
    "(while|as long as|if) <condition> , <lasting>",
    example="This cannot be played while <fact>.",
)
def _while(lasting: Lasting, condition: Any) -> Lasting:
    return replace(lasting, condition=condition)


LASTING.add(SENTENCE, "<lasting> [,] unless <condition>")(
    lambda lasting, condition: _while(lasting, Not(condition))
)
