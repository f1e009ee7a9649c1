"""Mixed directions: which way each character runs, and the order of a line on the page."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeVar
from unicodedata import bidirectional

from generator.core.patterns import deferred

RIGHT_TO_LEFT = deferred(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_BRACKETS = {")": "(", "]": "[", "}": "{"}
_DEEPEST_BRACKETS = 63
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}

_Item = TypeVar("_Item")


def embedding_levels(text: str) -> tuple[int, list[int]]:
    """The level of a paragraph and of each character. Odd levels run from right to left."""
    from bidi import algorithm

    base: int = algorithm.get_base_level(text)
    characters: list[dict[str, Any]] = [
        {"ch": each, "level": base, "type": bidirectional(each) or "L"} for each in text
    ]
    for character in characters:
        # The library would drop a joiner. As a mark, it goes with the letter before it.
        character["orig"] = character["type"] = character["type"].replace("BN", "NSM")
    storage = algorithm.get_empty_storage()
    storage.update(base_level=base, base_dir="LR"[base], chars=list(characters))
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    _resolve_brackets(characters, "LR"[base])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [character["level"] for character in characters]


def _resolve_brackets(characters: list[dict[str, Any]], base: str) -> None:
    """Give both brackets of a pair one direction (rule N0, which the library leaves out)."""
    opened: list[tuple[dict[str, Any], str, set[str]]] = []
    last_side = base
    for character in characters:
        if side := _SIDES.get(character["type"]):
            last_side = side
            for _, _, inside in opened:
                inside.add(side)
        elif character["ch"] in _BRACKETS.values() and len(opened) < _DEEPEST_BRACKETS:
            opened.append((character, last_side, set()))
        elif opened and opened[-1][0]["ch"] == _BRACKETS.get(character["ch"]):
            opening, side_before, inside = opened.pop()
            if inside:
                last_side = base if base in inside else side_before
                opening["type"] = character["type"] = last_side


def visual_order(items: Sequence[_Item], levels: Sequence[int]) -> list[_Item]:
    """A line's items from left to right: each run is reversed once for each of its levels."""
    line = list(zip(items, levels, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        runs = [(deep, list(run)) for deep, run in groupby(line, lambda each: each[1] >= level)]  # noqa: B023
        line = [each for deep, run in runs for each in (run[::-1] if deep else run)]
    return [item for item, _ in line]
