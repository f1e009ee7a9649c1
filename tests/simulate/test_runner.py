import gc
import multiprocessing
import os
import tracemalloc
from dataclasses import dataclass

import pytest

from generator.core.findings import BadValue, ContentError
from generator.simulate import runner
from generator.simulate.protocol import AdaptedRules
from generator.simulate.runner import run
from generator.simulate.series import RunSettings, plan, share_out
from generator.simulate.tally import bot_won, seat_won
from generator.simulate.workers import local_workers
from tests.support.race import first_player_wins, race, simulated
from tests.support.race_game.race_engine import Options, RaceRules

SETTINGS = RunSettings(games=200, max_rounds=20, seed=5)


def tallies(simulations):
    return [[result.tally for result in each.results] for each in simulations]


def test_the_first_seat_wins_as_often_as_arithmetic_says():
    share = simulated(race(), 3000, bots=("runner",)).total[seat_won(0)].rate()
    assert not share.excludes(first_player_wins(12, 12))
    assert share.high - share.low < 0.04


def test_results_do_not_depend_on_processes_or_batches(monkeypatch):
    versions = [race((3, 5)), race((3,), goal=9)]
    alone = tallies(run(versions, SETTINGS))
    with local_workers(3) as workers:
        assert tallies(run(versions, SETTINGS, workers)) == alone
    assert not multiprocessing.active_children()
    monkeypatch.setattr(runner, "LARGEST_BATCH", 1)
    assert tallies(run(versions, SETTINGS)) == alone


def test_another_seed_gives_other_games():
    assert simulated(race(), seed=1).total != simulated(race(), seed=2).total


def test_a_game_at_the_cap_is_unfinished_and_nobody_wins_it():
    (result,) = simulated(race(), 10, bots=("blocker", "runner"), max_rounds=7).results
    assert (result.tally.finished, result.wins, result.tally.decisions) == (0, [0, 0], 140)


def test_a_game_may_end_in_the_last_round_allowed():
    (result,) = simulated(race(round_limit=7), 10, bots=("blocker", "runner"), max_rounds=7).results
    assert result.tally.lengths == {7: 10}
    assert result.wins == [10, 10]


def test_bots_sit_in_the_order_given_unless_seats_alternate():
    rules, bots = race(blocking=False, goal=40), ("blocker", "runner")
    assert simulated(rules, 20, bots=bots).results[0].wins == [0, 20]
    (result,) = simulated(rules, 20, bots=bots, alternate_seats=True).results
    assert result.wins == [10, 10]
    assert result.tally[bot_won("runner")].total == 20


def test_too_few_bots_are_repeated():
    ((series,),) = plan([race(players=5)], RunSettings(bots=("runner", "random")))
    assert series.bots == ("runner", "random", "runner", "random", "runner")
    assert series.title == "3 × runner and 2 × random"


@pytest.mark.parametrize(
    ("bots", "said"), [(("runer",), "Did you mean 'runner'"), (("runner",) * 3, "for each seat")]
)
def test_wrong_bots_are_refused(bots, said):
    with pytest.raises(BadValue) as refusal:
        plan([race()], RunSettings(bots=bots))
    assert said in refusal.value.hint


def test_games_are_shared_between_matchups_by_weight():
    assert [result.tally.games for result in simulated(race(), 41).results] == [31, 10]
    assert [sum(share_out(games, [5, 3, 1, 1])) for games in range(50)] == list(range(50))


def test_progress_rises_to_the_total():
    heard = []
    run([race()], SETTINGS, progress=lambda *counts: heard.append(counts))
    assert len(heard) > 2
    assert heard == sorted(heard)
    assert heard[-1] == (200, 200)


def test_an_interrupted_run_keeps_whole_games_of_every_matchup():
    def interrupt(done, total):
        if done >= 20:
            raise KeyboardInterrupt

    (simulation,) = run([race()], RunSettings(games=10**9, max_rounds=20), progress=interrupt)
    assert simulation.interrupted
    ordinary, probe = simulation.results
    same_games = simulated(race(), ordinary.tally.games, bots=("runner",), max_rounds=20)
    assert ordinary.tally == same_games.total
    assert probe.tally.games


def test_memory_does_not_grow_with_the_number_of_games(monkeypatch, request):
    monkeypatch.setattr(runner, "LARGEST_BATCH", 16)

    def peak(games):
        tracemalloc.start()
        simulated(race(goal=4), games, bots=("runner",))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    # The first run fills Python's own stores of spare tuples, which a collection would empty.
    gc.disable()
    request.addfinalizer(gc.enable)
    peak(2000)
    assert peak(2000) < peak(200) + 30_000


@dataclass(frozen=True)
class Fatal(RaceRules):
    def start(self, chance):
        os._exit(1)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(ContentError, match="worker process stopped"), local_workers(2) as workers:
        run([AdaptedRules(Fatal(Options()))], SETTINGS, workers)
