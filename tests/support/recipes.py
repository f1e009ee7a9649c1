"""Follows a recipe as a reader would. `python -m tests.support.recipes` renews their pictures."""

import os
import re
import shlex
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from generator.core.words import slug
from tests.support.cli import manifest_of, run, write_deck, write_game
from tests.support.kits import picture_of
from tests.support.web import reply, web_server

DOCS = Path(__file__).parents[2] / "docs"
_, *_SECTIONS = (DOCS / "recipes.md").read_text(encoding="utf-8").split("\n## ")
RECIPES = {slug(section.partition("\n")[0]): section for section in _SECTIONS}

_BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
_GOOGLE = "https://docs.google.com"
_SCAN = """
elements:
  - {type: art, name: terrain, kind: "{{ name }}", if: "{{ name != 'back' }}"}
  - {type: text, text: "{{ name | title }}", if: "{{ name != 'back' }}", font: display, size: 18pt,
     colour: white, inset: 6mm, align: center, valign: bottom}
  - {type: rect, fill: midnightblue, if: "{{ name == 'back' }}"}
  - {type: icon, name: sun, colour: gold, inset: 16mm, if: "{{ name == 'back' }}"}
"""


def follow(recipe: str) -> list[Path]:
    """In the current folder. Gives the kits that it builds."""
    with web_server() as server:
        for language, note, body in _BLOCK.findall(RECIPES[recipe]):
            if note == "pictures":
                _scan(body.splitlines())
            elif note == "shared":
                server.replies["/spreadsheets/d/KEY/export?format=csv&gid=0"] = reply(body)
            elif language == "sh":
                for command in body.replace(_GOOGLE, server.address).splitlines():
                    assert "https:" not in command
                    result = run(*shlex.split(command)[1:])
                    assert (result.exit_code, "warning" in result.output) == (0, False), (
                        result.output
                    )
            else:
                write_game(Path(), {note.removeprefix("file="): body})
    return sorted(file.parent for file in Path("output").glob("*/manifest.json"))


def _scan(files: list[str]) -> None:
    names = [re.search("[a-z]{4,}", Path(file).stem)[0] for file in files]
    run("build", write_deck(Path("drawn"), _SCAN, "\n".join(["name", *names])), "--out", "drawn")
    for file, face in zip(files, _faces(Path("drawn/deck"), 180), strict=True):
        Path(file).parent.mkdir(exist_ok=True)
        face.save(file)


def _faces(kit: Path, dpi: int) -> list[Image.Image]:
    """The first few fronts, and one back if there are any."""
    pages = manifest_of(kit)["documents"][0]["pages"]
    placed = [(number, piece) for number, page in enumerate(pages) for piece in page["pieces"]]
    fronts, backs = (
        [each for each in placed if each[1]["face"] == side] for side in ("front", "back")
    )
    return [picture_of(kit, *each, dpi / 72) for each in fronts[:4] + backs[:1]]


def _renew_picture(recipe: str) -> None:
    with TemporaryDirectory() as folder, chdir(folder):
        faces = [face for kit in follow(recipe) for face in _faces(kit, 72)]
    framed = [ImageOps.expand(face.convert("RGB"), 1, "grey") for face in faces]
    step = framed[0].width + 10
    strip = Image.new("RGB", (step * len(framed) - 10, framed[0].height), "white")
    for number, face in enumerate(framed):
        strip.paste(face, (number * step, 0))
    strip.save(DOCS / "images" / f"recipe-{recipe}.png", optimize=True)


if __name__ == "__main__":
    os.environ["no_proxy"] = "*"
    for name in RECIPES:
        _renew_picture(name)
