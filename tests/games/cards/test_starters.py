"""The five starters are sound, and faults that are planted in them are found."""

import shutil

import pytest

import cutsheet
from generator.core.bundled import BUNDLED_STARTERS
from generator.load.locate import default_games
from generator.simulate.faults import judge
from generator.simulate.runner import run as simulate
from generator.simulate.series import RunSettings
from generator.simulate.tally import bot_won
from tests.games.cards.support import STARTERS, rules_of
from tests.support.cli import run, run_json
from tests.support.readback import pdf_text


def simulated(rules, games, *bots):
    (simulation,) = simulate([rules], RunSettings(games, bots, alternate_seats=True))
    return simulation


@pytest.mark.parametrize("name", STARTERS)
def test_a_new_game_from_a_starter_is_wholly_played_and_passes_a_strict_check(name, tmp_path):
    assert run("new", tmp_path / "mine", "--from", name).exit_code == 0
    result = run("check", tmp_path / "mine", "--strict", "--games", 10)
    assert (result.exit_code, result.output) == (0, f"{tmp_path / 'mine'}: nothing found.\n")


def test_a_bare_build_leaves_the_starters_out():
    assert sorted(each.name for each in BUNDLED_STARTERS.iterdir()) == sorted(STARTERS)
    assert [folder.name for folder in default_games()] == ["board", "psi"]


def test_a_postcard_and_the_rulebook_print_the_scoring_that_is_played(tmp_path):
    game = shutil.copytree(BUNDLED_STARTERS / "draft", tmp_path / "draft") / "game.yaml"
    game.write_text(game.read_text("utf-8").replace("3 points for each", "17 points for each"))
    kit = cutsheet.build(game, out=tmp_path / "out", format="pdf").folder
    assert "Score 17 points for each Field" in pdf_text(kit / "draft.pdf")
    rules = pdf_text(kit / "draft-rules.pdf")
    assert "Score 17 points for each Field" in rules
    assert "2. Each player passes" in " ".join(rules.split())


@pytest.mark.parametrize(
    ("name", "games"),
    [("duel", 8), ("deck-builder", 6), ("deduction", 30), ("tricks", 24), ("draft", 18)],
)
def test_search_beats_random(name, games):
    rules = rules_of(name)
    tally = simulated(rules, games, "search", *["random"] * (rules.players - 1)).total
    assert tally[bot_won("search")].rate().low > 1 / rules.players


def card_faults(*settings):
    faults = judge(simulated(rules_of("duel", *settings), 300, "random"))
    return {each.name for each in faults if each.finding.code != "seat-advantage"}


def test_no_card_is_blamed_in_the_sound_duel():
    assert card_faults() == set()


def test_an_overpowered_card_is_found():
    giant = ("cards.rock-crab.attack=6", "cards.rock-crab.health=9")
    assert card_faults(*giant) == {"overpowered-card-rock-crab"}


def test_cards_that_harm_their_player_do_nothing_or_cannot_be_paid_for_are_found():
    assert card_faults(
        "cards.spring-rain.text=Lose 4 life.",
        "cards.undertow.text=If you have 50 life, draw 2 cards.",
        "cards.the-kraken.cost=90",
    ) == {"useless-card-spring-rain", "useless-card-undertow", "unused-ability-the-kraken"}


def test_an_endless_loop_is_found_with_a_game_to_replay(tmp_path):
    loop = "cards.lightning.text=Return this to your hand. Play it."
    options = ("--set", loop, "--bots", "random", "--games", 3, "--jobs", 1, "--records", tmp_path)
    found = run_json("simulate", "duel", *options)["findings"]
    (finding,) = (each for each in found if each["code"] == "endless-turn")
    assert "through Lightning" in finding["message"]
    assert "this turn never ends" in run("replay", "duel", finding["record"]).output
