"""How each species is drawn, and the colours that it comes in."""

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


class BodyPlan(NamedTuple):
    draw: Callable[[Sketch], None]
    palettes: tuple[p.BeastPalette, ...]


PLANS = {
    "angler": BodyPlan(angler, (p.LAGOON, p.NIGHT, p.ABYSS)),
    "serpent": BodyPlan(serpent, (p.LAGOON, p.VENOM, p.ABYSS)),
    "crab": BodyPlan(crab, (p.BLOOD, p.CORAL, p.OCHRE)),
    "shark": BodyPlan(shark, (p.ASH, p.STEEL)),
    "kraken": BodyPlan(kraken, (p.BLOOD, p.BRUISE, p.CORAL)),
    "mantis": BodyPlan(mantis, (p.VENOM, p.OCHRE, p.LAGOON)),
    "vulture": BodyPlan(vulture, (p.NIGHT, p.RUST, p.ASH)),
    "wolf": BodyPlan(wolf, (p.ASH, p.NIGHT, p.RUST)),
    "boar": BodyPlan(boar, (p.RUST, p.ASH)),
    "spider": BodyPlan(spider, (p.BRUISE, p.BLOOD, p.NIGHT)),
    "wyvern": BodyPlan(wyvern, (p.LAGOON, p.BLOOD, p.ABYSS)),
    "troll": BodyPlan(troll, (p.MOSS, p.STEEL)),
    "bat": BodyPlan(bat, (p.NIGHT, p.ABYSS, p.BRUISE)),
    "wyrm": BodyPlan(wyrm, (p.OCHRE, p.ASH, p.BRUISE)),
    "scorpion": BodyPlan(scorpion, (p.OCHRE, p.NIGHT, p.CORAL)),
}
