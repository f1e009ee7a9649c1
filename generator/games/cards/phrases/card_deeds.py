"""What moving and playing cards do. Their many wordings are in `moving`."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import IN_PLAY, Cards, Effect, Purpose, Sieve, Trait
from generator.games.cards.engine.notation import pile_name
from generator.games.cards.engine.program import Get, Label
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.trees import rewritten
from generator.games.cards.engine.values import Call
from generator.games.cards.phrases.places import Where

PLAYED, LED = "be played", "be led"
PLAYED_BY_CHOICE, LED_BY_CHOICE = "be played if another can", "be led if another can"
PLAY_BANS = (PLAYED, LED, PLAYED_BY_CHOICE, LED_BY_CHOICE)
_EVENTS = {"draw": "drawn", "discard": "discarded"}


@dataclass(frozen=True)
class CardDeed(Effect):
    """Something done to cards, which are then "it"."""

    cards: Cards

    @abstractmethod
    def purpose(self, code: Compiler) -> Purpose: ...

    @abstractmethod
    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None: ...

    def spelt_out(self, zone: str = IN_PLAY) -> Cards:
        """The cards, with the zone that the verb takes them from if the sentence gave none."""
        return rewritten(
            self.cards, lambda n: n.defaulting_to(zone) if isinstance(n, Where) else None
        )

    def emit(self, code: Compiler) -> None:
        self.act(code, self.cards.gather(code, self.purpose(code)))
        code.known |= {"it", "done"}


@dataclass(frozen=True)
class MoveCards(CardDeed):
    to: Where
    verb: str = "put"
    under: bool = False
    preferred: tuple[Trait, ...] = ()
    is_bought: bool = False

    def purpose(self, code: Compiler) -> Purpose:
        stacks, to = code.materials.stacks, self.to.pile(code)
        zone = code.materials.zones[self.to.zone or ""]
        room = zone.at_most
        allowed: Sieve | None = None
        if room is not None:
            allowed = lambda table, cards: cards if len(table.piles[to(table)]) < room else ()  # noqa: E731
        preferred = [each.sieve(code) for each in self.preferred]
        way = "under" if self.under else "onto" if zone.name == "deck" else "into"
        return Purpose(
            self.verb,
            "hand",
            lambda table: stacks[to(table)].viewers,
            allowed,
            preferred,
            (lambda table: f"{way} {pile_name(table, to(table))}") if self.verb == "put" else None,
        )

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        to, under = self.to.pile(code), self.under
        event = "bought" if self.is_bought else _EVENTS.get(self.verb, "")

        def move(table: CardTable) -> None:
            moved = cards(table)
            table.it = moved = tuple(table.move(moved, to(table), under)) if moved else ()
            table.done = bool(moved)

        def announce(table: CardTable) -> None:
            for card in table.it:
                table.announce(event, card, table.actor)

        code.step(move)
        if code.has_triggers and event:
            code.step(announce)

    def __str__(self) -> str:
        choice = "".join(f", choosing {each} if there is one" for each in self.preferred)
        verb = "play" if isinstance(self, Play) else "move"
        return (
            f"{verb} {self.spelt_out('hand')} {'under' if self.under else 'to'} {self.to}{choice}"
        )


@dataclass(frozen=True)
class Play(MoveCards):
    def purpose(self, code: Compiler) -> Purpose:
        purpose = super().purpose(code)
        for ban in (each for each in PLAY_BANS if each in code.changing):
            sieve = self._not_banned(code, ban)
            if ban in (PLAYED, LED):
                purpose = purpose.narrowed(sieve)
            else:
                purpose = purpose._replace(preferred=(*purpose.preferred, sieve))
        return purpose

    def _not_banned(self, code: Compiler, ban: str) -> Sieve:
        to, only_when_leading = self.to.pile(code), ban in (LED, LED_BY_CHOICE)

        def allowed(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
            if only_when_leading and table.piles[to(table)]:
                return cards
            return [card for card in cards if not table.level(card, ban)]

        return allowed

    def act(self, code: Compiler, cards: Get[Sequence[int]]) -> None:
        to, texts, again = self.to.pile(code), code.program.texts, Label()
        plain = code.program.plain_kinds

        def begin(table: CardTable) -> int:
            table.it = chosen = tuple(cards(table))
            table.done = bool(chosen)
            if plain.issuperset(map(table.kinds.__getitem__, chosen)):
                return play_plain(table, chosen)
            return play(table, chosen, table.where.copy() if len(chosen) > 1 else table.where, 0)

        def play_plain(table: CardTable, chosen: tuple[int, ...]) -> int:
            table.note_played(moved := table.move(chosen, to(table)) if chosen else ())
            for card in moved:
                if callable(text := texts[table.kinds[card]]):
                    text(table)
            return again.at + 1

        def resume(table: CardTable) -> int:
            table.loops, chosen, sources, start, before = table.loops
            if before and table.diary:
                kind = table.kinds[chosen[start - 1]]
                table.diary.worked[kind] = table.snapshot() != before
            return play(table, chosen, sources, start)

        def play(table: CardTable, chosen: tuple[int, ...], sources: list[int], start: int) -> int:
            """Leaves out any that an earlier one's text has moved."""
            for at in range(start, len(chosen)):
                card = chosen[at]
                if table.where[card] == sources[card] and table.move((card,), to(table)):
                    table.note_played((card,))
                    text = texts[table.kinds[card]]
                    if type(text) is Label:
                        is_new = table.diary and not table.diary.worked.get(table.kinds[card])
                        is_judged = is_new and not table.stacks[to(table)].zone.in_play
                        before = table.snapshot() if is_judged else None
                        table.loops = table.loops, chosen, sources, at + 1, before
                        return table.call(Call(text, table.actor, card), again.at)
                    if callable(text):
                        text(table)
            return again.at + 1

        code.step(begin)
        code.place(again)
        code.step(resume)
