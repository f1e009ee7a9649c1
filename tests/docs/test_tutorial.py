"""Each tutorial says what it promises, and prints what it describes."""

import pytest

from tests.support.cli import placed_pieces
from tests.support.readback import pdf_text
from tests.support.tutorials import DOCS, follow


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CUTSHEET_PAPER", raising=False)


def test_a_spreadsheet_becomes_a_simulated_and_rebalanced_game(tmp_path):
    follow(DOCS / "tutorial-simulating.md")
    assert "An opponent loses 3 warmth." in pdf_text(tmp_path / "output/snowballs/snowballs.pdf")
    assert "Draw a card." in pdf_text(tmp_path / "output/snowballs/snowballs-rules.pdf")


def test_a_spreadsheet_becomes_a_styled_deck(tmp_path):
    follow(DOCS / "tutorial.md")
    assert len(placed_pieces(tmp_path / "output/beasts", "back")) == 9
    assert "Bridge Troll" in pdf_text(tmp_path / "output/beasts/beasts.pdf")
    assert [piece["id"] for piece in placed_pieces(tmp_path / "output/beasts-changed")] == [
        "black-kraken"
    ]
