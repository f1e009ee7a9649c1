from itertools import repeat

import pytest

from generator.core.findings import ContentError, Findings
from generator.load.tables import is_table, read_rows
from generator.model.table import TableOptions
from tests.support.tables import cells, problems, read


def test_rows_in_memory():
    rows = [{"name": "Ant", "copies": 2}, {"name": "Bee", "stats": {"hit": 1.5}, "tags": ["a", 2]}]
    table = read_rows(rows, TableOptions(), Findings())
    assert table.columns == ("name", "copies", "stats hit", "tags")
    assert cells(table) == [["Ant", "2", "", ""], ["Bee", "", "1.5", "a, 2"]]
    assert [(p.copies, str(p.place)) for p in table.pieces] == [(2, "rows:1"), (1, "rows:2")]


@pytest.mark.parametrize(
    ("rows", "refusal"), [(repeat({}), "row limit"), ([], "no rows"), ([7], "item 1 is not a card")]
)
def test_rows_that_are_no_deck(rows, refusal):
    with pytest.raises(ContentError, match=refusal):
        read_rows(rows, TableOptions(), Findings())


@pytest.mark.parametrize(
    ("name", "text", "lines"),
    [
        ("a.json", '[\n\t{"name": "Ant", "n": 1.10},\n\t{"n": 2,\n"name": "Bee"}]', [2, 3]),
        (
            "a.json",
            '{"v": 1, "cards": [{"name": "Ant", "n": 1.10}, {"name": "Bee", "n": 2}]}',
            [1, 1],
        ),
        ("a.json", '{"Ant": {"n": 1.10},\n"Bee": {"n": 2}}', [1, 2]),
        ("a.yaml", "# Mine\n- name: Ant\n  n: 1.10\n- {name: Bee, n: 2}\n", [2, 4]),
        ("a.yml", "cards:\n  - {name: Ant, n: 1.10}\n  - {name: Bee, n: 2}\n", [2, 3]),
        ("a.yaml", "Ant:\n  n: 1.10\nBee:\n  n: 2\n", [1, 3]),
    ],
)
def test_a_list_of_cards_is_a_table(tmp_path, name, text, lines):
    (tmp_path / name).write_text(text)
    assert is_table(tmp_path / name)
    table, _ = read(tmp_path / name)
    assert (table.columns, cells(table)) == (("name", "n"), [["Ant", "1.10"], ["Bee", "2"]])
    assert [piece.place.line for piece in table.pieces] == lines


def test_a_game_file_of_any_name_is_no_table(tmp_path):
    (tmp_path / "mine.yaml").write_text("components:\n  cards:\n    pieces:\n      - name: A\n")
    assert not is_table(tmp_path / "mine.yaml")


def test_several_lists_are_read_together_or_chosen(tmp_path):
    path = tmp_path / "a.json"
    path.write_text('{"foes": [{"name": "Imp"}], "loot": [{"name": "\\ud83d\\udc8e\\ud83d"}]}')
    assert cells(read(path)[0]) == [["Imp", "foes"], ["💎?", "loot"]]
    assert cells(read(path, worksheet="foes")[0]) == [["Imp"]]


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ('[\n{"a": 1,}]', "not valid JSON"),
        ("[" * 5000, "depth"),
        ('{"a": 1}', "no list of cards"),
        ("[[1, 2]]", "not a card"),
    ],
    ids=["syntax", "depth", "none", "item"],
)
def test_json_that_is_no_deck(tmp_path, text, refusal):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(ContentError, match=refusal):
        read(tmp_path / "a.json")


@pytest.mark.parametrize(
    ("line", "warns"),
    [
        ("text: Draw card #1 now", True),
        ("text: Tag it #done", True),
        ("rule: Take #2", True),
        ("text: Draw # a comment", False),
        ("copies: 3 #4 before", False),
        ('text: "Draw card #1 now"', False),
    ],
)
def test_text_lost_to_a_yaml_comment_is_named(tmp_path, line, warns):
    (tmp_path / "a.yaml").write_text(f"- name: A\n  {line}\n")
    assert problems(read(tmp_path / "a.yaml")[1]) == [("warning", "yaml-comment", 2)] * warns


def test_cards_are_found_under_any_groups(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "about: {version: 2}\nsets: [base, more]\ncards:\n"
        "  blue:\n    farm: {nom: Ferme, gain: {coins: 1}}\n  red:\n    -\n      nom: Café\n"
    )
    table, findings = read(tmp_path / "a.yaml")
    assert table.columns == ("id", "nom", "gain coins", "Worksheet")
    assert cells(table) == [["farm", "Ferme", "1", "blue"], ["", "Café", "", "red"]]
    assert any("skipped 'about.version', 'sets'" in finding.message for finding in findings)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ('[{"name": "Ant"},\n]', "comma after the last"),
        ('[\n// Mine\n{"name": "Ant"}]', "Remove the comment"),
        ('```json\n[{"name": "Ant"}]\n```', "Remove the ```"),
    ],
)
def test_a_common_slip_in_json_is_named(tmp_path, text, hint):
    (tmp_path / "cards.json").write_text(text)
    with pytest.raises(ContentError) as refusal:
        read(tmp_path / "cards.json")
    assert hint in refusal.value.findings[0].hint
