"""Reading Psi's content, and what its review finds."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import cutsheet
from generator.core.findings import Findings
from generator.games.psi import plugin
from generator.load.game import load_game
from tests.support.cli import copy_bundled, findings_of
from tests.support.psi import as_read, prepared, reviewed


def found(*settings):
    return {(each.severity, each.code, *each.subjects) for each in reviewed(*settings)}


def edited(tmp_path, file, old, new):
    path = copy_bundled("psi", tmp_path) / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    findings = Findings()
    return plugin.prepare(load_game(str(path.parent), findings), findings), list(findings)


def test_the_draft_has_one_fault_in_its_data():
    assert found() == {("warning", "dominated", "lurker", "reaper", "stalker")}


def test_every_bad_value_is_reported_at_once_with_its_place():
    findings = reviewed(
        "riptide.distance=",
        "siren.territory=ocaen",
        "siren.group=0",
        "reaper.ability=kil",
        "stalker.targets=2",
        "chanter.rest=any",
        "gorgon.rounds=1000",
        "rules.spawns_to_win=0",
        "rules.round_limt=3",
    )
    errors = [each for each in findings if each.severity == "error"]
    assert [each.place.line for each in errors if each.subjects] == [2, 3, 3, 5, 6, 8, 9]
    assert len(errors) == 9
    hints = " ".join(each.hint for each in errors)
    assert all(f"Did you mean {name!r}?" in hints for name in ("ocean", "kill", "round_limit"))


def test_case_spaces_and_spreadsheet_decimals_are_forgiven():
    loose = ("gorgon.territory= Mountain", "gorgon.ability=STUN", "gorgon.range=Any")
    assert prepared(*loose, "gorgon.rounds=3.0").setup == prepared().setup


@pytest.mark.parametrize(
    ("old", "new", "code", "hint"),
    [
        (",rest,", ",rests,", "unknown-column", "Did you mean 'rest'?"),
        (",range,", ",rnage,", "unknown-column", "Did you mean 'range'?"),
        (",ability,", ",notes,", "missing-column", "Add a column with 'ability' as its header."),
    ],
)
def test_a_misspelt_or_missing_column_is_one_error(tmp_path, old, new, code, hint):
    _, (finding,) = edited(tmp_path, "creatures.csv", old, new)
    assert (finding.code, finding.hint, finding.place.line) == (code, hint, 1)
    assert Path(finding.place.file).name == "creatures.csv"


def test_extra_columns_and_loose_headers_are_fine(tmp_path):
    game, findings = edited(tmp_path, "creatures.csv", "rounds,speed", " Rounds ,SPEED,art,notes")
    assert not findings
    assert [each.body.speed for each in game.setup.creatures if each.id == "stalker"] == [2]


def test_a_new_territory_needs_only_a_kind_and_a_colour(tmp_path):
    game, findings = edited(
        tmp_path, "territories.csv", "field,Field", "bog,,4,Water,teal\nfield,Field"
    )
    bog = game.setup.terrains[2]
    assert not findings
    assert (bog.name, bog.water, bog.art, bog.card) == ("Bog", True, "ocean", "white")


def test_a_faulty_territory_does_not_blame_its_creatures():
    assert found("territories.field.kind=lnad") == {("error", "bad-value", "field")}


def test_a_missing_component_is_named(tmp_path):
    _, findings = edited(tmp_path, "game.yaml", "  territories:", "  tiles:")
    # The box holds it too.
    assert [each.code for each in findings] == ["unknown-id", "missing-component"]


@pytest.mark.parametrize(
    ("changes", "counters"),
    [
        ((), {1: 4, 2: 4, 3: 4, 4: 4}),
        (("gorgon.rounds=6",), dict.fromkeys(range(1, 7), 3)),
        (("lurker.copies=0",), {1: 6, 2: 6, 3: 6}),
        (("lurker.rest=", "stalker.rest=", "reaper.rest=", "gorgon.copies=0"), {}),
    ],
)
def test_counters_go_up_to_the_longest_wait(changes, counters):
    pieces = prepared(*changes).component("counters").pieces
    assert {each.values["number"]: each.copies for each in pieces} == counters


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("siren.group=3", ("error", "group-exceeds-copies", "siren")),
        ("siren.territory=swamp", ("error", "unknown-territory", "siren")),
        ("territories.ocean.copies=0", ("error", "territory-without-tiles", "siren", "ocean")),
        ("territories.ocean.copies=1000", ("error", "limit-exceeded")),
        ("rules.spawn_cost=3", ("error", "spawn-cost-exceeds-coins")),
        ("rules.spawns_to_win=8", ("warning", "too-few-cards")),
        ("rules.spawns_to_win=8 rules.dead_return=false", ("error", "too-few-cards")),
        ("siren.speed=2", ("warning", "ignored-field", "siren")),
        ("reaper.rounds=2", ("warning", "ignored-field", "reaper")),
        ("territories.ocean.copies=1", ("error", "group-exceeds-tiles", "siren")),
        (
            " ".join(f"{id}.copies=0" for id in ("reaper", "stalker", "lurker", "siren", "chanter"))
            + " rules.spawns_to_win=1",
            ("error", "no-elimination"),
        ),
    ],
)
def test_a_fault_is_found(change, expected):
    assert expected in found(*change.split())


@pytest.mark.parametrize(
    ("changes", "subjects"),
    [
        ("lurker.range=2", []),
        ("lurker.speed=3", []),
        ("lurker.targets=all", []),
        ("lurker.territory=mountain", []),
        ("lurker.rest=0", [("reaper", "lurker")]),
        ("lurker.rest=1", [("lurker", "reaper")]),
        ("lurker.copies=0 maelstrom.distance=any", [("riptide", "maelstrom")]),
        ("lurker.copies=0 chanter.territory=ocean chanter.group=2", [("siren", "chanter")]),
        ("lurker.copies=0 chanter.territory=ocean chanter.group=2 chanter.copies=1", []),
    ],
)
def test_domination_is_reasoned_from_the_numbers(changes, subjects):
    assert [f.subjects for f in reviewed(*changes.split()) if f.code == "dominated"] == subjects


def test_a_new_territory_gets_a_symbol_of_its_own(tmp_path):
    added = "swamp,,7,water,olive,,,,\nlava,,5,land,red,,,,\nalp,,5,land,grey,,mountain,,\nfield,"
    game, findings = edited(tmp_path, "territories.csv", "\nfield,", f"\n{added}")
    terrains = {terrain.id: terrain for terrain in game.setup.terrains}
    assert (terrains["swamp"].symbol, terrains["swamp"].art) == ("swamp", "swamp")
    assert len({terrain.symbol for terrain in terrains.values()}) == 6
    assert findings == []
    assert ("warning", "shared-symbol", "ocean") in found("territories.ocean.symbol=field")


@pytest.mark.parametrize("reaper", ["Reaper", ""])
def test_two_cards_with_one_name_are_reported_once(reaper):
    names = ("--set", "creatures.siren.name=REAPER", "--set", f"creatures.reaper.name={reaper}")
    findings = findings_of("psi", *names)
    named = [each["subjects"] for each in findings if each["code"] == "duplicate-name"]
    assert named == [["reaper", "siren"]]


@pytest.mark.parametrize(
    ("options", "extra"),
    [
        ({}, set()),
        ({"variant": "expanded"}, {"damage"}),
        ({"set": {"rules.players": 3}}, {"markers"}),
    ],
)
def test_the_box_holds_every_flat_piece_that_is_printed(options, extra):
    game = cutsheet.show("psi", **options).game
    held = set(game.component("box").holds.components)
    assert held == {each.id for each in game.components if not each.optional}
    assert held & {"damage", "markers"} == extra


def test_printing_loads_nothing_that_plays_or_reviews(tmp_path):
    build = [sys.executable, "-X", "importtime", "-m", "generator", "build", "psi", "--only=coins"]
    done = subprocess.run(build, cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = done.stderr.split()
    players = r"generator\.(simulate|check\.(review|survey)|games\.psi\.(bots|engine|review))"
    assert "generator.games.psi.prepare" in loaded
    assert [name for name in loaded if re.match(players, name)] == []


@pytest.mark.parametrize(
    "settings",
    [
        ["reaper.ability=" + "Flies. " * 300],
        ["reaper.ability=" + "kill. " * 100],
        ["reaper.ability=" + "{ability} " * 20],
        ["territories.field.effect=" + "{name} " * 250, "territories.field.name=The Long Fields"],
        ["rules.win=" + "Own 9 tiles. " * 200],
        ["rules.abilities.kill=" + "Flies. " * 300],
    ],
)
def test_text_is_held_to_its_limit_once_it_is_written_out(settings):
    findings = Findings()
    plugin.prepare(as_read(*settings), findings)
    (error,) = findings.errors
    assert (error.code, "Psi text limit" in error.message) == ("limit-exceeded", True)


@pytest.mark.parametrize("game, table", [("psi", "creatures.csv"), ("board", "sample-rules.csv")])
def test_a_table_too_long_to_play_is_refused_unread(tmp_path, game, table):
    folder = copy_bundled(game, tmp_path)
    with (folder / table).open("a", encoding="utf-8") as file:
        file.writelines(f"row-{number},Row {number},,\n" for number in range(5000))
    errors = [each for each in findings_of(folder) if each["severity"] == "error"]
    assert {each["code"] for each in errors} == {"limit-exceeded"}
    assert "past the played table limit of 5,000 rows" in errors[-1]["message"]
