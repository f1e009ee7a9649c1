"""Card games made by `new --from`, with a manifest and a record each. Never edit the archive."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.cli import placed_pieces, run, run_json

SCORES = {
    "duel": [9, -3],
    "deck-builder": [7, 6],
    "deduction": [8, 7, 2],
    "tricks": [10, 13, 3],
    "draft": [26, 38, 33],
}


@pytest.fixture(params=SCORES)
def game(request, tmp_path, monkeypatch):
    with ZipFile(Path(__file__).with_name("card-games.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return request.param


def test_it_is_still_sound_and_has_no_piece_to_reprint(game):
    assert run("check", f"games/{game}", "--strict", "--games", 2).exit_code == 0
    built = run("build", f"games/{game}", "--since", f"kits/{game}", "--format", "pdf")
    assert built.exit_code == 0
    assert [piece for kit in Path().glob("output/*") for piece in placed_pieces(kit)] == []


def test_its_record_replays_to_the_same_scores(game):
    replayed = run_json("replay", f"games/{game}", f"records/{game}.txt")
    assert replayed["outcome"]["scores"] == SCORES[game]
