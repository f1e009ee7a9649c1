from random import Random

import pytest

from generator.games.board.engine.match import SeatView
from tests.games.board.board_support import Table, rules_of
from tests.support.cli import run, run_json

BOTS = ("random", "copier", "deducer")


def play_out(rules, bots, seed):
    chance = Random(seed)
    match, players = rules.start(chance), [rules.bot(name, chance) for name in bots]
    while not match.outcome:
        match.play(players[match.player].choose(match.view()), chance)
    return match


def choice_of(name, table, seed=0):
    return rules_of("rules.players=3").bot(name, Random(seed)).choose(table.view())


def test_a_view_holds_only_what_the_table_can_see():
    assert SeatView._fields == ("seat", "board", "choices", "history")
    board = Table("retreat " * 3).view().board
    assert set(vars(board)) == {"components", "kinds", "types", "standing", "crowds"}


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_cannot_tell_apart_rules_that_have_acted_alike(name):
    tables = [Table("eviction retreat lucky-break"), Table("eviction cold-feet new-recruit")]
    for table in tables:
        table.make("pawn 2 off", "pawn 9 -2", "pawn on 8", "pawn 7 -3", "pawn on 23", "rook 11 +3")
    assert tables[0].record() == tables[1].record()
    for seed in range(10):
        assert choice_of(name, tables[0], seed) == choice_of(name, tables[1], seed)


def test_the_copier_repeats_the_best_paid_move():
    table = Table("eviction eviction eviction triple-jump triple-jump long-haul")
    assert table.skip_first_turns().make("knight 1 +3") == [4, 5]
    assert table.make("pawn 2 +6") == [6]
    for seed in range(5):
        move = choice_of("copier", table, seed)
        assert (table.board.type_of(move.piece).kind, move.verb) == ("knight", "move")


def test_the_deducer_finds_one_move_that_two_rules_pay_for():
    for seed in range(5):
        table = Table("eviction treasure-hunt cold-feet")
        table.make("pawn 2 off", "pawn on 3", "pawn 9 -2", "pawn on 4", "rook 11 -1", "pawn 35 +8")
        table.play(choice_of("deducer", table, seed), table.chance)
        assert table.record()[-1].endswith("| 2 3")


def test_the_deducer_learns_from_a_no():
    table, rules = Table("eviction cold-feet eviction"), rules_of("rules.players=3")
    deducer = rules.bot("deducer", Random(0))

    def suspects():
        deducer.choose(table.view())
        return {
            rule.id for bit, rule in enumerate(rules.setup.deck) if deducer.suspects[1] >> bit & 1
        }

    table.make("pawn 2 off", "pawn 9 -2", "pawn 15 off")
    assert suspects() == {"retreat", "baby-steps", "cold-feet"}
    table.make("rook 11 -1", "rook 10 +5", "king 11 +5")
    assert suspects() == {"cold-feet"}


def test_the_deducer_narrows_its_suspects_and_never_drops_the_truth():
    rules, chance = rules_of("rules.tokens=30"), Random(0)
    for _ in range(5):
        match, deducer = rules.start(chance), rules.bot("deducer", chance)
        casual = rules.bot("random", chance)
        while not match.outcome:
            match.play((casual if match.player else deducer).choose(match.view()), chance)
        for suspects, card in zip(deducer.suspects[1:], match.dealt[1:], strict=True):
            assert suspects >> card & 1
            assert suspects.bit_count() <= 3


def test_learning_beats_copying_and_copying_beats_chance():
    rules, received = rules_of("rules.players=3"), dict.fromkeys(BOTS, 0)
    for seed in range(60):
        seating = BOTS[seed % 3 :] + BOTS[: seed % 3]
        match = play_out(rules, seating, seed)
        for seat, name in enumerate(seating):
            received[name] += match.received(seat)
    assert received["deducer"] > 1.3 * received["copier"] > 1.3**2 * received["random"]


def test_rules_are_banded_by_how_many_moves_obey_them():
    rules = rules_of()
    bands = {rule.id: band for rule, band in zip(rules.setup.deck, rules.bands, strict=True)}
    # About a third of moves are placings, half of them of pawns; one move in 25 is 3 forward.
    assert (bands["new-recruit"], bands["triple-jump"]) == ("broad", "narrow")


@pytest.mark.parametrize("players", [3, 12])
def test_games_end_under_every_meta_rule_at_once(players):
    names = ("roll_die", "leave_last_piece", "no_repeat", "visible_change")
    options = [f"--set=rules.{name}=true" for name in names]
    result = run_json(
        "simulate", "board", "--players", players, "--games", 10, "--jobs", 1, *options
    )
    assert (result["finished"], len(result["wins"])) == (10, players)


def test_simulate_answers_the_designers_questions(tmp_path):
    said = run("simulate", "board", "--games", 20, "--jobs", 1, "--records", tmp_path).stdout
    for question in ("How long", "Is a seat favoured", "a tie", "broad or narrow"):
        assert question in said
