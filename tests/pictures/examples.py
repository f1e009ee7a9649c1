"""`python -m tests.pictures.examples [NAME…]` draws the manual's examples beside them.

An example is a YAML block followed by a picture in `images/reference/`. It holds a template, or
just its elements. A block before it that starts `# game.yaml` holds keys for the game file, and
the files beside the pictures are in the game's folder.
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.pictures.likeness import difference
from tests.support.cli import placed_pieces, run, write_deck
from tests.support.readback import pdf_image

DOCS = Path(__file__).parents[2] / "docs"
PICTURES = DOCS / "images" / "reference"

_DPI = 200
_EXAMPLE = re.compile(
    r"(?:```yaml\n# game\.yaml\n(?P<game>[^`]*)```\s*)?```yaml\n(?P<template>[^`]*)```\s*"
    r"!\[[^]]*\]\(images/reference/(?P<name>[\w-]+)\.png\)"
)


class Example(NamedTuple):
    name: str
    template: str
    game: str

    @property
    def file(self):
        return PICTURES / f"{self.name}.png"

    def draw(self, folder):
        """As `cutsheet build` prints it on a piece of 60 × 30 mm, with no warning."""
        shutil.copytree(
            PICTURES, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.png")
        )
        template = f"elements:\n{self.template}" if self.template[0] == "-" else self.template
        write_deck(folder, template, more=f"    size: 60x30mm\n{self.game}")
        result = run("build", folder, "--out", folder / "out", "--marks", "none")
        assert (result.exit_code, result.stderr) == (0, ""), f"{self.name}: {result.stderr}"
        kit = folder / "out" / "deck"
        (piece,) = placed_pieces(kit)
        x, y, width, height = (piece[key] * _DPI / 72 for key in ("x", "y", "width", "height"))
        box = round(x), round(y), round(x) + round(width), round(y) + round(height)
        picture = pdf_image(kit / "deck.pdf", dpi=_DPI).crop(box)
        return picture.rotate(piece["rotation"], expand=True)


def examples():
    pages = (page.read_text(encoding="utf-8") for page in sorted(DOCS.glob("*.md")))
    found = (match for page in pages for match in _EXAMPLE.finditer(page))
    return [Example(each["name"], each["template"], each["game"] or "") for each in found]


if __name__ == "__main__":
    for example in examples():
        if example.name in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as folder:
                picture = example.draw(Path(folder))
            if difference(example.file, picture):
                picture.save(example.file, optimize=True)
                print(f"wrote {example.file}")
