"""All that changes in a card game, and the few ways in which it does."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Self

from generator.core.limits import ROUND_EFFORT, TURN_TEXTS
from generator.games.cards.engine.diary import Diary
from generator.games.cards.engine.knowledge import Knowledge
from generator.games.cards.engine.listeners import heard_by
from generator.games.cards.engine.program import NOBODY, Decision, Label, Program
from generator.games.cards.engine.values import Call, Chain, Note, Stage, bounded
from generator.simulate.chance import Chance
from generator.simulate.state import EndlessTurn, Outcome

_HANDFUL = 20


class CardTable(Knowledge):
    def __init__(self, program: Program, chance: Chance) -> None:
        materials = program.materials
        super().__init__(materials)
        self.program, self.chance, self.players = program, chance, materials.players
        self.counters = [n for n in materials.counters.values() for _ in range(self.players)]
        self.counters += materials.shared_counters.values()
        self.notes: dict[int, tuple[Note, ...]] = {}
        """By card, or by `~seat`."""
        self.played_by: dict[int, int] = {}
        self.plays: tuple[tuple[int, int], ...] = ()
        """Each seat and card, in this turn."""
        self.named: Mapping[str, str] = {}

        self.stage, self.round, self.deal = Stage.DEALING, 1, 1
        self.rounds_before_deal = 0
        self.turn, self.direction, self.next_turn = 0, 1, 0
        self.turns_had = [0] * self.players
        self.this_round: tuple[int, ...] = ()
        self.extra_turns: tuple[int, ...] = ()
        self.skips: tuple[int, ...] = ()
        self.seats = tuple(range(self.players))
        """Those who are not out."""
        self.last_out: tuple[int, ...] = ()
        self.in_turn = False
        self.ending = ""
        self.winners: tuple[int, ...] | None = None
        self.outcome: Outcome | None = None

        # What the words "you", "that player", "this", "it" and "that number" now stand for.
        self.you = self.actor = self.player = self.number = 0
        self.them = self.this = NOBODY
        self.it: tuple[int, ...] = ()
        self.rest: tuple[int, ...] = ()
        self.picked: Mapping[int, tuple[int, ...]] = {}
        """By seat, when all choose at once."""
        self.done = self.prevented = self.weighing = False
        self.calls: Chain = None
        self.loops: Chain = None
        self.pending: tuple[Call, ...] = ()
        self.options: Sequence[Decision] = ()
        self.unhurried = False
        """Whether to stop even where there is only one option, for people to see it taken."""
        self.work = self.effort = self.lookups = self.texts_begun = 0
        self.looping: frozenset[int] = frozenset()
        self.diary: Diary | None = Diary()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.piles = [pile.copy() for pile in self.piles]
        twin.where, twin.seen = self.where.copy(), self.seen.copy()
        twin.pools, twin.clues = self.pools.copy(), self.clues.copy()
        twin.counters, twin.turns_had = self.counters.copy(), self.turns_had.copy()
        twin.notes, twin.played_by = self.notes.copy(), self.played_by.copy()
        twin.diary = None
        return twin

    def note_played(self, cards: Sequence[int]) -> None:
        for card in cards:
            self.played_by[card] = self.actor
            self.plays += ((self.actor, card),)
        if self.diary:
            self.diary.uses.append((self.actor, cards))

    def snapshot(self) -> object:
        """All that a card's text could change."""
        cards = [pile.copy() for pile in self.piles], self.seen.copy(), self.notes.copy()
        turns = self.seats, self.direction, self.next_turn, self.extra_turns, self.skips
        return cards, turns, self.counters.copy(), dict(self.named)

    def mention(self, cards: Sequence[int]) -> tuple[int, ...]:
        """They are now "it", and "if you do" holds if there are any."""
        self.it = it = tuple(cards)
        self.done = bool(it)
        return it

    def card_name(self, card: int) -> str:
        return self.program.materials.kinds[self.kinds[card]].name

    def seats_from(self, first: int) -> Sequence[int]:
        """Those who are not out, in the order of play."""
        order = _order(first, self.direction, self.players)
        return order if len(self.seats) == self.players else [n for n in order if n in self.seats]

    def neighbour(self, seat: int, step: int) -> int:
        if len(self.seats) == self.players:
            return (seat + step) % self.players
        for _ in range(self.players):
            if (seat := (seat + step) % self.players) in self.seats:
                break
        return seat

    def controller(self, card: int) -> int:
        owner = self.stacks[self.where[card]].owner
        return self.played_by.get(card, NOBODY) if owner is None else owner

    def move(
        self, cards: Sequence[int], to: int, under: bool = False, heed_limit: bool = True
    ) -> Sequence[int]:
        """Gives those that moved: a full zone takes no more. `cards` must not be a pile itself."""
        zone, _, viewers, _ = self.stacks[to]
        pile = self.piles[to]
        if zone.at_most is not None and heed_limit:
            cards = cards[: max(zone.at_most - len(pile), 0)]
        if under and zone.seen_by == "top" and pile:
            viewers = 0
        if len(cards) > _HANDFUL:
            self.spend(len(cards) ** 2 // 50)
        piles, where, seen = self.piles, self.where, self.seen
        is_watched = self.notes or self.program.triggers
        arriving = [card for card in cards if where[card] != to] if is_watched else ()
        for card in arriving:
            self._announce_move("leaves", card, where[card])
        for card in cards:
            piles[where[card]].remove(card)
            where[card] = to
            seen[card] |= viewers
        if under:
            pile[:0] = cards[::-1]
        else:
            pile += cards
        for face_up in self.showing_top:
            if piles[face_up]:
                seen[piles[face_up][-1]] = self.everyone
        for card in arriving:
            self.notes.pop(card, None)
            self._announce_move("enters", card, to)
        return cards

    def _announce_move(self, verb: str, card: int, pile: int) -> None:
        zone, owner, *_ = self.stacks[pile]
        self.announce(f"{verb} {zone.name}", card, self.actor if owner is None else owner)
        if zone.in_play:
            self.announce(verb, card, self.actor if owner is None else owner)

    def shuffle(self, pile: int) -> None:
        cards, stack = self.piles[pile], self.stacks[pile]
        self._mix_up(cards)
        if stack.viewers:
            self.show(cards[-1:] if stack.zone.seen_by == "top" else cards, stack.viewers)

    def _mix_up(self, cards: list[int]) -> None:
        self.spend(50 + 3 * len(cards) + self.players * len(self.kinds) // 2)
        self.chance.shuffle(cards, self.card_name)
        self.forget_order(cards)

    def top(self, pile: int, count: int) -> list[int]:
        """The top card first. A zone that runs short is refilled from beneath."""
        cards = self.piles[pile]
        if count > len(cards) and self.stacks[pile].zone.refill_from:
            self._refill(pile)
        return cards[: -count - 1 : -1] if count > 0 else []

    def can_give(self, pile: int) -> bool:
        zone, owner, *_ = self.stacks[pile]
        if self.piles[pile] or not zone.refill_from:
            return bool(self.piles[pile])
        source = self.program.materials.piles(zone.refill_from)[owner or 0]
        return len(self.piles[source]) > zone.refill_leaves

    def collect_cards(self) -> None:
        """Puts every card back where it started, in the order in which it started."""
        Knowledge.__init__(self, self.program.materials)

    def _refill(self, pile: int) -> None:
        zone, owner, viewers, _ = self.stacks[pile]
        source = self.program.materials.piles(zone.refill_from or "")[owner or 0]
        spent = self.piles[source]
        cards = spent[: max(len(spent) - zone.refill_leaves, 0)]
        if not cards:
            return
        del spent[: len(cards)]
        self._mix_up(cards)
        self.piles[pile][:0] = cards
        for card in cards:
            self.where[card] = pile
        for card in cards if self.notes else ():
            self.notes.pop(card, None)
        if viewers:
            self.show(self.piles[pile][-1:] if zone.seen_by == "top" else cards, viewers)

    def add_note(self, holder: int, note: Note) -> None:
        notes = self.notes.get(holder, ())
        alike = [each for each in notes if (each.name, each.until) == (note.name, note.until)]
        total = note._replace(amount=bounded(note.amount + sum(each.amount for each in alike)))
        self.set_notes(holder, [*(each for each in notes if each not in alike), total])

    def set_notes(self, holder: int, notes: Sequence[Note]) -> None:
        if kept := tuple(note for note in notes if note.amount):
            self.notes[holder] = kept
        else:
            self.notes.pop(holder, None)

    def expire(self, until: tuple[int, int] | str) -> None:
        for holder, notes in list(self.notes.items()):
            self.set_notes(holder, [note for note in notes if note.until != until])

    def level(self, holder: int, name: str) -> int:
        """What notes and lasting effects add to a card's or a player's number of this name."""
        total = 0
        for note in self.notes.get(holder, ()):
            if note.name == name:
                total += note.amount
        # One lasting effect does not see another, so that none can depend on itself.
        if name in self.program.lasting and not self.weighing:
            card, seat = (holder, NOBODY) if holder >= 0 else (NOBODY, ~holder)
            self.weighing = True
            total += sum(n for *_, n in heard_by(self, self.program.lasting[name], card, seat))
            self.weighing = False
        return total

    def announce(self, event: str, card: int, seat: int, it: int | None = None) -> None:
        """Queues the triggers that this sets off: the game's own, then by seat from the turn's."""
        if listeners := self.program.triggers.get(event):
            about = card if it is None else it
            cards, them = ((about,) if about >= 0 else ()), seat
            if it is not None:
                them = self.controller(it)
            heard = heard_by(self, listeners, card, seat)
            calls = [
                Call(by.entry, you, this, cards, them) for by, you, this, _ in heard if by.entry
            ]
            calls.sort(key=lambda call: (call.this >= 0, (call.you - self.turn) % self.players))
            self.pending += tuple(calls)

    def call(self, call: Call, back: int) -> int:
        """Starts a card's text or a trigger. Gives the step to go to."""
        self.count_text(call.this)
        words = self.you, self.actor, self.them, self.this, self.it, self.done, self.number
        self.calls = self.calls, back, self.pending, words
        entry, self.you, self.this, self.it, self.them = call
        self.actor, self.pending = self.you, ()
        return entry.at

    def come_back(self) -> int:
        self.calls, back, pending, words = self.calls
        self.you, self.actor, self.them, self.this, self.it, self.done, self.number = words
        self.pending += pending
        return int(back)

    def count_text(self, card: int) -> None:
        self.texts_begun += 1
        if self.texts_begun > TURN_TEXTS.most // 2:
            if card >= 0:
                self.looping |= {self.kinds[card]}
            if self.texts_begun > TURN_TEXTS.most:
                raise self.endless()

    def spend(self, effort: int) -> None:
        """For a step that is not small. One effort is about a glance at one card."""
        self.effort += effort
        if self.effort > ROUND_EFFORT.most:
            raise self.endless()

    def endless(self) -> EndlessTurn:
        kinds = self.looping | ({self.kinds[self.this]} if self.this >= 0 else set())
        return EndlessTurn(*sorted(self.program.materials.kinds[kind].name for kind in kinds))

    def put_out(self, seats: Sequence[int]) -> None:
        if leaving := tuple(seat for seat in seats if seat in self.seats):
            self.seats = tuple(seat for seat in self.seats if seat not in leaving)
            self.last_out = leaving
            for seat in leaving:
                self.announce("out", NOBODY, seat)

    def end_game(self, ending: str, winners: tuple[int, ...] | None = None) -> int | None:
        if self.stage is Stage.ENDED:
            return None
        self.ending, self.winners, self.in_turn = ending, winners, False
        return self.break_off(self.program.game_end)

    def break_off(self, to: Label) -> int:
        """Abandons whatever was being done."""
        self.calls = self.loops = None
        self.you = self.actor = self.turn
        self.this = NOBODY
        return to.at


@cache
def _order(first: int, direction: int, players: int) -> tuple[int, ...]:
    return tuple((first + direction * step) % players for step in range(players))
