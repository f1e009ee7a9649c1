"""Rules worded as they are said at a table. The deck starts as Ant, Bee, Cod, Dab, Elk, Fox."""

import re

import pytest

import cutsheet
from tests.games.cards.support import (
    GAMES,
    WAIT,
    ZONES,
    counter,
    lines,
    opened,
    played,
    started,
    zone,
)
from tests.games.cards.test_sentences import FIELDS, HANDS, facts

TABLE = {**ZONES, "trick": {"seen_by": "everyone"}}


@pytest.mark.parametrize(
    ("steps", "moves", "expected"),
    [
        ("If a player holds an Elk, every other player loses 1 life.", [], {"life": [9, 9, 10]}),
        ("If a player holds a Cod, they gain 1 life.", [], {"life": [10, 11, 10]}),
        (
            "If a player holds a Cod, they gain 1 life. Then everyone else loses 1 life.",
            [],
            {"life": [9, 11, 9]},
        ),
        (
            "Choose an opponent. If a player holds an Elk, that player loses 1 life.",
            ["choose player 2"],
            {"life": [10, 10, 9]},
        ),
        (
            "If an opponent has 5 life, they lose 1 life.",
            ["choose player 3"],
            {"life": [10, 10, 9]},
        ),
        ("If a player holds a Cod, each opponent loses 1 life.", [], {"life": [10, 9, 9]}),
        ("Everyone else loses 1 life.", [], {"life": [10, 9, 9]}),
        ("Everyone except the second player loses 1 life.", [], {"life": [9, 10, 9]}),
        ("The last player collects 1 extra coin.", [], {"coins": [0, 0, 1]}),
        ("The player with the Dab gains 1 life.", [], {"life": [10, 11, 10]}),
        ("Whoever has a Deer and a Dog in their hand gains 1 life.", [], {"life": [10, 10, 11]}),
        ("Whoever has a Deer and a Bug in their hand gains 1 life.", [], {"life": [10, 10, 10]}),
        ("Whoever has 3 life and a Cod in their hand gains 1 life.", [], {"life": [10, 11, 10]}),
        ("Discard every card that is not an Ant or a Bee.", [], {"discard": ""}),
        ("Discard every card other than a Cod or the Bee.", [], {"discard": "A"}),
        ("Discard the cheapest card.", [], {"discard": "A"}),
        ("Discard the most expensive card.", [], {"discard": "B"}),
        ("Lose 1 life. Lose half your life, rounded up.", [], {"life": [4, 10, 10]}),
        ("Lose 1 life. Lose half your life, rounded down.", [], {"life": [5, 10, 10]}),
        ("The next player gives you 2 life.", [], {"life": [12, 8, 10]}),
        ("Add 2 to coins. If coins is 2, lose 1 life.", [], {"life": [9, 10, 10]}),
        ("Pass your hand to the player on your right.", [], {"hand": "|CD|ABEF"}),
        (
            "Play the Ant. Discard the Bee. If you played a Bee, lose 1 life.",
            [],
            {"life": [10] * 3},
        ),
        (
            "Play every Bug. Gain 1 coin for each Bug you played this turn.",
            [],
            {"coins": [2, 0, 0]},
        ),
        (
            "Play the Ant. Discard the Bee. Gain coins equal to the cost of the card you played.",
            [],
            {"coins": [1, 0, 0]},
        ),
    ],
)
def test_who_and_what_is_meant(steps, moves, expected):
    state = started(*moves, players=3, setup=[HANDS], turn=[steps, WAIT])
    assert facts(state, expected) == expected


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("The player with the most life draws a card. Everyone else loses 1 life.", "could leave"),
        ("Buy a card from the deck into your hand.", "what is paid"),
        ("You cannot lead a Bug.", "`always`"),
        ("On the first deal, draw a card.", "no `deal` steps"),
        ("On the first trick, draw a card.", "`round` steps"),
        ("Draw a card. If you cannot, draw until you can.", "which card may be played"),
        ("Flip a coin. Roll a die. If heads, draw a card.", "no roll between"),
    ],
)
def test_what_would_be_played_otherwise_than_it_says_is_refused(step, said):
    (finding,) = opened(turn=[step])[1]
    assert said in finding.message


def test_buying_is_paid_for_and_sets_off_the_card():
    state = started(
        texts={"Bee": "When you buy this, gain 5 life."},
        setup=["Refill the discard to 3 cards.", "Gain 2 coins."],
        turn=["Buy a card from the discard by paying its cost in coins.", WAIT],
    )
    assert lines(state) == ["take Ant", "take Bee"]
    expected = {"hand": "B|", "coins": [0, 0], "life": [15, 10]}
    assert facts(played(state, "take Bee"), expected) == expected


