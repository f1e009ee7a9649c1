"""Games whose figures are known from other programs, or can be worked out."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import sqrt
from random import Random
from statistics import mean

import pytest

from generator.simulate.chance import Chance, ReadChance
from generator.simulate.play import play_game
from generator.simulate.series import RunSettings, plan
from tests.games.cards.support import rules_of, zone


def games_of(name, bots, count):
    ((series,),) = plan(
        [rules_of(name)], RunSettings(bots=bots, games=count, seed=1, alternate_seats=True)
    )
    return [play_game(series, index) for index in range(count)]


def assert_near(hits, count, expected):
    assert abs(hits / count - expected) < 3.3 * sqrt(expected * (1 - expected) / count)


@pytest.mark.parametrize(
    ("bots", "wins", "ties"),
    [(("smith", "money"), 0.601, 0.276), (("money", "money"), 0.249, 0.329)],
)
def test_market_gives_the_figures_of_pyminion(bots, wins, ties):
    games = games_of("market", bots, 600)
    assert_near(sum(g.state.outcome.winners == (g.bots.index(bots[0]),) for g in games), 600, wins)
    assert_near(sum(len(g.state.outcome.winners) == 2 for g in games), 600, ties)


def test_market_opens_five_and_two_one_time_in_six():
    chance = Chance(Random(2))
    decks = (zone(rules_of("market").start(chance), "deck", 1) for _ in range(1000))
    assert_near(sum(deck.count("Penny") in (2, 5) for deck in decks), 1000, 1 / 6)


def test_skirmish_gives_its_figures_under_random_play():
    games = games_of("skirmish", ("random", "random"), 1500)
    assert_near(sum(game.state.outcome.winners == (0,) for game in games), 1500, 0.513)
    assert mean(game.state.round for game in games) == pytest.approx(9.6, abs=0.2)


def test_kuhn_poker_has_the_tree_of_open_spiel():
    views, ends = set(), Counter()

    def value(state):
        if state.outcome:
            ends[state.outcome.scores] += 1
            return Fraction(state.outcome.scores[0])
        views.add((state.player, state.view(state.player)))
        twins = [state.copy() for _ in state.legal()]
        for twin, action in zip(twins, state.legal(), strict=True):
            twin.play(action, ReadChance([]))
        return mean(map(value, twins))

    deals = (f"chance: {' | '.join(order)}" for order in permutations(["Jack", "Queen", "King"]))
    worth = mean(value(rules_of("kuhn").start(ReadChance([deal]))) for deal in deals)
    assert (ends.total(), len(views), worth) == (30, 12, Fraction(1, 8))
    assert set(ends) == {(1, -1), (-1, 1), (2, -2), (-2, 2)}
