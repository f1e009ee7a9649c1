"""A card game from the outside: built, checked, played, compared and replayed."""

import pickle
from random import Random

import pytest
from pypdf import PdfReader

import cutsheet
from generator.core.findings import NOWHERE
from generator.core.limits import Limit
from generator.games.cards.engine import table
from generator.load.records import RecordLine
from generator.simulate.chance import Chance
from generator.simulate.play import play_game
from generator.simulate.replay import follow_record
from generator.simulate.series import RunSettings, plan
from generator.simulate.transcript import transcribe
from tests.games.cards.support import (
    CARDS,
    GAMES,
    NAMES,
    WAIT,
    rules_of,
    small_rules,
    started,
    write_game,
)

NESTED_QUESTION = "If a player has more life than an opponent, gain 1 coin"


def series_of(rules, *bots, **settings):
    ((series,),) = plan([rules], RunSettings(bots=bots, **settings))
    return series


def test_the_rulebook_prints_the_steps_that_are_played(tmp_path):
    kit = cutsheet.build(str(GAMES / "eights"), out=tmp_path, set={"rules.hand_size": 1})
    pages = PdfReader(kit.folder / "eights-rules.pdf").pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert "Deal 1 card to each player." in text
    assert "A player with no cards in their hand wins." in text
    assert "To attack" not in text


def test_a_column_in_braces_is_printed_and_played(tmp_path):
    steps = ["Play the top card of the deck.", WAIT]
    game = write_game(tmp_path, texts={"Ant": "Draw {cost} cards."}, turn=steps)
    shown = cutsheet.show(game).as_json()["components"][0]["pieces"][0]
    assert shown["fields"]["text"] == "Draw 1 card."
    assert (shown["simulated"], shown["reading"]) == (
        True,
        "Move the top card of the deck to the hand.",
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_record_replays_to_the_same_end_after_pickling(name):
    series = series_of(rules_of(name), "random", max_rounds=30)
    record = [RecordLine(line, NOWHERE) for line in transcribe(series, 0).lines]
    replayed = follow_record(pickle.loads(pickle.dumps(rules_of(name))), record)
    assert replayed.fault is None
    assert replayed.position.picture() == play_game(series, 0).state.picture()


@pytest.mark.parametrize(
    ("parts", "cards"),
    [
        (
            {
                "texts": {"Ant": "Return this to your hand. Play it."},
                "turn": [WAIT, "Play the top card of the deck."],
            },
            ("Ant",),
        ),
        (
            {
                "texts": {"Ant": "Return this to the deck. Take another turn."},
                "turn": ["Play the top card of the deck."],
            },
            ("Ant",),
        ),
        ({"setup": ["Gain 1 coin until you have no life."]}, ()),
        (
            {
                "turn": [
                    WAIT,
                    {
                        "Repeat 999 times": [
                            {"Repeat 999 times": ["Set your life to twice your life."]}
                        ]
                    },
                ]
            },
            (),
        ),
    ],
)
def test_a_turn_that_never_ends_is_stopped_and_its_cards_are_named(parts, cards):
    assert play_game(series_of(small_rules(**parts), "random"), 0).loop == cards


@pytest.mark.parametrize(
    "step",
    ["Shuffle the deck", "Put the deck on top of the deck", "Roll 100 dice", NESTED_QUESTION],
)
def test_steps_that_handle_many_cards_count_for_more(monkeypatch, step):
    monkeypatch.setattr(table, "ROUND_EFFORT", Limit("card handling", 5_000, "glances"))
    cards = [{**card, "copies": 20} for card in CARDS]
    loops = [
        play_game(series_of(small_rules(cards=cards, turn=[steps]), "random", max_rounds=9), 0).loop
        for steps in (step, {"Repeat 100 times": [step]})
    ]
    assert loops == [None, ()]


def test_a_huge_number_in_a_cell_cannot_overflow_a_loop():
    cards = [{"name": "Ant", "cost": "1E+20"}]
    rules = small_rules(cards=cards, turn=["Shuffle the deck for each cost in the deck."])
    assert play_game(series_of(rules, "random"), 0).loop == ()


def test_check_reports_an_endless_turn(tmp_path):
    texts = {"Ant": "Return this to your hand. Play it."}
    steps = {
        "turn": [WAIT, "Play the top card of the deck."],
        "end": ["The game ends after 2 rounds."],
    }
    findings = cutsheet.check(write_game(tmp_path, texts=texts, **steps), games=5).findings
    assert [each.code for each in findings if "Ant" in each.message] == ["endless-turn"]


def test_a_game_with_nothing_to_decide_still_stops_at_the_cap():
    game = play_game(series_of(small_rules(turn=["Gain 1 coin."]), "random", max_rounds=50), 0)
    assert (game.state.outcome, game.loop) == (None, None)


def test_a_seat_is_shown_only_what_it_has_seen():
    state = started(
        setup=["Shuffle the deck.", "Each player draws 2 cards."],
        turn=["Put a card into your vault."],
    )
    hands = [[card.label for card in p.cards] for p in state.picture(1).piles if p.name == "hand"]
    assert (hands[0], all(hands[1])) == ([""], True)
    told = state.describe(state.legal()[0], 1)
    assert told == "Put a card from player 1's hand into player 1's vault"
    assert state.card_name(state.piles[2][0]) in " ".join(
        state.describe(a, 0) for a in state.legal()
    )


def test_only_a_change_that_is_played_changes_the_essence():
    market = rules_of("market").essence
    assert rules_of("market", "cards.hut.text=*(Cosy.)*").essence == market
    for setting in ("cards.hut.cost=3", "cards.forge.text=Draw 4 cards.", "rules.coins=1"):
        assert rules_of("market", setting).essence != market


def test_search_finds_the_card_that_wins():
    texts = {"Ant": "Lose 1 life.", "Bee": "Draw a card.", "Cod": "An opponent loses 10 life."}
    ends = ["A player with 0 life or less is out.", "The last player left wins."]
    rules = small_rules(texts=texts, setup=["Draw 3 cards."], turn=["Play a card."], end=ends)
    state = rules.start(Chance(Random(0)))
    assert state.write(rules.bot("search", Random(0)).choose(state)) == "play Cod"


def test_a_game_cannot_sit_just_under_the_limits():
    busy = {"Repeat 999 times": ["Gain 1 coin 4 times."]}
    assert play_game(series_of(small_rules(turn=[busy, WAIT]), "random"), 0).loop == ()
    cards = [{"name": "Ant", "copies": 1000, "attack": 1}]
    steps = ["Put the deck into your field.", WAIT, "Gain coins equal to the attack of your field."]
    rules = small_rules(cards=cards, texts={"Ant": "Your cards have +1 attack."}, turn=steps)
    assert play_game(series_of(rules, "random"), 0).loop == ()


def test_a_cluster_plays_the_same_games(tmp_path):
    from distributed import LocalCluster

    options = {"games": 8, "bots": "smith,money", "records": tmp_path}
    alone = cutsheet.simulate(str(GAMES / "market"), jobs=1, **options)
    with LocalCluster(
        n_workers=1, processes=False, host="127.0.0.1", protocol="tcp", dashboard_address=None
    ) as cluster:
        spread = cutsheet.simulate(
            str(GAMES / "market"), scheduler=cluster.scheduler_address, **options
        )
    assert spread.as_json() == alone.as_json()
