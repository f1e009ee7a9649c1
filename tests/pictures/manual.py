"""`python -m tests.pictures.manual` draws the manual's charts of art, and the tutorial's cards."""

import re
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from generator.art.terrains import TERRAINS
from tests.pictures.gallery import draw_game, save
from tests.pictures.likeness import difference
from tests.support.cli import write_deck
from tests.support.tutorials import DOCS, follow

_PIXELS_A_POINT = 1.5
_ICON = """
elements:
  - {type: icon, name: "{{ name }}", colour: "#241c2b", x: center, y: 2mm, width: 9mm, height: 9mm}
  - {type: text, text: "{{ name }}", y: 11mm, size: 8pt, align: center}
"""
_TERRAIN = 'elements: [{type: art, name: terrain, kind: "{{ name }}"}]'


def icons():
    """In the order of the page's table, which another test holds to the icons that there are."""
    section = (DOCS / "art.md").read_text(encoding="utf-8").split("\n## ")[1]
    names = re.findall("`(.+?)`", " ".join(re.findall(r"^\|.*", section, re.MULTILINE)))
    return _chart(_faces(_deck(_ICON, names, "18x17mm")), across=15, gap=0)


def terrains():
    deck = _deck(_TERRAIN, [*TERRAINS, "crags"], "34mm")
    return _chart(_faces(deck) + _faces(deck, "--ink", "low"), across=len(TERRAINS) + 1)


def tutorial_automatic():
    follow(DOCS / "tutorial.md")
    return _chart([ImageOps.expand(card, 1, "silver") for card in _faces("beasts.csv")], across=4)


def tutorial_styled():
    follow(DOCS / "tutorial.md")
    *fronts, back = _faces("beasts")[:5]
    return _chart([*fronts[:3], back], across=4)


PICTURES = {
    DOCS / "images" / f"{draw.__name__.replace('_', '-')}.png": draw
    for draw in (icons, terrains, tutorial_automatic, tutorial_styled)
}
"""Each draws in the current folder, which must be empty."""


def _deck(template, names, size):
    return write_deck(Path("deck"), template, "\n".join(["name", *names]), f"    size: {size}\n")


def _faces(game, *options):
    """The fronts in their table's order, and then the backs."""
    return list(draw_game(game, *options, pixels_a_point=_PIXELS_A_POINT).values())


def _chart(faces, across, gap=10):
    width, height = (side + gap for side in faces[0].size)
    down = -(-len(faces) // across)
    chart = Image.new("RGB", (across * width - gap, down * height - gap), "white")
    for index, face in enumerate(faces):
        chart.paste(face, (index % across * width, index // across * height))
    return chart


if __name__ == "__main__":
    for file, draw in PICTURES.items():
        with TemporaryDirectory() as folder, chdir(folder):
            picture = draw()
        if difference(file, picture):
            save(picture, file)
            print(f"wrote {file}")
