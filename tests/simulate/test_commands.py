"""simulate, replay, compare and sweep, on a game that comes from a separate package."""

import json
import shlex
from pathlib import Path

import pytest

from tests.support.cli import run, run_json
from tests.support.race import RACE

pytestmark = pytest.mark.usefixtures("race_installed")

SMALL = ("--games", 400, "--max-rounds", 20, "--jobs", 1)
MENDS = ("--set", "rules.blocking=false", "--set", "rules.equal_turns=true")


def replay_as_told(command):
    return run_json(*shlex.split(command)[1:])


def test_the_json_has_the_promised_keys_and_does_not_depend_on_jobs():
    arguments = ("simulate", RACE, "--games", 50, "--bots", "runner", "--set", "rules.goal=1")
    alone, shared = (run(*arguments, "--json", "--jobs", jobs).stdout for jobs in (1, 2))
    assert alone == shared
    promised = {"format": 1, "games": 50, "finished": 50, "wins": [50, 0], "decisions": 50}
    assert json.loads(alone).items() >= promised.items()


def test_each_finding_cites_a_record_that_replays_under_the_same_rules():
    changes = (
        "--set",
        "ladders.short.name=It's a $hort one",
        "--players",
        2,
        "--set",
        "rules.goal=7",
    )
    found = {
        each["code"]: each for each in run_json("simulate", RACE, *SMALL, *changes)["findings"]
    }
    assert set(found) == {
        "unbeatable-strategy",
        "unfinished-games",
        "seat-advantage",
        "unused-ability",
    }
    outcomes = {}
    for code, finding in found.items():
        assert Path(finding["record"]).parent == Path("output/race-records")
        assert finding["hint"].endswith(finding["replay"])
        replayed = replay_as_told(finding["replay"])
        assert replayed["steps"] and not replayed["findings"]
        outcomes[code] = replayed["outcome"]
    assert outcomes["unfinished-games"] is None
    assert outcomes["seat-advantage"]["winners"] == [1]


def test_answers_come_before_findings_and_tables():
    text = run("simulate", RACE, *SMALL).stdout
    said = [
        "What is the worst problem? A player who blocks whenever it may can hardly be beaten",
        "Does the game end? Yes.",
        "runner v runner finished 100% of 300 games (99% to 100%): 300 by goal.",
        "Is a seat favoured? Yes: seat 1 wins more than its share.",
        "nearly impossible to beat a player who blocks whenever it may",
        "Climbed: high for Short ladder, low for Long ladder.",
        "[unbeatable-strategy]",
        "Wins by seat",
        "runner always rolls.",
        "Bots played these games.",
    ]
    places = [" ".join(text.split()).index(phrase) for phrase in said]
    assert places == sorted(places)


def test_fixed_seats_are_not_judged():
    text = run("simulate", RACE, *SMALL, "--bots", "runner, random").stdout
    assert "cannot tell a seat from the bot in it" in text
    assert "runner is ahead, or else its seat is" in text


def test_nothing_is_written_without_a_finding_unless_records_are_asked_for():
    sound = ("simulate", RACE, *SMALL, *MENDS, "--set", "ladders.long.square=5")
    assert run_json(*sound)["findings"] == []
    assert not list(Path().iterdir())
    run(*sound, "--records", "my games")
    saved = sorted(Path("my games").iterdir())
    assert [path.name for path in saved] == ["blocker-runner.txt", "runner.txt"]
    command = saved[1].read_text(encoding="utf-8").splitlines()[2].removeprefix("# ")
    assert replay_as_told(command)["outcome"]["ending"] == "goal"


@pytest.mark.parametrize(
    "command", [["simulate"], ["compare", *MENDS], ["sweep", "--vary", "rules.goal=5,6"]]
)
@pytest.mark.parametrize(
    "few", [("--games", 1), ("--games", 3, "--max-rounds", 1), ("--games", 9, "--players", 1)]
)
def test_next_to_no_games_still_make_a_report(command, few):
    assert run(*command, RACE, *few, "--jobs", 1, "--report", "a/b.html").exit_code == 0
    assert "Bots played these games" in Path("a/b.html").read_text(encoding="utf-8")


