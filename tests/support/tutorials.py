"""Follows a tutorial as a reader would: saves each file that it shows, and runs each command."""

import re
import shlex
from itertools import pairwise
from pathlib import Path

from tests.support.cli import run, write_game

DOCS = Path(__file__).parents[2] / "docs"
_BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)


def follow(page):
    """A command may give only the warnings that the page shows below it."""
    said, blocks = "", _BLOCK.findall(page.read_text(encoding="utf-8"))
    for (language, file, body), (_, _, shown) in pairwise([*blocks, ("", "", "")]):
        if file:
            write_game(Path(), {file: body})
        elif language == "sh":
            for command in body.splitlines():
                words = shlex.split(command.removeprefix("cutsheet "))
                result = run(*words, *(["--jobs", 1] if "--bots" in words else []))
                said = result.output.replace("\\", "/")
                assert result.exit_code == 0, f"{command}\n{said}"
                assert _unexplained(said, shown) == [], f"{command}\n{said}"
        else:
            assert all(line in said for line in body.splitlines()), said


def _unexplained(said, shown):
    warnings = [line for line in said.splitlines() if "warning:" in line]
    return [each for each in warnings if not each.startswith(tuple(shown.splitlines()))]
