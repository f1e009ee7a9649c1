"""Rows that are combined, looked up and numbered, read back from the printed sheets."""

import pytest

from tests.support.cli import findings_of, placed_pieces, run, write_game
from tests.support.readback import pdf_text

FACTIONS = "Faction,Motto,count\nFire,Burn bright,many\nWater,Run deep,few\n"
LOOK_UP = "tables: {factions: factions.csv}\n"
MOTTO = "{{ game.tables.factions[side].motto }}"


def deck(folder, rows, text="{{ piece.title }}", more="", **files):
    game = f"id: deck\n{more}components:\n  cards: {{front: card.yaml, {rows}}}\n"
    card = f'elements: [{{type: text, inset: 5mm, text: "[{text}]"}}]'
    tables = {f"{name}.csv": table for name, table in files.items()}
    return write_game(folder, {"game.yaml": game, "card.yaml": card, **tables})


def printed(game, *options):
    result = run("build", game, "--out", game / "out", *options)
    assert result.exit_code == 0, result.output
    newest = max(game.glob("out/deck*/deck*.pdf"), key=lambda path: path.stat().st_mtime_ns)
    text = " ".join(pdf_text(newest).split())
    return [part.partition("]")[0] for part in text.split("[")[1:]]


def ids(game):
    return [piece["id"] for piece in placed_pieces(game / "out/deck")]


def test_combine_gives_each_suit_each_rank_and_then_the_written_pieces(tmp_path):
    rows = "combine: {suit: [Hearts, Spades], rank: [A, 2]}, pieces: [{name: Joker, copies: 2}]"
    game = deck(tmp_path, rows)
    assert printed(game) == ["Hearts A", "Hearts 2", "Spades A", "Spades 2", "Joker", "Joker"]
    assert ids(game) == ["hearts-a", "hearts-2", "spades-a", "spades-2", "joker", "joker"]


def test_symbols_and_repeated_values_get_ids_of_their_own(tmp_path):
    game = deck(tmp_path, "combine: {suit: [♥], rank: '1, 1'}", "{{ rank }}")
    assert printed(game) == ["1", "1"]
    assert ids(game) == ["black-heart-suit-1", "black-heart-suit-1-2"]


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (f"combine: {{{', '.join(f'c{n}: [a, b]' for n in range(60))}}}", "limit-exceeded"),
        ("combine: {suit: []}", "bad-value"),
        ("combine: {suit: [a]}, table: cards.csv", "bad-value"),
    ],
)
def test_a_combination_that_cannot_be_made_is_refused_at_its_line(tmp_path, rows, code):
    [finding] = findings_of(deck(tmp_path, rows))
    assert (finding["code"], finding["line"]) == (code, 3)


def test_a_look_up_finds_its_row_in_any_case_and_is_not_printed(tmp_path):
    game = deck(
        tmp_path, "pieces: [{side: water}, {side: Fire}]", MOTTO, LOOK_UP, factions=FACTIONS
    )
    assert printed(game) == ["Run deep", "Burn bright"]


def test_a_look_up_table_can_be_gone_through(tmp_path):
    text = "{{ game.tables.factions.values() | map(attribute='faction') | listed }}"
    game = deck(tmp_path, "size: poker", text, LOOK_UP, factions=FACTIONS)
    assert printed(game) == ["Fire and Water"]


def test_a_missing_row_names_the_nearest(tmp_path):
    game = deck(tmp_path, "pieces: [{side: Fier}]", MOTTO, LOOK_UP, factions=FACTIONS)
    [finding] = findings_of(game)
    assert finding["severity"] == "error"
    assert finding["hint"].startswith("Did you mean 'Fire'?")


def test_two_rows_with_one_key_are_refused(tmp_path):
    game = deck(tmp_path, "size: poker", "", LOOK_UP, factions=FACTIONS + "fire,Again,none\n")
    assert [(f["code"], f["line"]) for f in findings_of(game)] == [("duplicate-id", 4)]


def test_numbers_pass_over_unprinted_rows_and_hold_with_only(tmp_path):
    table = "name,copies\nAnt,2\nBee,0\nCat,1\n"
    game = deck(tmp_path, "table: cards.csv", "{{ piece.number }}/{{ piece.total }}", cards=table)
    assert printed(game, "--only", "cat") == ["2/2"]
    assert printed(game) == ["1/2", "1/2", "2/2"]


STATUSES = "name,status,cost\nAnt,,1\nBee,cut,2\nCat,new,3\n"


def test_where_keeps_rows_after_set_and_before_they_are_numbered(tmp_path):
    rows = """table: cards.csv, where: "{{ status != 'cut' }}" """
    text = "{{ name }} {{ piece.number }}/{{ piece.total }}"
    game = deck(tmp_path, rows, text, cards=STATUSES)
    assert printed(game) == ["Ant 1/2", "Cat 2/2"]
    assert printed(game, "--set", "cards.ant.status=cut") == ["Cat 1/1"]


@pytest.mark.parametrize(
    ("where", "code"),
    [
        ("cost > 1", "bad-value"),
        ("{{ cost }} > {{ 1 }}", "bad-value"),
        ("{{ staus }}", "missing-column"),
        ("{{ status == 'New' }}", "no-pieces"),
    ],
)
def test_a_where_that_cannot_be_meant_is_reported_at_its_line(tmp_path, where, code):
    game = deck(tmp_path, f'table: cards.csv, where: "{where}"', cards=STATUSES)
    assert (code, 3) in [(each["code"], each["line"]) for each in findings_of(game)]
