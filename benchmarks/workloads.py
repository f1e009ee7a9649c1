"""Writes the decks that are measured: poker cards with 25 words of rules, or painted faces."""

import csv
import shutil
import zlib
from pathlib import Path
from random import Random

from PIL import Image

_DECK = Path(__file__).with_name("deck")
_COLOURS = ("#b03a2e", "#1f618d", "#196f3d", "#9a7d0a", "#6c3483")
_GAME_WORDS = [
    "a",
    "of",
    "to",
    "the",
    "if",
    "you",
    "may",
    "then",
    "one",
    "two",
    "each",
    "any",
    "next",
    "turn",
    "card",
    "deck",
    "hand",
    "draw",
    "play",
    "pay",
    "gain",
    "lose",
    "move",
    "tile",
    "coin",
    "until",
    "other",
    "attack",
    "defend",
    "reveal",
    "shuffle",
    "player",
    "square",
    "nearest",
    "return",
    "damage",
    "target",
    "discard",
    "creature",
]
_FIRST_NAMES = ("Amber", "Bitter", "Clever", "Dusky", "Frozen", "Gilded", "Rusty", "Wild")
_LAST_NAMES = ("Adder", "Bear", "Crow", "Drake", "Fox", "Heron", "Ogre", "Toad")
_PHOTO_PIXELS = (4000, 3000)
_PHOTO_ELEMENT = """\
  - {type: image, file: "{{ photo }}", fit: cover, inset: 18pt, y: 46pt, height: 56pt}
"""
_FACE_PIXELS = (750, 1050)
_PAINTINGS = 200
_BACKGROUND_CURVES = 5000


def write_deck(folder: Path, cards: int, vocabulary: int = 0, photos: bool = False) -> Path:
    """With a `vocabulary`, the rules draw on that many invented words."""
    shutil.copytree(_DECK, folder)
    chance = Random(1)
    words = invented_words(vocabulary, chance) if vocabulary else _GAME_WORDS
    rows = [
        {
            "title": f"{chance.choice(_FIRST_NAMES)} {chance.choice(_LAST_NAMES)} {number}",
            "cost": chance.randint(1, 9),
            "colour": _COLOURS[number % len(_COLOURS)],
            "rules": f"{' '.join(chance.choices(words, k=25)).capitalize()}.",
        }
        for number in range(1, cards + 1)
    ]
    if photos:
        with (folder / "card.yaml").open("a", encoding="utf-8") as template:
            template.write(_PHOTO_ELEMENT)
        for number, row in enumerate(rows):
            row["photo"] = f"{number}.jpg"
            _blotches(chance, (400, 300), _PHOTO_PIXELS).save(folder / f"{number}.jpg", quality=90)
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    return folder


def write_faces(folder: Path, faces: int) -> Path:
    """PNGs of about 1.2 MB. Beyond 200 the paintings recur, in files that a comment sets apart."""
    folder.mkdir(parents=True)
    chance = Random(1)
    files = [folder / f"face-{number:04}.png" for number in range(faces)]
    for file in files[:_PAINTINGS]:
        washes, grain = (_blotches(chance, size, _FACE_PIXELS) for size in ((8, 12), (250, 350)))
        Image.blend(washes, grain, 0.12).save(file, compress_level=1)
    for number, file in enumerate(files[_PAINTINGS:]):
        png, comment = files[number % _PAINTINGS].read_bytes(), b"tEXtComment\0%d" % number
        chunk = (len(comment) - 4).to_bytes(4) + comment + zlib.crc32(comment).to_bytes(4)
        file.write_bytes(png[:-12] + chunk + png[-12:])
    return folder


def add_background(deck: Path) -> None:
    """Puts one detailed SVG drawing behind every card."""
    chance = Random(1)

    def curve() -> str:
        bends = " ".join(str(chance.randint(-20, 20)) for _ in range(6))
        path = f"M{chance.randint(0, 180)} {chance.randint(0, 252)}c{bends}"
        return f'<path d="{path}" fill="{chance.choice(_COLOURS)}" fill-opacity=".1"/>'

    curves = "".join(curve() for _ in range(_BACKGROUND_CURVES))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 180 252">{curves}</svg>'
    (deck / "background.svg").write_text(svg, encoding="utf-8")
    template = (deck / "card.yaml").read_text(encoding="utf-8")
    first = "elements:\n  - {type: image, file: background.svg}\n"
    (deck / "card.yaml").write_text(template.replace("elements:\n", first), encoding="utf-8")


def invented_words(count: int, chance: Random) -> list[str]:
    syllables = [start + vowel for start in "bcdfghklmnprstvw" for vowel in "aeiou"]
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(chance.choices(syllables, k=chance.randint(1, 3)))] = None
    return list(words)


def _blotches(chance: Random, count: tuple[int, int], pixels: tuple[int, int]) -> Image.Image:
    """So many across and down. They are about as hard to compress as a photograph."""
    blotches = Image.frombytes("RGB", count, chance.randbytes(count[0] * count[1] * 3))
    return blotches.resize(pixels, Image.Resampling.BILINEAR)
