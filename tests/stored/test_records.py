"""Records with a version, a fingerprint, names, notes and chance. Never edit those in records/."""

from pathlib import Path
from zipfile import ZipFile

from generator.load.records import read_record
from generator.simulate.replay import follow_record
from tests.support.cli import run, run_json
from tests.support.poker import poker

RECORDS = Path(__file__).with_name("records")


def test_a_record_still_names_its_version_and_its_game_is_seen_to_be_unedited(tmp_path):
    with ZipFile(Path(__file__).with_name("release-706ad5f.zip")) as archive:
        archive.extractall(tmp_path, [name for name in archive.namelist() if "/board/" in name])
    command = ("replay", tmp_path / "games/board", RECORDS / "board.txt")
    assert run(*command).stderr == ""
    replayed = run_json(*command)
    assert replayed["outcome"]["scores"] == [1, 0, 1]
    assert [note["text"] for note in replayed["notes"]] == ["Bo pays for corners"]


def test_a_record_still_gives_its_deal():
    replayed = follow_record(poker(), read_record(RECORDS / "poker.txt"))
    assert replayed.position.outcome.scores == (-2, 2)
