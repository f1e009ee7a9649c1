"""Rates the acts, and the choices within an effect, by what each verb would do to its target."""

from collections.abc import Iterator
from functools import cached_property

from generator.games.psi.bots.positioning import AIM, NUISANCE, RESCUE, TRAP, Positioning
from generator.games.psi.bots.ratings import Rated, any_of
from generator.games.psi.bots.threats import covered, would_take
from generator.games.psi.engine.decisions import MOVE, PASS, Bundle
from generator.games.psi.engine.options import options
from generator.games.psi.engine.squares import Squares, each, has, only
from generator.games.psi.engine.turns import ability_of, targets_of
from generator.games.psi.language import meanings as m
from generator.games.psi.language.meanings import Deed

_CAPTURE = 8.0
_SUMMON = 3.0
_MOST_SELECTIONS = 40
"""Several targets among many can be picked in thousands of ways. Only so many are rated."""


class Tactics(Positioning):
    def rated(self) -> Iterator[Rated]:
        bundles = options(self.state)
        if len(bundles) > _MOST_SELECTIONS:
            bundles = self._thinned(bundles)
        for bundle in bundles:
            verb, user, index, chosen, lasts = bundle
            if verb == MOVE:
                for rating, square in self.for_friend(user, lasts):
                    yield rating, (MOVE, user, 0, 0, square)
            elif verb in m.CARRYING:
                (target,) = each(chosen)
                send = self.for_friend if chosen & self.friends else self.for_enemy
                for rating, square in send(target, lasts):
                    yield rating, (verb, user, index, chosen, square)
            elif verb != PASS:
                yield from self._uses(bundle)

    def _thinned(self, bundles: list[Bundle]) -> list[Bundle]:
        several = [each for each in bundles if each[3] and each[0] not in m.CARRYING]
        if len(several) <= _MOST_SELECTIONS:
            return bundles
        single = [each for each in bundles if not each[3] or each[0] in m.CARRYING]
        return single + self.random.sample(several, _MOST_SELECTIONS)

    def _uses(self, bundle: Bundle) -> Iterator[Rated]:
        verb, user, index, chosen, lasts = bundle
        deed = ability_of(self.state, bundle).deed
        if verb == m.SUMMON:
            worth = self.worths[self.state.setup.card_named[deed.name.id]]
            square = any_of(lasts & ~self.danger or lasts, self.random)
            yield _SUMMON + worth - AIM * has(self.danger, square), (verb, user, index, 0, square)
        elif verb == m.SWAP:
            for rating, square in self.for_friend(user, lasts) if has(self.friends, user) else ():
                yield rating, (verb, user, index, 0, square)
            for enemy in each(lasts & self.enemies):
                for rating, _ in self.for_enemy(enemy, only(user)):
                    yield rating, (verb, user, index, 0, enemy)
        elif deed.target.is_chosen:
            others = sum([self._gain(deed, square) for square in each(chosen)]) if chosen else 0
            for last in each(lasts):
                yield others + self._gain(deed, last), (verb, user, index, chosen, last)
        else:
            decision = verb, user, index, 0, 0
            squares = each(targets_of(self.state, decision))
            yield sum(self._gain(deed, square) for square in squares), decision

    def _gain(self, deed: Deed, square: int) -> float:
        if deed.target.tiles:
            return self._gain_from_tile(deed, square)
        side = 1 if has(self.enemies, square) else -1
        verb, waits = deed.verb, self.state.waits
        if verb == m.STUN:
            return self._gain_from_stun(square) if side > 0 else -AIM
        # A waiting enemy is likelier to be there next turn too.
        prize = self.worth(square) + (square not in waits)
        if verb == m.CONVERT:
            return _CAPTURE + 2 * prize
        if verb == m.KILL or (verb == m.DAMAGE and would_take(self.state, deed, square)):
            return side * (_CAPTURE + prize)
        if verb == m.DAMAGE:
            return side * (AIM + 0.3 * prize)
        if verb == m.WAKE:
            armed = covered(self.state, only(square)) & self.enemies
            return -side * (TRAP if armed else 0.8 + 0.4 * min(waits[square], 4))
        if verb == m.HEAL:
            return -side * (RESCUE + prize if has(self.danger, square) else 1.5)
        return 0.0

    def _gain_from_stun(self, enemy: int) -> float:
        state = self.state
        if enemy in state.waits:
            return -1.0
        if saved := self.saved_without(enemy):
            return RESCUE + saved + 0.5
        return AIM + 0.3 * self.worth(enemy) if has(self._a_move_away, enemy) else NUISANCE

    @cached_property
    def _a_move_away(self) -> Squares:
        """What our ready creatures could attack, each by itself, after one move."""
        zone = 0
        for square in each(self.friends & ~self.state.waiting):
            hunter = self.state.creature(square)
            for attack in hunter.attacks:
                if not attack.group:
                    stride = min(attack.deed.target.range + hunter.body.steps, m.ANY)
                    zone |= self.within[only(square), stride]
        return zone

    def _gain_from_tile(self, deed: Deed, tile: int) -> float:
        state = self.state
        side = -1 if has(state.map.tiles[state.player], tile) else 1
        savings = state.coins[tile] * (1.0 + has(state.funded, tile))
        if deed.verb == m.STEAL:
            return side * (1.0 + savings)
        return side * ({m.CLAIM: 1.5, m.DESTROY: 0.7}.get(deed.verb, NUISANCE) + 0.8 * savings)
