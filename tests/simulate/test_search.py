"""The general bots, on games whose right play is known."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from generator import Chance, EndlessTurn, GameRules, GameState, Outcome, Picture, SearchBudget
from generator.simulate.faults import judge
from generator.simulate.quick import quick_findings
from generator.simulate.search import SearchBot
from generator.simulate.tally import bot_won
from generator.simulate.transcript import transcribe
from tests.support.poker import poker
from tests.support.poker_game.poker_engine import Poker
from tests.support.race import simulated


class Nim(GameState[int]):
    """Take one to three. Whoever takes the last wins, so leave a multiple of four."""

    def __init__(self, left, players=2, player=0):
        self.left, self.players = left, players
        self.player, self.round, self.outcome = player, 1, None

    def legal(self):
        return [1, 2, 3][: self.left]

    def play(self, action, chance):
        self.left -= action
        if not self.left:
            self.outcome = Outcome((self.player,), (0,) * self.players, "None are left.", "last")
        self.player = (self.player + 1) % self.players

    def copy(self):
        return type(self)(self.left, self.players, self.player)

    def picture(self, seat=None):
        return Picture(captions=[str(self.left)])

    def write(self, action):
        return str(action)


class NimRules(GameRules):
    def __init__(self, state=Nim, players=2):
        self.state, self.players = state, players

    def start(self, chance):
        return self.state(13, self.players)


def chosen(state, seed=0, **budget):
    return SearchBot(state.players, SearchBudget(**budget), Random(seed)).choose(state)


@pytest.mark.parametrize("left", [2, 3, 5, 6, 7, 9, 10])
def test_search_finds_the_winning_move(left):
    assert chosen(Nim(left), playouts=600) == left % 4


def test_a_win_at_once_is_taken_on_the_least_budget():
    assert {chosen(Nim(3), seed, playouts=1) for seed in range(20)} == {3}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_search_beats_random_at_any_size_of_table(players):
    bots = ("search", *["random"] * (players - 1))
    total = simulated(NimRules(players=players), 48, bots=bots, alternate_seats=True).total
    assert total[bot_won("search")].rate().low > 1 / players


def test_an_engine_steers_the_search():
    class Judged(Nim):
        def prospects(self):
            lost = self.left % 4 == 0
            return [float(lost != (seat == self.player)) for seat in range(2)]

    class Narrow(Nim):
        def shortlist(self, random):
            return {1: 0.0, 3: 0.1}

    assert chosen(Judged(402), playouts=3, depth=1) == 2
    assert {chosen(Narrow(402), seed, playouts=2, depth=1) for seed in range(10)} == {3}


def test_search_cannot_tell_deals_apart_that_its_seat_cannot():
    choices = {}
    for deck in permutations(poker(3).cards):
        for seed in range(3):
            choice = chosen(Poker(3, list(deck), ("bet",)), seed, playouts=4)
            assert choices.setdefault((deck[1].id, seed), choice) == choice
    assert set(choices.values()) == {"pass", "bet"}


def test_search_matches_a_bet_with_the_king():
    jack, queen, king = poker().cards
    assert chosen(Poker(2, [queen, king, jack], ("bet",))) == "bet"


def test_kuhn_poker_has_its_known_values():
    views, values = set(), []

    def walk(state, share):
        if state.outcome:
            values.append(share * state.outcome.scores[0])
            return
        views.add(state.view(state.player))
        for action in state.legal():
            (after := state.copy()).play(action, Chance(Random(0)))
            walk(after, share / 2)

    for deck in permutations(poker().cards):
        walk(Poker(2, list(deck)), Fraction(1, 6))
    assert (len(values), len(views), sum(values)) == (30, 12, Fraction(1, 8))


def test_random_picks_each_action_equally_often():
    bot = NimRules().bot("random", Random(0))
    picks = Counter(bot.choose(Nim(9)) for _ in range(3000))
    assert all(900 < picks[action] < 1100 for action in (1, 2, 3))


class Looping(Nim):
    def play(self, action, chance):
        if self.left == 5:
            raise EndlessTurn("Mirror", "Echo", "Mirror")
        super().play(action, chance)


class Dithering(Nim):
    def play(self, action, chance):
        pass


def test_an_endless_turn_is_stopped_and_its_cards_are_named():
    (verdict,) = judge(simulated(NimRules(Looping), 10))
    assert (verdict.finding.code, verdict.finding.subjects) == ("endless-turn", ("echo", "mirror"))
    assert "through Echo and Mirror" in verdict.finding.message
    assert "never ends" in transcribe(verdict.series, verdict.example).result


def test_a_round_that_never_ends_is_stopped_without_the_engines_help():
    assert quick_findings(NimRules(Dithering), 1, 0)[0].code == "endless-turn"
    assert quick_findings(NimRules(), 20, 0) == []
