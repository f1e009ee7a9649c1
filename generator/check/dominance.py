"""Finds a card that nobody would choose, since another like it is as good in every number."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from generator.check.directions import better_way
from generator.check.outliers import outlying_rows
from generator.check.survey import Deck, DeckColumn
from generator.core.findings import Finding
from generator.core.words import listed

Merits: TypeAlias = tuple[float, ...]
"""A card's numbers, with signs such that more is always better."""

_FEW_PAIRS = 64


def find_dominated(deck: Deck) -> Iterator[Finding]:
    ranked = [column for column in deck.traits if better_way(column)]
    # Where nothing is paid for a card, as among monsters, some are meant to be weaker.
    if not any(column.rules.better or better_way(column) == "lower" for column in ranked):
        return
    found = []
    for rows in _alike_but_for_numbers(deck, ranked):
        merits = {row: _merits(ranked, row) for row in rows}
        firsts = {merits[row]: row for row in reversed(rows)}
        better = bettered(firsts)
        for row in rows:
            rival = firsts[better.get(merits[row], merits[row])]
            if deck.title(rival) != deck.title(row):
                found.append((row, rival))
    for row, rival in sorted(found):
        yield _finding(deck, ranked, row, rival)


def _alike_but_for_numbers(deck: Deck, ranked: Sequence[DeckColumn]) -> Iterator[list[int]]:
    """A card with an outlier is left out, lest one slip put all the others in the shade."""
    doubted = {row for column in ranked for row in outlying_rows(deck, column)}
    others = [each for each in deck.traits if each not in ranked and not _is_ornament(each)]
    groups: dict[tuple[object, ...], list[int]] = {}
    for row in range(len(deck.pieces)):
        wording = tuple(" ".join(column.cells[row].casefold().split()) for column in others)
        numbered = [each for each in ranked if each.cells[row] in each.numbers]
        # Cards with a cost and nothing else do something that is not in the table.
        says_what_it_does = any(each.is_prose and each.cells[row] for each in others) or any(
            each.rules.better or better_way(each) == "higher" for each in numbered
        )
        if numbered and says_what_it_does and row not in doubted:
            words = tuple(None if each in numbered else each.cells[row] for each in ranked)
            groups.setdefault(wording + words, []).append(row)
    return (rows for rows in groups.values() if len(rows) > 1)


def _is_ornament(column: DeckColumn) -> bool:
    """Pictures that many cards share are icons, and mean something."""
    is_art = column.holds_files and 2 * len(column.rows_with) > column.rows_with.total()
    return is_art or column.is_remark


def _merits(ranked: Sequence[DeckColumn], row: int) -> Merits:
    return tuple(
        column.numbers.get(column.cells[row], 0) * (-1 if better_way(column) == "lower" else 1)
        for column in ranked
    )


def bettered(cards: Collection[Merits]) -> dict[Merits, Merits]:
    """For each card that has one, another that is as good in every number.

    Halving the cards by one number after another spares comparing every pair.
    """
    found: dict[Merits, Merits] = {}
    # In each task, every rival is as good as every card in the numbers before `axis`.
    tasks = [(list(cards), list(cards), 0)]
    while tasks:
        rivals, waiting, axis = tasks.pop()
        waiting = [card for card in waiting if card not in found]
        if not rivals or not waiting:
            continue
        if axis == len(waiting[0]):
            best = max(rivals)
            found |= {card: best for card in waiting if card != best}
        elif len(rivals) * len(waiting) <= _FEW_PAIRS:
            pairs = ((card, rival) for rival in sorted(rivals) for card in waiting if card != rival)
            found |= {a: b for a, b in pairs if all(x <= y for x, y in zip(a, b, strict=True))}
        elif len(values := sorted({each[axis] for each in rivals + waiting})) == 1:
            tasks.append((rivals, waiting, axis + 1))
        else:
            middle = values[len(values) // 2]
            weak_rivals, strong_rivals = _halves(rivals, axis, middle)
            weak, strong = _halves(waiting, axis, middle)
            tasks += [(weak_rivals, weak, axis), (strong_rivals, strong, axis)]
            tasks.append((strong_rivals, weak, axis + 1))
    return found


def _halves(cards: list[Merits], axis: int, middle: float) -> tuple[list[Merits], list[Merits]]:
    return [c for c in cards if c[axis] < middle], [c for c in cards if c[axis] >= middle]


def _finding(deck: Deck, ranked: Sequence[DeckColumn], row: int, rival: int) -> Finding:
    """Twins may be one card under two names on purpose, so they get only a note."""
    pairs = zip(ranked, _merits(ranked, row), _merits(ranked, rival), strict=True)
    differing = [column for column, ours, theirs in pairs if ours != theirs]
    piece, name = deck.pieces[row], deck.title(rival)
    subjects = (piece.id, deck.pieces[rival].id)
    if not differing:
        hint = "If they are meant to differ, change a number or the text."
        twin = deck.warning("dominated", row, f"plays just as {name} does", hint)
        return replace(twin, severity="note", subjects=subjects)
    edges = listed(f"{c.header} {c.cells[rival]} against {c.cells[row]}" for c in differing)
    message = (
        f"{deck.title(row)} is never a better choice than {name}, "
        f"which has {edges}, and is otherwise the same"
    )
    hint = "Give it an edge of its own, or drop it."
    if guesses := [f"{better_way(c)} {c.header}" for c in differing if not c.rules.better]:
        hint += f" That {listed(guesses)} {'is' if len(guesses) == 1 else 'are'} better is a guess"
        hint += ", which `better` under `expect` overrules."
    return Finding("warning", "dominated", message, hint, piece.place, subjects)
