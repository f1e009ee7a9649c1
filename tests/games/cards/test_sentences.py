"""What each sort of sentence does. The deck starts as Ant, Bee, Cod, Dab, Elk, Fox, top first."""

import pytest

from tests.games.cards.support import WAIT, ZONES, counter, lines, played, started, zone

HANDS = "Each player draws 2 cards."
"""Ant and Bee for player 1, Cod and Dab for player 2."""
FIELDS = "Each player puts the top 2 cards of the deck into their field."


def facts(state, wanted):
    """Counters for every seat, and zones as sorted initials with a | between seats."""

    def fact(name):
        if name not in ZONES:
            return counter(state, name)
        seats = range(state.players if ZONES[name].get("each_player") else 1)
        return "|".join("".join(sorted(c[0] for c in zone(state, name, n))) for n in seats)

    return {name: fact(name) for name in wanted}


@pytest.mark.parametrize(
    ("step", "moves", "expected"),
    [
        ("Draw 9 cards.", [], {"hand": "ABEF|CD", "deck": ""}),
        ("Draw until you have 3 cards in your hand.", [], {"hand": "ABE|CD"}),
        ("Draw cards until you hold a Deer.", [], {"hand": "ABE|CD"}),
        ("Draw a card until you hold 3 Bugs.", [], {"hand": "ABEF|CD"}),
        ("Discard a card.", ["discard Bee"], {"hand": "A|CD", "discard": "B"}),
        ("Discard a Fish.", [], {"hand": "AB|CD"}),
        ("Discard 5 cards.", [], {"hand": "|CD"}),
        ("Discard up to 2 cards.", ["discard Ant", "stop"], {"hand": "B|CD"}),
        ("Discard down to 1 card.", ["discard Ant"], {"hand": "B|CD"}),
        ("Discard the card with the highest cost.", [], {"hand": "A|CD"}),
        ("Discard every card with cost 2 or more.", [], {"hand": "A|CD"}),
        ("Discard every card other than Ant.", [], {"hand": "A|CD"}),
        ("Each opponent discards their hand and draws a card.", [], {"hand": "AB|E"}),
        ("Each opponent discards their hand and draw a card.", [], {"hand": "ABE|"}),
        ("An opponent may discard a card.", ["discard Cod"], {"hand": "AB|D"}),
        ("An opponent puts a card from their hand into your field.", ["put Dab"], {"field": "D|"}),
        ("Choose an opponent. They discard their hand and draw a card.", [], {"hand": "AB|E"}),
        ("Players with no Fish in their hand lose 1 life.", [], {"life": [9, 10]}),
        ("Search the deck for a Dog and put it into your hand.", [], {"hand": "ABF|CD"}),
        ("Draw 2 cards. Keep 1 and discard the other.", ["take Fox"], {"hand": "ABF|CD"}),
        (
            "Reveal the deck. Take every Deer among them and discard the rest.",
            [],
            {"hand": "ABE|CD", "discard": "F"},
        ),
        ("Steal 2 random cards from an opponent.", [], {"hand": "ABCD|"}),
        ("Discard a Fish or lose half your life.", [], {"life": [5, 10]}),
        ("You may discard a card or gain 1 coin.", ["raise coins by 1"], {"coins": [1, 0]}),
        ("You may discard a card or gain 1 coin.", ["stop"], {"hand": "AB|CD", "coins": [0, 0]}),
        ("Each opponent discards a Bug or loses 1 life.", [], {"life": [10, 9]}),
        ("Each opponent must discard a Bug or lose 1 life.", [], {"life": [10, 9]}),
        ("An opponent may discard a card or lose 1 life.", ["lower life by 1"], {"life": [10, 9]}),
        ("Choose one: gain 1 coin, discard a card or pass.", ["discard Ant"], {"coins": [0, 0]}),
        ("Discard an Ant. Discard every card with a higher cost than it.", [], {"hand": "|CD"}),
        ("Roll a 1-sided die. On a 1, double your life.", [], {"life": [20, 10]}),
        ("Take a Fox from the deck.", [], {"hand": "ABF|CD"}),
        (
            "Look at an opponent's hand and take a card from their hand.",
            ["take Cod"],
            {"hand": "ABC|D"},
        ),
        ("Give a card to an opponent.", ["give Ant"], {"hand": "B|ACD"}),
        ("Swap hands with an opponent.", [], {"hand": "CD|AB"}),
        (
            "Swap a card from your hand with the top card of the deck.",
            ["swap Ant"],
            {"hand": "BE|CD"},
        ),
        ("Each player passes a card to the left.", ["pass Ant", "pass Dab"], {"hand": "BD|AC"}),
        ("Put an Ant on the bottom of the deck. Draw 2 cards.", [], {"deck": "A"}),
        ("Fill your field to 1 card from the deck.", [], {"field": "E|"}),
        (
            "Look at the top 2 cards of the deck. Put 1 of them into your hand. Discard the rest.",
            ["put Fox"],
            {"hand": "ABF|CD", "discard": "E"},
        ),
        ("For each card in your hand, gain coins equal to its cost.", [], {"coins": [3, 0]}),
        ("Gain 2 coins for each Fish in every hand.", [], {"coins": [4, 0]}),
        ("Gain 1 coin for each different type in the deck.", [], {"coins": [2, 0]}),
        ("Each player gains coins equal to the total cost of their hand.", [], {"coins": [3, 7]}),
        ("Lose 12 life and 1 coin.", [], {"life": [-2, 10], "coins": [-1, 0]}),
        ("Steal 12 life from an opponent.", [], {"life": [20, 0]}),
        ("Set your coins to half your life.", [], {"coins": [5, 0]}),
        ("Pay 11 life to draw a card.", [], {"life": [10, 10], "hand": "AB|CD"}),
        ("Pay 3 life to discard a Fish.", [], {"life": [10, 10]}),
        (
            "Gain 1 coin. Pay a card's cost in coins to play it.",
            [],
            {"coins": [0, 0], "discard": "A"},
        ),
        ("Discard 3 cards to gain 1 coin.", [], {"coins": [0, 0], "hand": "AB|CD"}),
        ("Discard 2 cards to gain 1 coin.", [], {"coins": [1, 0], "hand": "|CD"}),
        (
            "As often as you like, pay 4 life to gain 1 coin.",
            ["pay 4 life to raise coins by 1"] * 2,
            {"coins": [2, 0]},
        ),
        (
            "You may discard a card. If you do, gain 1 coin. Otherwise lose 1 life.",
            ["stop"],
            {"coins": [0, 0], "life": [9, 10]},
        ),
        ("Discard a Fish. If you cannot, lose 1 life.", [], {"life": [9, 10]}),
        ("Choose one: discard a Fish; or gain 1 coin.", [], {"coins": [1, 0]}),
        ("Choose a number from 2 to 4. Gain that many coins.", ["choose 3"], {"coins": [3, 0]}),
        (
            "Name a type. Each player discards every card of the named type.",
            ["name Fish"],
            {"hand": "AB|"},
        ),
        ("If each player holds a Bug, gain 1 coin.", [], {"coins": [0, 0]}),
        (
            "If an opponent holds no Bug and the deck is not empty, gain 1 coin.",
            [],
            {"coins": [1, 0]},
        ),
        ("Each player who holds a Fish loses 1 life.", [], {"life": [10, 9]}),
        ("The player with the lowest cost in their hand scores 2.", [], {"score": [2, 0]}),
        ("The player with the most Deer in their hand scores 2.", [], {"score": [0, 0]}),
        ("Each player scores 1 or 5 for 1 or 2 Bugs in their hand.", [], {"score": [5, 0]}),
        ("Score 4 for each set of Ant and Bee in your hand.", [], {"score": [4, 0]}),
        (
            {"Repeat 3 times": ["Gain 1 coin.", {"If you have 2 coins": ["Lose 1 life."]}]},
            [],
            {"life": [8, 10]},
        ),
        ({"Each opponent in turn": ["Discard your hand."]}, [], {"hand": "AB|"}),
    ],
)
def test_a_step_does_what_it_says(step, moves, expected):
    state = started(*moves, setup=[HANDS, step])
    assert facts(state, expected) == expected
    assert lines(state) == ["choose 1", "choose 2"]


