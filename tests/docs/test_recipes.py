"""Each recipe builds without a warning, and prints what its page says."""

import pytest

from tests.support.cli import placed_pieces
from tests.support.readback import pdf_text
from tests.support.recipes import DOCS, RECIPES, follow

# The fronts and backs in its last kit, and some of their words.
PRINTS = {
    "a-deck-from-scans": (4, 4, []),
    "a-52-card-pack": (52, 0, ["10", "♦", "K", "♠"]),
    "look-ups": (3, 0, ["Ember Fox Nothing is kept.", "Glacier Everything waits."]),
    "collector-numbers": (4, 0, ["Mountain 01/04", "Desert 04/04"]),
    "a-second-language": (2, 0, ["Hibou", "Attaque", "Piochez", "Duel des bêtes"]),
    "google-sheets": (3, 0, ["Spark", "Deal 1 damage."]),
}


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_recipe_prints_what_it_promises(recipe, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "*")
    kit = follow(recipe)[-1]
    fronts, backs, words = PRINTS[recipe]
    assert (len(placed_pieces(kit)), len(placed_pieces(kit, "back"))) == (fronts, backs)
    [sheets] = kit.glob("*.pdf")
    text = " ".join(pdf_text(sheets).casefold().split())
    assert [each for each in words if each.casefold() not in text] == []
    assert (DOCS / "images" / f"recipe-{recipe}.png").is_file()
