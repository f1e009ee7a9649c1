"""The bot that takes whatever looks best now."""

from collections.abc import Iterable, Iterator
from random import Random

from generator.games.psi.bots.appraisal import standing, worth
from generator.games.psi.bots.building import BuildRater
from generator.games.psi.bots.positioning import hills
from generator.games.psi.bots.ratings import Rated, any_of
from generator.games.psi.bots.tactics import Tactics
from generator.games.psi.engine import turns
from generator.games.psi.engine.decisions import (
    JUST_PASSING,
    MOVE,
    PASS,
    PASSING,
    SPAWN,
    PsiDecision,
)
from generator.games.psi.engine.options import options, random_decision
from generator.games.psi.engine.squares import Squares
from generator.games.psi.engine.state import BUILDING, PsiState
from generator.games.psi.language.meanings import ONE_AT_A_TIME
from generator.games.psi.setup import PsiSetup

_TASTE = 0.35
"""How far a bot's opinion of a card strays, so that a run tries more than one opening."""
_WHIM = 0.8
"""The most that chance adds to a rating, so that a stand-off does not repeat for ever."""


class Greedy:
    def __init__(self, setup: PsiSetup, random: Random) -> None:
        self.random = random
        self.fair_worths = [worth(each) for each in setup.creatures]
        self.worths = [each * random.uniform(1 - _TASTE, 1 + _TASTE) for each in self.fair_worths]
        self._builder = BuildRater(self.worths, random)

    def choose(self, state: PsiState) -> PsiDecision:
        return self._best(state, self.shortlist(state))

    def shortlist(self, state: PsiState) -> Iterable[Rated]:
        """Passing is left out. Where a decision can set more off, each is tried to see what."""
        rated = self.rated(state)
        return self._foreseen(state, rated) if state.setup.has_surprises else rated

    def rated(self, state: PsiState) -> Iterable[Rated]:
        """By the first verb alone."""
        if not state.tasks:
            if state.stage == BUILDING:
                return self._builder.rated(state)
            if not state.armies[state.player] & ~state.waiting:
                return ()
        return Tactics(state, self.worths, self.random).rated()

    def allows(self, state: PsiState, decision: PsiDecision) -> bool:
        """A probe holds back from some decisions, however good they turn out."""
        return True

    def _best(self, state: PsiState, shortlist: Iterable[Rated]) -> PsiDecision:
        random = self.random.random
        best, choice = _WHIM / 2, PASSING
        if state.tasks and not may_pass(state):
            best, choice = float("-inf"), random_decision(state, self.random)
        for rating, decision in shortlist:
            rating += _WHIM * random()
            if rating > best:
                best, choice = rating, decision
        return choice

    def _foreseen(self, state: PsiState, rated: Iterable[Rated]) -> Iterator[Rated]:
        ratings = dict.fromkeys(self._long_shots(state), -_WHIM / 2)
        ratings.update({decision: rating for rating, decision in sorted(rated)})
        if ratings:
            baseline = self._after(state, PASSING if may_pass(state) else next(iter(ratings)))
            for decision, rating in ratings.items():
                yield rating + self._after(state, decision) - baseline, decision

    def _long_shots(self, state: PsiState) -> Iterator[PsiDecision]:
        """One of each bundle, and one for each kind of square where arriving matters."""
        terrains = zip(state.setup.terrains, state.map.territories, strict=True)
        landmarks = [hills(state), *(tiles for each, tiles in terrains if each.rules())]
        bundles = options(state)
        for verb, who, index, chosen, lasts in bundles[:60]:
            arrives = verb in (MOVE, SPAWN) or verb in ONE_AT_A_TIME
            places: list[Squares] = [lasts & each for each in landmarks] if arrives else []
            for squares in filter(None, [*places, lasts] if verb != PASS else ()):
                decision = verb, who, index, chosen, any_of(squares, self.random)
                if self.allows(state, decision):
                    yield decision

    def _after(self, state: PsiState, decision: PsiDecision) -> float:
        """How things stand once it, and any choices that it leads to, are played."""
        trial = state.copy()
        turns.play(trial, turns.settle(trial, decision, self.random))
        while trial.tasks and trial.turn == state.turn:
            turns.play(trial, self._best(trial, Tactics(trial, self.worths, self.random).rated()))
        return standing(trial, state.player, self.worths)


def may_pass(state: PsiState) -> bool:
    return not state.tasks or options(state)[0] == JUST_PASSING
