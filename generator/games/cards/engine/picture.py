"""What a seat can see of a card game."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from generator.games.cards.engine.program import NOBODY, CardChoice, Decision
from generator.games.cards.engine.table import CardTable
from generator.simulate.picture import Picture, Pile, PileCard, PrintedFace, Readout

_MOST_LAID_OUT = 12
"""A longer pile that everyone can see is shown as one stack of each card."""


def picture(table: CardTable, seat: int | None) -> Picture:
    materials = table.program.materials
    piles = [
        Pile(stack.zone.name, _cards(table, pile, seat), stack.owner, f"pile {pile}")
        for pile, stack in enumerate(table.stacks)
    ]
    readouts = [
        Readout(name, table.counters[slot], owner)
        for name in materials.counters
        if name != "score" or table.program.is_scored
        for owner, slot in enumerate(materials.slots(name))
    ]
    readouts += (
        Readout(n, table.counters[materials.slots(n)[0]]) for n in materials.shared_counters
    )
    captions = [f"The named {feature} is {value}." for feature, value in table.named.items()]
    for each in range(table.players):
        if each not in table.seats:
            captions.append(f"Player {each + 1} is out.")
        elif notes := _notes(table, ~each):
            captions.append(f"Player {each + 1}: {notes}.")
    return Picture(captions=captions, piles=piles, readouts=readouts)


def _cards(table: CardTable, pile: int, seat: int | None) -> list[PileCard]:
    """The top card first. Unseen cards that lie together are one stack."""
    cards = table.piles[pile] if seat is None else table.as_known(pile, seat)
    bit = table.everyone if seat is None else 1 << seat
    shown = [
        CardChoice(
            pile,
            table.kinds[card] if seat is None or table.seen[card] & bit else NOBODY,
            table.piles[pile].index(card) if card in table.notes else None,
        )
        for card in reversed(cards)
    ]
    if len(cards) > _MOST_LAID_OUT and table.stacks[pile].zone.seen_by == "everyone":
        runs = list(Counter(shown).items())
    else:
        runs = [(choice, len(list(run))) for choice, run in groupby(shown)]
    pictured, keyed = [], set()
    for choice, copies in runs:
        key = "" if choice in keyed else _key(choice)
        keyed.add(choice)
        pictured.append(_card(table, choice, key, copies))
    return pictured


def _card(table: CardTable, choice: CardChoice, key: str, copies: int) -> PileCard:
    note = (
        "" if choice.position is None else _notes(table, table.piles[choice.pile][choice.position])
    )
    if choice.kind == NOBODY:
        # The back goes by where the card lies, so that it tells nothing.
        kinds, zone = table.program.materials.kinds, table.stacks[choice.pile].zone
        kind = next((each for each in kinds if each.home == zone.name), kinds[0])
        return PileCard("", PrintedFace(kind.component, kind.id, back=True), key, note, copies)
    kind = table.program.materials.kinds[choice.kind]
    return PileCard(kind.name, PrintedFace(kind.component, kind.id), key, note, copies)


def _notes(table: CardTable, holder: int) -> str:
    materials, words = table.program.materials, []
    for name, amount, _ in table.notes.get(holder, ()):
        if name in materials.marks:
            words.append(name)
        elif name in materials.columns:
            words.append(f"{amount:+} {name}")
        else:
            words.append(f"cannot {name}" if " " in name else f"{amount} {name}")
    return ", ".join(words)


def _key(choice: CardChoice) -> str:
    return "card " + " ".join(str(part) for part in choice if part is not None)


def clicks(decision: Decision) -> Sequence[str]:
    return (_key(choice),) if isinstance(choice := decision[1], CardChoice) else ()