def test_results_are_printed_even_if_they_cannot_be_saved():
    Path("output").write_text("in the way")
    result = run("simulate", RACE, *SMALL)
    assert result.exit_code == 1
    assert "Does the game end?" in result.stdout
    assert "cannot write output/race-records" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("simulate", "--bots", "runer"), 2, "Did you mean 'runner'?"),
        (("simulate", "--games", 0), 2, "--games"),
        (("simulate", "--report", "."), 2, "--report"),
        (("simulate", "--set", "rules.gaol=3"), 1, "Did you mean 'goal'?"),
        (("compare",), 2, "nothing to compare"),
        (("sweep", "--vary", "rules.goal"), 2, "KEY=A,B,C"),
        (("sweep", "--vary", "rules.gaol=1,2"), 1, "Did you mean 'goal'?"),
        (("sweep", "--vary", "rules.goal=1", "--scheduler", " "), 2, "address is empty"),
        (("replay", "lost.txt"), 1, "there is no file lost.txt"),
    ],
)
def test_mistakes_are_explained(arguments, status, said):
    result = run(arguments[0], RACE, *arguments[1:])
    assert result.exit_code == status
    assert said in " ".join(result.stderr.split())


def test_a_game_without_an_engine_cannot_be_played():
    Path("deck.csv").write_text("name\nAce\n")
    result = run("simulate", "deck.csv")
    assert result.exit_code == 1
    assert "cannot be played" in result.stderr


def test_replay_lists_each_step_and_scores_the_game():
    Path("game.txt").write_text(
        "# A short one\nroll 3\nwalk\n\nroll 6\nblock\nroll 6\nwalk\nwalk\n"
    )
    replayed = run_json("replay", RACE, "game.txt")
    assert [step["player"] for step in replayed["steps"]] == [1, 2, 1, 2, 1, 2, 1]
    assert len(replayed["steps"][0]["legal"]) == 8
    assert replayed["outcome"].items() >= {"winners": [1], "scores": [12, 2]}.items()
    assert "Seat 1 wins. Scores: 12, 2." in run("replay", RACE, "game.txt").stdout
    assert "seat 2 is to play" in run("replay", RACE, "game.txt", "--set", "rules.goal=20").stdout


@pytest.mark.parametrize(
    ("record", "said"),
    [
        ("walk\n\n# so far so good\nroll 7\nwalk\n", "game.txt:4: error: 'roll 7' is not a move"),
        ("roll 6\nwalk\nroll 6\nwalk\n", "game.txt:4: error: the game is already over"),
    ],
)
def test_an_illegal_line_is_named(record, said):
    Path("game.txt").write_text(record)
    result = run("replay", RACE, "game.txt", "--json")
    assert result.exit_code == 1
    assert said in result.stderr
    assert json.loads(result.stdout)["findings"][0]["line"] == 4


def test_compare_cites_each_finding_in_the_version_that_has_it():
    compared = run_json("compare", RACE, *SMALL, *MENDS, "--both", "rules.goal=9")
    lost, (kept,) = compared["findings_lost"], compared["findings_kept"]
    assert len(lost) == 3 and not compared["findings_gained"]
    assert "blocking" in kept["replay"] and "blocking" not in lost[0]["replay"]
    assert all("rules.goal=9" in each["replay"] for each in (*lost, kept))
    assert not any(replay_as_told(each["replay"])["findings"] for each in (*lost, kept))
    assert (compared["before"]["finished"], compared["after"]["finished"]) == (300, 400)


def test_wide_tables_are_wrapped_and_lose_nothing():
    name = "ladders.long.name=" + "far " * 40 + "end"
    text = run("sweep", RACE, *SMALL, "--vary", name, "--vary", "rules.round_limit=").stdout
    tables = text[text.index("Ranking") : text.index("Made by:")]
    assert max(map(len, tables.splitlines())) <= 100
    ranking = tables[: tables.index("On fresh seeds")]
    assert ranking.count("far") == 40
    assert "unset" in ranking


def test_sweep_ranks_a_grid_and_skips_what_is_no_game():
    varied = ("--vary", "rules.blocking=true,false", "--vary", "rules.equal_turns=false,true,maybe")
    result = run("sweep", RACE, *SMALL, *varied, "--json")
    swept = json.loads(result.stdout)
    assert swept["best"] == {"rules.blocking": "false", "rules.equal_turns": "true"}
    assert swept["confirmed"] and swept["confirmation"]["seed"] == 1
    assert [each["rank"] for each in swept["results"]] == [1, 2, 3, 4]
    assert len(swept["skipped"]) == result.stderr.count("maybe was not played") == 2
