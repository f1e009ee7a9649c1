"""What is always true of a creature, by its own text or by what stands near it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from generator.core.words import counted, listed
from generator.games.psi.language.meanings import ANY, Target

TraitName: TypeAlias = Literal[
    "amphibious",
    "flies",
    "roams",
    "speed",
    "health",
    "cost",
    "ward",
    "extra_range",
    "extra_speed",
    "extra_health",
]


@dataclass(frozen=True, slots=True)
class BodyTrait:
    name: TraitName
    number: int = 0
    ward: str = ""
    """The word after "Cannot be"."""

    def __str__(self) -> str:
        number = self.number
        if self.name == "speed":
            usual = {0: "cannot move", 1: "moves 1 square", ANY: "moves any distance over land"}
            return usual.get(number, f"moves up to {number} squares")
        return {
            "amphibious": "is amphibious",
            "flies": "flies",
            "roams": "moves to any free water tile",
            "health": f"has {number} health",
            "cost": f"costs {counted(number, 'coin')}",
            "ward": f"cannot be {self.ward}",
        }.get(self.name, f"has {number:+} {self.name.removeprefix('extra_')}")


@dataclass(frozen=True, slots=True)
class Traits:
    traits: tuple[BodyTrait, ...]

    def __str__(self) -> str:
        return listed(self.traits)


@dataclass(frozen=True, slots=True)
class Aura:
    """Traits that a creature or a tile lends to others."""

    target: Target
    traits: tuple[BodyTrait, ...]

    def __str__(self) -> str:
        return f"{self.target} {listed(self.traits)}"


@dataclass(frozen=True, slots=True)
class Body:
    """The sum of a creature's traits."""

    swims: bool = False
    roams: bool = False
    """Whether it goes to any free water tile, and not by steps."""
    amphibious: bool = False
    flies: bool = False
    speed: int = 1
    health: int = 1
    cost: int = 0
    wards: frozenset[str] = frozenset()
    extra_range: int = 0
    extra_speed: int = 0
    extra_health: int = 0

    def given(self, trait: BodyTrait) -> "Body":
        number = trait.number
        match trait.name:
            case "amphibious":
                return replace(self, amphibious=True, roams=False)
            case "flies":
                return replace(self, amphibious=True, flies=True, roams=False)
            case "roams":
                return replace(self, roams=True)
            case "speed":
                return replace(self, speed=number, roams=False)
            case "health":
                return replace(self, health=number)
            case "cost":
                return replace(self, cost=number)
            case "ward":
                return replace(self, wards=self.wards | {trait.ward})
            case "extra_range":
                return replace(self, extra_range=self.extra_range + number)
            case "extra_speed":
                return replace(self, extra_speed=self.extra_speed + number)
            case "extra_health":
                return replace(self, extra_health=self.extra_health + number)

    @property
    def steps(self) -> int:
        """Nothing hurries a creature that cannot move."""
        return (
            adjusted(self.speed, self.extra_speed)
            if self.extra_speed and self.speed
            else self.speed
        )

    @property
    def full_health(self) -> int:
        return max(1, self.health + self.extra_health)

    @property
    def movement(self) -> BodyTrait:
        return BodyTrait("roams") if self.roams else BodyTrait("speed", self.speed)

    def traits(self) -> list[BodyTrait]:
        """Those that would make it."""
        traits = [BodyTrait("flies" if self.flies else "amphibious")] if self.amphibious else []
        traits += [self.movement, BodyTrait("cost", self.cost), BodyTrait("health", self.health)]
        traits += [BodyTrait("ward", ward=ward) for ward in sorted(self.wards)]
        extras = (
            BodyTrait("extra_range", self.extra_range),
            BodyTrait("extra_speed", self.extra_speed),
            BodyTrait("extra_health", self.extra_health),
        )
        return traits + [trait for trait in extras if trait.number]


def adjusted(number: int, extra: int) -> int:
    return number if number == ANY else max(0, number + extra)
