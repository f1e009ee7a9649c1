"""No spoilt input to an engine, a check, the odds or a replay gives a traceback."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml

from tests.fuzz.spoiling import FORMULAS, TEXTS, as_yaml, spoil_data, spoil_text
from tests.support.cli import copy_bundled, run, write_game
from tests.support.table import playing

WORDS = [
    *TEXTS,
    "any",
    "kill",
    "{range}",
    "water",
    "odd",
    "move",
    "|",
    "chance:",
    "--set",
    "(",
    "}}",
]
FEW_GAMES = ("--games", 1, "--max-rounds", 5, "--jobs", 1)
CARDS = "name,type,Cost,Upgrade,copies\nAnt,Unit,1,Bee,2\nBee,Unit,X,,3\nCat,Spell,2,Ant,1\n"
DECK = """
components:
  cards:
    table: cards.csv
    expect:
      total: 8
      equal: [type]
      columns:
        Cost: {min: 0, max: 9, better: lower, required: "{{ type == 'Unit' }}"}
        Upgrade: {names: cards, one_of: [Ant, Bee]}
      each: ["{{ name | length < 9 }}"]
accept: {expectation: [cards.bee], dominated: all}
variants:
  more: {add: {cards: {pieces: [{name: Fox, Cost: 3, copies: 2}], columns: [Rarity]}}}
"""


def spoil_section(file, sections, chance):
    data = yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)
    section = chance.choice(sections)
    data[section] = spoil_data(data[section], chance, WORDS + FORMULAS)
    file.write_text(as_yaml(data), "utf-8")


def spoilt_game(name, chance):
    game = copy_bundled(name, Path())
    if chance.random() < 0.5:
        table = chance.choice(sorted(game.glob("*.csv")))
        table.write_text(spoil_text(table.read_text("utf-8"), chance, WORDS), "utf-8")
    else:
        spoil_section(game / "game.yaml", ("rules", "data", "variants"), chance)
    return run("simulate", game.resolve(), *FEW_GAMES)


def spoilt_record(name, chance):
    lines = {
        "psi": "place 2,0 field\npass\npass\npass\ncoin 2,0",
        "board": "pawn forward |\n" * 6 + "king back | Bo, 3",
    }
    record = f"# version: --set rules.players=3\n# players: Al, Bo\n{lines[name]}\n# note: slow"
    Path("game.txt").write_text(spoil_text(record, chance, WORDS), "utf-8")
    return run("replay", name, "game.txt", "--json")


def spoilt_expectations(name, chance):
    game = write_game(Path(name), {"game.yaml": DECK, "cards.csv": CARDS})
    spoil_section(game / "game.yaml", ("components", "accept", "variants"), chance)
    return run("check", game, "--variant", "more")


def spoilt_odds(name, chance):
    Path(name).write_text(CARDS, "utf-8")
    condition = spoil_text("cost <= 2 and type == 'Unit'", chance, WORDS)
    return run("stats", name, "--odds", condition, "--hand", 3)


@pytest.mark.parametrize(
    "trial, name",
    [
        *((trial, name) for trial in (spoilt_game, spoilt_record) for name in ("psi", "board")),
        (spoilt_expectations, "deck"),
        (spoilt_odds, "cards.csv"),
    ],
)
def test_a_spoilt_input_is_played_or_refused_in_words(tmp_path, monkeypatch, trial, name):
    for seed in range(8):
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        result = trial(name, Random(seed))
        assert result.exit_code == 0 or "error" in result.output.lower(), seed


def test_no_request_breaks_the_table_or_its_record(tmp_path):
    chance, values = Random(0), [*TEXTS, 0, 1, -1, 10**30, None, "\ud800"]
    with playing("psi", "--bots", "human", "--records", tmp_path) as table:
        for act in ("move", "note", "note", "look", "undo") * 20:
            asked = {"position": table.view()["position"], "note": chance.choice(TEXTS), "seat": 0}
            body = spoil_data(asked, chance, values) if chance.random() < 0.5 else asked
            assert table.get(f"/{act}", "POST", json.dumps(body))[0].status in (200, 400, 409)
        assert not table.view()["stopped"]
    assert run("replay", "psi", tmp_path / "game-1.txt").exit_code == 0
