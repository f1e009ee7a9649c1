"""The draft's known faults are found, and go when they are mended."""

import shlex

import pytest

import cutsheet
from tests.support.cli import run, run_json


@pytest.mark.parametrize(
    "command", [("simulate", "--bots", "turtle,greedy", "--games", 14), ("check",)]
)
def test_the_round_limit_ends_the_unbeatable_strategy(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    draft, mended = (
        {each["code"]: each for each in run_json(*command, "psi", *change)["findings"]}
        for change in ((), ("--set", "rules.round_limit=30"))
    )
    assert draft["unbeatable-strategy"]["subjects"] == ["turtle"]
    assert "unbeatable-strategy" not in mended
    if command[0] == "check":
        assert not list(tmp_path.iterdir())
    else:
        replayed = run_json(*shlex.split(draft["unbeatable-strategy"]["replay"])[1:])
        assert (len(replayed["steps"]), replayed["outcome"]) == (800, None)


FEW_GAMES = ("--bots", "greedy", "--games", 2, "--max-rounds", 1, "--jobs", 1)


def test_compare_lists_the_faults_that_only_the_data_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ("compare", "psi", "--variant", "refined", "--set", "creatures.siren.group=3")
    compared = run_json(*command, *FEW_GAMES)
    assert [each["code"] for each in compared["faults_lost"]] == ["dominated"]
    assert [each["code"] for each in compared["faults_gained"]] == ["group-exceeds-copies"]
    assert "Mended: dominated (lurker)." in run(*command, *FEW_GAMES).stdout


def test_a_sweep_prefers_sound_data_and_keeps_its_keys_whole(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Nothing is spawned in one round, so only the data can tell these apart.
    varied = ("--vary", "creatures.lurker.territory=field,mountain", "--vary", "rules.max_coins=2")
    text = run("sweep", "psi", *varied, *FEW_GAMES).stdout
    ranking = text[text.index("Ranking") : text.index("On fresh seeds")]
    assert ranking.index("creatures.lurker.territory=mountain") < ranking.index("mends dominated")
    assert ranking.index("mends dominated") < ranking.index("creatures.lurker.territory=field")


def test_a_sweep_puts_a_broken_version_last(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    play = ("--bots", "turtle,greedy", "--games", 12, "--jobs", 1, "--max-rounds", 40)
    broken = ("--vary", "rules.round_limit=30", "--vary", "creatures.siren.copies=1")
    alone = run_json("sweep", "psi", *broken, *play)
    assert alone["results"][0]["shortfall"] < alone["baseline"]["shortfall"]
    assert not alone["confirmed"]
    with_a_sound_one = run_json(
        "sweep", "psi", *broken, "--vary", "creatures.siren.copies=2", *play
    )
    assert with_a_sound_one["best"]["creatures.siren.copies"] == "2"
    assert with_a_sound_one["confirmed"]


def test_simulate_says_when_a_card_can_never_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("simulate", "psi", "--set", "territories.ocean.copies=0", *FEW_GAMES)
    assert (result.exit_code, "there are no ocean tiles" in result.stderr) == (0, True)
    assert "[territory-without-tiles]" not in result.stdout
    assert "[dominated]" in result.stdout


def test_a_script_is_given_each_fault_of_the_data_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played = cutsheet.simulate("psi", set={"creatures.siren.copies": 1}, games=1, bots="greedy")
    assert [each.code for each in played.findings] == ["group-exceeds-copies", "dominated"]


def test_a_low_cap_on_rounds_makes_no_probe_unbeatable(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = run_json("simulate", "psi", "--games", 100, "--max-rounds", 4, "--jobs", 1)["findings"]
    assert {each["code"] for each in found} - {"unused-ability"} == {"unfinished-games"}
