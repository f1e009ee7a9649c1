import pytest

from tests.support.cli import write_game

_GAME = """\
id: climb
name: Climb
engine: cards
rules: {goal: 9}
components:
  cards: {table: cards.csv}
play:
  zones:
    deck: {holds: cards, seen_by: nobody, refill_from: discard}
    discard: {seen_by: everyone}
    hand: {each_player: true, seen_by: owner}
  counters: {points: 0}
  setup:
    - Shuffle the deck. Each player draws 2 cards.
  turn:
    - Play a card.
    - Draw a card.
  end:
    - A player with {goal} points wins.
"""
_NAMES = "Alder Birch Cedar Elm Fir Hazel Larch Maple Oak Pine Rowan Yew"


@pytest.fixture
def climb(tmp_path, monkeypatch):
    """A race to nine points with hidden hands, in which each card has a name of its own."""
    rows = (f"{name},Gain {n % 3 + 2} points.\n" for n, name in enumerate(_NAMES.split()))
    monkeypatch.chdir(tmp_path)
    files = {"game.yaml": _GAME, "cards.csv": f"name,text\n{''.join(rows)}"}
    return write_game(tmp_path / "climb", files)
