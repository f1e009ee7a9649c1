"""Cards are never made or lost, and `search` neither cheats nor forgets."""

from collections import Counter
from random import Random

import pytest

from generator.simulate.search import SearchBot, SearchBudget
from tests.games.cards.support import NAMES, WAIT, played, random_states, rules_of, started, zone

DEALT = ["Shuffle the deck.", "Each player draws 2 cards."]


def deals(state, seat, name, owner=0):
    return [zone(state.redealt(seat, Random(seed)), name, owner) for seed in range(60)]


@pytest.mark.parametrize("name", NAMES)
def test_cards_are_never_created_or_lost(name):
    rules = rules_of(name)
    printed = +Counter({kind.name: kind.copies for kind in rules.script.materials.kinds})
    for number, state in enumerate(random_states(rules, seed=3, games=2)):
        for each in (state, state.redealt(state.player, Random(number))):
            cards = [(card, pile) for pile, cards in enumerate(each.piles) for card in cards]
            assert sorted(cards) == list(enumerate(each.where))
            assert Counter(each.card_name(card) for card, _ in cards) == printed


@pytest.mark.parametrize("name", NAMES)
def test_search_chooses_alike_when_unseen_cards_are_exchanged(name):
    rules, exchanged = rules_of(name), 0
    states = [state.copy() for state in random_states(rules, seed=5, games=2)]
    for seed, state in enumerate(Random(0).sample(states, min(len(states), 6))):
        other = state.redealt(state.player, Random(seed))
        exchanged += other.picture() != state.picture()
        assert other.view(state.player) == state.view(state.player)
        assert other.picture(state.player) == state.picture(state.player)
        bots = [SearchBot(rules.players, SearchBudget(12, 8), Random(seed)) for _ in range(2)]
        assert bots[0].choose(state) == bots[1].choose(other)
    assert exchanged


def test_a_card_that_was_looked_at_stays_where_it_was_seen():
    state = started(setup=[*DEALT, "Look at the top card of the deck."])
    assert {deck[-1] for deck in deals(state, 0, "deck")} == {zone(state, "deck")[-1]}
    assert len({deck[-1] for deck in deals(state, 1, "deck")}) == 4


def test_a_seen_card_is_followed_into_a_hand_until_a_shuffle():
    steps = [*DEALT, "Look at the top card of the deck.", "An opponent draws a card."]
    state = started(setup=steps)
    drawn = zone(state, "hand", 1)[-1]
    assert all(drawn in hand for hand in deals(state, 0, "hand", 1))
    state = started(
        setup=[*steps, "An opponent shuffles their hand into the deck and draws 3 cards."]
    )
    assert not set.intersection(*map(set, deals(state, 0, "hand", 1)))


def test_a_card_hidden_away_is_known_to_be_in_one_of_two_places_but_not_which():
    steps = [
        *DEALT,
        "Look at a card from an opponent's hand.",
        "An opponent puts a card into their vault.",
    ]
    first = started(setup=steps)
    (seen,) = [first.card_name(c) for c in first.piles[3] if first.seen[c] & 1]
    states = [played(first.copy(), f"put {name}") for name in zone(first, "hand", 1)]
    assert states[0].view(0) == states[1].view(0)
    twins = [states[0].redealt(0, Random(seed)) for seed in range(60)]
    places = {(seen in zone(each, "hand", 1), seen in zone(each, "vault", 1)) for each in twins}
    assert places == {(True, False), (False, True)}


def test_playing_one_of_two_copies_does_not_tell_which_it_was():
    cards = [{"name": "Ant", "copies": 2}, {"name": "Bee", "copies": 2}]
    steps = ["Shuffle the deck.", "Player 2 takes 2 Ant from the deck into their hand."]
    steps += ["Look at a card from an opponent's hand.", "An opponent discards a card at random."]
    state = started(cards=cards, setup=steps)
    assert {hand[0] for hand in deals(state, 0, "hand", 1)} == {"Ant", "Bee"}


def test_a_deck_builder_knows_what_is_in_each_deck():
    for state in random_states(rules_of("market"), seed=1):
        twin = state.redealt(0, Random(0))
        assert sorted(zone(twin, "deck")) == sorted(zone(state, "deck"))
        theirs = [sorted(zone(each, "deck", 1) + zone(each, "hand", 1)) for each in (state, twin)]
        assert theirs[0] == theirs[1]


def test_a_choice_made_at_the_same_time_is_a_secret():
    steps = ["Each player draws 3 cards.", "At once, each player plays a card to their field."]
    first = started(setup=steps, turn=[WAIT])
    fields = set()
    for name in zone(first, "hand"):
        state = played(first.copy(), f"play {name}")
        twin = state.redealt(1, Random(4))
        fields.add(tuple(zone(played(twin, "play Dab"), "field")))
    assert len(fields) == 1
