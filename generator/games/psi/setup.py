"""The typed content of a game of Psi: what the cards print is what the engine plays."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, TypeAlias

from pydantic import AfterValidator, Field

from generator.core.colour import Colour
from generator.core.findings import NOWHERE, Finding, Place
from generator.core.limits import GAME_NUMBER, PLAYED_ROWS, PSI_TEXT
from generator.core.validation import Schema
from generator.games.psi.language.abilities import (
    Ability,
    Reaction,
    deeds_in,
    targets_in,
    ways_to_begin,
)
from generator.games.psi.language.meanings import DAMAGE, REST, SUMMON, Deed, Goal, Target
from generator.games.psi.language.printed import PrintedSentence
from generator.games.psi.language.traits import Aura, Body
from generator.games.psi.language.vocabulary import Ruling
from generator.model.game import Game
from generator.ruletext.reading import Reading


@dataclass(frozen=True, slots=True)
class Territory:
    id: str
    name: str
    copies: int
    water: bool
    colour: Colour
    symbol: str
    art: str
    habitat: str
    card: str
    reactions: tuple[Reaction, ...] = ()
    auras: tuple[Aura, ...] = ()
    reading: Reading = field(default=Reading(), compare=False)
    sentences: tuple[PrintedSentence, ...] = field(default=(), compare=False)
    place: Place = NOWHERE

    def deeds(self) -> Iterator[Deed]:
        return deeds_in(*(reaction.effect for reaction in self.reactions))

    def targets(self) -> Iterator[Target]:
        return targets_in(*self.rules())

    def rules(self) -> tuple[object, ...]:
        return (*self.reactions, *self.auras)


@dataclass(frozen=True)
class Creature:
    id: str
    name: str
    copies: int
    terrain: Territory
    body: Body
    abilities: tuple[Ability, ...] = ()
    reactions: tuple[Reaction, ...] = ()
    auras: tuple[Aura, ...] = ()
    reading: Reading = field(default=Reading(), compare=False)
    sentences: tuple[PrintedSentence, ...] = field(default=(), compare=False)
    numbers: Mapping[str, int] = field(default_factory=dict, compare=False)
    """Those that its face shows in figures, by column."""
    place: Place = NOWHERE

    @cached_property
    def attacks(self) -> tuple[Ability, ...]:
        """What it can begin in any turn that could cost an enemy a creature."""
        each_turn = (each.effect for each in self.reactions if each.occasion.name == "turn")
        unbidden = (way for effect in each_turn for way in ways_to_begin(effect))
        return tuple(each for each in (*self.abilities, *unbidden) if each.deed.is_attack)

    def deeds(self) -> Iterator[Deed]:
        yield from (deed for ability in self.abilities for deed in ability.deeds())
        yield from deeds_in(*(reaction.effect for reaction in self.reactions))

    def targets(self) -> Iterator[Target]:
        return targets_in(*self.rules())

    def rules(self) -> tuple[object, ...]:
        """All that is played, defaults included. The `str` of each is in plain words."""
        return (*self.abilities, *self.reactions, *self.auras, *self.body.traits())


def _short_enough(text: str) -> str:
    PSI_TEXT.enforce(len(text), "this")
    return text


def _few_enough(forms: dict[str, str]) -> dict[str, str]:
    PLAYED_ROWS.enforce(len(forms), "this list")
    return forms


_Text: TypeAlias = Annotated[str, AfterValidator(_short_enough)]
_Count: TypeAlias = Annotated[int, Field(ge=0, le=GAME_NUMBER.most)]
_Positive: TypeAlias = Annotated[int, Field(ge=1, le=GAME_NUMBER.most)]


class PsiSettings(Schema):
    """The keys under `rules`. The defaults are the draft."""

    max_coins: _Count = 2
    spawn_cost: _Count = 2
    spawns_to_win: _Positive = 3
    blind_draw: bool = False
    dead_return: bool = True
    round_limit: _Positive | None = None
    players: Annotated[int, Field(ge=2, le=4)] = 2
    diagonal: bool = False
    win: _Text | None = None
    abilities: Annotated[dict[str, _Text], AfterValidator(_few_enough)] = Field(
        default_factory=dict
    )
    """Short forms: a word for the `ability` column, and the sentence that it stands for."""


@dataclass(frozen=True)
class PsiSetup:
    """A card is an index in `creatures`, and a terrain one in `terrains`."""

    settings: PsiSettings
    terrains: tuple[Territory, ...] = ()
    creatures: tuple[Creature, ...] = ()
    goals: tuple[Goal, ...] = ()
    rulings: tuple[Ruling, ...] = field(default=(), compare=False)
    """For the phrases in use."""
    unplayable: tuple[Finding, ...] = ()
    """Why the game can only be printed: an ending that is not understood, or too wide a choice."""

    def without_text(self) -> "PsiSetup":
        """All that play needs. A reading holds phrases, which cannot be sent to a worker."""
        homes = {each.id: replace(each, reading=Reading()) for each in self.terrains}
        creatures = tuple(
            replace(each, reading=Reading(), terrain=homes[each.terrain.id])
            for each in self.creatures
        )
        return replace(self, terrains=tuple(homes.values()), creatures=creatures)

    @cached_property
    def natives(self) -> tuple[tuple[int, ...], ...]:
        """For each terrain, its cards."""
        return tuple(
            tuple(card for card, each in enumerate(self.creatures) if each.terrain.id == home.id)
            for home in self.terrains
        )

    @cached_property
    def card_named(self) -> dict[str, int]:
        return {each.id: card for card, each in enumerate(self.creatures)}

    @cached_property
    def terrain_named(self) -> dict[str, int]:
        return {each.id: terrain for terrain, each in enumerate(self.terrains)}

    def copies_of(self, target: Target) -> int:
        """How many in the box are the tile or card that it names."""
        things, name = (
            (self.terrains, target.territory) if target.tiles else (self.creatures, target.card)
        )
        return sum(each.copies for each in things if name is None or each.id == name.id)

    @property
    def holders(self) -> tuple[Territory | Creature, ...]:
        """All that can hold rule text."""
        return (*self.terrains, *self.creatures)

    @cached_property
    def in_box(self) -> tuple[Territory | Creature, ...]:
        return tuple(each for each in self.holders if each.copies)

    @cached_property
    def verbs(self) -> frozenset[str]:
        return frozenset(deed.verb for each in self.in_box for deed in each.deeds())

    @cached_property
    def summoned(self) -> frozenset[str]:
        """The ids of the cards that something summons."""
        deeds = (deed for each in self.in_box for deed in each.deeds())
        return frozenset(deed.name.id for deed in deeds if deed.verb == SUMMON)

    @cached_property
    def is_read_whole(self) -> bool:
        """Whether every sentence on a card or tile in the box is played."""
        return not any(each.reading.unread for each in self.in_box)

    @property
    def uses_damage(self) -> bool:
        return DAMAGE in self.verbs

    @cached_property
    def least_cost(self) -> int:
        return min((each.body.cost for each in self.creatures), default=0)

    @cached_property
    def groups(self) -> dict[int, int]:
        """Each card that can do nothing alone, with the smallest group that it needs."""
        least = (min((a.group for a in each.abilities), default=0) for each in self.creatures)
        return {card: group for card, group in enumerate(least) if group > 1}

    # The engine asks these first, so that a game pays nothing for what it does not use.

    @cached_property
    def has_auras(self) -> bool:
        return any(each.auras for each in self.in_box)

    @cached_property
    def has_reactions(self) -> bool:
        return any(each.reactions for each in self.in_box)

    @cached_property
    def varies_range(self) -> bool:
        return self.has_auras or any(each.body.extra_range for each in self.creatures)

    @cached_property
    def has_wards(self) -> bool:
        return self.has_auras or any(each.body.wards for each in self.creatures)

    @cached_property
    def attacks_are_plain(self) -> bool:
        """Whether an attack that could take one creature in range could take any."""
        deeds = [ability.deed for each in self.creatures for ability in each.attacks]
        fussy = any(deed.target.states or deed.target.card for deed in deeds)
        return not (fussy or self.has_wards or self.uses_damage)

    @cached_property
    def has_surprises(self) -> bool:
        """Whether a decision can do more than its first verb says."""
        return bool(self.goals or self.has_reactions or self.has_sequences)

    @cached_property
    def has_sequences(self) -> bool:
        abilities = (
            ability for each in self.creatures if each.copies for ability in each.abilities
        )
        return any(sum(deed.verb != REST for deed in each.deeds()) > 1 for each in abilities)


def setup_of(game: Game) -> PsiSetup:
    if not isinstance(game.setup, PsiSetup):
        raise TypeError(f"{game.id} has not been prepared by the Psi engine")
    return game.setup