@pytest.mark.parametrize(
    ("texts", "step", "moves", "expected"),
    [
        ({}, "Attack with a Bee.", ["target Cod"], {"field": "AB|D", "discard": "C"}),
        ({}, "Attack with a Bee.", ["target Dab"], {"field": "A|CD"}),
        (
            {"Ant": "When you draw a card, gain 1 coin."},
            "Each player draws a card.",
            [],
            {"coins": [1, 0]},
        ),
        (
            {"Elk": "When this is discarded, lose 1 life."},
            "Discard the deck.",
            [],
            {"life": [9, 10]},
        ),
        (
            {},
            "An Ant gets +1 attack and +1 health. Attack with an Ant.",
            ["target Cod"],
            {"field": "AB|D"},
        ),
        ({}, "Attack with a Bee twice.", ["target player 2"], {"life": [10, 8]}),
        ({"Dab": "Enemies must attack this first."}, "Attack with a Bee.", [], {"field": "A|CD"}),
        ({"Bee": "This cannot attack."}, "Attack an opponent with a card.", [], {"life": [10, 9]}),
        (
            {"Ant": "Your other cards have +3 attack."},
            "Attack an opponent with a Bee.",
            [],
            {"life": [10, 5]},
        ),
        (
            {"Ant": "This has +1 attack while you have 11 life."},
            "Attack an opponent with an Ant.",
            [],
            {"life": [10, 9]},
        ),
        (
            {"Cod": "When you are attacked, prevent it."},
            "Attack an opponent with a Bee.",
            [],
            {"life": [10, 10]},
        ),
        (
            {"Cod": "When this is attacked, destroy it."},
            "Attack with a Bee.",
            ["target Cod"],
            {"field": "A|CD"},
        ),
        (
            {"Cod": "When this is destroyed, gain 1 coin."},
            "Deal 2 damage to every card.",
            [],
            {"coins": [0, 1], "field": "B|D"},
        ),
        (
            {"Bee": "When another Bug is destroyed, gain 1 coin."},
            "Destroy an Ant. Destroy a Cod.",
            [],
            {"coins": [1, 0]},
        ),
        (
            {"Cod": "This cannot be damaged."},
            "Deal 9 damage to every enemy card.",
            [],
            {"field": "AB|C"},
        ),
        ({"Cod": "This cannot be targeted."}, "Destroy an enemy card.", [], {"field": "AB|C"}),
        ({}, "Deal 1 damage to a Cod. Heal it. Deal 1 damage to it.", [], {"field": "AB|CD"}),
        (
            {"Bee": "Your Bugs have +1 health."},
            "Deal 1 damage to an Ant. Destroy a Bee.",
            [],
            {"field": "|CD"},
        ),
        ({}, "Return a Dab to its owner's hand.", [], {"hand": "|D"}),
        ({}, "Every Fish becomes ready. Destroy every non-ready card.", [], {"field": "|CD"}),
        (
            {"Cod": "Deer cost 2 less."},
            "Draw a card. Pay a card's cost in life to play it.",
            [],
            {"life": [7, 10]},
        ),
        (
            {"Elk": "Gain 1 coin.", "Cod": "When an opponent plays a card, cancel it."},
            "Play the top card of the deck.",
            [],
            {"coins": [0, 0], "discard": "E"},
        ),
        (
            {"Elk": "Each player loses 1 life.", "Cod": "When a card is played, ignore it."},
            "Play the top card of the deck. Each player loses 1 life.",
            [],
            {"life": [8, 9]},
        ),
        (
            {"Elk": "Gain 1 coin for each card in the discard."},
            "Play the top card of the deck.",
            [],
            {"coins": [1, 0]},
        ),
        (
            {
                "Dab": "At the start of each turn, gain 1 coin.",
                "Ant": "At the end of your turn, gain 5 coins.",
            },
            "Do nothing.",
            [],
            {"coins": [0, 1]},
        ),
    ],
)
def test_cards_in_play_fight_wait_and_last(texts, step, moves, expected):
    state = started(*moves, texts=texts, setup=[FIELDS], turn=[step, WAIT])
    assert facts(state, expected) == expected
    assert lines(state) == ["choose 1", "choose 2"]


