"""The tiny game in race_game/, for the simulator's tests."""

import os
import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from generator.simulate.protocol import AdaptedRules
from generator.simulate.rules import GameRules
from generator.simulate.runner import run
from generator.simulate.series import RunSettings
from generator.simulate.simulation import Simulation
from tests.support.race_game.race_engine import Ladder, Options, RaceRules

PACKAGE = Path(__file__).parent / "race_game"
RACE = str(PACKAGE / "race")
FAIR = {"blocking": False, "equal_turns": True}


def race(ladders: tuple[int, ...] = (), **options: object) -> AdaptedRules:
    named = (
        Ladder(id=f"at-{square}", name=f"Ladder {square}", square=square) for square in ladders
    )
    return AdaptedRules(RaceRules(Options(**options), tuple(named)))


def simulated(rules: GameRules, games: int = 400, **settings: object) -> Simulation:
    return run([rules], RunSettings(games=games, **{"max_rounds": 30, **settings}))[0]


def install(folder: Path, monkeypatch: pytest.MonkeyPatch, package: Path = PACKAGE) -> None:
    """What `pip install -e` would leave, for this process and any that it starts."""
    project = tomllib.loads((package / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    record = folder / f"{project['name'].replace('-', '_')}-1.0.dist-info"
    record.mkdir(parents=True)
    metadata = f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n"
    (record / "METADATA").write_text(metadata, encoding="utf-8")
    entries = "".join(
        f"[{group}]\n{name} = {target}\n"
        for group, names in project["entry-points"].items()
        for name, target in names.items()
    )
    (record / "entry_points.txt").write_text(entries, encoding="utf-8")
    for path in (folder, package):
        monkeypatch.syspath_prepend(path)
        monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)


@cache
def first_player_wins(mine: int, theirs: int) -> Fraction:
    """The exact chance for whoever rolls next, with so many squares to go and no ladders."""
    chances = (
        1 if pips >= mine else 1 - first_player_wins(theirs, mine - pips) for pips in range(1, 7)
    )
    return sum(chances, Fraction()) / 6
