"""Writes the decks that are measured: distinct poker cards with 25 words of rules each."""

import csv
import shutil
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
            _photo(chance).save(folder / f"{number}.jpg", quality=90)
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, list(rows[0]))
        table.writeheader()
        table.writerows(rows)
    return folder


def invented_words(count: int, chance: Random) -> list[str]:
    syllables = [start + vowel for start in "bcdfghklmnprstvw" for vowel in "aeiou"]
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(chance.choices(syllables, k=chance.randint(1, 3)))] = None
    return list(words)


def _photo(chance: Random) -> Image.Image:
    """Twelve megapixels of blotches, about as hard to compress as a photograph."""
    blotches = Image.frombytes("RGB", (400, 300), chance.randbytes(400 * 300 * 3))
    return blotches.resize(_PHOTO_PIXELS, Image.Resampling.BILINEAR)
