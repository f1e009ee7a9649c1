from dataclasses import replace

import pytest

from generator.core.findings import BadValue
from generator.simulate.aims import Rounds, Shortfall, parse_rounds, shortfall
from generator.simulate.report.sweep import sweep_report
from generator.simulate.runner import run
from generator.simulate.series import RunSettings
from generator.simulate.sweep import grid, parse_axis, sweep_versions
from tests.support.race import FAIR, race, simulated

SETTINGS = RunSettings(games=200, alternate_seats=True, max_rounds=20)
CANDIDATES = {
    ("blocking=false",): race(blocking=False),
    ("goal=13",): race(goal=13),
    ("blocking=false", "equal_turns=true"): race(**FAIR),
}


def test_a_grid_has_every_combination_once():
    axes = map(parse_axis, ["a=1, 2,1", " b =,x", "a=3"])
    assert grid(axes) == [(f"a={a}", f"b={b}") for a in "123" for b in ("", "x")]


def test_a_huge_grid_is_refused_at_once():
    with pytest.raises(BadValue, match="sweep size limit"):
        grid((str(key), list("0123456789")) for key in range(30))


@pytest.mark.parametrize("text", ["", "15", "40-15", "0-5", "a-b", "1-" + "9" * 5000])
def test_a_range_of_rounds_must_be_one(text):
    assert parse_rounds("15 to 40") == parse_rounds("15-40") == (15, 40)
    with pytest.raises(BadValue):
        parse_rounds(text)


def test_shortfall_is_the_points_by_which_each_aim_is_missed():
    # Seat 1 always wins in round 1, and no ladder is climbed.
    sprint = simulated(race((40, 50), goal=1), bots=("runner",))
    assert shortfall(sprint, Rounds(4, 9)) == Shortfall(0, 0, 45, 0, 20, 75)
    stalled = simulated(race(), 10, bots=("blocker", "runner"))
    assert shortfall(stalled) == Shortfall(95, 0, 0, 65, 0, 0)
    timed = simulated(race(round_limit=6), 10, bots=("blocker",))
    assert shortfall(timed, Rounds(1, 4)) == Shortfall(0, 50, 0, 0, 0, 50)


def test_one_bots_use_of_an_ability_does_not_hide_anothers_neglect():
    # No ladder is climbed in a sprint, which costs 10 points for each of the two.
    sprint, usual = (simulated(race((8, 9), goal=goal), bots=("runner",)) for goal in (1, 30))
    both = replace(usual, results=sprint.results + usual.results)
    assert (shortfall(usual).abilities, shortfall(both).abilities) == (0, 10)


def test_the_best_is_ranked_first_and_confirmed_on_fresh_seeds():
    sweep = sweep_versions(race(), CANDIDATES, SETTINGS, run)
    assert [entry.combination[-1] for entry in sweep.ranking.entries] == [
        "equal_turns=true",
        "blocking=false",
        "goal=13",
    ]
    assert sweep.confirmed
    (fresh,) = run([race(**FAIR)], replace(SETTINGS, seed=1))
    assert sweep.best.comparison.after.total.ratios == fresh.total.ratios
    assert sweep.ranking.entries[0].comparison.after.total.ratios != fresh.total.ratios


def test_the_best_of_a_bad_lot_is_not_confirmed():
    sweep = sweep_versions(race(**FAIR), {("a=1",): race(), ("a=2",): race(**FAIR)}, SETTINGS, run)
    assert sweep.best.combination == ("a=2",)
    assert not sweep.confirmed
    assert sweep_report(sweep).lead.verdict == "Keep 2 for a."


def test_a_lucky_shortfall_is_not_confirmed_by_a_change_in_something_else():
    # Both are fair. The longer race plainly takes longer, and sometimes seems fairer by luck.
    settings, longer = replace(SETTINGS, games=40, bots=("runner",)), race(goal=30, **FAIR)
    sweeps = [
        sweep_versions(race(**FAIR), {("goal=30",): longer}, replace(settings, seed=seed), run)
        for seed in range(8)
    ]
    assert any(each.best.shortfall.total < each.retrial.baseline_shortfall.total for each in sweeps)
    assert not any(each.confirmed for each in sweeps)
    assert {sweep_report(each).lead.verdict for each in sweeps} == {"Keep the game as it stands."}


def test_an_interrupted_sweep_ranks_what_it_has_and_confirms_nothing():
    def interrupt(done, total):
        if done > 100:
            raise KeyboardInterrupt

    sweep = sweep_versions(race(), CANDIDATES, SETTINGS, lambda *job: run(*job, progress=interrupt))
    assert (len(sweep.ranking.entries), sweep.retrial, sweep.confirmed) == (3, None, False)
    assert "stopped early" in sweep_report(sweep).preface
