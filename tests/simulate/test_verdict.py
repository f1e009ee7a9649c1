"""The answers that compare and sweep lead with."""

import shlex

import pytest

from tests.support import poker, race
from tests.support.cli import run, run_json
from tests.support.poker import POKER
from tests.support.race import RACE

pytestmark = pytest.mark.usefixtures("race_installed")

SMALL = ("--games", 300, "--max-rounds", 20, "--jobs", 1)
FAIR = ("--both", "rules.blocking=false", "--both", "rules.equal_turns=true")


@pytest.fixture
def poker_installed(tmp_path, monkeypatch):
    race.install(tmp_path / "more", monkeypatch, poker.PACKAGE)


def codes(result):
    return [each["code"] for each in result["warnings"]]


@pytest.mark.parametrize(
    ("changes", "verdict", "why"),
    [
        (("--set", "rules.blocking=false"), "better", "Nearer to the aim that a trick"),
        ((*FAIR, "--set", "rules.blocking=true"), "worse", "Further from the aim that a trick"),
        (("--set", "rules.blocking=false", "--set", "rules.goal=1"), "mixed", "no seat strays"),
        ((*FAIR, "--set", "rules.goal=20"), "unclear", "No aim clearly"),
        ((*FAIR, "--set", "rules.goal=30", "--rounds", "7-12"), "better", "the median is 7 to 12"),
        (("--set", "ladders.long.name=Longer"), "same", "Nothing that is played differs"),
    ],
)
def test_compare_gives_a_verdict_why_and_what_was_changed(changes, verdict, why):
    compared = run_json("compare", RACE, *SMALL, *changes)
    *reasons, changed = compared["lead"]["grounds"]
    assert compared["verdict"] == verdict
    assert why in " ".join(reasons)
    assert compared["changed"][-1] in changed
    assert ("no-effect" in codes(compared)) == (verdict == "same")


def test_what_a_change_mends_is_not_warned_of():
    text = run("compare", RACE, *SMALL, "--set", "rules.blocking=false").stdout
    assert "Mended: unbeatable-strategy (blocker)" in text
    assert "[unbeatable-strategy]" not in text
    assert "[unused-ability]" in text


def test_a_fault_in_the_data_settles_the_verdict_however_few_the_games():
    few = ("--games", 2, "--bots", "greedy", "--jobs", 1)
    assert run_json("compare", "psi", "--variant", "refined", *few)["verdict"] == "better"
    lone = ("--base-variant", "refined", "--set", "creatures.siren.copies=1")
    worse = run_json("compare", "psi", *lone, *few)
    assert worse["verdict"] == "worse"
    assert "can never convert" in worse["lead"]["grounds"][0]


@pytest.mark.usefixtures("poker_installed")
def test_an_engine_knows_what_is_played_without_playing():
    one = ("compare", POKER, "--games", 1, "--jobs", 1)
    renamed = run(*one, "--set", "cards.jack.name=Knave")
    assert "[no-effect]" in renamed.stderr
    assert "no clear change" not in renamed.stdout
    assert run_json(*one, "--set", "cards.jack.rank=2")["verdict"] == "unclear"


@pytest.mark.parametrize(
    ("change", "verdict"),
    [("sample-rules.retreat.name=Flee", "same"), ("sample-rules.retreat.copies=2", "unclear")],
)
def test_board_knows_what_is_played(change, verdict):
    one = ("--games", 1, "--bots", "random", "--jobs", 1)
    assert run_json("compare", "board", *one, "--set", change)["verdict"] == verdict


def test_a_sweep_sets_the_present_value_against_the_best_alternative():
    swept = run_json("sweep", RACE, *SMALL, "--bots", "runner", "--vary", "rules.goal=1,2,12")
    assert swept["lead"]["verdict"] == "Keep 12 for rules.goal."
    assert "The best alternative, rules.goal=2," in swept["lead"]["grounds"][1]
    assert codes(swept) == []


def test_a_sweep_names_a_key_that_changes_nothing():
    varied = ("--vary", "rules.blocking=true,false", "--vary", "ladders.long.name=A,B")
    swept = run_json("sweep", RACE, *SMALL, *varied)
    assert swept["lead"]["verdict"].startswith("Change to rules.blocking=false")
    (warning,) = swept["warnings"]
    assert warning["message"] == "varying ladders.long.name changes nothing that is played"


@pytest.mark.parametrize(
    "command",
    [
        ("simulate", "--alternate-seats", "--bots", "runner,random"),
        ("compare", "--both", "ladders.long.name=It's long"),
        ("sweep", "--vary", "rules.goal=5,6", "--rounds", "2-3"),
    ],
)
def test_a_report_names_its_version_and_the_command_that_makes_it_again(command):
    first = run_json(*command, RACE, "--games", 20, "--set", "rules.round_limit=9", "--jobs", 1)
    assert "--set rules.round_limit=9" in first["version"]
    assert run_json(*shlex.split(first["command"])[1:], "--jobs", 1) == first
