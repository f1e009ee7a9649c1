from dataclasses import replace

from generator.simulate.comparison import compare_versions
from generator.simulate.protocol import AdaptedRules
from generator.simulate.report.comparison import what_moved
from generator.simulate.runner import run
from generator.simulate.series import RunSettings
from generator.simulate.simulation import SeriesResult
from generator.simulate.tally import seat_won
from generator.simulate.wording import signed
from tests.support.race import FAIR, first_player_wins, race


def compared(before, after, games=400, **settings):
    played = run(
        [before, after], RunSettings(games, alternate_seats=True, max_rounds=20, **settings)
    )
    return compare_versions(*played)


def verdicts(comparison):
    return {(each.bots, each.figure.label): each.verdict for each in comparison.changes}


def test_a_change_without_effect_plays_the_very_same_games():
    comparison = compared(race((3,)), race((3,), round_limit=999))
    assert set(verdicts(comparison).values()) == {"no clear change"}
    assert all(change.before == change.after for change in comparison.changes)
    assert not comparison.gained and not comparison.lost
    assert comparison.kept


def test_the_interval_holds_the_exact_difference():
    comparison = compared(race(goal=12), race(goal=4), 1500, bots=("runner",))
    (seat,) = (change for change in comparison.changes if change.figure.label == "seat 1 wins")
    assert seat.verdict == "up"
    assert not seat.difference.excludes(first_player_wins(4, 4) - first_player_wins(12, 12))


def test_mending_the_rules_moves_measures_and_loses_findings():
    comparison = compared(race((40,)), race((40, 50), **FAIR))
    assert (
        verdicts(comparison).items()
        >= {
            ("runner v runner", "games that finish"): "no clear change",
            ("runner v runner", "tied"): "up",
            ("blocker v runner", "games that finish"): "up",
            ("blocker v runner", "blocker avoids defeat"): "down",
        }.items()
    )
    assert [each.name for each in comparison.gained] == ["unused-ability-at-50"]
    assert [each.name for each in comparison.kept] == ["unused-ability-at-40"]
    assert [each.name for each in comparison.lost] == [
        "unbeatable-strategy-blocker",
        "unfinished-games",
        "seat-advantage-seat-1",
    ]


def test_the_summary_gives_one_line_for_a_measure_however_many_cards_moved():
    ladders = (5, 6, 7)
    comparison = compared(race(ladders, goal=12), race(ladders, goal=2), bots=("runner",))
    assert [change.verdict for change in comparison.details] == ["down"] * 3
    *_, line, bots = what_moved(comparison, "What moved?").grounds
    assert line.endswith("2 others moved on this measure too.")
    assert bots.endswith("played by runner v runner.")


def test_a_small_change_is_not_written_as_none():
    assert [signed(each) for each in (0, 0.04, -0.04, 0.26)] == ["0", "+0.04", "−0.04", "+0.3"]


def test_a_new_card_has_no_before_and_no_difference():
    (change,) = compared(race(), race((3,))).details
    assert (change.before, change.difference, change.clear) == (None, None, False)
    assert change.after.sample == 300


def test_tables_of_different_sizes_compare_their_first_and_last_seats():
    sprints = race(players=2, goal=4), race(players=5, goal=4)
    comparison = compared(*sprints, 1500, bots=("runner",))
    (seats,) = (change for change in comparison.changes if "seat" in change.figure.label)
    assert seats.bots == "runner v runner, then 5 × runner"
    assert not seats.before.excludes(first_player_wins(4, 4))
    assert seats.verdict == "up"


def test_an_imbalance_is_kept_whichever_seat_shows_it():
    comparison = compared(race(goal=1), race(goal=1), 60, bots=("runner",))
    (series, tally), *_ = comparison.after.results
    swapped = {seat_won(0): tally[seat_won(1)], seat_won(1): tally[seat_won(0)]}
    mirrored = SeriesResult(series, replace(tally, ratios={**tally.ratios, **swapped}))
    comparison = compare_versions(comparison.before, replace(comparison.after, results=(mirrored,)))
    assert [each.name for each in comparison.kept] == ["seat-advantage-seat-2"]
    assert not comparison.lost and not comparison.gained


class Reshuffled(AdaptedRules):
    """The same game with other luck: the dice start one throw later."""

    def start(self, chance):
        chance.random.random()
        return super().start(chance)


def test_luck_alone_is_rarely_called_a_change():
    rules = race((2, 3, 4, 5, 6, 7), players=3)
    same = Reshuffled(rules.inner)
    runs = [compared(rules, same, 60, bots=("runner",), seed=seed) for seed in range(30)]
    assert all(any(change.before != change.after for change in each.changes) for each in runs)
    assert sum(any(change.clear for change in each.changes) for each in runs) <= 3
