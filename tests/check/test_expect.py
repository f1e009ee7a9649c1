"""A designer's own rules, and the findings that they accept."""

import re
from pathlib import Path
from textwrap import indent

import pytest

from tests.support.cli import findings_of, run, run_json, write_deck, write_game

DUEL = Path(__file__).with_name("duel.csv")
TABLE = """\
Name,Copies,Faction,Type,Cost,Health,Upgrade
Imp,3,Fire,Unit,1,1,Drake
Drake,1,Fire,Unit,5,4,
Eel,2,Water,Unit,2,2,drake
Wave,2,Water,Spell,3,,
Cut,0,Air,Unit,99,,Nothing
"""


def found(game, *flags):
    """But for the notes on how the table was read, and on columns that no template shows."""
    findings = findings_of(game, *flags)
    return [each for each in findings if each["code"] not in ("guess", "unread-column")]


def deck(folder, expect, table=TABLE):
    return write_deck(folder, "elements: []", table, indent(f"expect: {expect}\n", "    "))


@pytest.mark.parametrize(
    "rules",
    [
        "{total: 8, equal: [faction]}",
        "{columns: {cost: {min: 1, max: 5, required: true}, Faction: {one_of: [Fire, Water]}}}",
        "{columns: {Health: {min: 1, required: \"{{ type == 'Unit' }}\"}}}",
        "{columns: {Upgrade: {names: cards}}}",
        '{each: ["{{ health | int <= cost | int }}"]}',
    ],
)
def test_rules_that_hold_for_the_printed_rows(tmp_path, rules):
    assert found(deck(tmp_path, rules)) == []


@pytest.mark.parametrize(
    ("rules", "change", "where", "message"),
    [
        ("{total: 60}", "", "game.yaml:6", "cards has 8 copies in all, against `total: 60`"),
        (
            "{equal: Type}",
            "",
            "game.yaml:6",
            "Type is not `equal` in copies: Unit has 6, Spell has 2",
        ),
        ("{columns: {Cost: {max: 4}}}", "", "cards.csv:3", "Drake: Cost is 5, against `max: 4`"),
        ("{columns: {Cost: {min: 2}}}", "", "cards.csv:2", "Imp: Cost is 1, against `min: 2`"),
        ("{columns: {Cost: {min: 0}}}", "eel.cost=X", "cards.csv:4", "Eel: Cost is 'X', against"),
        (
            "{columns: {Type: {one_of: [Unit]}}}",
            "",
            "cards.csv:5",
            "Wave: Type is 'Spell', against `one_of: [Unit]`",
        ),
        (
            "{columns: {Health: {required: \"{{ type == 'Unit' }}\"}}}",
            "eel.health=",
            "cards.csv:4",
            "Eel: Health is blank, against `required: {{ type == 'Unit' }}`",
        ),
        (
            "{columns: {Upgrade: {names: cards}}}",
            "imp.upgrade=Cut",
            "cards.csv:2",
            "Imp: Upgrade is 'Cut', against `names: cards`",
        ),
        (
            '{each: "{{ health | int < cost | int + 1 }}"}',
            "imp.health=2",
            "cards.csv:2",
            "Imp: `health | int < cost | int + 1` is false with Cost 1 and Health 2",
        ),
        ('{each: "{{ health < 9 }}"}', "", "cards.csv:5", "cannot be worked out with Health blank"),
        ('{each: "{{ helth }}"}', "", "game.yaml:6", "helth"),
        ('{each: "{{ cost < }}"}', "", "game.yaml:6", "not valid Jinja"),
        ('{each: "cost < 3"}', "", "game.yaml:6", "is not an expression"),
        ("{columns: {Cots: {min: 0}}}", "", "game.yaml:6", "cards has no column 'Cots'"),
        ("{columns: {Cost: {required: always}}}", "", "game.yaml:6", "neither true nor false"),
        ("{columns: {Upgrade: {names: card}}}", "", "game.yaml:6", "no component 'card'"),
    ],
)
def test_a_failure_names_the_card_the_rule_and_the_values(tmp_path, rules, change, where, message):
    [finding] = found(deck(tmp_path, rules), *(["--set", f"cards.{change}"] if change else []))
    assert (finding["severity"], finding["code"]) == ("error", "expectation")
    assert f"{Path(finding['file']).name}:{finding['line']}" == where
    assert message in finding["message"]


def test_a_failure_fails_a_check_and_a_build_only_warns(tmp_path):
    game = deck(tmp_path / "deck", "{total: 60}")
    assert run("check", game).exit_code == 1
    built = run("build", game, "--out", tmp_path, "--format", "pdf")
    assert built.exit_code == 0
    assert "warning: cards has 8 copies in all" in built.stderr


