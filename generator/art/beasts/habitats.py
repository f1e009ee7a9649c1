"""Which beasts live where, and which of them a seed gets."""

import hashlib
import re
from collections.abc import Callable
from typing import NamedTuple

from generator.art.beasts import palettes as p
from generator.art.beasts.plans.angler import angler
from generator.art.beasts.plans.bat import bat
from generator.art.beasts.plans.boar import boar
from generator.art.beasts.plans.crab import crab
from generator.art.beasts.plans.kraken import kraken
from generator.art.beasts.plans.mantis import mantis
from generator.art.beasts.plans.scorpion import scorpion
from generator.art.beasts.plans.serpent import serpent
from generator.art.beasts.plans.shark import shark
from generator.art.beasts.plans.spider import spider
from generator.art.beasts.plans.troll import troll
from generator.art.beasts.plans.vulture import vulture
from generator.art.beasts.plans.wolf import wolf
from generator.art.beasts.plans.wyrm import wyrm
from generator.art.beasts.plans.wyvern import wyvern
from generator.art.beasts.sketch import Sketch
from generator.core.colour import Colour

_SALT = "169327"
"""Chosen so that no two bundled creatures share a plan. Changing it changes printed cards."""


class BodyPlan(NamedTuple):
    draw: Callable[[Sketch], None]
    palettes: tuple[p.BeastPalette, ...]


class Habitat(NamedTuple):
    words: str
    terrain: Colour
    plans: tuple[BodyPlan, ...]

    def plan_for(self, seed: str) -> BodyPlan:
        """The id chooses where to start, and each further copy takes the next plan."""
        numbered = re.fullmatch(r"(.*)/([0-9]{1,9})", seed)
        name, copy = (numbered[1], int(numbered[2])) if numbered else (seed, 1)
        return self.plans[(_stable_hash(name) + copy) % len(self.plans)]


HABITATS = (
    Habitat(
        "ocean sea water lake river reef coast island swamp marsh blue",
        Colour(36, 113, 163),
        (
            BodyPlan(angler, (p.LAGOON, p.NIGHT, p.ABYSS)),
            BodyPlan(serpent, (p.LAGOON, p.VENOM, p.ABYSS)),
            BodyPlan(crab, (p.BLOOD, p.CORAL, p.OCHRE)),
            BodyPlan(shark, (p.ASH, p.STEEL)),
            BodyPlan(kraken, (p.BLOOD, p.BRUISE, p.CORAL)),
        ),
    ),
    Habitat(
        "field land plain grass grassland meadow farm forest wood jungle green yellow",
        Colour(62, 142, 65),
        (
            BodyPlan(mantis, (p.VENOM, p.OCHRE, p.LAGOON)),
            BodyPlan(vulture, (p.NIGHT, p.RUST, p.ASH)),
            BodyPlan(wolf, (p.ASH, p.NIGHT, p.RUST)),
            BodyPlan(boar, (p.RUST, p.ASH)),
            BodyPlan(spider, (p.BRUISE, p.BLOOD, p.NIGHT)),
        ),
    ),
    Habitat(
        "mountain hill rock cliff peak cave volcano desert snow red",
        Colour(192, 57, 43),
        (
            BodyPlan(wyvern, (p.LAGOON, p.BLOOD, p.ABYSS)),
            BodyPlan(troll, (p.MOSS, p.STEEL)),
            BodyPlan(bat, (p.NIGHT, p.ABYSS, p.BRUISE)),
            BodyPlan(wyrm, (p.OCHRE, p.ASH, p.BRUISE)),
            BodyPlan(scorpion, (p.OCHRE, p.NIGHT, p.CORAL)),
        ),
    ),
)


def habitat_for(kind: str) -> Habitat:
    """The habitat that a word suggests. Any other word always gets the same one of them."""
    word = kind.strip().casefold()
    for habitat in HABITATS:
        if {word, word.removesuffix("s")} & set(habitat.words.split()):
            return habitat
    return HABITATS[_stable_hash(word) % len(HABITATS)]


def _stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{_SALT}{text}".encode()).digest()[:8])