def test_their_hand_is_that_of_the_opponent_just_named():
    step = "Return a Fish from an opponent's field to their hand."
    state = started("put Dab", setup=[FIELDS], turn=[step, WAIT])
    assert facts(state, ["hand", "field"]) == {"hand": "|D", "field": "AB|C"}


def test_cards_are_put_back_in_the_order_chosen():
    step = "Look at the top 3 cards of the deck and put them back in any order."
    state = started("put Bee", "put Ant", turn=[step, WAIT])
    assert zone(state, "deck")[-3:] == ["Bee", "Ant", "Cod"]


def test_choosing_one_card_that_was_looked_at_does_not_hide_the_others():
    state = started("take Bee", turn=["Look at the top 3 cards of the deck. Keep 2 of them.", WAIT])
    assert lines(state) == ["take Ant", "take Cod"]


def test_a_coin_comes_down_one_way_or_the_other():
    flip = ["Flip a coin.", "If heads, gain 1 coin.", "If tails, gain 1 life."]
    state = started(turn=[{"Repeat 40 times": flip}, WAIT])
    heads, tails = counter(state, "coins")[0], counter(state, "life")[0] - 10
    assert heads + tails == 40 and 10 < heads < 30


def test_a_player_draws_until_they_can_play():
    turn = ["Play a Deer or a Dog.", "If you cannot, draw until you can.", WAIT]
    state = started(setup=[HANDS], turn=turn, always=["You cannot play an Elk."])
    assert facts(state, ["hand", "discard"]) == {"hand": "ABE|CD", "discard": "F"}


def test_deals_and_their_tricks_are_counted():
    state = started(
        deal=["On the second of every 2 deals, player 1 gains 1 life."],
        round=["On the first trick, player 1 gains 1 coin.", "On the first round, gain 10 coins."],
        end=["The deal ends after 3 tricks.", "The game ends after 5 deals."],
    )
    assert (state.round, counter(state, "life")[0], counter(state, "coins")[0]) == (15, 12, 15)


@pytest.mark.parametrize(
    ("rule", "leads", "answers"),
    [
        ("You cannot lead a Fish.", "AB", "DEF"),
        ("You cannot play a Fish.", "AB", "EF"),
        ("You must lead a Bug.", "AB", "DEF"),
        ("You cannot play a Bug or a Fish unless you have no other choice.", "ABC", "EF"),
        ("Fish cannot be played until a Bug has been played.", "AB", "DEF"),
        ("On the second trick, you cannot play a Fish.", "ABC", "DEF"),
    ],
)
def test_a_standing_rule_narrows_what_may_be_played(rule, leads, answers):
    steps = {"setup": ["Deal 3 cards to each player."], "always": [rule]}
    state = started(zones=TABLE, round=["Each player plays a card to the trick."], **steps)
    assert "".join(line[5] for line in lines(state)) == leads
    assert "".join(line[5] for line in lines(played(state, "play Ant"))) == answers


def test_scoring_by_worth_with_a_tie_broken():
    state = started(
        texts={"Cod": "At the end of the game, score 2 points."},
        setup=[FIELDS, "Player 2 gains 7 coins."],
        turn=["The game ends."],
        end=[
            "Each Bug is worth 2 points.",
            "Every 3 coins are worth 1 point.",
            "The highest score wins.",
            "Ties go to the player with the most coins.",
        ],
    )
    assert (state.outcome.scores, state.outcome.winners) == ((4, 4), (1,))


def test_the_first_to_empty_their_hand_wins():
    end = ["The first player to get rid of all their cards wins."]
    state = started(setup=[HANDS], turn=["The next player discards their hand."], end=end)
    assert state.outcome.winners == (1,)


def test_show_says_how_each_step_was_read():
    shown = cutsheet.show(GAMES / "hearts")
    assert shown.as_json()["steps"][1] == {
        "section": "deal",
        "text": "Deal 13 cards to each player",
        "reading": "Move the top 13 cards of the deck to each player's hand.",
    }
    assert "    Each player scores 1 point for each Heart in their pile\n" in shown.summary


def test_the_phrasebook_explains_every_slot_that_it_shows():
    book = cutsheet.phrases(GAMES / "hearts")
    slots = {each.example: each for each in book.phrases if each.example == f"<{each.kind}>"}
    wordings = " ".join(wording for each in book.phrases for wording in each.wordings)
    assert set(re.findall(r"<\w+>", wordings)) <= slots.keys()
    assert all(each.reading or each.wordings for each in slots.values())
    assert "take|gain|steal" in slots["<moving>"].wordings
    assert slots["<zone>"].reading == "deck, hand, trick, pile"
