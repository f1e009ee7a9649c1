"""Runs the command line as a user would, and writes small games for it."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

from typer.testing import CliRunner

from generator.cli.app import application
from generator.core.bundled import BUNDLED_CONTENT


def run(*arguments):
    """In this process. A traceback fails the test, whatever it expected."""
    return CliRunner().invoke(
        application(), [str(each) for each in arguments], catch_exceptions=False
    )


def run_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def findings_of(game, *arguments):
    return run_json("check", game, "--games", 0, *arguments)["findings"]


def write_game(folder: Path, files: dict[str, str | bytes]) -> Path:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder


def write_deck(folder: Path, template: str, table: str = "name\nAce\n", more: str = "") -> Path:
    """A game `deck` of poker cards. `more` is added after the component's keys."""
    game = "id: deck\ncomponents:\n  cards:\n    table: cards.csv\n    front: card.yaml\n"
    return write_game(folder, {"game.yaml": game + more, "cards.csv": table, "card.yaml": template})


def copy_bundled(name: str, folder: Path) -> Path:
    return Path(shutil.copytree(BUNDLED_CONTENT / name, folder / name))


def manifest_of(kit: Path):
    return json.loads((kit / "manifest.json").read_text(encoding="utf-8"))


def placed_pieces(kit: Path, face="front"):
    pages = (page for document in manifest_of(kit)["documents"] for page in document["pages"])
    return [piece for page in pages for piece in page["pieces"] if piece["face"] == face]
