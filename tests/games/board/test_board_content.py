"""What `check` says of Board's content."""

import pytest

from tests.games.board.board_support import blank_rule, edited, reviewed
from tests.support.cli import copy_bundled, findings_of, run, run_json


def only(findings):
    (finding,) = findings
    assert finding.hint
    return finding


def only_json(findings):
    (finding,) = findings
    assert finding["hint"]
    return finding


def test_the_bundled_game_is_sound():
    assert run_json("check", "board")["findings"] == []


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"piece": "pawn", "attribute": "royal"}, "no such piece"),
        ({"attribute": "white and black"}, "no such piece"),
        ({"distance": "13"}, "no such square or journey"),
        ({"distance": "0", "direction": "back"}, "no such square or journey"),
        ({"distance": "9", "from_square": "corner", "to_square": "corner"}, "or journey"),
        ({"from_crowd": "0"}, "never be so crowded"),
        ({"to_crowd": "32"}, "never be so crowded"),
        ({"distance": "1", "from_crowd": "20", "to_crowd": "13"}, "never be so crowded"),
        ({"distance": "0", "from_crowd": "2", "to_crowd": "2"}, "never be so crowded"),
        ({"verb": "remove", "to_square": "tax"}, "cannot go with to_square"),
        ({"verb": "place", "distance": "2"}, "cannot go with distance"),
    ],
)
def test_a_rule_that_no_move_obeys_is_an_error(cells, cause):
    finding = only(reviewed(*blank_rule(**cells)))
    assert (finding.severity, finding.code) == ("error", "impossible-rule")
    assert (finding.subjects, finding.place.line) == (("retreat",), 6)
    assert cause in finding.message


@pytest.mark.parametrize(("setting", "distance"), [("visible_change", "0"), ("roll_die", "7")])
def test_a_meta_rule_can_make_a_rule_impossible(setting, distance):
    rule = blank_rule(distance=distance)
    assert reviewed(*rule) == []
    assert only(reviewed(*rule, f"rules.{setting}=true")).code == "impossible-rule"


@pytest.mark.parametrize(
    "cells",
    [{}, {"verb": "place, move, remove"}, {"piece": "pawn/knight/bishop/rook/queen/king"}],
)
def test_a_rule_that_every_move_obeys_is_found(cells):
    assert only(reviewed(*blank_rule(**cells))).code == "always-obeyed"


@pytest.mark.parametrize(
    ("cells", "twin"),
    [
        ({"piece": "knight", "distance": "3", "direction": "forward"}, "triple-jump"),
        ({"piece": "queen", "attribute": "royal", "distance": "2 to 99"}, "royal-progress"),
        ({"verb": "remove", "piece": "king or queen"}, "abdication"),
        ({"verb": "remove", "from_crowd": "2 to 32"}, "crowd-control"),
    ],
)
def test_a_repeat_is_found_by_meaning_and_not_by_spelling(cells, twin):
    finding = only(reviewed(*blank_rule("breakout", **cells)))
    assert (finding.code, finding.subjects) == ("duplicate-rule", ("breakout", twin))


def test_a_rule_that_differs_by_one_move_is_no_repeat():
    assert reviewed(*blank_rule(verb="remove", from_crowd="2 to 31")) == []


@pytest.mark.parametrize(
    "setting", ["retreat.piece=token", "retreat.attribute=opponent's", "retreat.name=Pay a Player"]
)
def test_a_rule_may_not_mention_players_or_tokens(setting):
    assert only(reviewed(setting)).code == "mentions-players"


def test_a_column_may_not_ask_about_players(tmp_path):
    game = edited(tmp_path, "sample-rules.csv", "to_crowd\n", "to_crowd,Tokens left\n")
    unread, finding = findings_of(game, "--set", "sample-rules.retreat.tokens_left=2")
    assert unread["code"] == "unread-column"
    assert (finding["code"], finding["subjects"]) == ("mentions-players", ["retreat"])


@pytest.mark.parametrize(
    ("setting", "code", "words"),
    [
        ("retreat.from_crowd=5", "no-first-move", "at the start"),
        ("retreat.verb=place or move", "ignored-field", "'place' cannot go with direction"),
        ("retreat.verb=jump", "bad-value", "is not a verb"),
        ("retreat.piece=knigth", "bad-value", "Did you mean 'knight'?"),
        ("retreat.distance=far", "bad-value", "2 or more"),
        ("retreat.distance=4 to 2", "bad-value", "Write 2 to 4."),
        ("tokens.player-2.symbol=heart", "like-tokens", "same symbol as player-1"),
        ("tokens.player-2.colour=#CF3A2E", "like-tokens", "same colour as player-1"),
        ("tokens.player-2.colour=blu", "bad-value", "colour cannot be 'blu'"),
        ("tokens.player-2.copies=3", "ignored-field", "rules.tokens"),
        ("slips.slip.copies=0", "no-slips", "no slips"),
        ("rules.players=2", "bad-value", "3 to 12 players"),
        ("rules.players=13", "bad-value", "3 to 12 players"),
        ("rules.tokens=0", "bad-value", "tokens"),
        ("rules.no_repeat=maybe", "bad-value", "true or false"),
    ],
)
def test_a_bad_setting_is_explained(setting, code, words):
    finding = only(reviewed(setting))
    assert finding.code == code
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("paid: [5, 3]", "paid: [five, 3]", "'five' is not a whole number"),
        ("paid: [5, 3]", "paid: []", "two or more opponents"),
        ("own_meta_rules: 5", "own_meta_rules: lots", "not a whole number"),
        ('ink: "#17303a"', "ink: inky", "'inky' is not a colour"),
        ("    roll_die: Roll", "    rol_die: Roll", "Did you mean 'roll_die'?"),
        ("longest_move: 12", "longest_move: 40", "right round the loop"),
        ("die: 6", "die: 20", "more than longest_move"),
        ("corner, street, chest,", "corner, stret, chest,", "Did you mean 'street'?"),
        ("starts_on: [6]", "starts_on: [41]", "no square 41"),
        ("starts_on: [6]", "starts_on: [6, 7, 8]", "more squares than there are pieces"),
    ],
)
def test_a_fault_in_the_game_file_is_told_once_at_its_line(tmp_path, old, new, words):
    game = edited(tmp_path, "game.yaml", old, new)
    finding = only_json(findings_of(game))
    assert new in (game / "game.yaml").read_text("utf-8").splitlines()[finding["line"] - 1]
    assert words in f"{finding['message']} {finding['hint']}"


def test_a_misspelt_column_is_not_ignored(tmp_path):
    findings = findings_of(edited(tmp_path, "sample-rules.csv", "distance", "distanse"))
    assert findings[0]["hint"] == "Did you mean 'distance'?"


def test_every_player_needs_a_row(tmp_path):
    game = edited(tmp_path, "players.csv", "player-12,Grey Square,square,#78838c\n", "")
    assert only_json(findings_of(game, "--players", 12))["code"] == "too-few-rows"


def test_a_game_without_sample_rules_prints_but_cannot_be_simulated(tmp_path):
    game = copy_bundled("board", tmp_path)
    (game / "sample-rules.csv").write_text("id,name\n", encoding="utf-8")
    assert run("build", game, "--out", tmp_path / "out", "--format", "pdf").exit_code == 0
    assert "no sample rules to deal" in run("simulate", game).stderr
