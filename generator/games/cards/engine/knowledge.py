"""Where the cards are, and what each seat knows of them.

A card is a number, and `kinds` says what is printed on it. A seat has seen a card, or else knows
only which *pool* it is in: the cards that were mixed together, whose contents it knows but not
their order. So a fresh deal never moves a card. It only permutes the kinds within each pool.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from generator.games.cards.materials import Materials


class Clue(NamedTuple):
    """A card that a seat once saw is one of these, since their holder hid one away."""

    kind: int
    cards: frozenset[int]


class Knowledge:
    def __init__(self, materials: Materials) -> None:
        self.stacks = materials.stacks
        self.everyone = (1 << materials.players) - 1
        self.showing_top = materials.piles_showing_top
        self.kinds, self.where = list(materials.copies), list(materials.homes)
        self.piles = list(map(list, materials.starting_piles))
        """The top card is last."""
        self.seen = [self.everyone] * len(self.kinds)
        """A bit for each seat. Until they are shuffled, the order of the cards is no secret."""
        self.pools = [[0] * len(self.kinds)] * materials.players
        """A seat's list is replaced and never changed, so copies of a state may share it."""
        self.clues: list[tuple[Clue, ...]] = [()] * materials.players
        self.mixes = self.shuffles = self.blurs = 0
        """Until there is a second shuffle or a blur, all unseen cards are of one pool."""

    def show(self, cards: Iterable[int], seats: int) -> None:
        seen = self.seen
        for card in cards:
            seen[card] |= seats

    def forget_order(self, cards: Sequence[int]) -> None:
        """They have been shuffled."""
        self.shuffles += 1
        for seat, clues in enumerate(self.clues):
            if clues:
                self.clues[seat] = tuple(c for c in self._clues(seat) if c.cards.isdisjoint(cards))
            self._mix(seat, cards)
        seen = self.seen
        for card in cards:
            seen[card] = 0

    def single_out(self, card: int, shown_to: int, chooser: int = 0) -> None:
        """A card is picked from its pile. Other seats must not learn which of its cards it was.

        `chooser` is the bit of the seat that picked it, which knows if it has seen the card.
        """
        pile = self.where[card]
        stack, cards, seen = self.stacks[pile], self.piles[pile], self.seen
        if stack.zone.seen_by == "everyone" or len(cards) == 1:
            return
        if stack.zone.seen_by == "owner" and shown_to != self.everyone:
            cards.append(cards.pop(cards.index(card)))
        others = self.everyone & ~stack.sees_all & ~(chooser & seen[card])
        seen_at_all = 0
        for each in cards:
            seen_at_all |= seen[each]
        if not (seen_at_all & others or self.shuffles > 1 or self.blurs):
            return
        for seat, pool in enumerate(self.pools):
            bit = 1 << seat
            if others & bit and (
                seen_at_all & bit or self.clues[seat] or len({pool[each] for each in cards}) > 1
            ):
                self._blur(seat, card, cards, bool(shown_to & bit))

    def _blur(self, seat: int, card: int, cards: list[int], is_shown: bool) -> None:
        bit, seen, kinds = 1 << seat, self.seen, self.kinds
        clues = self._clues(seat)
        self.blurs += 1
        known = [each for each in cards if seen[each] & bit]
        unknown = [each for each in cards if not seen[each] & bit]
        twin = next((each for each in known if kinds[each] == kinds[card]), None)
        if not is_shown:
            if unknown:
                clues += tuple(Clue(kinds[each], frozenset(cards)) for each in known)
            unknown = cards
            self._mix(seat, cards)
        elif unknown:
            self._mix(seat, unknown)
            if twin is not None and card in unknown:
                # For all that the seat can tell, it is the copy that it saw.
                self.pools[seat][twin] = self.mixes
                seen[twin] ^= bit
                seen[card] |= bit
                unknown = [twin if each == card else each for each in unknown]
                clues = tuple(_without(clue, card, twin) for clue in clues)
        self.clues[seat] = tuple(
            clue if clue.cards.isdisjoint(unknown) else Clue(clue.kind, clue.cards.union(unknown))
            for clue in clues
        )
        if not is_shown:
            for each in cards:
                seen[each] &= ~bit

    def _mix(self, seat: int, cards: Sequence[int]) -> None:
        """Puts the cards in one pool, with all that shared a pool with the unseen ones."""
        bit, seen, old = 1 << seat, self.seen, self.pools[seat]
        self.mixes = new = self.mixes + 1
        joined = {old[card] for card in cards if not seen[card] & bit}
        pool = [new if each in joined else each for each in old] if joined else old.copy()
        for card in cards:
            pool[card] = new
        self.pools[seat] = pool

    def _clues(self, seat: int) -> tuple[Clue, ...]:
        """Those not settled by what the seat has seen since, narrowed to its unseen cards."""
        bit, open_clues, used = 1 << seat, [], set[int]()
        for kind, cards in sorted(self.clues[seat], key=lambda clue: len(clue.cards)):
            shown = {card for card in cards if self.seen[card] & bit}
            if found := [card for card in shown - used if self.kinds[card] == kind]:
                used.add(found[0])
            elif cards - shown:
                open_clues.append(Clue(kind, cards - shown))
        return tuple(open_clues)

    def as_known(self, pile: int, seat: int) -> list[int]:
        """A pile's cards, with no trace of the order in which another player holds them."""
        stack, cards = self.stacks[pile], self.piles[pile]
        if stack.zone.seen_by != "owner" or stack.owner == seat:
            return cards
        bit, pool = 1 << seat, self.pools[seat]
        return sorted(cards, key=lambda c: self.kinds[c] if self.seen[c] & bit else ~pool[c])

    def _unseen(self, seat: int) -> list[list[int]]:
        """The cards of each pool, in the order in which they lie."""
        bit, seen, pool = 1 << seat, self.seen, self.pools[seat]
        pools = defaultdict(list)
        for pile in range(len(self.piles)):
            for card in self.as_known(pile, seat):
                if not seen[card] & bit:
                    pools[pool[card]].append(card)
        return list(pools.values())

    def known_to(self, seat: int) -> object:
        kinds, where, bit = self.kinds, self.where, 1 << seat
        piles = tuple(
            tuple(kinds[c] if self.seen[c] & bit else None for c in self.as_known(pile, seat))
            for pile in range(len(self.piles))
        )
        pools = tuple(
            (tuple(where[c] for c in cards), tuple(sorted(kinds[c] for c in cards)))
            for cards in self._unseen(seat)
        )
        clues = ((kind, *sorted(where[c] for c in cards)) for kind, cards in self._clues(seat))
        return piles, pools, tuple(sorted(clues))

    def deal_afresh(self, seat: int, random: Random) -> None:
        kinds = self.kinds.copy()
        clues = sorted(self._clues(seat), key=lambda clue: (len(clue.cards), clue.kind))
        for cards in self._unseen(seat):
            unplaced = sorted([kinds[card] for card in cards])
            for clue in clues:
                if clue.kind in unplaced and (places := [c for c in cards if c in clue.cards]):
                    cards.remove(place := random.choice(places))
                    unplaced.remove(clue.kind)
                    kinds[place] = clue.kind
            random.shuffle(unplaced)
            for card, kind in zip(cards, unplaced, strict=True):
                kinds[card] = kind
        self.kinds = kinds
        self.piles = [self.as_known(pile, seat) for pile in range(len(self.piles))]


def _without(clue: Clue, card: int, stand_in: int) -> Clue:
    return Clue(clue.kind, clue.cards - {card} | {stand_in}) if card in clue.cards else clue
