"""Follows each tutorial as a reader would: saves each file that it shows, and runs each command."""

import re
import shlex
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.cli import placed_pieces, run, write_game
from tests.support.readback import pdf_text

DOCS = Path(__file__).parents[2] / "docs"
TUTORIAL = DOCS / "tutorial.md"
_BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CUTSHEET_PAPER", raising=False)


def follow(page):
    """Only a command whose output on the page has a warning may give one."""
    said, blocks = "", _BLOCK.findall(page.read_text(encoding="utf-8"))
    for (language, file, body), (_, _, shown) in pairwise([*blocks, ("", "", "")]):
        if file:
            write_game(Path(), {file: body})
        elif language == "sh":
            for command in body.splitlines():
                words = shlex.split(command.removeprefix("cutsheet "))
                result = run(*words, *(["--jobs", 1] if "--bots" in words else []))
                said = result.output
                assert result.exit_code == 0, f"{command}\n{said}"
                assert "warning:" in shown or "warning:" not in said, f"{command}\n{said}"
        else:
            assert all(line in said.replace("\\", "/") for line in body.splitlines()), said


def test_a_spreadsheet_becomes_a_simulated_and_rebalanced_game(tmp_path):
    follow(DOCS / "tutorial-simulating.md")
    assert "An opponent loses 3 warmth." in pdf_text(tmp_path / "output/snowballs/snowballs.pdf")
    assert "Draw a card." in pdf_text(tmp_path / "output/snowballs/snowballs-rules.pdf")


def test_a_spreadsheet_becomes_a_styled_deck(tmp_path):
    follow(TUTORIAL)
    assert len(placed_pieces(tmp_path / "output/beasts", "back")) == 9
    assert "Cave Troll" in pdf_text(tmp_path / "output/beasts/beasts.pdf")
    assert [piece["id"] for piece in placed_pieces(tmp_path / "output/beasts-changed")] == [
        "kraken"
    ]


def test_its_pictures_exist():
    pictures = re.findall(r"!\[.*?]\((.*?)\)", TUTORIAL.read_text(encoding="utf-8"))
    assert pictures
    assert all((TUTORIAL.parent / picture).is_file() for picture in pictures)
