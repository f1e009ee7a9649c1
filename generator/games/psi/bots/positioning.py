"""Rates where to put a creature: out of danger, where it can strike, or nearer to that."""

from collections.abc import Iterator
from random import Random

from generator.games.psi.bots.ratings import Worths, any_of
from generator.games.psi.bots.threats import covered, danger, surrounded, would_take
from generator.games.psi.engine.squares import Squares, each, only
from generator.games.psi.engine.state import PsiState
from generator.games.psi.engine.targets import body_at, ground, reach
from generator.games.psi.engine.tile_map import START
from generator.games.psi.language.abilities import Ability
from generator.games.psi.language.meanings import SUMMON
from generator.games.psi.language.traits import adjusted

TRAP = 6.0
"""Taking aim at an enemy that is waiting, and so cannot run."""
RESCUE = 3.0
AIM = 2.5
NUISANCE = 0.4
_VACATE = 2.0
_APPROACH = 1.2


class Positioning:
    """One look at the map by the player who is about to decide."""

    def __init__(self, state: PsiState, worths: Worths, random: Random) -> None:
        self.state, self.worths, self.random = state, worths, random
        self.within = state.map.within
        self.friends = state.armies[state.player]
        self.enemies = state.occupied & ~self.friends
        self.danger = danger(state)
        self.hills = hills(state) if state.setup.goals else 0
        self._under_our_guns: dict[int | None, Squares] = {}
        self._savings: dict[int, float] = {}

    def worth(self, square: int) -> float:
        return self.worths[self.state.cards[square]]

    def saved_without(self, enemy: int) -> float:
        """The worth of the best friend that would be safe but for this enemy."""
        if not (threatened := self.friends & self.danger):
            return 0.0
        if enemy not in self._savings:
            self._savings[enemy] = self._saved_of(threatened, enemy)
        return self._savings[enemy]

    def _saved_of(self, threatened: Squares, enemy: int) -> float:
        state, menaced = self.state, 0
        for attack in state.creature(enemy).attacks:
            menaced |= reach(state, enemy, attack.deed.target.range)
        if not menaced & threatened:
            return 0.0
        ready = state.armies[state.owner(enemy)] & ~state.waiting
        saved = threatened & covered(state, ready) & ~covered(state, ready & ~only(enemy))
        return max(map(self.worth, each(saved)), default=0.0)

    def for_enemy(self, enemy: int, landings: Squares) -> Iterator[tuple[float, int]]:
        """Sends it under our guns, or away from a friend."""
        state = self.state
        waiting = enemy in state.waits
        for attack in () if waiting else state.creature(enemy).attacks:
            landings &= ~self.within[self.friends, attack.deed.target.range]
        victim = None if state.setup.attacks_are_plain else enemy
        if victim not in self._under_our_guns:
            self._under_our_guns[victim] = covered(state, self.friends & ~state.waiting, victim)
        if doomed := landings & self._under_our_guns[victim]:
            yield TRAP if waiting else AIM, any_of(doomed, self.random)
        if landings and (saved := self.saved_without(enemy)):
            yield RESCUE + saved, any_of(landings, self.random)

    def for_friend(self, friend: int, squares: Squares) -> Iterator[tuple[float, int]]:
        state, random, here = self.state, self.random, only(friend)
        own_tiles = state.map.tiles[state.player]
        nests = own_tiles & state.funded
        unsafe = self.danger if state.setup.attacks_are_plain else danger(state, friend)
        safe = squares & ~unsafe
        safe = safe & ~nests or safe
        urge = 0.0
        if here & unsafe:
            urge = RESCUE + self.worth(friend)
        elif own_tiles & here and state.coins[friend] and state.stock(friend):
            urge = _VACATE + 2.0 * bool(here & nests)

        posts = self._posts(friend, self.enemies) | self.hills & ~self.friends
        helpless = self.enemies & state.waiting
        if helpless and safe & posts and (traps := safe & self._posts(friend, helpless)):
            yield urge + (AIM if friend in state.waits else TRAP), any_of(traps, random)
        elif safe & posts and (urge or not here & posts):
            yield urge + AIM, any_of(safe & posts, random)
        elif posts and not here & posts and (nearer := self._nearer(friend, squares, posts)):
            if nearer & safe:
                yield urge + _APPROACH, any_of(nearer & safe, random)
                return
            # Offering a trade: whatever takes the bait must then rest. It suits the side ahead.
            rivals = (army.bit_count() for army in state.armies if army != self.friends)
            lead = self.friends.bit_count() - max(rivals)
            yield 0.3 * min(lead, 3) - 0.5, any_of(nearer, random)
        if safe and urge:
            yield urge - NUISANCE, any_of(safe, random)

    def _posts(self, friend: int, prey: Squares) -> Squares:
        """Where this creature could use its best ability, which is on `prey` if it is an attack."""
        state = self.state
        creature = state.setup.creatures[state.cards[friend]]
        if not (abilities := creature.attacks or creature.abilities):
            return self._beside_those_it_lends_to(friend, prey)
        ability = abilities[0]
        if not (ability.is_plain and state.setup.attacks_are_plain):
            prey = self._quarry(friend, ability, prey)
        if prey and ability.group > 1:
            band = state.kin(state.cards[friend], self.friends & ~only(friend))
            if band.bit_count() + 1 < ability.group:
                return 0
            prey = prey & surrounded(state, ability, band, short=1) or prey
        steps = ability.deed.target.range
        if creature.body.extra_range:
            steps = adjusted(steps, creature.body.extra_range)
        posts = self.within[prey, steps]
        for tiles, extra in _lookouts(state) if state.setup.has_auras else ():
            posts = posts & ~tiles | tiles & self.within[prey, adjusted(steps, extra)]
        return posts & ~prey

    def _quarry(self, friend: int, ability: Ability, prey: Squares) -> Squares:
        state, deed = self.state, ability.deed
        if deed.verb == SUMMON or deed.target.whose == "this":
            return 0
        if deed.target.tiles or deed.target.whose == "friend":
            if prey != self.enemies:
                return 0
            if deed.target.tiles:
                return self.within.placed & ~state.map.tiles[state.player] & ~only(START)
            return self.friends & ~only(friend)
        if deed.is_attack:
            return sum(only(s) for s in each(prey) if would_take(state, deed, s)) or prey
        return prey

    def _beside_those_it_lends_to(self, friend: int, prey: Squares) -> Squares:
        posts = 0
        for aura in self.state.creature(friend).auras if prey == self.enemies else ():
            others = prey if aura.target.whose == "enemy" else self.friends & ~only(friend)
            posts |= self.within[others, aura.target.range] & ~others
        return posts

    def _nearer(self, friend: int, squares: Squares, posts: Squares) -> Squares:
        """Those of `squares` with the shortest walk to a post, if it is shorter than now."""
        state, here = self.state, only(friend)
        body = body_at(state, friend)
        if body.roams:
            return squares & posts
        footing = ground(state, body) & ~(0 if body.flies else state.occupied) | here
        reached = posts & footing & ~state.occupied
        while not reached & (squares | here):
            wider = self.within[reached, 1] & footing
            if wider == reached:
                return 0
            reached = wider
        return 0 if reached & here else reached & squares


def _lookouts(state: PsiState) -> Iterator[tuple[Squares, int]]:
    """The tiles that change the range of whoever stands there, and by how much."""
    for territory, tiles in zip(state.setup.terrains, state.map.territories, strict=True):
        lent = (trait for aura in territory.auras for trait in aura.traits)
        if extra := sum(trait.number for trait in lent if trait.name == "extra_range"):
            yield tiles, extra


def hills(state: PsiState) -> Squares:
    """The squares that a way to win wants a creature on."""
    found = 0
    for goal in state.setup.goals:
        if (territory := goal.target.territory) and not goal.target.tiles:
            found |= state.map.squares_of(territory)
    return found