def turns_taken(first_turn, count=6):
    step = f"If no player has a coin, gain 1 coin and {first_turn}"
    state, order = started(players=3, turn=[WAIT, step]), []
    for _ in range(count):
        order.append(f"{state.round}:{state.player + 1}")
        played(state, "choose 1")
    return " ".join(order)


@pytest.mark.parametrize(
    ("effect", "order"),
    [
        ("do nothing.", "1:1 1:2 1:3 2:1 2:2 2:3"),
        ("take another turn.", "1:1 1:1 1:2 1:3 2:1 2:2"),
        ("the next player skips their next turn.", "1:1 1:3 2:1 2:2 2:3 3:1"),
        ("reverse the order of play.", "1:1 1:3 1:2 2:1 2:3 2:2"),
        ("the next player is out.", "1:1 1:3 2:1 2:3 3:1 3:3"),
        ("player 3 takes the next turn.", "1:1 1:3 1:1 2:2 2:3 2:1"),
    ],
)
def test_turns_go_round_as_the_text_says(effect, order):
    assert turns_taken(effect) == order


def test_a_shield_lasts_until_the_next_turn_of_its_player():
    shield = "If you have had fewer than 2 turns, you cannot be chosen until your next turn."
    state = started(turn=["An opponent loses 1 life.", shield, WAIT])
    lives = [counter(played(state, "choose 1"), "life") for _ in range(3)]
    assert lives == [[10, 9], [10, 9], [9, 9]]