def test_what_the_designer_says_takes_the_place_of_a_guess(tmp_path):
    rules = """{columns: {Cost: {min: -9, max: 99, better: neither}, Health: {required: false},
      Attack: {better: neither}, Faction: {one_of: [Fire, Water, Watr, Earth]}}}"""
    findings = found(deck(tmp_path, rules, DUEL.read_text("utf-8")))
    assert {each["code"] for each in findings} == {"unknown-reference"}


def test_better_ranks_a_column_that_no_guess_would(tmp_path):
    game = deck(tmp_path, "{columns: {wait: {better: lower}}}", "name,wait\nSlow,3\nQuick,1\n")
    [finding] = found(game)
    assert (finding["code"], finding["subjects"]) == ("dominated", ["slow", "quick"])
    assert "guess" not in finding["hint"]


ACCEPT_ALL_SEVEN = """\
accept:
  outlier: [Phoenix, cards.treant]
  dominated: worse-eel
  unknown-reference: all
  odd-value: [Leviathan]
  missing-value: [Leviathan]
"""


def test_accepted_findings_pass_a_strict_check(tmp_path):
    game = write_deck(tmp_path, "elements: []", DUEL.read_text("utf-8"), ACCEPT_ALL_SEVEN)
    result = run("check", game, "--strict")
    assert result.exit_code == 0
    assert "7 accepted" in result.stdout
    assert len(run_json("check", game)["accepted"]) == 7
    assert run("check", game, "--strict", "--set", "cards.boar.health=70").exit_code == 1


def test_an_acceptance_that_matches_nothing_gets_a_note(tmp_path):
    game = write_deck(tmp_path, "elements: []", DUEL.read_text("utf-8"), ACCEPT_ALL_SEVEN)
    [note] = found(game, "--set", "cards.phoenix.cost=6")
    assert (note["severity"], note["code"], note["line"]) == ("note", "unused-acceptance", 7)
    assert "outlier is accepted for Phoenix" in note["message"]


def test_an_exception_to_ones_own_rule_is_accepted_in_a_build_too(tmp_path):
    game = deck(tmp_path / "deck", "{columns: {Cost: {max: 4}}}")
    with (game / "game.yaml").open("a") as file:
        file.write("accept: {expectation: Drake}\n")
    assert run("check", game, "--strict").exit_code == 0
    assert run("build", game, "--out", tmp_path, "--format", "pdf").stderr == ""


def test_an_accepted_warning_is_not_repeated_by_an_export(tmp_path):
    template = "elements: [{type: text, text: Tiny, size: 4pt, inset: 5mm}]"
    export = "--to", "cutter", "--out", tmp_path / "out"
    assert "small-text" in run("export", write_deck(tmp_path / "a", template), *export).stderr
    accepting = write_deck(tmp_path / "b", template, more="accept: {small-text: all}\n")
    assert run("export", accepting, *export).stderr == ""


def test_an_error_cannot_be_accepted(tmp_path):
    template = "elements: [{type: image, file: gone.png}]"
    findings = found(write_deck(tmp_path, template, more="accept: {missing-image: all}\n"))
    assert [each["code"] for each in findings] == ["missing-image", "unused-acceptance"]
    assert "an error cannot be accepted" in findings[1]["message"]


def test_the_manuals_rules_and_acceptances_are_sound(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/checking.md").read_text("utf-8")
    table = "Name,Copies,Faction,Type,Cost,Attack,Health,Upgrade\n"
    table += "".join(f"{name},20,{name},Unit,1,2,3,Fire\n" for name in ("Fire", "Water", "Earth"))
    game = "".join(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL))
    findings = found(write_game(tmp_path, {"game.yaml": game, "cards.csv": table}))
    assert {each["code"] for each in findings} == {"unused-acceptance"}


def test_new_writes_rules_that_catch_the_slips_it_saw(tmp_path):
    run("new", tmp_path / "duel", "--from", DUEL)
    file = tmp_path / "duel/game.yaml"
    assert "expectation" not in {each["code"] for each in found(file)}
    head, rules = file.read_text("utf-8").split("# expect:")
    file.write_text(f"{head}expect:{rules.replace('    # ', '    ')}", "utf-8")
    assert "total: 57" in rules
    assert {each["message"] for each in found(file) if each["severity"] == "error"} == {
        "Leviathan: Faction is 'Watr', against `one_of: [Fire, Water, Earth]`",
        "Phoenix: Cost is 60, against `max: 7`",
        "Treant: Cost is -5, against `min: 1`",
    }


def test_too_many_rules_are_refused(tmp_path):
    [finding] = found(deck(tmp_path, f"{{each: {['{{ cost }}'] * 501}}}"))
    assert finding["code"] == "limit-exceeded"
