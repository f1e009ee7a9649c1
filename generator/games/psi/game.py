"""A game of Psi in progress, as the simulator, a record and the table see it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from generator.games.psi.bots.appraisal import WIN, standing, worth
from generator.games.psi.bots.greedy import Greedy, may_pass
from generator.games.psi.display import clicks_for, in_words, picture_of
from generator.games.psi.engine import notation, turns
from generator.games.psi.engine.decisions import PASS, PASSING, PsiDecision
from generator.games.psi.engine.options import legal_decisions, random_decision
from generator.games.psi.engine.refusals import refuse
from generator.games.psi.engine.state import PsiState
from generator.simulate.chance import Chance
from generator.simulate.picture import Picture
from generator.simulate.state import GameState, Sample

_WIDTH = 4
"""How many of the best rated decisions a search plays out."""
_FIRST_THOUGHT = 0.3
"""The weight of a decision's rating, which speaks for what lies past the search's horizon."""


@dataclass(slots=True)
class PsiGame(PsiState, GameState[PsiDecision]):
    """Nothing is hidden: a blind draw is made only when it is played."""

    adviser: Greedy | None = None
    """Rates and plays decisions for a search, with that player's own taste in cards."""

    def legal(self) -> Sequence[PsiDecision]:
        return legal_decisions(self)

    def settle(self, action: PsiDecision, random: Random) -> PsiDecision:
        return turns.settle(self, action, random)

    def play(self, action: PsiDecision, chance: Chance) -> None:
        turns.play(self, action)

    def copy(self) -> Self:
        copy = PsiState.copy(self)
        copy.adviser = self.adviser
        return copy

    def write(self, action: PsiDecision) -> str:
        return notation.written(self, action)

    def read(self, line: str) -> PsiDecision:
        decisions, wanted = notation.decisions_by_line(self), notation.tidy(line)
        spellings = {known.casefold(): known for known in decisions}
        if (known := spellings.get(wanted) or spellings.get(f"{wanted} (1)")) is None:
            refuse(self, wanted, list(decisions))
        return decisions[known]

    def picture(self, seat: int | None = None) -> Picture:
        return picture_of(self)

    def describe(self, action: PsiDecision, seat: int | None = None) -> str:
        return in_words(self, action)

    def clicks(self, action: PsiDecision) -> Sequence[str]:
        return clicks_for(self, action)

    def is_pass(self, action: PsiDecision) -> bool:
        return action[0] == PASS

    def samples(self) -> Iterator[Sample]:
        for card, creature in enumerate(self.setup.creatures):
            if not creature.copies:
                continue
            seats = [seat for seat, spawned in self.spawned if spawned == card]
            yield Sample("spawned", creature.id, bool(seats))
            if creature.abilities or creature.reactions:
                yield Sample("used", creature.id, creature.id in self.used)
            else:
                yield Sample("used", creature.id, bool(seats))
            # When several spawn it, it is often on the winning side whatever it is worth.
            if self.outcome and len(seats) == 1:
                yield Sample("won", creature.id, seats[0] in self.outcome.winners)

    def random_action(self, random: Random) -> PsiDecision:
        return random_decision(self, random)

    def quick_action(self, random: Random) -> PsiDecision:
        return self._advised(random).choose(self)

    def shortlist(self, random: Random) -> Mapping[PsiDecision, float]:
        rated = sorted(self._advised(random).shortlist(self))
        ratings = {decision: rating for rating, decision in rated}
        if may_pass(self):
            ratings[PASSING] = 0.0
        best = sorted(ratings, key=ratings.__getitem__, reverse=True)[:_WIDTH]
        scaled = {decision: _FIRST_THOUGHT * ratings[decision] / (2 * WIN) for decision in best}
        return scaled or {random_decision(self, random): 0.0}

    def prospects(self) -> Sequence[float]:
        worths = self.adviser.fair_worths if self.adviser else [*map(worth, self.setup.creatures)]
        leads = (standing(self, seat, worths) for seat in range(len(self.armies)))
        return [min(0.99, max(0.0, 0.5 + lead / (2 * WIN))) for lead in leads]

    def _advised(self, random: Random) -> Greedy:
        return self.adviser or Greedy(self.setup, random)