def test_an_ending_is_looked_for_after_each_sentence_of_a_card():
    ends = ["A player with 0 life or less is out.", "The last player left wins."]
    texts = {"Ant": "Lose 10 life. An opponent loses 20 life."}
    state = started(texts=texts, turn=["Play the top card of the deck."], end=ends)
    assert (state.outcome.winners, state.outcome.scores) == ((1,), (0, 10))


@pytest.mark.parametrize(
    ("ending", "winners"),
    [
        ("Each player scores 1.", (0, 1)),
        (
            "The lowest score wins. On a tie, the player with the most Fish in their hand wins.",
            (1,),
        ),
        ("Each player scores the total cost of their hand. The lowest score wins.", (0,)),
    ],
)
def test_the_winner_is_found_by_each_rule_in_turn(ending, winners):
    state = started(
        setup=[HANDS], turn=["Do nothing."], end=["The game ends after 3 rounds.", ending]
    )
    assert (state.outcome.winners, state.round) == (winners, 3)


def test_a_full_zone_takes_no_more_and_a_refill_can_leave_the_top_card():
    deck = {**ZONES["deck"], "refill_from": "discard", "refill_leaves": 1}
    zones = {**ZONES, "deck": deck, "field": {**ZONES["field"], "at_most": 1}}
    steps = [
        "Put the top 2 cards of the deck into your field.",
        "Discard the top 5 cards of the deck.",
    ]
    state = started(zones=zones, setup=[*steps, "Draw 9 cards."])
    assert facts(state, ["field", "hand", "discard"]) == {
        "field": "A|",
        "hand": "BCDE|",
        "discard": "F",
    }


@pytest.mark.parametrize(("trumps", "winner"), [("", 2), (", with Moon as trumps,", 1)])
def test_a_trick_goes_to_the_best_trump_or_the_best_of_the_suit_led(trumps, winner):
    names = ["Sun 2", "Sun 9", "Moon 8", "Star 9", "Moon 9", "Sun 3"]
    cards = [{"name": name, "suit": name[:-2], "rank": name[-1]} for name in names]
    trick = ["Each player plays a card, following suit if they can."]
    trick += [f"The winner of the discard{trumps} leads next.", WAIT]
    state = started(
        "play Sun 2", "play Moon 8", "choose 1", players=3, cards=cards, setup=[HANDS], round=trick
    )
    assert (zone(state, "discard")[2], state.turn) == ("Sun 3", winner)
