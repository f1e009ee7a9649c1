"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

Each playout deals the unseen cards afresh, follows the most promising decisions as far as the tree
goes, adds one to it, and plays on quickly. Every seat chooses for its own good.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random
from typing import Any, NamedTuple

from generator.simulate.chance import Chance
from generator.simulate.state import EndlessTurn, GameState


class SearchBudget(NamedTuple):
    """The work for one decision. It is never a time, so that a seed fixes the game."""

    playouts: int = 100
    """At least one is made for each action on the shortlist."""
    depth: int = 200
    """The decisions in a playout. If the game is still going, its `prospects` are the result."""
    exploration: float = 0.7
    """How readily an action that has done badly is tried again."""


@dataclass(slots=True)
class _Node:
    """One seat's action, after those above it."""

    seat: int
    action: Hashable
    rating: float
    visits: int = 0
    offers: int = 1
    """How often it could have been chosen: it may not be legal in every deal."""
    reward: float = 0
    wins_at_once: int = 0
    children: dict[tuple[int, Hashable], "_Node"] = field(default_factory=dict)

    @property
    def value(self) -> float:
        """The first guess counts for less as results come in."""
        return (self.reward + self.rating) / self.visits


class SearchBot:
    def __init__(self, players: int, budget: SearchBudget, random: Random) -> None:
        self._budget, self._random, self._chance = budget, random, Chance(random)
        self._level = [1 / players] * players

    def choose(self, state: GameState[Any]) -> Hashable:
        seat, random = state.player, self._random
        shortlist: Mapping[Hashable, float] = state.redealt(seat, random).shortlist(random)
        if len(shortlist) == 1:
            return next(iter(shortlist))
        root = _Node(seat, None, 0)
        for _ in range(max(self._budget.playouts, len(shortlist))):
            self._play_out(root, state.redealt(seat, random), shortlist)
        return max(
            root.children.values(),
            key=lambda node: (node.wins_at_once == node.visits, node.visits, node.value),
        ).action

    def _play_out(
        self, root: _Node, state: GameState[Any], shortlist: Mapping[Hashable, float]
    ) -> None:
        random, depth = self._random, self._budget.depth
        path = [self._next(root, state.player, shortlist)]
        try:
            self._play(state, path[0].action)
            if state.outcome and state.outcome.winners == (root.seat,):
                path[0].wins_at_once += 1
            while path[-1].visits and state.outcome is None and len(path) < depth:
                path.append(self._next(path[-1], state.player, state.shortlist(random)))
                self._play(state, path[-1].action)
            for _ in range(depth - len(path)):
                if state.outcome:
                    break
                self._play(state, state.quick_action(random))
            rewards = self._rewards(state)
        except EndlessTurn:
            rewards = self._level
        for node in path:
            node.visits += 1
            node.reward += rewards[node.seat]

    def _next(self, parent: _Node, seat: int, shortlist: Mapping[Hashable, float]) -> _Node:
        """The best rated action not yet tried, or else the one with the best hopes."""
        tried, untried = [], []
        for action in shortlist:
            if node := parent.children.get((seat, action)):
                node.offers += 1
                tried.append(node)
            else:
                untried.append(action)
        if untried:
            self._random.shuffle(untried)
            action = max(untried, key=shortlist.__getitem__)
            node = parent.children[seat, action] = _Node(seat, action, shortlist[action])
            return node
        daring = self._budget.exploration
        return max(tried, key=lambda n: n.value + daring * sqrt(log(n.offers) / n.visits))

    def _play(self, state: GameState[Any], action: Hashable) -> None:
        state.play(state.settle(action, self._random), self._chance)

    def _rewards(self, state: GameState[Any]) -> Sequence[float]:
        if state.outcome is None:
            return state.prospects() or self._level
        if not (winners := state.outcome.winners):
            return self._level
        return [(seat in winners) / len(winners) for seat in range(len(self._level))]
