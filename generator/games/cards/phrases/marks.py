"""Marks, changes to numbers and bans, which are put on a card or a player for a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import (
    Amount,
    Cards,
    Effect,
    Purpose,
)
from generator.games.cards.engine.program import Get
from generator.games.cards.engine.pronouns import CHOSEN, UNAFFECTED
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import Note
from generator.games.cards.phrases.arithmetic import Sum
from generator.games.cards.phrases.card_deeds import LED, PLAY_BANS, PLAYED, CardDeed
from generator.games.cards.phrases.selections import It
from generator.ruletext.common import ForTurns, Steps, ThisTurn
from generator.ruletext.phrases import Phrases, Unfit

MARKS = Phrases("Marks and changes")

ATTACK, ATTACKED, DAMAGED, DESTROYED = "make an attack", "be attacked", "be damaged", "be destroyed"
GUARD = "be attacked first"
_BANS = (CHOSEN, UNAFFECTED, *PLAY_BANS, ATTACK, ATTACKED, DAMAGED, DESTROYED)


@dataclass(frozen=True)
class Noting:
    """What is put on a card or a player. With no amount, it is taken off."""

    name: str
    amount: int | Amount | None = 1
    duration: ForTurns | ThisTurn | str | None = None
    is_number: bool = False

    def applied(self, code: Compiler) -> Callable[[CardTable, int], None]:
        name, duration = self.name, self.duration
        if self.is_number:
            code.printed(name)
        if self.amount is None:
            return lambda table, holder: table.set_notes(
                holder, [note for note in table.notes.get(holder, ()) if note.name != name]
            )
        amount = code.amount(self.amount)

        def add(table: CardTable, holder: int) -> None:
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

        def note(table: CardTable) -> None:
            for card in table.mention(cards(table)):
                apply(table, card)

        code.step(note)

    def __str__(self) -> str:
        return f"make {self.spelt_out()} {self.noting}"


@MARKS.add("deed", "<noting:status>")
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


MARKS.constants(
    "ban",
    {
        "be (chosen|targeted)": CHOSEN,
        "be played": PLAYED,
        "be led": LED,
        "attack": ATTACK,
        "be attacked": ATTACKED,
        "be damaged|take damage": DAMAGED,
        "be destroyed": DESTROYED,
    },
)
MARKS.add(
    "status",
    "(become|is now) <name:mark> [<duration>]",
    "is <name:mark> <duration>",
    example="becomes <mark> until your next turn",
    note="For a player or a card. A card loses its marks when it changes zone.",
)(Noting)
MARKS.add("status", "is no longer <name:mark>")(lambda name: Noting(name, None))
MARKS.add(
    "status",
    "can not <name:ban> <duration>",
    example="cannot be chosen until your next turn",
    note="By an opponent. Also “be attacked”, “be damaged”, “be destroyed”, “be played” and "
    "“attack”.",
)(Noting)
MARKS.add(
    "deed",
    "(is|be) (unaffected|not affected) by (it|that card)|ignore (it|that card)",
    example="Ignore it.",
    note="In a trigger on a card being played: that card's text passes you over.",
)(lambda: NotePlayer(Noting(UNAFFECTED, 1, "card")))
MARKS.add("effect", "<cards> <noting:status>", example="Every card in play becomes <mark>.")(
    NoteCards
)


@MARKS.add("boost", "<sign> <amount> <column> [for each <count>]")
def boost_of(sign: int, amount: Any, column: str, count: Amount | None = None) -> Noting:
    amount = sign * amount if isinstance(amount, int) else Sum(sign, "times", amount)
    return Noting(column, Sum(amount, "times", count) if count else amount, is_number=True)


@MARKS.add(
    "effect",
    "<cards> (get|gain) <boost> [<duration>]",
    example="This gets +1 <column> this turn.",
    note="With no duration, until it changes zone.",
)
@MARKS.add("deed", "give <cards> <boost> [<duration>]")
def _boosted(cards: Cards, boost: Noting, duration: Any = None) -> NoteCards:
    return NoteCards(cards, replace(boost, duration=duration))


@MARKS.add("effect", "<cards> (get|gain) <first:boost> and <second:boost> [<duration>]")
@MARKS.add("deed", "give <cards> <first:boost> and <second:boost> [<duration>]")
def _boosted_twice(cards: Cards, first: Noting, second: Noting, duration: Any = None) -> Steps:
    return Steps((_boosted(cards, first, duration), _boosted(It(), second, duration)))


MARKS.constants("adding", {"put|place|add": 1, "remove": -1})


@MARKS.add(
    "deed",
    "<sign:adding> <amount> <column> (counter|token) (on|to|from) <cards>",
    example="Put a <column> counter on this.",
    note="Declare it under `card_counters`, or use a column.",
)
@MARKS.add("effect", "<cards> <sign:gaining> <amount:number> <column> [<duration>]")
def _counters_on(
    sign: int, amount: Any, column: str, cards: Cards, duration: Any = None
) -> NoteCards:
    return _boosted(cards, boost_of(sign, amount, column), duration)
