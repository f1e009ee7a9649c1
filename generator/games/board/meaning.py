"""What a rule means: the moves that obey it, over every position that the pieces can reach."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from generator.games.board.conditions import MOVE, PLACE, REMOVE, Rule
from generator.games.board.setup import BoardSetup

Route: TypeAlias = tuple[str | None, int | None, str | None]
"""The kind of square left, the step, and the kind reached. None where the verb has none."""

Crowds: TypeAlias = tuple[int | None, int | None]


class Moves(NamedTuple):
    """Every move of one verb that has any of these pieces, routes and crowds.

    Each of the three can be arranged without regard to the others, so two rules mean the same
    exactly when their sets are equal.
    """

    verb: str
    piece_types: frozenset[int]
    routes: frozenset[Route]
    crowds: frozenset[Crowds]


def all_moves(setup: BoardSetup, steps: Sequence[int]) -> tuple[Moves, ...]:
    """Staying put is apart from other steps, since its two crowds are on one square."""
    components = setup.components
    kinds, count = components.squares, components.piece_count
    types = frozenset(range(len(components.pieces)))
    journeys = frozenset(
        (kind, step, kinds[(square + step) % len(kinds)])
        for square, kind in enumerate(kinds)
        for step in steps
        if step
    )
    stays = frozenset((kind, 0, kind) for kind in kinds if 0 in steps)
    here = range(1, count + 1)
    apart = frozenset((left, met) for left in here for met in range(count - left + 1))
    return (
        Moves(
            PLACE,
            types,
            frozenset((None, None, kind) for kind in kinds),
            frozenset((None, crowd - 1) for crowd in here),
        ),
        Moves(
            REMOVE,
            types,
            frozenset((kind, None, None) for kind in kinds),
            frozenset((crowd, None) for crowd in here),
        ),
        Moves(MOVE, types, journeys, apart),
        Moves(MOVE, types, stays, frozenset((crowd, crowd - 1) for crowd in here)),
    )


def obeying(rule: Rule, possible: tuple[Moves, ...], setup: BoardSetup) -> Iterator[Moves]:
    """What the rule leaves of each of its verbs' moves. One of the three sets may be empty."""
    pieces = setup.components.pieces
    for verb, types, routes, crowds in possible:
        if verb in rule.verbs and routes:
            yield Moves(
                verb,
                frozenset(each for each in types if rule.allows_piece(pieces[each])),
                frozenset(each for each in routes if _allows_route(rule, *each)),
                frozenset(each for each in crowds if _allows_crowds(rule, *each)),
            )


def meaning(rule: Rule, possible: tuple[Moves, ...], setup: BoardSetup) -> frozenset[Moves]:
    return frozenset(each for each in obeying(rule, possible, setup) if all(each))


def _allows_route(rule: Rule, origin: str | None, step: int | None, target: str | None) -> bool:
    return (
        (origin is None or rule.allows_origin(origin))
        and (step is None or rule.allows_step(step))
        and (target is None or rule.allows_target(target))
    )


def _allows_crowds(rule: Rule, left: int | None, met: int | None) -> bool:
    return (left is None or rule.allows_origin_crowd(left)) and (
        met is None or rule.allows_target_crowd(met)
    )
