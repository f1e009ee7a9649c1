"""Intervals against published values, and against how often they hold the truth."""

import statistics
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.simulate.statistics import Paired, Ratio, beyond_luck, median, rate, student_quantile

observations = st.lists(st.tuples(st.integers(0, 5), st.integers(5, 9)), max_size=20)


@pytest.mark.parametrize(
    ("count", "sample", "low", "high"),
    # Newcombe (1998), Statistics in Medicine 17, the score method.
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_wilson_intervals(count, sample, low, high):
    games = [(1, 1)] * count + [(0, 1)] * (sample - count)
    for estimate in (rate(count, sample), Ratio.of(games).rate()):
        assert estimate == pytest.approx((count / sample, low, high, sample), abs=5e-5)


@pytest.mark.parametrize(
    ("freedom", "tests", "quantile"),
    [(1, 1, 12.706), (2, 1, 4.303), (3, 1, 3.182), (10, 1, 2.228), (10, 5, 3.169), (30, 50, 3.646)],
)
def test_student_quantiles(freedom, tests, quantile):
    assert student_quantile(freedom, tests) == pytest.approx(quantile, rel=2e-3)


def test_no_sample_gives_no_estimate():
    assert rate(0, 0) is Ratio().rate() is median({}) is Ratio.of([(3, 1)]).mean() is None
    assert Paired.of([((1, 1), (0, 0))]).change_in_rate() is Paired().change_in_mean() is None


def test_more_tests_widen_an_interval():
    assert rate(61, 100).excludes(0.5)
    assert not rate(61, 100, tests=12).excludes(0.5)


def test_the_exact_test_has_the_sign_tests_critical_values():
    assert [count for count in range(21) if not beyond_luck(count, 20, 0.5)] == list(range(6, 15))
    assert [count for count in range(21) if not beyond_luck(count, 20, 0.5, 5)] == list(
        range(4, 17)
    )
    assert beyond_luck(502_000, 1_000_000, 0.5)
    assert not beyond_luck(500_900, 1_000_000, 0.5)


def test_a_mean_has_the_usual_t_interval():
    values = [3, 9, 4, 4, 12, 7, 5, 8, 6, 1, 7]
    mean, reach = statistics.mean(values), 2.228 * statistics.stdev(values) / 11**0.5
    estimate = Ratio.of([(value, 1) for value in values]).mean()
    assert estimate == pytest.approx((mean, mean - reach, mean + reach, 11), rel=1e-3)


def test_the_median_of_a_hundred_lies_between_the_40th_and_the_61st():
    assert median(Counter(range(1, 101))) == (50, 40, 61, 100)


def test_players_who_always_agree_count_as_one_game():
    together = Ratio.of([(6, 6)] * 30 + [(0, 6)] * 70).rate()
    assert together == pytest.approx(rate(30, 100), abs=1e-3)


@given(observations, observations)
def test_sums_do_not_depend_on_how_games_are_batched(some, others):
    assert Ratio.of(some) + Ratio.of(others) == Ratio.of(others + some)
    assert Ratio.of(some).opposite() == Ratio.of([(count - total, count) for total, count in some])
    pairs = list(zip(some, others, strict=False))
    assert Paired.of(pairs[:3]) + Paired.of(pairs[3:]) == Paired.of(pairs[::-1])


def test_a_paired_rate_is_bonett_and_price():
    lost, gained, same = [((1, 1), (0, 1))] * 2, [((0, 1), (1, 1))] * 12, [((1, 1), (1, 1))] * 36
    down, up = 3 / 52, 13 / 52
    reach = 1.96 * ((up + down - (up - down) ** 2) / 52) ** 0.5
    expected = (0.2, up - down - reach, up - down + reach, 50)
    assert Paired.of(lost + gained + same).change_in_rate() == pytest.approx(expected, abs=1e-4)


def test_a_few_games_that_agree_are_not_certainty():
    change = Paired.of([((1, 1), (1, 1))] * 10).change_in_rate()
    assert change.low < -0.1 < 0.1 < change.high


def test_pairing_takes_out_the_luck_that_both_versions_share():
    chance = Random(1)
    lengths = [chance.randint(10, 200) for _ in range(50)]
    pairs = [((length, 1), (length + chance.randint(0, 2), 1)) for length in lengths]
    change = Paired.of(pairs).change_in_mean()
    assert 0.5 < change.low < 1 < change.high < 1.5


def test_paired_intervals_hold_the_truth_when_only_some_games_finish():
    chance, held = Random(2), 0
    for _ in range(400):
        pairs = []
        for _ in range(120):
            luck = chance.random()
            other = luck if chance.random() < 0.6 else chance.random()
            before = (luck < 0.6, 1) if chance.random() < 0.7 else (0, 0)
            after = (other < 0.5, 1) if chance.random() < 0.9 else (0, 0)
            pairs.append((before, after))
        held += not Paired.of(pairs).change_in_rate().excludes(-0.1)
    assert 370 <= held <= 392
