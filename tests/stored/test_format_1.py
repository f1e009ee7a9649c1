"""What users stored with format 1 must open in every later release. Never edit the archive."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.cli import manifest_of, placed_pieces, run, run_json


@pytest.fixture
def stored(tmp_path, monkeypatch):
    with ZipFile(Path(__file__).with_name("format-1.zip")) as archive:
        archive.extractall(tmp_path)
    monkeypatch.setenv("CUTSHEET_CONFIG", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(("game", "pieces"), [("psi", 93), ("board", 77), ("fogbound", 68)])
def test_a_game_builds_whole_from_its_own_templates(stored, game, pieces):
    result = run("build", stored / game, "--format", "pdf")
    assert (result.exit_code, result.stderr) == (0, "")
    kit = stored / "output" / game
    assert len(placed_pieces(kit)) == pieces
    assert (kit / f"{game}-rules.pdf").is_file()


def test_a_manifest_still_says_what_changed(stored):
    recoloured = ("--set", "pedlars.red.colour=#aa0000")
    result = run("build", "fogbound", "--since", "fogbound-kit", *recoloured)
    assert result.exit_code == 0
    assert "colour #b8322c → #aa0000" in result.stdout


def test_an_untouched_game_has_no_piece_to_reprint(stored):
    """This manifest is older than the first release, and than its way of rounding a tie.

    That alters the digest of the rulebook's figure, so the rulebook alone counts as changed.
    """
    assert run("build", "fogbound", "--since", "fogbound-kit", "--format", "pdf").exit_code == 0
    assert [piece for kit in stored.glob("output/fogbound*") for piece in placed_pieces(kit)] == []


def test_a_printer_profile_keeps_all_its_settings(stored):
    flags = ("--paper", "a4", "--margin", "8mm", "--back-offset", "1.5mm,-2mm")
    run("build", "fogbound", "--format", "pdf", "--out", "flags", *flags)
    run("build", "fogbound", "--format", "pdf", "--out", "profile", "--printer", "office")
    assert manifest_of(stored / "profile/fogbound") == manifest_of(stored / "flags/fogbound")


@pytest.mark.parametrize(
    ("game", "record", "scores"),
    [("psi", "greedy.txt", [0, 3]), ("board", "deducer.txt", [5, 4, 5, 4, 4, 5])],
)
def test_a_record_replays_to_the_same_scores(stored, game, record, scores):
    replayed = run_json("replay", stored / game, stored / "records" / record)
    assert replayed["outcome"]["scores"] == scores
