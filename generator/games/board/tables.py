"""Turns the player and sample-rule tables into typed players and rules."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Final

from generator.core.findings import BadValue, Findings
from generator.core.words import listed
from generator.games.board.component_set import ComponentSet
from generator.games.board.conditions import (
    DIRECTIONS,
    MOVE,
    PLACE,
    REMOVE,
    VERBS,
    Rule,
    parse_span,
)
from generator.games.board.setup import Player
from generator.games.rows import Row, as_colour, one_of, read_rows
from generator.model.game import Component

CONDITIONS: Final = {
    "verb": VERBS,
    "piece": VERBS,
    "attribute": VERBS,
    "distance": (MOVE,),
    "direction": (MOVE,),
    "from_square": (MOVE, REMOVE),
    "to_square": (PLACE, MOVE),
    "from_crowd": (MOVE, REMOVE),
    "to_crowd": (PLACE, MOVE),
}
"""Each column, with the verbs to which it can apply."""

OFF_LIMITS: Final = re.compile(
    r"(?<![^\W_])(?:player|opponent|token|seat|score|scoring)s?(?![^\W_])", re.IGNORECASE
)
OFF_LIMITS_HINT: Final = "A rule may refer only to the component set."


_PLAYER_COLUMNS = ("symbol", "colour", "name")
COLUMNS = {
    "tokens": _PLAYER_COLUMNS,
    "slips": _PLAYER_COLUMNS,
    "sample-rules": ("name", *CONDITIONS),
}
"""Those that are read, by component."""


def read_players(component: Component, findings: Findings) -> list[Player]:
    players = []
    for row in read_rows(component, ("symbol", "colour"), ("name",), findings):
        symbol, colour = row.read("symbol", _symbol), row.read("colour", as_colour)
        if symbol and colour:
            players.append(Player(row.piece.id, row.name, symbol, colour, row.piece.place))
    return players


def read_rules(component: Component, components: ComponentSet, findings: Findings) -> list[Rule]:
    rows = read_rows(component, (), COLUMNS["sample-rules"], findings)
    return [rule for row in rows if (rule := _rule(row, components))]


def _symbol(text: str) -> str:
    if not text:
        raise BadValue("is blank", "Name an icon, such as star.", "missing-value")
    return text


def _rule(row: Row, components: ComponentSet) -> Rule | None:
    kinds = _some_of((each.kind for each in components.pieces), "a kind of piece in the set")
    attributes = (word for each in components.pieces for word in each.attributes)
    squares = _some_of(components.kinds, "a kind of square in the set")
    readers: dict[str, Callable[[str], Any]] = {
        "verb": _some_of(VERBS, "a verb"),
        "piece": kinds,
        "attribute": _all_of(attributes, "an attribute in the set"),
        "distance": parse_span,
        "direction": _some_of(DIRECTIONS, "a direction"),
        "from_square": squares,
        "to_square": squares,
        "from_crowd": parse_span,
        "to_crowd": parse_span,
    }
    cells: dict[str, Any] = {column: row.read(column, parse) for column, parse in readers.items()}
    if row.faulty:
        return None
    filled = [column for column, value in cells.items() if value]
    verbs = row.read("verb", lambda _: _fitting_verbs(cells["verb"], filled, row))
    if not verbs:
        return None
    return Rule(
        id=row.piece.id,
        name=row.name,
        copies=row.piece.copies,
        verbs=verbs,
        pieces=cells["piece"],
        attributes=cells["attribute"],
        distance=cells["distance"],
        direction=cells["direction"][0] if len(cells["direction"]) == 1 else "",
        from_squares=cells["from_square"],
        to_squares=cells["to_square"],
        from_crowd=cells["from_crowd"],
        to_crowd=cells["to_crowd"],
        place=row.piece.place,
    )


def _fitting_verbs(named: Sequence[str], filled: Sequence[str], row: Row) -> tuple[str, ...]:
    """A piece that is placed comes from no square, and one that is removed lands on none."""
    possible = tuple(verb for verb in VERBS if all(verb in CONDITIONS[each] for each in filled))
    ruled_out = [verb for verb in named if verb not in possible]
    if not ruled_out:
        return tuple(verb for verb in possible if verb in (named or VERBS))
    clashing = listed(each for each in filled if not set(ruled_out) <= set(CONDITIONS[each]))
    clash = f"{listed(map(repr, ruled_out))} cannot go with {clashing}"
    fitting = tuple(verb for verb in possible if verb in named)
    hint = f"Change the verb to {listed(fitting or possible, 'or')}, or clear {clashing}."
    if not fitting:
        raise BadValue(f"{clash}, so no move can obey this rule", hint, "impossible-rule")
    row.warn("ignored-field", f"verb {clash}, and is ignored", hint)
    return fitting


def _some_of(names: Iterable[str], what: str) -> Callable[[str], tuple[str, ...]]:
    return _words(dict.fromkeys(names), what, r"[,;/|]|\bor\b")


def _all_of(names: Iterable[str], what: str) -> Callable[[str], tuple[str, ...]]:
    return _words(dict.fromkeys(names), what, r"[,;&]|\band\b")


def _words(names: Collection[str], what: str, between: str) -> Callable[[str], tuple[str, ...]]:
    def parse_word(word: str) -> str:
        try:
            return one_of(names, what)(word)
        except BadValue:
            if not OFF_LIMITS.search(word):
                raise
            message = f"{word!r} mentions players or tokens"
            raise BadValue(message, OFF_LIMITS_HINT, "mentions-players") from None

    def parse(text: str) -> tuple[str, ...]:
        parts = [text] if text in names else re.split(between, text, flags=re.IGNORECASE)
        words = [word for part in parts if (word := part.strip())]
        if [word.casefold() for word in words] == ["any"]:
            return ()
        return tuple(dict.fromkeys(map(parse_word, words)))

    return parse
