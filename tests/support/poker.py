"""The tiny game in poker_game/, which has secrets."""

from pathlib import Path

from tests.support.poker_game.poker_engine import Card, PokerRules

PACKAGE = Path(__file__).parent / "poker_game"
POKER = str(PACKAGE / "poker")


def poker(players: int = 2) -> PokerRules:
    names = ("Jack", "Queen", "King", "Ace")[: players + 1]
    cards = [Card(id=name.lower(), name=name, rank=rank) for rank, name in enumerate(names)]
    return PokerRules(players, cards)
