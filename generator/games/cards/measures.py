"""What is asked of every card game, and what one game adds to the answers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from generator.core.findings import NOWHERE, Place
from generator.games.cards.engine.diary import Diary
from generator.games.cards.engine.trees import walk
from generator.games.cards.materials import CardKind
from generator.games.cards.script import Script
from generator.simulate.rules import Measure, Subject
from generator.simulate.state import Sample

if TYPE_CHECKING:
    from generator.games.cards.engine.state import CardState

ALL = "all"
"""The subject of a measure of the whole game."""


def measures_of(script: Script, places: Mapping[str, Place]) -> list[Measure]:
    """`places` has the row of each card, by its subject's id."""
    materials, cards, abilities, texts = script.materials, [], [], []
    scored = {node for node in walk(script.end) if isinstance(node, str)}
    played = script.texts_when_played
    for kind, id_, has_text in zip(materials.kinds, materials.ids, played, strict=True):
        card = Subject(id_, kind.name, places.get(id_, NOWHERE))
        if kind.copies:
            cards.append(card)
            texts += [card] if has_text else []
            abilities += [card] if has_text or _is_bought_to_use(script, kind, scored) else []
    question = "Which cards are worth playing, and go with winning?"
    leader = "the leader at half time went on to win"
    measures = [
        Measure(
            "early-leader",
            "Does the early leader win?",
            leader,
            (Subject(ALL, "With one leader"),),
        ),
        Measure(
            "no-choice",
            "How many turns have no real choice?",
            "turns with nothing to decide",
            (Subject(ALL, "Of all turns"),),
        ),
        Measure("used", question, "played or taken", tuple(abilities), ability_use=True),
        Measure("worked", question, "its text did something", tuple(texts), judges="effect"),
        Measure("won", question, "won, for whoever used it most", tuple(cards), judges="strength"),
    ]
    contests = () if materials.players > 1 else ("early-leader", "won")
    return [each for each in measures if each.subjects and each.id not in contests]


def _is_bought_to_use(script: Script, kind: CardKind, scored: set[str]) -> bool:
    """Whether it has a price, and no number that counts at the end."""
    is_scored = any(map(kind.numbers.get, scored))
    return "Pay" in script.uses and kind.numbers.get("cost", 0) > 0 and not is_scored


def samples_of(state: "CardState", diary: Diary) -> Iterator[Sample]:
    ids = state.program.materials.ids
    turns, free = sum(state.turns_had), len(diary.turns_with_choice)
    yield from [Sample("no-choice", ALL, 0)] * free + [Sample("no-choice", ALL, 1)] * (turns - free)
    yield from (Sample("worked", ids[kind], worked) for kind, worked in diary.worked.items())

    uses: dict[int, list[int]] = {}
    used = Counter((seat, state.kinds[card]) for seat, cards in diary.uses for card in cards)
    for (seat, kind), times in used.items():
        uses.setdefault(kind, [0] * state.players)[seat] = times
    # A card that never left the deck says nothing about whether it can be used.
    seen = {kind for kind, viewers in zip(state.kinds, state.seen, strict=True) if viewers}
    yield from (Sample("used", ids[kind], kind in uses) for kind in seen.union(uses))

    if state.outcome is None or len(state.outcome.winners) != 1:
        return
    (winner,) = state.outcome.winners
    for kind, counts in uses.items():
        if (keenest := _sole_highest(counts)) is not None:
            yield Sample("won", ids[kind], keenest == winner)
    middle = min(diary.rounds, key=lambda n: abs(n - state.round // 2 - 1), default=None)
    if middle and (leader := _sole_highest(list(diary.rounds[middle].standing()))) is not None:
        yield Sample("early-leader", ALL, leader == winner)


def _sole_highest(figures: list[int]) -> int | None:
    highest = max(figures)
    return figures.index(highest) if figures.count(highest) == 1 else None
