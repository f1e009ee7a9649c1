"""Plays one game of a series."""

from collections.abc import Callable
from typing import Any, NamedTuple

from generator.core.limits import ROUND_DECISIONS
from generator.simulate.chance import Chance
from generator.simulate.series import Series
from generator.simulate.state import EndlessTurn, GameState


class PlayedGame(NamedTuple):
    bots: tuple[str, ...]
    state: GameState[Any]
    """Without an outcome if the game was stopped."""
    decisions: int
    loop: tuple[str, ...] | None = None
    """If a turn never ended, the cards in it that the engine named."""


def play_game(
    series: Series,
    index: int,
    watch: Callable[[GameState[Any], Any], None] | None = None,
    chance: Chance | None = None,
) -> PlayedGame:
    """`watch` sees each action before it is played. A `chance` must draw on the game's stream."""
    rules, bots, cap = series.rules, series.seating(index), series.max_rounds
    choosers = [
        rules.bot(name, series.chance(index, f"seat {seat}")).choose
        for seat, name in enumerate(bots)
    ]
    chance = chance or Chance(series.chance(index, "game"))
    state = rules.start(chance)
    settle, play, random, decisions = state.settle, state.play, chance.random, 0
    try:
        while state.outcome is None and (number := state.round) <= cap:
            for _ in range(ROUND_DECISIONS.most):
                action = settle(choosers[state.player](state), random)
                if watch:
                    watch(state, action)
                decisions += 1
                play(action, chance)
                if state.round != number or state.outcome is not None:
                    break
            else:
                raise EndlessTurn
    except EndlessTurn as loop:
        return PlayedGame(bots, state, decisions, tuple(map(str, loop.args)))
    return PlayedGame(bots, state, decisions)
