"""A game at the table, apart from its server."""

from pathlib import Path
from random import Random

import pytest

from generator.app.requests import PlayRequest
from generator.core.limits import ROUND_STEPS
from generator.games.cards.engine import state as card_state
from generator.load.records import read_record
from generator.simulate.chance import is_chance_line
from generator.simulate.replay import follow_record
from generator.simulate.state import EndlessTurn
from generator.table.game import TableGame
from generator.table.moves import PinnedNote
from generator.table.sitting import Sitting
from tests.games.cards.support import small_rules
from tests.support.cli import run, run_json
from tests.support.poker import poker
from tests.support.poker_game.poker_engine import Poker


def begin(game, *seats, **options):
    return Sitting.begin(PlayRequest(game, seed=1, **options), seats, 0)


def play_on(game, random, moves=400):
    for _ in range(moves):
        if not game.is_over:
            choose = game.automatic_choice()
            game.play(choose() if choose else random.choice(game.state.legal()))


@pytest.mark.parametrize("seats", [("random", "human", "random"), ("human",), ("random",)])
def test_the_table_waits_for_any_person_at_the_end_of_a_deal(seats, tmp_path):
    sitting, random = begin("tricks", *seats, records=tmp_path), Random(0)
    game = sitting.game
    while not game.state.intermission():
        game.viewer = game.viewer if game.awaited is None else game.awaited
        play_on(game, random, 1)
    assert game.state.intermission() == "Deal 1 is over."
    assert (game.is_viewers_turn, not game.automatic_choice()) == ("human" in seats,) * 2
    hands = [pile for pile in game.state.picture().piles if pile.name.lower() == "hand"]
    assert hands and not any(hand.cards for hand in hands)
    sitting.save()
    assert follow_record(game.rules, read_record(sitting.path)).fault is None
    play_on(game, random, 1)
    assert (game.state.deal, game.moves[-1].tellings[None].words) == (2, "Next deal")


@pytest.mark.parametrize("name", ["psi", "duel", "deck-builder", "deduction", "tricks", "draft"])
def test_whatever_is_played_and_undone_replay_reads_the_record(name, tmp_path):
    sitting, random = begin(name, "human", "random", records=tmp_path), Random(0)
    game = sitting.game
    for _ in range(4):
        play_on(game, random, 15)
        game.undo()
    play_on(game, random, 100)
    sitting.save()
    replayed = run_json("replay", name, sitting.path)
    written = [line for move in game.moves for line in move.lines if not is_chance_line(line)]
    assert [step["action"] for step in replayed["steps"]] == written
    # A record ends at a real choice, and so must the game that it is compared with.
    while not game.is_over and not game.state.write(only := game.state.legal()[0]):
        game.play(only)
    followed = follow_record(game.rules, read_record(sitting.path))
    assert followed.position.picture() == game.state.picture()
    picture = game.state.picture()
    things = (*picture.squares, *picture.tokens, *(c for p in picture.piles for c in p.cards))
    assert things
    assert all(sitting.faces.as_json(each.face) for each in things)


def test_every_card_of_a_trick_is_shown_and_the_record_is_whole_at_any_moment(tmp_path):
    sitting = begin("tricks", "random", records=tmp_path, set={"rules.hand_size": 2})
    game = sitting.game
    while not game.is_over:
        play_on(game, Random(0), 1)
        sitting.save()
        assert follow_record(game.rules, read_record(sitting.path)).fault is None
    plays = [move for move in game.moves if move.tellings[None].words.startswith("Play ")]
    assert len(plays) == 3 * 2 * game.rules.players
    assert any(not move.lines for move in plays)


def test_a_move_is_told_with_its_card_and_its_effect_unless_it_is_secret(climb):
    game = begin(climb, "human", "human").game
    game.play(game.state.legal()[0])
    words, face, changes = game.moves[1].tellings[1]
    rows = dict(line.split(",") for line in (climb / "cards.csv").read_text().splitlines())
    assert face.piece == words.split()[1].lower()
    assert changes == (("points", int(rows[words.split()[1]].split()[1]), 0),)
    draft = begin("draft", "human").game
    draft.play(draft.state.legal()[0])
    mine, theirs = (draft.moves[1].tellings[seat] for seat in (0, 1))
    assert (bool(mine.face), theirs.face) == (True, None)
    assert "a card from player 1's hand" in theirs.words


