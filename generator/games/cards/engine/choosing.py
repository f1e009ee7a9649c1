"""How cards are chosen, one at a time, by a player or by chance."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.cards.engine.compiler import Compiler
from generator.games.cards.engine.meanings import Purpose, Trait
from generator.games.cards.engine.program import NOBODY, Branch, CardChoice, Get, Label
from generator.games.cards.engine.pronouns import CHOSEN
from generator.games.cards.engine.table import Table


class Choosing(NamedTuple):
    among: Get[Sequence[int]]
    pile: Get[int] | None
    """If they are all of one pile."""
    trait: Trait | None
    how_many: Get[int] | None
    purpose: Purpose


def _eligible(code: Compiler, choosing: Choosing, again: bool) -> Get[Sequence[int]]:
    """With `again`, the cards in `it` have been chosen already."""
    among, _, trait, _, (_, _, _, allowed, preferred) = choosing
    sieves = [each for each in (trait and trait.sieve(code), allowed) if each]

    def eligible(table: Table) -> Sequence[int]:
        cards = among(table)
        if again and table.it:
            cards = [card for card in cards if card not in table.it]
        for sieve in sieves:
            cards = sieve(table, cards)
        for sieve in preferred:
            cards = sieve(table, cards) or cards
        return cards

    return eligible


def choose(code: Compiler, choosing: Choosing, one: bool, optional: bool) -> Get[Sequence[int]]:
    """Leaves the cards in `it`."""
    eligible, purpose = _eligible(code, choosing, not one), choosing.purpose
    searches = bool(choosing.trait or purpose.allowed or purpose.preferred)
    among, is_shielded = choosing.among, CHOSEN in code.changing

    def offers(table: Table) -> Sequence[CardChoice]:
        if not (cards := among(table)):
            return ()
        if searches and not table.stacks[table.where[cards[0]]].sees_all >> table.actor & 1:
            table.show(cards, 1 << table.actor)
        cards = eligible(table)
        if is_shielded:
            cards = [card for card in cards if not _is_shielded(table, card)]
        return card_choices(table, cards, choosing.pile is not None)

    def accept(table: Table, choice: CardChoice) -> None:
        card = chosen_card(table, choice, () if one else table.it)
        table.single_out(card, purpose.shown_to(table))
        table.it = (card,) if one else (*table.it, card)
        if choosing.pile is None and (seat := table.controller(card)) not in (table.actor, NOBODY):
            table.them = seat

    branch, end = Branch(purpose.verb, offers, accept, shown_to=purpose.shown_to), Label()
    if one:
        code.ask(branch, end, optional)
        code.place(end)
        return lambda table: table.it if table.done else ()

    def begin(table: Table) -> None:
        table.loops = (
            table.loops,
            choosing.how_many(table) if choosing.how_many else len(table.kinds),
        )
        table.it = ()

    def enough(table: Table) -> int | None:
        wanted = table.loops[1] - len(table.it)
        if wanted > 0 and choosing.how_many and not optional:
            cards = eligible(table)
            if len(cards) <= wanted and not is_shielded:
                table.it, wanted = (*table.it, *cards), 0
        return None if wanted > 0 else end.at

    def finish(table: Table) -> None:
        table.loops = table.loops[0]

    first = _eligible(code, choosing, False)
    code.requires(lambda table: bool(first(table)))
    code.step(begin)
    again = code.place()
    code.step(enough)
    code.ask(branch, end, optional)
    code.jump(again)
    code.place(end)
    code.step(finish)
    return lambda table: table.it


def _is_shielded(table: Table, card: int) -> bool:
    seat = table.controller(card)
    if seat == table.actor:
        return False
    in_play = table.stacks[table.where[card]].zone.in_play
    return bool(table.level(card if in_play or seat == NOBODY else ~seat, CHOSEN))


def card_choices(table: Table, cards: Sequence[int], one_pile: bool = False) -> list[CardChoice]:
    """Copies of a card in one pile are one choice, and so are all that the actor cannot see."""
    kinds, where, notes, bit = table.kinds, table.where, table.notes, 1 << table.actor
    if one_pile and cards and not notes and table.stacks[pile := where[cards[0]]].sees_all & bit:
        plain = table.program.plain_choices[pile]
        return [plain[kind] for kind in sorted({kinds[card] for card in cards})]
    found: dict[tuple[int, int, object], CardChoice] = {}
    for card in cards:
        pile, kind = where[card], kinds[card] if table.seen[card] & bit else NOBODY
        if (key := (pile, kind, notes.get(card))) not in found:
            position = table.piles[pile].index(card) if card in notes else None
            found[key] = CardChoice(pile, kind, position)
    return sorted(found.values(), key=lambda choice: choice[:2])


def chosen_card(table: Table, choice: CardChoice, taken: Sequence[int] = ()) -> int:
    pile, kind, position = choice
    cards, kinds, seen, bit = table.piles[pile], table.kinds, table.seen, 1 << table.actor
    if position is not None:
        return cards[position]
    if kind == NOBODY:
        unseen = [card for card in cards if not seen[card] & bit and card not in taken]
        return table.chance.pick(unseen, table.card_name)
    copies = (
        card
        for card in reversed(cards)
        if kinds[card] == kind
        and seen[card] & bit
        and card not in taken
        and card not in table.notes
    )
    return next(copies)


def at_random(code: Compiler, choosing: Choosing) -> Get[Sequence[int]]:
    eligible, count = _eligible(code, choosing, False), choosing.how_many
    code.requires(lambda table: bool(eligible(table)))

    def picked(table: Table) -> Sequence[int]:
        cards, chosen = list(eligible(table)), []
        for _ in range(min(count(table) if count else 0, len(cards))):
            card = table.chance.pick(cards, table.card_name)
            table.single_out(card, choosing.purpose.shown_to(table))
            cards.remove(card)
            chosen.append(card)
        return chosen

    return picked
