"""Which species of beast live where, and which of them a seed or a creature gets."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generator.core.colour import Colour

_SALT = "169327"
"""Changing it changes printed cards."""


class Habitat(NamedTuple):
    words: str
    terrain: Colour
    species: tuple[str, ...]

    def species_for(self, seed: str) -> str:
        """The id chooses where to start, and each further copy takes the next species."""
        name, copy = name_and_copy(seed)
        return self.species[(_stable_hash(name) + copy) % len(self.species)]


HABITATS = (
    Habitat(
        "ocean sea water lake river reef coast island swamp marsh blue",
        Colour(36, 113, 163),
        ("angler", "serpent", "crab", "shark", "kraken"),
    ),
    Habitat(
        "field land plain grass grassland meadow farm forest wood jungle green yellow",
        Colour(62, 142, 65),
        ("mantis", "vulture", "wolf", "boar", "spider"),
    ),
    Habitat(
        "mountain hill rock cliff peak cave volcano desert snow red",
        Colour(192, 57, 43),
        ("wyvern", "troll", "bat", "wyrm", "scorpion"),
    ),
)
SPECIES = tuple(species for habitat in HABITATS for species in habitat.species)


def habitat_for(kind: str) -> Habitat:
    """The habitat that a word suggests. Any other word always gets the same one of them."""
    word = kind.strip().casefold()
    for habitat in HABITATS:
        if {word, word.removesuffix("s")} & set(habitat.words.split()):
            return habitat
    return HABITATS[_stable_hash(word) % len(HABITATS)]


def name_and_copy(seed: str) -> tuple[str, int]:
    numbered = re.fullmatch(r"(.*)/([0-9]{1,9})", seed)
    return (numbered[1], int(numbered[2])) if numbered else (seed, 1)


def share_out_species(habitats: Mapping[str, str], chosen: Mapping[str, str]) -> dict[str, str]:
    """A species for each name: the one chosen, or else the least used, at home if it can be."""
    species = {name: chosen[name] for name in habitats if name in chosen}
    uses = Counter(species.values())
    for name in sorted(habitats.keys() - chosen.keys()):
        home = habitat_for(habitats[name])
        # Those of the ocean come first in SPECIES, and look the least at home elsewhere.
        species[name] = min(
            (home.species_for(name), *home.species, *SPECIES[::-1]), key=uses.__getitem__
        )
        uses[species[name]] += 1
    return species


def _stable_hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(f"{_SALT}{text}".encode()).digest()[:8])
