"""`stats`, against counts made by hand and hands dealt one by one."""

import os
import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

import cutsheet
from tests.support.browser import offline_page
from tests.support.cli import run, run_json, write_deck, write_game

DUEL = Path(__file__).parents[1] / "check/duel.csv"


def cards_of(game, *flags):
    [cards] = run_json("stats", game, *flags)["components"]
    return cards


def test_counts_are_of_copies():
    cards = cards_of(DUEL)
    assert (cards["id"], cards["total"], cards["rows"]) == ("cards", 57, 16)
    cost, health = cards["columns"]["Cost"], cards["columns"]["Health"]
    curve = [("-5", 4), ("1", 12), ("2", 16), ("3", 12), ("4", 8), ("5", 2), ("7", 2), ("60", 1)]
    assert list(cost["counts"].items()) == curve
    assert cost["mean"] == pytest.approx(176 / 57)
    assert (health["blank"], sum(health["counts"].values())) == (10, 47)
    assert cards["columns"]["Name"]["counts"]["Drake"] == 2


def test_one_number_spelt_two_ways_counts_once_and_a_cut_card_not_at_all(tmp_path):
    table = 'name,copies,cost\nA,1,3\nB,2,3.0\nC,1,3\nD,0,9\nE,1,"0,5"\n'
    cards = cards_of(write_deck(tmp_path, "elements: []", table))
    assert cards["columns"]["cost"]["counts"] == {"0,5": 1, "3": 4}


def test_numbers_with_a_unit_make_a_curve_and_one_word_saved_two_ways_counts_once():
    costs, kinds = ["10 mana", "2 mana", "3 mana"], ["Fée", "Fe\u0301e", "Orc"]
    rows = [{"name": f"C{n}", "cost": costs[n], "kind": kinds[n]} for n in range(3)]
    columns = cutsheet.stats(rows=rows).components[0].columns
    assert (list(columns["cost"].counts), columns["cost"].mean) == (
        ["2 mana", "3 mana", "10 mana"],
        5,
    )
    assert columns["kind"].counts == {"Fée": 2, "Orc": 1}


def test_a_console_without_blocks_gets_plain_bars():
    command = [sys.executable, "-m", "generator", "stats", DUEL]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"Spell   8  ###### 14%" in said


def test_one_column_against_another():
    by = cards_of(DUEL, "--by", "type")["columns"]["Cost"]["by"]
    assert by["Spell"] == {"4": 4, "2": 4}
    lines = [line.split() for line in run("stats", DUEL, "--by", "Type,Cost").stdout.splitlines()]
    table = lines[lines.index(["Cost", "by", "Type"]) :]
    assert (table[1], table[4]) == (["Unit", "Spell"], ["2", "12", "4"])
    assert ["Health", "by", "Type"] not in lines


def test_bars_are_in_proportion_and_a_hole_in_the_curve_shows():
    curve = run("stats", DUEL).stdout.split("Cost (mean 3.09)\n")[1].split("\n\n")[0]
    bars = {line.split()[0]: line.count("█") for line in curve.splitlines()}
    assert (bars["2"], bars["4"], bars["-5"], bars["6"]) == (36, 18, 9, 0)


def test_keywords_and_icons(tmp_path):
    table = """\
        name,copies,text
        Wall,3,*Guard.* Pay :coin::coin:.
        Giver,2,A unit gains guard and flying. Summon **Wall**.
        Guardian,1,**Armour 2.** Guardians take ⚡ or :coin: from **Sea Serpent**.
        """
    cards = cards_of(write_deck(tmp_path, "elements: []", table, "keywords: {Flying: It soars.}\n"))
    copies = {name: each["copies"] for name, each in cards["keywords"].items()}
    assert copies == {"Guard": 5, "Flying": 2, "Armour": 1}
    assert cards["icons"] == {"coin": {"copies": 4, "times": 7}, "⚡": {"copies": 1, "times": 1}}


