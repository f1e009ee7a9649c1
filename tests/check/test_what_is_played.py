"""What the commands say of text and columns that an engine does not play."""

from pathlib import Path

import pytest

from generator import plugins
from generator.plugins import PieceReading
from generator.ruletext.phrasebook import phrasebook
from tests.ruletext.test_reader import toy
from tests.support.cli import copy_bundled, findings_of, run, run_json, write_deck, write_game
from tests.support.poker_game.poker_engine import PokerPlugin

CARD = "elements: [{type: text, text: \"{{ name }} costs {{ row['Gold Price'] }}\", inset: 5mm}]"
TABLE = """\
name,rank,Gold Price,text,n,helth,design notes,empty
Jack,11,1,Draw {n} cards.,2,,dull,
King,13,2,Gain 1 coin. Draw a card unless it rains.,,4,,
"""


class WordyPoker(PokerPlugin):
    def prepare(self, game, findings):
        for _, piece in game.pieces():
            reading = toy().read(piece.fields["text"], piece.fields)
            findings.add(*reading.findings(piece.id, piece.place, piece.id))
        return super().prepare(game, findings)

    def reading(self, game, component, piece):
        reading = toy().read(piece.fields["text"], piece.fields)
        return PieceReading(not reading.unread, reading.plain)

    def phrases(self, game):
        return phrasebook(toy())

    def columns_read(self, game, component):
        return ["rank", "text", "health"]


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.setattr(plugins, "find_plugin", lambda engine: WordyPoker())
    monkeypatch.chdir(tmp_path)
    header, *rows = TABLE.splitlines()
    table = "\n".join([f"id,{header}", *(f"{row[:4].lower()},{row}" for row in rows)])
    more = "engine: wordy\nglossary: {take: [draw], money: [coin]}\n"
    return write_deck(tmp_path / "game", CARD, table, more)


def coded(findings, code):
    return [each for each in findings if each["code"] == code]


def test_show_says_what_is_played(game):
    jack, king = run_json("show", game)["components"][0]["pieces"]
    assert (jack["simulated"], jack["reading"]) == (True, "Draw 2.")
    assert (king["simulated"], king["reading"]) == (False, "Gain 1 coin.")
    assert "played, in part, as: Gain 1 coin." in run("show", game).stdout


def test_without_an_engine_nothing_is_simulated(tmp_path):
    (piece,) = run_json("show", write_deck(tmp_path, CARD))["components"][0]["pieces"]
    assert (piece["simulated"], piece["reading"]) == (None, None)
    refusal = run("phrases", tmp_path)
    assert (refusal.exit_code, "[no-engine]" in refusal.stderr) == (1, True)


def test_the_phrasebook_is_listed(game):
    assert "Draw 2 cards.\n    means: Draw 2.\n    <effect>: [you]" in run("phrases", game).stdout
    assert "Gain 2 coin." in [each["example"] for each in run_json("phrases", game)["phrases"]]


def test_only_a_filled_column_that_nothing_reads_is_reported(game):
    (unread,) = coded(findings_of(game), "unread-column")
    assert (unread["severity"], unread["line"]) == ("warning", 3)
    assert "'helth'" in unread["message"]
    assert "'health'" in unread["hint"]


def test_without_an_engine_an_unread_column_is_a_note(tmp_path):
    game = write_deck(tmp_path, CARD, "name,Gold Price,costs\nAce,1,2\n")
    (unread,) = coded(findings_of(game), "unread-column")
    assert (unread["severity"], "'costs'" in unread["message"]) == ("note", True)
    assert run("check", game, "--strict").exit_code == 0


@pytest.mark.parametrize("use", ["hp", "row.hp", "row['hp']", "row[name]", "row.values() | join"])
def test_a_column_is_read_by_any_template_that_a_row_names(tmp_path, use):
    files = {
        "game.yaml": "components: {cards: {table: cards.csv, front: '{{ kind }}.yaml'}}",
        "cards.csv": "name,kind,hp\nhp,unit,3\n",
        "unit.yaml": f'elements: [{{type: text, text: "{{{{ {use} }}}}", inset: 5mm}}]',
    }
    assert findings_of(write_game(tmp_path, files)) == []


@pytest.mark.parametrize("part", ["parts/unit.yaml", '"parts/{{ kind }}.yaml"'])
def test_a_column_is_read_by_a_template_that_is_included(tmp_path, part):
    files = {
        "game.yaml": "components: {cards: {table: cards.csv, front: card.yaml}}",
        "cards.csv": "name,kind,hp,damage\nAnt,unit,3,1\n",
        "card.yaml": f"elements: [{{type: include, template: {part}}}]",
        "parts/unit.yaml": "elements: [{type: text, inset: 5mm, "
        "text: \"{{ kind ~ ' takes damage ' ~ hp }}\"}]",
    }
    found = coded(findings_of(write_game(tmp_path, files)), "unread-column")
    assert [each["subjects"] for each in found] == [["damage"]]


def test_a_designers_own_column_is_let_be_or_accepted_as_the_hint_says(tmp_path):
    table = "name,Gold Price,Artist,To do,Art notes,Note to self,rarity\nAce,1,Jo,fix,x,x,rare\n"
    game = write_deck(tmp_path, CARD, table)
    (unread,) = coded(findings_of(game), "unread-column")
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n{unread['hint'].split('`')[1]}\n")
    assert findings_of(game) == []


def test_board_names_a_condition_that_it_does_not_know(tmp_path):
    game = copy_bundled("board", tmp_path)
    assert coded(findings_of(game), "unread-column") == []
    header, *rows = (table := game / "sample-rules.csv").read_text("utf-8").splitlines()
    table.write_text("\n".join([f"{header},weather", *(f"{row},wet" for row in rows)]), "utf-8")
    assert len(coded(findings_of(game), "unread-column")) == 1


@pytest.mark.parametrize(
    "command",
    [
        ["simulate"],
        ["compare", "--set", "cards.jack.rank=20"],
        ["sweep", "--vary", "cards.jack.rank=20"],
    ],
)
def test_results_say_first_what_is_not_simulated(game, command):
    arguments = (*command, game, "--games", 5, "--jobs", 1)
    first, second, *_ = run(*arguments, "--report", "r.html").stdout.splitlines()
    assert first == "Not simulated: 1 rule was left out of these games."
    assert "unless it rains" in second
    page = Path("r.html").read_text(encoding="utf-8")
    assert page.index("unless it rains") < page.index('id="lead"') < page.index("unread-column")
    assert [each["subjects"] for each in run_json(*arguments)["not_simulated"]] == [["king"]]


def test_a_glossary_never_forbids_a_verb_that_is_played(game):
    said = [each["message"] for each in coded(findings_of(game), "glossary")]
    assert said == ["King: text says 'coin'"]
