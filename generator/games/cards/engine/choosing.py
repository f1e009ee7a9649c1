"""How cards are chosen, one at a time, by a player or by chance."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Purpose, Sieve, Trait
from generator.games.cards.engine.program import (
    NOBODY,
    Branch,
    CardChoice,
    Get,
    Label,
    plain_choices,
)
from generator.games.cards.engine.pronouns import CHOSEN
from generator.games.cards.engine.table import CardTable


class Choosing(NamedTuple):
    among: Get[Sequence[int]]
    pile: Get[int] | None
    """If they are all of one pile."""
    trait: Trait | None
    how_many: Get[int] | None
    purpose: Purpose


_MANY = 12
"""Cards in a pile. With more, it pays to look at just one of the copies that lie together."""


def _narrowing(code: Compiler, choosing: Choosing) -> Sieve:
    trait, purpose = choosing.trait, choosing.purpose
    sieves = [each for each in (trait and trait.sieve(code), purpose.allowed) if each]
    if len(sieves) == 1 and not purpose.preferred:
        return sieves[0]

    def narrowed(table: CardTable, cards: Sequence[int]) -> Sequence[int]:
        for sieve in sieves:
            cards = sieve(table, cards)
        for sieve in purpose.preferred:
            cards = sieve(table, cards) or cards
        return cards

    return narrowed


def _offering(code: Compiler, choosing: Choosing, again: bool) -> Get[Sequence[CardChoice]]:
    """With `again`, the cards in `it` have been chosen already."""
    among, pile, trait, _, purpose = choosing
    narrowed, is_shielded = _narrowing(code, choosing), CHOSEN in code.changing
    searches = bool(trait or purpose.allowed or purpose.preferred)
    copies_are_alike = pile is not None and (trait is None or trait.mask(code) is not None)
    kind_count = len(code.materials.kinds)

    def offers(table: CardTable) -> Sequence[CardChoice]:
        cards = among(table)
        if again and table.it:
            cards = [card for card in cards if card not in table.it]
        if not cards:
            return ()
        kinds, source = table.kinds, table.where[cards[0]]
        stack = table.stacks[source]
        in_view = stack.sees_all >> table.actor & 1
        if in_view and pile is not None and not (table.notes or is_shielded):
            if len(cards) > _MANY and copies_are_alike and not stack.zone.in_play:
                cards = [next(run) for _, run in groupby(cards, kinds.__getitem__)]
            if not (cards := narrowed(table, cards)):
                return ()
            plain = plain_choices(source, kind_count)
            if len(cards) == 1:
                return (plain[kinds[cards[0]]],)
            return [plain[kind] for kind in sorted({kinds[card] for card in cards})]
        if searches and not (in_view and pile is not None):
            table.show(cards, 1 << table.actor)
        cards = narrowed(table, cards)
        if is_shielded:
            cards = [card for card in cards if not _is_shielded(table, card)]
        return card_choices(table, cards)

    return offers


def choose(code: Compiler, choosing: Choosing, one: bool, optional: bool) -> Get[Sequence[int]]:
    """Leaves the cards in `it`."""
    offers, purpose = _offering(code, choosing, not one), choosing.purpose
    among, narrowed = choosing.among, _narrowing(code, choosing)

    def accept(table: CardTable, choice: CardChoice) -> None:
        card = chosen_card(table, choice, () if one else table.it)
        if table.stacks[choice.pile].sees_all != table.everyone:
            table.single_out(card, purpose.shown_to(table), 1 << table.actor)
        table.it = (card,) if one else (*table.it, card)
        if choosing.pile is None and (seat := table.controller(card)) not in (table.actor, NOBODY):
            table.them = seat

    branch = Branch(
        purpose.verb, offers, accept, shown_to=purpose.shown_to, whither=purpose.whither
    )
    end = Label()
    if one:
        code.ask(branch, end, optional)
        code.place(end)
        return lambda table: table.it if table.done else ()

    def begin(table: CardTable) -> None:
        table.loops = (
            table.loops,
            choosing.how_many(table) if choosing.how_many else len(table.kinds),
        )
        table.it = ()

    def enough(table: CardTable) -> int | None:
        return None if len(table.it) < table.loops[1] else end.at

    def take_all_if_no_choice(table: CardTable) -> None:
        cards, wanted = narrowed(table, among(table)), max(table.loops[1], 0)
        if len(cards) <= wanted or (wanted and _are_alike(table, cards)):
            table.it = tuple(cards[::-1][:wanted])

    def finish(table: CardTable) -> None:
        table.loops = table.loops[0]

    code.requires(lambda table: bool(narrowed(table, among(table))))
    code.step(begin)
    if choosing.how_many and not (optional or purpose.preferred or CHOSEN in code.changing):
        code.step(take_all_if_no_choice)
    again = code.place()
    code.step(enough)
    code.ask(branch, end, optional)
    code.jump(again)
    code.place(end)
    code.step(finish)
    return lambda table: table.it


def _are_alike(table: CardTable, cards: Sequence[int]) -> bool:
    """Whether they are copies of one card that lie together in everyone's sight."""
    kinds, piles = {table.kinds[card] for card in cards}, {table.where[card] for card in cards}
    is_open = table.stacks[table.where[cards[0]]].sees_all == table.everyone
    return len(kinds) == len(piles) == 1 and is_open and not table.notes


def _is_shielded(table: CardTable, card: int) -> bool:
    seat = table.controller(card)
    if seat == table.actor:
        return False
    in_play = table.stacks[table.where[card]].zone.in_play
    return bool(table.level(card if in_play or seat == NOBODY else ~seat, CHOSEN))


def card_choices(table: CardTable, cards: Sequence[int]) -> list[CardChoice]:
    """Copies of a card in one pile are one choice, and so are all that the actor cannot see."""
    kinds, where, notes, bit = table.kinds, table.where, table.notes, 1 << table.actor
    found: dict[tuple[int, int, object], CardChoice] = {}
    for card in cards:
        pile, kind = where[card], kinds[card] if table.seen[card] & bit else NOBODY
        if (key := (pile, kind, notes.get(card))) not in found:
            position = table.piles[pile].index(card) if card in notes else None
            found[key] = CardChoice(pile, kind, position)
    return sorted(found.values(), key=lambda choice: choice[:2])


def chosen_card(table: CardTable, choice: CardChoice, taken: Sequence[int] = ()) -> int:
    pile, kind, position = choice
    cards, kinds, seen, bit = table.piles[pile], table.kinds, table.seen, 1 << table.actor
    if position is not None:
        return cards[position]
    if kind == NOBODY:
        unseen = [card for card in cards if not seen[card] & bit and card not in taken]
        return table.chance.pick(unseen, table.card_name)
    for card in reversed(cards):
        if (
            kinds[card] == kind
            and seen[card] & bit
            and card not in taken
            and card not in table.notes
        ):
            return card
    raise LookupError(choice)


def at_random(code: Compiler, choosing: Choosing) -> Get[Sequence[int]]:
    among, narrowed, count = choosing.among, _narrowing(code, choosing), choosing.how_many

    def eligible(table: CardTable) -> Sequence[int]:
        return narrowed(table, among(table))

    code.requires(lambda table: bool(eligible(table)))

    def picked(table: CardTable) -> Sequence[int]:
        cards, chosen = list(eligible(table)), []
        for _ in range(min(count(table) if count else 0, len(cards))):
            card = table.chance.pick(cards, table.card_name)
            table.single_out(card, choosing.purpose.shown_to(table))
            cards.remove(card)
            chosen.append(card)
        return chosen

    return picked
