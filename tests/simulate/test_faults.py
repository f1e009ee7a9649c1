"""Each finding appears for its fault, and goes when the rules are mended."""

import pytest

from generator.simulate.faults import judge
from generator.simulate.quick import quick_findings
from generator.simulate.transcript import transcribe
from tests.support.race import FAIR, race, simulated


def names(simulation):
    return {verdict.name for verdict in judge(simulation)}


def test_a_faulty_game_has_every_finding_and_a_game_that_shows_it():
    verdicts = {verdict.name: verdict for verdict in judge(simulated(race((3, 40))))}
    games = {name: transcribe(each.series, each.example) for name, each in verdicts.items()}
    assert {name: game.result[:11] for name, game in games.items()} | {
        "unused-ability-at-40": ""
    } == {
        "unbeatable-strategy-blocker": "Unfinished ",
        "unfinished-games": "Unfinished ",
        "seat-advantage-seat-1": "Seat 1 wins",
        "unused-ability-at-40": "",
    }
    assert {verdict.finding.severity for verdict in verdicts.values()} == {"warning"}
    assert "0% of 300 games (0% to 1%) with runner v runner" in (
        verdicts["unused-ability-at-40"].finding.message
    )
    assert "blocker avoided defeat by runner in 100% of 100 games (96% to 100%)" in (
        verdicts["unbeatable-strategy-blocker"].finding.message
    )


def test_a_mended_game_has_none():
    assert not names(simulated(race((3, 5), **FAIR)))


def test_a_few_games_prove_nothing():
    assert not names(simulated(race((40,)), 4, bots=("runner",)))
    assert names(simulated(race(), 4, bots=("blocker", "runner"))) == {"unfinished-games"}


def test_a_stronger_bot_is_not_a_favoured_seat():
    for alternate in (False, True):
        simulation = simulated(race(**FAIR), bots=("runner", "random"), alternate_seats=alternate)
        assert not names(simulation)


def test_a_favoured_seat_shows_through_unequal_bots_when_seats_alternate():
    rules = race(blocking=False, goal=2)
    simulation = simulated(rules, bots=("random", "runner"), alternate_seats=True)
    assert names(simulation) == {"seat-advantage-seat-1"}


def test_many_fair_seats_rarely_raise_a_false_alarm():
    rules = race(players=8, goal=8, **FAIR)
    runs = [simulated(rules, 60, bots=("runner",), seed=seed) for seed in range(30)]
    unwidened = [
        any(share.excludes(result.fair_share) for share in result.seat_rates())
        for (result,) in (each.results for each in runs)
    ]
    assert sum(bool(names(each)) for each in runs) <= 2 < sum(unwidened)


def test_a_probe_needs_an_opponent_that_tries():
    assert names(simulated(race(), 50, bots=("blocker",))) == {"unfinished-games"}
    # Blocking ties with whoever it holds still, so it is never defeated.
    assert not names(simulated(race(round_limit=5), 50, bots=("blocker", "random")))
    assert names(simulated(race(round_limit=5), 50, bots=("blocker", "runner"))) == {
        "unbeatable-strategy-blocker"
    }


def test_the_quick_run_looks_only_for_stalls_and_exploits():
    codes = [finding.code for finding in quick_findings(race((40,), goal=1), 60, 0)]
    assert codes == ["unfinished-games"]
    codes = [
        finding.code for finding in quick_findings(race((40,), goal=1, blocking=False), 600, 0)
    ]
    assert codes == []


@pytest.mark.parametrize("games", [0, 1])
def test_the_quick_run_may_be_too_short_to_say_much(games):
    assert quick_findings(race(), games, 0) == []
