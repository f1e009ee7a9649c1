"""The answers about a card game, in games so small that the true figures are known."""

import pytest

from generator.simulate.faults import judge
from generator.simulate.report.answers import answers
from generator.simulate.runner import run
from generator.simulate.search import SearchBudget
from generator.simulate.series import RunSettings
from tests.games.cards.support import WAIT, small_rules

FOUR_ROUNDS = ["The game ends after 4 rounds.", "The player with the most coins wins."]


def simulated(rules, games, *bots):
    (simulation,) = run([rules], RunSettings(games, bots))
    return simulation


def verdicts(simulation):
    return {each.question: each.verdict for each in answers(simulation)}


def test_turns_with_nothing_to_decide_are_counted():
    turn = ["Gain 1 coin.", {"If your coins are 2": [WAIT, WAIT]}]
    tally = simulated(small_rules(turn=turn, end=FOUR_ROUNDS), 5, "random").total
    assert (tally["no-choice", "all"].total, tally["no-choice", "all"].count) == (30, 40)


@pytest.mark.parametrize(("late", "share"), [("Lose 1 life.", 1), ("Player 2 gains 9 coins.", 0)])
def test_the_leader_at_half_time_is_followed_to_the_end(late, share):
    turn = [WAIT, "Lose 1 life.", {"If your life is 7": [late]}]
    rules = small_rules(setup=["Player 1 gains 1 coin."], turn=turn, end=FOUR_ROUNDS)
    assert simulated(rules, 5, "random").total["early-leader", "all"].rate().value == share


def slow_reward(**bots):
    """Ant pays off only after more decisions than `search` looks ahead."""
    rules = small_rules(
        cards=[{"name": "Ant", "copies": 2}, {"name": "Bee", "copies": 2}],
        texts={"Ant": "Gain 1 life.", "Bee": "Gain 1 coin."},
        setup=[
            "Each player takes 1 Ant and 1 Bee from the deck into their hand.",
            "Each player plays a card.",
        ],
        turn=[WAIT, "If you have 11 life, gain 1 coin."],
        end=FOUR_ROUNDS,
        bots=bots,
    )
    rules.search_budget = SearchBudget(playouts=2, depth=1)
    return rules


def test_a_wish_list_that_beats_everything_is_found():
    simulation = simulated(slow_reward(patient=["Play Ant"], hasty=["Play Bee"]), 800)
    found = [each.name for each in judge(simulation) if each.finding.code == "unbeatable-strategy"]
    assert found == ["unbeatable-strategy-patient"]
    assert verdicts(simulation)["Does one wish list beat everything?"] == "Yes: patient."


def test_a_wish_list_that_has_its_match_is_not():
    simulation = simulated(slow_reward(patient=["Play Ant"], twin=["Play Ant"]), 800)
    assert "unbeatable-strategy" not in {each.finding.code for each in judge(simulation)}


@pytest.mark.parametrize(
    ("gain", "verdict"),
    [("Gain that many coins.", "A lot"), ("Roll a die. Gain coins equal to the roll.", "Not")],
)
def test_skill_matters_only_if_choices_do(gain, verdict):
    rules = small_rules(turn=[f"{WAIT} {gain}"], end=FOUR_ROUNDS)
    rules.search_budget = SearchBudget(playouts=2, depth=1)
    assert verdicts(simulated(rules, 500))["How much does skill matter?"].startswith(verdict)
