"""What commit 706ad5f stored must mean the same in every later release. Never edit the archive.

In it: games/ came from each kind of `new --from`, with Fogbound and the race. kits/ holds their
manifests, said/ what commands printed about them, and engine/ the race's engine, as installed.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.cli import manifest_of, placed_pieces, run, run_json

ARCHIVE = Path(__file__).with_name("release-706ad5f.zip")
KIT_FLAGS = {
    "full": (),
    "low": ("--ink", "low"),
    "index-card": ("--stock", "index-card"),
    "refined": ("--variant", "refined"),
}


def _archived(pattern):
    with ZipFile(ARCHIVE) as archive:
        return [Path(name) for name in archive.namelist() if Path(name).match(pattern)]


GAMES = [file.stem.removeprefix("show-") for file in _archived("said/show-*")]
KITS = [file.parent.name for file in _archived("kits/*/manifest.json")]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with ZipFile(ARCHIVE) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture(autouse=True)
def _among_the_stored_files(unpacked, monkeypatch):
    monkeypatch.setenv("CUTSHEET_CONFIG", str(unpacked / "config"))
    monkeypatch.chdir(unpacked)


def said(name):
    return json.loads(Path(f"said/{name}.json").read_text(encoding="utf-8"))


def narrowed(now, then):
    """`now` without the keys that were added since, as any release may add some."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: narrowed(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def run_with_the_race_engine(*arguments):
    """In a process of its own, which has never seen today's race engine."""
    path = os.pathsep.join(["engine", str(Path(__file__).parents[2])])
    command = [sys.executable, "-m", "generator", *map(str, arguments), "--json"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def moves_in(record):
    return [line for line in record.read_text("utf-8").splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_read_as_it_was(game):
    then = said(f"show-{game}")
    assert narrowed(run_json("show", f"games/{game}"), then) == then


@pytest.mark.parametrize("game", GAMES)
def test_a_game_builds_the_same_pieces_at_the_same_sizes(game, tmp_path):
    def faces(kit):
        placed = placed_pieces(kit) + placed_pieces(kit, "back")
        return {
            (each["component"], each["id"], each["copy"], each["face"], each["digest"]): sorted(
                (each["width"], each["height"])
            )
            for each in placed
        }

    assert run("build", f"games/{game}", "--out", tmp_path, "--format", "pdf").exit_code == 0
    assert faces(tmp_path / game) == faces(Path(f"kits/{game}-full"))


@pytest.mark.parametrize("kit", KITS)
def test_an_untouched_game_has_nothing_to_reprint(kit, tmp_path):
    game, kind = kit.split("-", 1)
    flags = ("--since", f"kits/{kit}", "--out", tmp_path, *KIT_FLAGS[kind])
    result = run("build", f"games/{game}", *flags)
    assert "There is nothing to print." in result.stdout, result.output
    assert "Take out" not in result.stdout
    assert not list(tmp_path.rglob("*.pdf"))


def test_a_touched_game_has_only_that_to_reprint(tmp_path):
    flags = ("--since", "kits/duel-full", "--out", tmp_path, "--set", "cards.drake.cost=6")
    run("build", "games/duel", *flags)
    assert [each["id"] for each in placed_pieces(tmp_path / "duel-changed")] == ["drake"] * 2


@pytest.mark.parametrize("game", GAMES)
def test_a_sound_game_passes_a_strict_check(game):
    mended = ("--variant", "refined") if game == "psi" else ()
    result = run("check", f"games/{game}", "--strict", "--games", 0, *mended)
    assert result.exit_code == 0, result.output


def test_a_printer_profile_keeps_all_its_settings(tmp_path):
    build = ("build", "games/example", "--format", "pdf", "--out")
    flags = ("--paper", "a4", "--margin", "8mm", "--back-offset", "1.5mm,-2mm")
    run(*build, tmp_path / "flags", *flags)
    run(*build, tmp_path / "profile", "--printer", "office")
    assert manifest_of(tmp_path / "profile/example") == manifest_of(tmp_path / "flags/example")


@pytest.mark.parametrize("record", _archived("records/*/*.txt"), ids=str)
def test_a_record_replays_step_for_step(record):
    game = record.parent.name
    replay = run_with_the_race_engine if game == "race" else run_json
    then = said(f"replay-{game}-{record.stem}")
    assert narrowed(replay("replay", f"games/{game}", record), then) == then


def test_the_race_engine_plays_the_same_games(tmp_path):
    def results(simulation):
        """The figures, without the sentences about them."""
        kept = ("games", "finished", "decisions", "wins", "measures", "matchups")
        codes = [finding["code"] for finding in simulation["findings"]]
        return {key: simulation[key] for key in kept} | {"codes": codes}

    flags = ("--games", 200, "--seed", 7, "--max-rounds", 30, "--jobs", 1, "--records", tmp_path)
    now = results(run_with_the_race_engine("simulate", "games/race", *flags))
    then = results(said("simulate-race"))
    assert narrowed(now, then) == then
    for record in _archived("records/race/*.txt"):
        assert moves_in(tmp_path / record.name) == moves_in(record)
