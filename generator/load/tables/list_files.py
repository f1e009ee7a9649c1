"""JSON and YAML files that list cards."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

from generator.core.findings import BadValue, ContentError, did_you_mean
from generator.core.limits import CELLS, TEXT_FILE_SIZE, WORKSHEETS, YAML_DEPTH
from generator.core.patterns import deferred
from generator.load.json_text import STRING, enforce_values, hint_for
from generator.load.locate import GAME_FILE
from generator.load.tables.listed import listed_section
from generator.load.tables.sections import Section
from generator.load.tables.source import TableSource
from generator.load.tables.vocabulary import TITLE, find_column
from generator.load.text_files import read_text
from generator.load.yaml_file import parse_yaml_value

LIST_SUFFIXES = (".json", ".yaml", ".yml")

_GAME_KEY = deferred(r"""^["']?(?:components|engine|format)["']?\s*:|^[ \t]*\{""", re.MULTILINE)
_CARDS = deferred(r"^[ \t]*(?:-\s|\[)|^\S.*:[ \t]*+\n\s++\S.*:|^\S.*:\s*+[\[{]", re.MULTILINE)
_UP_TO_A_BRACKET = deferred(rf'(?:{STRING}|[^"\[\]{{}}]++)*+.?')

_Key: TypeAlias = tuple[str | int, ...]
_LineOf: TypeAlias = Callable[[_Key, object], int]
"""The line of a card, from the way to it and from the card itself."""


def holds_a_list(path: Path) -> bool:
    """A YAML file may be a game file instead, and one that cannot be read is taken for that."""
    suffix = path.suffix.lower()
    if suffix not in LIST_SUFFIXES or path.name.lower() == GAME_FILE:
        return False
    try:
        text = "" if suffix == ".json" else read_text(path)
    except BadValue:
        return False
    if text.lstrip().startswith("["):
        return True
    return suffix == ".json" or (bool(_CARDS.search(text)) and not _GAME_KEY.search(text))


def read_lists(text: str, suffix: str, wanted: str | None, source: TableSource) -> list[Section]:
    """A file may hold several lists, each under a key. They are chosen as worksheets are."""
    data, line_of = _json(text, source) if suffix == ".json" else _yaml(text, source)
    lists = _lists(data, source)
    if not lists:
        hint = 'List them, as in [{"name": "Ant", "cost": 1}].'
        raise BadValue("there is no list of cards in this file", hint, "empty-table")
    WORKSHEETS.enforce(len(lists), "the file")
    if wanted and (wanted != "all" or wanted in lists):
        names = [wanted] if wanted in lists else [name.strip() for name in wanted.split(",")]
        if unknown := next((name for name in names if name not in lists), None):
            hint = did_you_mean(unknown, filter(None, lists))
            raise BadValue(f"the file has no list {unknown!r}", hint, "unknown-worksheet")
        lists = {name: lists[name] for name in names if name}
    elif len(lists) > 1 and not wanted:
        source.guess(f"read the lists {', '.join(lists)}", "worksheet")
    return [
        listed_section(
            ((line_of(key, card), _with_key(card, key[-1])) for key, card in cards), source
        )._replace(worksheet=name if len(lists) > 1 else "")
        for name, cards in lists.items()
    ]


def _lists(data: object, source: TableSource) -> dict[str, Iterator[tuple[_Key, object]]]:
    """Each list of cards, by the key that it stands under."""
    leaves = dict(_leaves(data, ()))
    lists = {
        key: cards for key, cards in leaves.items() if cards and isinstance(cards, list | dict)
    }
    # A list of bare words beside real cards is the game's tags, authors or the like.
    kept = [key for key, cards in lists.items() if _holds_mappings(cards)] or list(lists)
    if kept and (others := [repr(".".join(map(str, key))) for key in leaves if key not in kept]):
        message = f"skipped {', '.join(others[:8])}: there are no cards there"
        source.findings.note("skipped-row", message, "", source.at())
    are_distinct = len({key[-1:] for key in kept}) == len(kept)
    return {
        " ".join(map(str, key[-1:] if are_distinct else key)): _items(lists[key], key)
        for key in kept
    }


def _leaves(data: object, key: _Key) -> Iterator[tuple[_Key, object]]:
    """What lies under all the keys that only group things."""
    if isinstance(data, dict) and not _names_cards(data):
        for name, value in data.items():
            yield from _leaves(value, (*key, name))
    else:
        yield key, data


def _names_cards(data: dict[str, Any]) -> bool:
    """Whether it maps each card's name to its values, and not each group's to its cards."""
    return all(
        isinstance(card, dict) and not all(map(_is_nested, card.values())) for card in data.values()
    )


def _is_nested(value: object) -> bool:
    return isinstance(value, dict) or _holds_mappings(value)


def _holds_mappings(value: object) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(isinstance(item, dict) for item in items)


def _items(cards: Any, key: _Key) -> Iterator[tuple[_Key, object]]:
    pairs = cards.items() if isinstance(cards, dict) else enumerate(cards)
    return (((*key, name), card) for name, card in pairs)


def _with_key(card: object, key: str | int) -> object:
    if isinstance(key, int) or not isinstance(card, dict):
        return card
    return {"id" if find_column(card, TITLE) else "name": key} | card


def _yaml(text: str, source: TableSource) -> tuple[object, _LineOf]:
    TEXT_FILE_SIZE.enforce(len(text), "the file")
    data, places = parse_yaml_value(text, source.file, source.findings)
    return data, lambda key, _: places.get(key, source.at(1)).line or 1


def _json(text: str, source: TableSource) -> tuple[object, _LineOf]:
    enforce_values(text, CELLS, "the file")
    starts = iter(_object_lines(text))
    lines: dict[int, int] = {}

    def make(pairs: list[tuple[str, object]]) -> dict[str, object]:
        made = dict(pairs)
        lines[id(made)] = line = next(starts)
        if len(made) < len(pairs):
            names = [name for name, _ in pairs]
            twice = next(a for a, b in zip(names, [*made, None], strict=False) if a != b)
            message = f"{twice!r} is given twice"
            source.findings.error("duplicate-key", message, "Keep one.", source.at(line))
        return made

    try:
        # Numbers stay as they were typed.
        data = json.loads(
            text, object_pairs_hook=make, parse_int=str, parse_float=str, strict=False
        )
    except json.JSONDecodeError as error:
        problem = BadValue(f"this is not valid JSON: {error.msg}", hint_for(error), "bad-table")
        raise ContentError(problem.at(source.at(error.lineno))) from None
    return data, lambda _, card: lines.get(id(card), 1)


def _object_lines(text: str) -> list[int]:
    """Where each object starts, in the order that they end, which is how the parser gives them."""
    line, opened, lines = 1, [], []
    for passed in map(re.Match.group, _UP_TO_A_BRACKET.finditer(text)):
        line += passed.count("\n")
        if passed.endswith(("[", "{")):
            opened.append(line)
            YAML_DEPTH.enforce(len(opened), "the nesting")
        elif passed.endswith(("]", "}")) and opened:
            start = opened.pop()
            lines += [start] if passed[-1] == "}" else []
    return lines
