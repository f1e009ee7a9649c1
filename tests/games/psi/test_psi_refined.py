"""The refined variant on a few seeded games. docs/psi.md has the large samples."""

from statistics import median

import pytest

from generator.core.findings import Findings
from generator.games.psi import plugin
from generator.load.choices import Choices
from generator.pipeline import open_game
from tests.support.psi import PSI, play_out, prepared


@pytest.fixture(scope="module")
def game():
    return open_game(PSI, Findings(), Choices(variant="refined"))


@pytest.fixture(scope="module")
def refined(game):
    return plugin.rules(game)


def test_it_is_the_draft_with_two_changes_and_no_fault(game):
    assert game.setup == prepared("rules.round_limit=80", "lurker.territory=mountain").setup
    findings = Findings()
    plugin.review(game, findings)
    assert not list(findings)


@pytest.mark.parametrize(("bot", "games"), [("greedy", 120), ("search", 30)])
def test_games_end_by_elimination_in_good_time(refined, bot, games):
    matches = [play_out(refined, (bot, bot), seed) for seed in range(games)]
    assert all(match.outcome for match in matches)
    assert sum(match.outcome.by_clock for match in matches) < games / 2
    assert 15 <= median(match.round for match in matches) <= 40
    used = {card for match in matches for kind, card, n in match.samples() if kind == "used" and n}
    assert len(used) == 8


@pytest.mark.parametrize("probe", ["turtle", "hider", "hoarder"])
def test_no_probe_is_safe(refined, probe):
    defeats = 0
    for seed in range(20):
        seat = seed % 2
        outcome = play_out(refined, (probe, "greedy")[:: -1 if seat else 1], seed).outcome
        defeats += bool(outcome) and seat not in outcome.winners
    assert defeats >= 13


def test_the_hider_plays_for_the_count_from_an_island(refined):
    def islanders(seed):
        state = play_out(refined, ("hider", "greedy"), seed, cap=40)
        mainland = state.map.within.walk(1, len(state.map.cells), state.map.land)
        return state.armies[0] & state.map.land & ~mainland

    assert any(map(islanders, range(6)))
