"""What moving and playing cards do. Their many wordings are in `moving`."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import IN_PLAY, Cards, Effect, Purpose, Sieve, Trait
from generator.games.cards.engine.program import Get, Label
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.trees import rewritten
from generator.games.cards.engine.values import Call
from generator.games.cards.phrases.places import Where

PLAYED = "be played"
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

        def move(table: CardTable) -> None:
            moved = cards(table)
            table.it = moved = tuple(table.move(moved, to(table), under)) if moved else ()
            table.done = bool(moved)

        def announce(table: CardTable) -> None:
            for card in table.it:
                table.announce(_EVENTS[self.verb], card, table.actor)

        code.step(move)
        if code.has_triggers and self.verb in _EVENTS:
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
        if PLAYED not in code.changing:
            return purpose
        return purpose.narrowed(
            lambda table, cards: [c for c in cards if not table.level(c, PLAYED)]
        )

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
            for card in table.move(chosen, to(table)) if chosen else ():
                table.note_played(card)
                if callable(text := texts[table.kinds[card]]):
                    text(table)
            return again.at + 1

        def resume(table: CardTable) -> int:
            table.loops, chosen, sources, start, before = table.loops
            if before and table.diary:
                kind = table.kinds[chosen[start - 1]]
                table.diary.texts.append((kind, table.affairs() != before))
            return play(table, chosen, sources, start)

        def play(table: CardTable, chosen: tuple[int, ...], sources: list[int], start: int) -> int:
            """Leaves out any that an earlier one's text has moved."""
            for at in range(start, len(chosen)):
                card = chosen[at]
                if table.where[card] == sources[card] and table.move((card,), to(table)):
                    table.note_played(card)
                    text = texts[table.kinds[card]]
                    if type(text) is Label:
                        is_judged = table.diary and not table.stacks[to(table)].zone.in_play
                        before = table.affairs() if is_judged else None
                        table.loops = table.loops, chosen, sources, at + 1, before
                        return table.call(Call(text, table.actor, card), again.at)
                    if callable(text):
                        text(table)
            return again.at + 1

        code.step(begin)
        code.place(again)
        code.step(resume)
