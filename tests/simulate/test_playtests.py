"""Records that name their version, their players and their notes."""

import shutil
from pathlib import Path

import pytest

from tests.support.cli import run, run_json
from tests.support.race import RACE

pytestmark = pytest.mark.usefixtures("race_installed")


def record(text, name="game.txt"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_a_saved_record_replays_under_its_own_version_until_the_game_is_edited():
    game = Path(shutil.copytree(RACE, "race"))
    one = ("--games", 1, "--bots", "runner", "--jobs", 1, "--records", "saved")
    run("simulate", game, *one, "--set", "rules.goal=3", "--set", "ladders.long.name=It's #1")
    replayed = run("replay", game, "saved/runner.txt")
    assert (replayed.exit_code, replayed.stderr, "wins." in replayed.stdout) == (0, "", True)
    rules = game / "game.yaml"
    rules.write_text(rules.read_text().replace("square: 40", "square: 41"))
    assert "[other-version]" in run("replay", game, "saved/runner.txt").stderr


def test_options_on_the_command_line_come_before_the_records():
    game = record("# Version: --set rules.goal=1 --players 3\nwalk\n")
    assert run_json("replay", RACE, game)["outcome"]["scores"] == [1, 0, 0]
    assert run_json("replay", RACE, game, "--players", 2)["outcome"] is None


@pytest.mark.parametrize("comment", ["version: my 2nd draft", "content: none", "players: 2"])
def test_an_ordinary_comment_stays_one(comment):
    result = run("replay", RACE, record(f"# {comment}\nwalk\n"))
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    "version", ["--allow-read elsewhere", "--set", "--set 'a", "--set =", "--set a"]
)
def test_a_record_can_ask_for_nothing_but_a_version(version):
    result = run("replay", RACE, record(f"walk\n# version: {version}\n"))
    assert result.exit_code == 1
    assert "game.txt:2: error: the version that this record names" in result.stderr


def test_a_version_that_is_gone_is_traced_to_its_record():
    result = run("replay", RACE, record("# version: --variant old\nwalk\n"))
    assert "no variant 'old'" in result.stderr
    assert "game.txt: note: this record asks for the version --variant old" in result.stderr


def test_every_record_is_followed_though_one_is_illegal():
    names = record("fly\n", "a.txt"), record("roll 6\n# note: lucky!\nwalk\nroll 6\n", "b.txt")
    result = run("replay", RACE, *names)
    assert result.exit_code == 1
    assert "b.txt: 3 legal decisions" in result.stdout
    assert "Note on line 2: lucky!" in result.stdout
    replayed = run_json("replay", RACE, *names)
    assert [each["file"] for each in replayed["findings"]] == ["a.txt"]
    assert replayed["records"][1]["notes"] == [{"line": 2, "text": "lucky!"}]


@pytest.mark.parametrize(
    ("heading", "third", "first_and_third"),
    [
        ("", "Gold Star", "red  heart and GOLD STAR"),
        ("# players: Ann, Bo and Ann Marie", "ann marie", "Ann, Ann Marie"),
        ("# players: 3, Bo, Élise", "ÉLISE", "1 & 3"),
    ],
)
def test_boards_records_may_use_players_names(heading, third, first_and_third):
    game = record(f"{heading}\na |\nb |\nc |\nd | {third}\ne | {first_and_third}\n")
    replayed = run_json("replay", "board", game, "--players", 3, "--set", "rules.tokens=2")
    assert [step["action"] for step in replayed["steps"][3:]] == ["d | 3", "e | 1 3"]
    assert replayed["outcome"]["scores"] == [2, 2, 0]


def test_a_name_between_two_bars_is_not_taken_for_part_of_the_move():
    game = record("# players: Ann, Bo, Cy\na |\nb |\nc |\n| d | Bo and Cy |\n")
    result = run("replay", "board", game, "--players", 3)
    assert (result.exit_code, "between two bars" in result.stderr) == (1, True)