@pytest.mark.parametrize("seed", range(8))
def test_odds_are_those_of_dealing_every_hand(seed):
    chance = random.Random(seed)
    rows = [
        {"name": f"C{n}", "cost": chance.choice([1, 2, 3, 10, ""]), "copies": chance.randint(1, 3)}
        for n in range(6)
    ]
    hand, at_least = chance.randint(1, 5), chance.randint(0, 3)
    cheap = [row["cost"] in (1, 2) for row in rows for _ in range(row["copies"])]
    hands = [sum(each) >= at_least for each in combinations(cheap, hand)]
    odds = cutsheet.stats(rows=rows, odds="cost <= 2", hand=hand, at_least=at_least).odds
    assert odds.probability == sum(hands) / len(hands)
    assert sum(odds.exactly) == pytest.approx(1)


def test_a_blank_is_not_compared_and_that_is_said():
    flags = ("--odds", "attack >= 6 or type == 'Spell' and cost < 3", "--hand", 1)
    assert run_json("stats", DUEL, *flags)["odds"]["probability"] == 7 / 57
    assert "4 have no number to compare" in run("stats", DUEL, *flags).stdout


def test_the_hand_comes_from_the_component_that_has_the_column():
    odds = run_json("stats", "psi", "--odds", "territory == 'ocean'", "--hand", 1)["odds"]
    assert (odds["component"], odds["probability"]) == ("creatures", 5 / 14)


@pytest.mark.parametrize(
    ("game", "flags", "status", "said"),
    [
        (DUEL, ["--odds", "cots < 3", "--hand", 5], 1, "Did you mean 'cost'?"),
        (DUEL, ["--odds", "cost <", "--hand", 5], 1, "not valid Jinja"),
        (DUEL, ["--odds", "cost < 3", "--hand", 58], 1, "too few for a hand of 58"),
        (DUEL, ["--odds", "cost < 3"], 2, "--hand"),
        (DUEL, ["--at-least", 2], 2, "--odds"),
        (DUEL, ["--by", "Facton"], 1, "Did you mean 'Faction'?"),
        (DUEL, ["--only", "card"], 1, "Did you mean 'cards'?"),
        ("psi", ["--odds", "piece.copies > 1", "--hand", 2], 1, "Choose one with --only"),
    ],
)
def test_refusals(game, flags, status, said):
    result = run("stats", game, *flags)
    assert result.exit_code == status
    assert said in result.stderr


def test_what_moved():
    flags = ("--set", "cards.phoenix.cost=2", "--odds", "cost <= 2", "--hand", 1)
    document = run_json("stats", DUEL, *flags)
    assert document["moved"] == [
        "Cards, Cost: 2 (16 → 17), 60 (1 → 0), mean 3.09 → 2.07",
        "Odds: 56.1% → 57.9%",
    ]
    assert document["before"]["odds"]["probability"] == 32 / 57
    assert "mountain (4 → 5)" in run("stats", "psi", "--variant", "refined").stdout


def test_a_long_chart_is_gathered_and_loses_no_copy():
    rows = [{"name": f"C{n}", "power": n * 7, "clan": f"clan {n // 2}"} for n in range(100)]
    _, _, power, clan = cutsheet.stats(rows=rows).summary.split("\n\n")
    assert "0 to under 100" in power
    assert "(27 others)" in clan
    for chart in (power, clan):
        assert sum(int(line.split("█")[0].split()[-1]) for line in chart.splitlines()[1:]) == 100


def test_the_report_draws_bars_to_scale_and_keeps_text_as_text(tmp_path, browser):
    table = "name,copies,<i>kind\nA,3,<img src=x>\nB,3,<img src=x>\nC,2,b\n"
    report = tmp_path / "stats.html"
    run("stats", write_game(tmp_path, {"t.csv": table}) / "t.csv", "--report", report)
    with offline_page(browser) as page:
        page.goto(report.as_uri())
        assert page.locator(".tally span").all_inner_texts() == ["<img src=x>", "b"]
        long, short = (bar.bounding_box()["width"] for bar in page.locator(".tally rect").all())
        assert long / short == pytest.approx(3, 0.01)