def test_undo_takes_back_the_bots_answer_and_gives_no_new_luck(climb):
    game = begin(climb, "human", "random").game
    before, first = game.state.picture(), game.state.legal()[0]
    records = []
    for _ in range(2):
        game.play(first)
        game.play(game.automatic_choice()())
        records.append(game.record())
        game.undo()
        assert game.state.picture() == before
    assert records[0] == records[1]
    assert not game.can_undo


def test_a_note_outlives_the_move_that_it_was_pinned_to(climb):
    game = begin(climb, "human").game
    game.play(game.state.legal()[0])
    game.moves[1].notes.append(PinnedNote("Too strong"))
    game.undo()
    assert game.record().endswith("# note: (On a move taken back) Too strong\n")


def test_the_screen_is_covered_only_when_people_have_secrets_from_each_other(climb):
    assert begin(climb, "human", "human").game.is_covered
    assert begin(climb, "search", "human").game.viewer == 1
    psi = begin("psi", "human").game
    while psi.state.player == 0:
        play_on(psi, Random(0), 1)
    assert psi.viewer == 1


def test_a_turn_that_never_ends_stops_the_game_and_can_be_undone(monkeypatch):
    def go_round(*_):
        raise EndlessTurn("Echo", "Mirror")

    monkeypatch.setattr(Poker, "play", go_round)
    game = TableGame(poker(), ["human", "random"], "1")
    game.play("bet")
    assert game.stopped == "This turn would go on for ever, through Echo and Mirror."
    assert game.automatic_choice() is None
    game.undo()
    assert not game.is_over


def test_each_game_gets_a_file_of_its_own(climb):
    for _ in range(2):
        begin(climb).save()
    saved = sorted(each.name for each in Path("output/climb-played").iterdir())
    assert saved == ["game-1.txt", "game-2.txt"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["board"], 1, "cannot be played at the table"),
        (["climb/cards.csv"], 1, "engine: cards"),
        (["climb", "--bots", "humna"], 2, "human"),
        (["climb", "--bots", "human,human,human"], 2, "3 players were named for 2 seats"),
        (["climb", "--records", "climb/cards.csv"], 2, "is a file"),
    ],
)
def test_what_cannot_be_played_is_refused_with_a_reason(climb, arguments, status, said):
    result = run("play", *arguments, "--no-open", "--port", 0)
    assert (result.exit_code, said in result.output) == (status, True), result.output


def at_table(seats=("human", "random"), **play):
    return TableGame(small_rules(**play), seats, "1")


def words_offered(game):
    return [game.state.describe(action, game.viewer) for action in game.state.legal()]


def test_a_game_of_forced_moves_replays_at_any_moment_and_after_undo(monkeypatch, tmp_path):
    monkeypatch.setattr(card_state, "ROUND_STEPS", ROUND_STEPS._replace(most=200))
    turn = ["Shuffle the deck.", "Draw a card.", "Put a card into the deck."]
    game, path = at_table(turn=turn), tmp_path / "game.txt"
    for number in range(1, 60):
        play_on(game, Random(0), 1)
        if number % 10 == 0:
            game.undo()
        path.write_text(game.record())
        assert follow_record(game.rules, read_record(path)).fault is None
    assert "carry on" in game.record().splitlines()


def test_the_log_does_not_tell_whether_a_rival_could_have_done_more():
    def told(setup):
        game = at_table(("random", "human"), setup=setup, turn=["You may play a card."])
        game.play(game.state.legal()[-1])
        return game.moves[1].seat, game.moves[1].tellings[1]

    assert told(["Shuffle the deck."]) == told(["Shuffle the deck.", "Each player draws a card."])


@pytest.mark.parametrize(
    ("step", "offered"),
    [
        ("Put a card into your vault.", ["Put {} into player 1's vault"]),
        ("Put a card on the bottom of the deck.", ["Put {} under the deck"]),
        ("You may play a card.", ["Play {}", "Do not play a card"]),
        (
            "You may discard a card to draw a card.",
            ["Discard a card to draw a card", "Do not discard a card to draw a card"],
        ),
        ("Discard up to 2 cards.", ["Discard {}", "Pass"]),
    ],
)
def test_a_choice_says_what_it_does(step, offered):
    game = at_table(setup=["Each player draws a card."], turn=[step])
    (held,) = next(each for each in game.state.picture(0).piles if each.name == "hand").cards
    assert words_offered(game) == [each.format(held.label) for each in offered]
