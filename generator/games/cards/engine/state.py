"""A card game as the simulator and the table see it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Self

from generator.core.limits import ROUND_STEPS
from generator.games.cards.engine import notation
from generator.games.cards.engine.decisions import decide
from generator.games.cards.engine.diary import Diary
from generator.games.cards.engine.picture import clicks, picture
from generator.games.cards.engine.program import (
    CARRY_ON,
    NEXT_DEAL,
    NOBODY,
    PAUSE,
    STOP,
    CardChoice,
    Decision,
    Program,
)
from generator.games.cards.engine.table import CardTable
from generator.games.cards.engine.values import Stage
from generator.games.cards.measures import samples_of
from generator.simulate.chance import Chance
from generator.simulate.picture import Picture
from generator.simulate.state import EndlessTurn, GameState, Sample

_STEPS_FOR_A_ROUND = 5_000


class CardState(CardTable, GameState[Decision]):
    def __init__(self, program: Program, chance: Chance, unhurried: bool = False) -> None:
        super().__init__(program, chance)
        self.at, self.unhurried = 0, unhurried
        self._since_round = self.round
        """When the last decision that a record has a line for was offered."""
        try:
            self._run(0)
        except EndlessTurn as loop:
            # Only a move can be reported as endless, so the fault waits for one.
            self.fault, self.options = loop, (CARRY_ON,)

    fault: EndlessTurn | None = None

    def legal(self) -> Sequence[Decision]:
        return self.options

    def play(self, action: Decision, chance: Chance) -> None:
        self.chance = chance
        if action == NEXT_DEAL:
            self._run(self.at + 1)
        elif action != CARRY_ON:
            if self.diary:
                self._note(self.diary, action)
            self._run(decide(self, action))
        elif self.fault:
            raise self.fault
        else:
            self._run(self.at)

    def _note(self, diary: Diary, action: Decision) -> None:
        seat, (branch, item) = self.player, action
        if self.round >= diary.next_copy:
            diary.rounds[self.round] = self.copy()
            diary.next_copy = self.round + 1 + self.round // 4
        if self.in_turn and (seat == self.turn or self.program.by_rounds):
            diary.turns_with_choice.add((seat, self.turns_had[seat]))
        takes = self.program.branches[branch].verb == "take"
        if takes and type(item) is CardChoice and item.kind != NOBODY:
            diary.uses.append((seat, (self.kinds.index(item.kind),)))

    def samples(self) -> Iterable[Sample]:
        samples = samples_of(self, self.diary) if self.diary else ()
        return [each for each in samples if each[:2] in self.program.measured]

    def _run(self, at: int) -> None:
        steps = self.program.steps
        for work in range(self.work, ROUND_STEPS.most):
            jump = steps[at](self)
            if jump is None:
                at += 1
            elif jump != PAUSE:
                at = jump
            elif self.unhurried and len(self.options) == 1:
                # Counted as if with no stop, so that `carry on` falls where `replay` has it.
                self.at, self.work = at, work + 1
                return
            else:
                self._pause(at, work)
                return
        if self.round == self._since_round:
            raise self.endless()
        # Rounds go by with nothing to decide. Whoever is playing the game may want to stop it.
        self._pause(at, ROUND_STEPS.most)
        self.options, self.player = (CARRY_ON,), self.turn

    def _pause(self, at: int, work: int) -> None:
        """Each new round pays off some work, so that no game can sit just under the limit."""
        paid = (self.round - self._since_round) * _STEPS_FOR_A_ROUND
        self.at, self.work, self._since_round = at, max(work - paid, 0), self.round

    def picture(self, seat: int | None = None) -> Picture:
        return picture(self, seat)

    def write(self, action: Decision) -> str:
        is_forced = self.unhurried and len(self.options) == 1 and action != CARRY_ON
        return "" if is_forced else notation.line(self, action)

    def describe(self, action: Decision, seat: int | None = None) -> str:
        return "Next deal" if action == NEXT_DEAL else notation.description(self, action, seat)

    def clicks(self, action: Decision) -> Sequence[str]:
        return clicks(action)

    def is_pass(self, action: Decision) -> bool:
        return action in (CARRY_ON, NEXT_DEAL) or self.program.branches[action[0]].verb == STOP

    def intermission(self) -> str:
        return f"Deal {self.deal} is over." if self.options == (NEXT_DEAL,) else ""

    def view(self, seat: int) -> object:
        notes = sorted(
            (self.where[holder], self.piles[self.where[holder]].index(holder), repr(notes))
            if holder >= 0
            else (holder, 0, repr(notes))
            for holder, notes in self.notes.items()
            if holder < 0 or self.stacks[self.where[holder]].zone.seen_by != "owner"
        )
        flow = self.at, self.round, self.turn, self.player, self.direction, self.seats, self.skips
        said = tuple(self.counters), tuple(self.named.items()), self.number, tuple(notes)
        return self.known_to(seat), flow, said

    def redealt(self, seat: int, random: Random) -> Self:
        twin = self.copy()
        twin.unhurried = False
        twin.deal_afresh(seat, random)
        return twin

    def quick_action(self, random: Random) -> Decision:
        """People seldom stop while they can still do something, so imagined players do not."""
        options = self.options
        return options[random.randrange(len(options) - self.is_pass(options[-1]) or 1)]

    def standing(self) -> Sequence[int]:
        """How each seat would stand if the game were scored now. More is better."""
        twin, program = self.copy(), self.program
        twin.chance, twin.work, twin.ending = Chance(Random(0)), 0, "Scored early"
        if self.stage is Stage.PLAYING:
            with suppress(EndlessTurn):
                twin._run(twin.break_off(program.deal_end))
                while twin.outcome is None:
                    twin.play(twin.options[0], twin.chance)
        twin.effort = twin.lookups = 0
        return program.standing(twin)

    def prospects(self) -> Sequence[float]:
        standing = self.standing()
        scale = 2 + max(map(abs, standing)) / 4
        best = max((standing[seat] for seat in self.seats), default=0)
        hopes = [
            2 ** ((n - best) / scale) if seat in self.seats or self.program.has_deals else 0
            for seat, n in enumerate(standing)
        ]
        return [hope / (sum(hopes) or 1) for hope in hopes]
