"""Card games past each limit on rule text and on play, as in `oversized.py`."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from benchmarks.oversized import Arguments

_ZONES = {
    "deck": {"holds": "cards", "seen_by": "nobody"},
    "discard": {"seen_by": "everyone"},
    "hand": {"each_player": True, "seen_by": "owner"},
    "field": {"each_player": True, "seen_by": "everyone", "in_play": True},
}


def _game(rows: Sequence[Mapping[str, object]], **play: object) -> Arguments:
    """For 12 players. Its cards are drawn blank, so that the time is the rules' own."""
    cards = [{"name": f"Card{number}", **row} for number, row in enumerate(rows)]
    steps = {"turn": ["Play the top card of the deck."], "end": ["The game ends after 99 rounds."]}
    game = {
        "engine": "cards",
        "rules": {"players": 12},
        "rulebook": "rules.md",
        "components": {"cards": {"pieces": cards, "front": "card.yaml"}},
        "play": {"zones": _ZONES, "counters": {"coins": 0}, **steps, **play},
    }
    Path("rules.md").write_text("Play.")
    Path("card.yaml").write_text("elements: [{type: rect}]")
    Path("game.yaml").write_text(json.dumps(game))
    return ["check", "game.yaml", "--strict"]


def _texts(text: str, cards: int = 1000) -> Arguments:
    """Each card has its own number for `#`."""
    rows = [{"text": text.replace("#", str(number))} for number in range(cards)]
    return [*_game(rows), "--games", "0"]


def _endless(step: str) -> Arguments:
    return _game([{"copies": 1000}], turn=[{"Repeat until the deck is empty": [step]}])


def _record(text: str) -> Arguments:
    _game([{}], turn=["Choose a number from 1 to 2."])
    Path("game.txt").write_text(text)
    return ["replay", "game.yaml", "game.txt"]


CASES: dict[str, Callable[[], Arguments]] = {
    "A rule of 2,400 words": lambda: _texts("Gain 1 " + "plus 1 " * 1200 + "coins", 100),
    "A rule with the number 10^4000": lambda: _texts(f"Draw 1{'0' * 4000} cards", 1),
    "A rule carried on 400 times": lambda: _texts(
        "Flip a coin. " + "Then if heads, pass. " * 400, 1
    ),
    "1,000 rules of 59 words and 10^14 readings": lambda: _texts(f"Gain # {'plus 1 ' * 28}coins"),
    "3,000 misspelt rules": lambda: _texts("Draw # crads. Gian # coins. Dsicard # cards."),
    "4,000 ordinary rules": lambda: _texts(
        "Gain # coins. Draw # cards. If you have # coins, pass. Each opponent discards # cards."
    ),
    "150,000 rules that are all alike": lambda: _texts("Name a card. " * 150),
    "Rules for 5,000 cards": lambda: _game([{"copies": 5000}]),
    "Rules for cards with 500,000 tags": lambda: _game([{"tags": "a," * 500}] * 1000),
    "A turn of 100,000 rules": lambda: _game([{}], turn=["Pass."] * 100_000),
    "A rule that counts for ever": lambda: _endless("Gain 1 coin."),
    "A rule that asks for ever": lambda: _endless("Choose a number from 1 to 2."),
    "A rule that shuffles 1,000 cards for ever": lambda: _endless("Shuffle the deck."),
    "A rule that compares 12 players for ever": lambda: _endless(
        "If a player has more cards in the deck than a player who owns no Card0, pass."
    ),
    "A rule that plays its own card": lambda: _game(
        [{"text": "Return this to your hand. Play it."}]
    ),
    "A lasting rule on 1,000 cards in play": lambda: _game(
        [{"copies": 1000, "size": 1, "text": "Your other cards have +1 size."}],
        setup=["Put the deck into your field."],
        turn=["Gain coins equal to the total size of your field."],
    ),
    "A record of 8 MB": lambda: _record("choose 1\n" * 900_000),
    "A record of 400,000 decisions": lambda: _record("choose 1\n" * 400_000),
}
