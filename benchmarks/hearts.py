"""Plays the card engine's Hearts in step with OpenSpiel's: python -m benchmarks.hearts

Needs `pip install open_spiel`. Both are given the same deals and the same random moves. They must
agree on who is to move, on every legal move, and on every score.
"""

import sys
from collections import Counter
from importlib import import_module
from random import Random
from typing import Any

from benchmarks.card_games import rules_of
from benchmarks.measure import print_table
from generator.games.cards.engine.state import CardState
from generator.simulate.chance import Chance

DEALS = 200
SEATS = range(4)
PASSES = ("No Pass", "Left", "Right", "Across")
"""By the deal's number, in fours."""
MOON = [0, 26, 26, 26]


class Disagreement(Exception):
    pass


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: Cutsheet has {ours}, and OpenSpiel has {theirs}")


def short(words: str) -> str:
    """`play Clubs 10` as OpenSpiel names it: `TC`."""
    suit, rank = words.split()[-2:]
    return ("T" if rank == "10" else rank[0]) + suit[0]


def moves_of(peer: Any) -> dict[str, int]:
    return {peer.action_to_string(action): action for action in peer.legal_actions()}


def scores_of(state: CardState) -> list[int]:
    return [state.counters[slot] for slot in state.program.materials.slots("score")]


def dealt_alike(state: CardState) -> Any:
    """From the shuffle, since a deal with no passing has begun before anyone is asked."""
    assert isinstance(state.chance, Dealer)
    peer = import_module("pyspiel").load_game("hearts").new_initial_state()
    peer.apply_action(moves_of(peer)[PASSES[state.deal % 4]])
    deck, first = state.chance.deck[::-1], state.deal - 1
    hands = [deck[(seat - first) % 4 * 13 :][:13] for seat in SEATS]
    for cards in zip(*hands, strict=True):
        for card in cards:
            peer.apply_action(moves_of(peer)[short(state.card_name(card))])
    return peer


class Dealer(Chance):
    """Remembers the last shuffle."""

    def shuffle(self, things: list[Any], name: Any = str) -> None:
        super().shuffle(things, name)
        self.deck = things.copy()


def pass_cards(state: CardState, peer: Any, random: Random, tally: Counter[str]) -> None:
    """OpenSpiel asks the seats in their order, and we start with each deal's first player."""
    passed: dict[int, list[tuple[list[str], str]]] = {seat: [] for seat in SEATS}
    for _ in range(12 if state.deal % 4 else 0):
        ours = {short(state.write(action)): action for action in state.legal()}
        card = random.choice(sorted(ours))
        passed[state.player].append((sorted(ours), card))
        state.play(ours[card], state.chance)
    for seat, choices in passed.items():
        for legal, card in choices:
            theirs = moves_of(peer)
            agree("passing", (seat, legal), (peer.current_player(), sorted(theirs)))
            peer.apply_action(theirs[card])
            tally["Choices"] += 1


def play_tricks(state: CardState, peer: Any, random: Random, tally: Counter[str]) -> None:
    """We do not ask when there is one legal move, so the next choice shows that we made it too."""
    while not peer.is_terminal():
        theirs = moves_of(peer)
        card = random.choice(sorted(theirs))
        if len(theirs) > 1:
            ours = {short(state.write(action)): action for action in state.legal()}
            agree("playing", (state.player, sorted(ours)), (peer.current_player(), sorted(theirs)))
            state.play(ours[card], state.chance)
        tally["Choices" if len(theirs) > 1 else "Forced moves"] += 1
        peer.apply_action(theirs[card])


def compare(deals: int, random: Random) -> Counter[str]:
    rules, tally = rules_of("hearts"), Counter[str]()
    while tally["Deals"] < deals:
        state = rules.start(Dealer(random))
        assert isinstance(state, CardState)
        while state.outcome is None and tally["Deals"] < deals:
            peer, before = dealt_alike(state), scores_of(state)
            pass_cards(state, peer, random, tally)
            play_tricks(state, peer, random, tally)
            points = [now - then for now, then in zip(scores_of(state), before, strict=True)]
            agree("scoring", points, [26 - int(each) for each in peer.returns()])
            tally["Deals"] += 1
            tally["Moons shot"] += sorted(points) == MOON
    return tally


def main() -> int:
    try:
        tally = compare(DEALS, Random(1))
    except Disagreement as disagreement:
        print(disagreement, file=sys.stderr)
        return 1
    print_table(("Alike in both", "Count"), *((name, f"{n:,}") for name, n in tally.items()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
