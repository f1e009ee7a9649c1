"""Words for players."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Amount, Cards, Players, Quantifier
from generator.games.cards.engine.program import NOBODY, Get
from generator.games.cards.engine.pronouns import (
    THEM,
    THEY,
    YOU,
    AnyOf,
    about_the_subject,
)
from generator.games.cards.engine.table import CardTable
from generator.ruletext.common import grouped
from generator.ruletext.phrases import Phrases, Unfit

PLAYERS = Phrases("Players")


@dataclass(frozen=True)
class PlayerGroup(Players):
    how_many: Quantifier
    others: bool = False
    condition: Any = None
    """About the actor, which stands for each player in turn."""

    @property
    def quantifier(self) -> Quantifier:
        return self.how_many

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        others = self.others

        def seats(table: CardTable) -> Sequence[int]:
            order = table.seats_from(table.actor)
            return order[1:] if others and order and order[0] == table.actor else order

        if self.condition is None:
            return seats
        test = code.for_each_player(lambda: code.test(self.condition))

        def qualifying(table: CardTable) -> Sequence[int]:
            actor, found = table.actor, []
            for seat in seats(table) if others else table.seats_from(actor):
                table.actor = seat
                if test(table):
                    found.append(seat)
            table.actor = actor
            return found

        return qualifying

    def __str__(self) -> str:
        noun = "opponent" if self.others else "player"
        start = "an" if self.others and self.how_many == "a" else self.how_many
        return f"{start} {noun}" + (
            f" for whom {grouped(self.condition)}" if self.condition else ""
        )


def as_seat(table: CardTable, seat: int, get: Get[Any]) -> Any:
    actor, table.actor = table.actor, seat
    result = get(table)
    table.actor = actor
    return result


EVERYONE = PlayerGroup("each")


@dataclass(frozen=True)
class Neighbour(Players):
    side: str

    def seat(self, code: Compiler) -> Get[int]:
        step = {"left": 1, "right": -1, "across": code.materials.players // 2}.get(self.side)
        if step is not None:
            return lambda table: table.neighbour(table.actor, step)
        sign = 1 if self.side == "next" else -1
        return lambda table: table.neighbour(table.actor, sign * table.direction)

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        seat = self.seat(code)
        return lambda table: (seat(table),)

    def __str__(self) -> str:
        places = {"left": "on the left", "right": "on the right", "across": "across the table"}
        where = places.get(self.side)
        return f"the player {where}" if where else f"the {self.side} player"


@dataclass(frozen=True)
class TurnPlayer(Players):
    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        return lambda table: (table.turn,)

    def __str__(self) -> str:
        return "the player whose turn it is"


@PLAYERS.add("who", "player <number:digits>", example="player 1")
@dataclass(frozen=True)
class Numbered(Players):
    number: int

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        seat = self.number - 1
        return lambda table: (seat,) if seat in table.seats else ()

    def __str__(self) -> str:
        return f"player {self.number}"


@dataclass(frozen=True)
class LastSeat(Players):
    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        if code.kind is not None:
            raise Unfit("on a card, “the last player” is not clear. Say “the previous player”")
        return Numbered(code.materials.players).seats(code)

    def __str__(self) -> str:
        return "the player in the last seat"


PLAYERS.add("who", "the <number:ordinal> player")(Numbered)
PLAYERS.constants(
    "group",
    {
        "(a|any|1|target) player": PlayerGroup("a"),
        "(a|any|1|target) (opponent|other player)|another player": PlayerGroup("a", others=True),
        "(each|every) player|everyone|all players": EVERYONE,
        "(each|every|all) opponent": PlayerGroup("each", others=True),
        "no player|nobody|no 1": PlayerGroup("no"),
        "no (opponent|other player)|nobody else": PlayerGroup("no", others=True),
        "the player": PlayerGroup("the"),
        "(the|your) opponent|the other player": PlayerGroup("the", others=True),
    },
)
PLAYERS.constants(
    "side",
    {
        "left": Neighbour("left"),
        "right": Neighbour("right"),
        "across [the table]": Neighbour("across"),
    },
)
PLAYERS.constants(
    "who",
    {
        "the next player": Neighbour("next"),
        "the previous player": Neighbour("previous"),
        "the (active|current) player|the leader": TurnPlayer(),
        "the player (opposite|across the table)": Neighbour("across"),
        "the last player": LastSeat(),
    },
)
PLAYERS.constants("who", {"that (player|opponent)|the chosen player": THEM}, refers_back=True)
PLAYERS.same("who", "the player (on|to) (your|their|the) <side>", example="the player on your left")
PLAYERS.same("players", "<who>")
PLAYERS.constants("players", {"you|yourself": YOU})
PLAYERS.constants("players", {"they|them": THEY}, refers_back=True)
PLAYERS.constants("whose", {"your [own]": YOU})
PLAYERS.constants("whose", {"their [own]": THEY}, refers_back=True)
PLAYERS.same("whose", "<who>'s")


@PLAYERS.add(
    "who",
    "<group>",
    example="an opponent",
    note="Also “a player”, “each player”, “each opponent”, “no player”, “the next player” and "
    "“that player”. In an effect you choose the opponent. In a condition it means any opponent.",
)
def _unqualified(group: PlayerGroup) -> PlayerGroup:
    if group == PlayerGroup("the"):
        raise Unfit("it does not say which player")
    return PlayerGroup("a", others=True) if group.how_many == "the" else group


@PLAYERS.add("group", "players", sees_opening=True)
@PLAYERS.add("group", "opponents", sees_opening=True)
def _plural(opening: str) -> PlayerGroup:
    if not opening.lower().endswith("s"):
        raise Unfit(f"it does not say which {opening.lower()}")
    return PlayerGroup("each", others=opening.lower() == "opponents")


@PLAYERS.add(
    "players",
    "<group> who <condition:predicate>",
    "<group> with <condition:holding>",
    "whoever <condition:predicate>",
    example="each opponent who has fewer than 3 <counter>",
)
def _qualified(condition: Any, group: PlayerGroup | None = None) -> PlayerGroup:
    return replace(group or PlayerGroup("the"), condition=about_the_subject(condition))


PLAYERS.constants("extreme", {"most|highest|greatest": 1, "fewest|least|lowest": -1})
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh"),
    *("eighth", "ninth", "tenth", "eleventh", "twelfth", "thirteenth"),
)
PLAYERS.constants("ordinal", {word: number for number, word in enumerate(_ORDINALS, 1)})


@PLAYERS.add(
    "players",
    "(the|each|every) player (with|who has [had]) the [<place:ordinal>] <sign:extreme> <measure>",
    "whoever has the [<place:ordinal>] <sign:extreme> <measure>",
    example="the player with the most <counter>",
    note="All who tie. For “the most” of some cards, a player must have one.",
)
@dataclass(frozen=True)
class Best(Players):
    sign: int
    measure: Amount
    place: int = 1

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        measure = code.for_each_player(lambda: self.measure.value(code))
        sign, place, needs_one = self.sign, self.place, self.sign > 0 and self.measure.counts_cards

        def best(table: CardTable) -> Sequence[int]:
            figures = {n: sign * as_seat(table, n, measure) for n in table.seats_from(table.turn)}
            wanted = sorted(set(figures.values()), reverse=True)[place - 1 : place]
            return [n for n, x in figures.items() if x in wanted and (x or not needs_one)]

        return best

    def __str__(self) -> str:
        place = f"{_ORDINALS[self.place - 1]} " if self.place > 1 else ""
        return f"whoever has the {place}{'highest' if self.sign > 0 else 'lowest'} {self.measure}"


@PLAYERS.add(
    "players",
    "(the player who|whoever) played <cards:one_card>",
    "the (owner|controller) of <cards:one_card>",
    "<cards:cards_own> (owner|controller)",
    example="the player who played the top card of the <zone>",
    note="A card in a player's zone is theirs. In a shared zone it is whoever played it.",
)
@dataclass(frozen=True)
class Controller(Players):
    cards: Cards

    def seats(self, code: Compiler) -> Get[Sequence[int]]:
        cards = self.cards.found(code)
        return lambda table: sorted(set(map(table.controller, cards(table))) - {NOBODY})

    def __str__(self) -> str:
        return f"the owner of {self.cards}"


def possessive(players: Players | AnyOf) -> str:
    return {"you": "your", "they": "their"}.get(str(players), f"{players}'s")
