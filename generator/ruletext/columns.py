"""Fills `{column}` in rule text from the row, and mends the English round it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from generator.core.words import variable_name
from generator.ruletext.words import IRREGULAR_PLURALS

_PLACEHOLDER = re.compile(
    r"(?P<article>\b[Aa]n? )?\{(?P<column>[^{}\n]+)\}"
    r"(?P<after>(?:[*_]* [*_]*[^\W\d_]+(?:\(s\))?){0,3})"
)
_NOUN = re.compile(r"[^\W\d_]+(?:\(s\))?")
_COUNTABLE = {
    "action", "buy", "card", "coin", "copy", "counter", "creature", "die", "enemy", "friend",
    "hand", "opponent", "player", "point", "round", "space", "square", "tile", "time", "token",
    "trick", "turn",
}  # fmt: skip
_ENDS_A_NOUN = {
    "a", "an", "and", "as", "at", "away", "but", "by", "for", "from", "has", "if", "in", "into",
    "is", "its", "of", "on", "or", "than", "that", "the", "then", "this", "to", "unless", "when",
    "with", "within", "you", "your",
}  # fmt: skip
_PLURALS = {one: many for many, one in IRREGULAR_PLURALS.items()}


class Filled(NamedTuple):
    text: str
    columns: frozenset[str]


def fill_columns(text: str, row: Mapping[str, str]) -> Filled:
    """A column that is missing or empty stays in its braces, so that the gap shows."""
    if "{" not in text:
        return Filled(text, frozenset())
    cells = {variable_name(header): _as_meant(cell) for header, cell in row.items()}
    used = set()

    def filled(match: re.Match[str]) -> str:
        name = variable_name(match["column"])
        if not (cell := cells.get(name)):
            return match[0]
        used.add(name)
        article, after = match["article"] or "", match["after"]
        if article and cell[0].isalpha():
            article = article[0] + ("n " if re.match("(?!uni|one)[aeiou]", cell.lower()) else " ")
        if re.fullmatch(r"[+-]?[0-9]+", cell):
            after = _agreeing(after, cell.lstrip("+-0") == "1")
        return article + cell + after

    return Filled(_PLACEHOLDER.sub(filled, text), frozenset(used))


def _as_meant(cell: str) -> str:
    """Spreadsheets may save 3 as 3.0. Three zeros could be thousands, and are let be."""
    return re.sub(r"^([+-]?[0-9]+)[.,]00?$", r"\1", cell.strip())


def _agreeing(words: str, one: bool) -> str:
    """The words after a number, with their noun in the singular or the plural."""
    head = None
    for word in _NOUN.finditer(words):
        lower = word[0].lower()
        if lower in _ENDS_A_NOUN:
            break
        if _singular(word[0]) != word[0]:
            if not one and not lower.endswith("(s)"):
                return words
            head = word
            break
        if lower in _COUNTABLE:
            head = word
        elif head:
            break
    if head is None:
        return words
    noun = _singular(head[0])
    return words[: head.start()] + (noun if one else _plural(noun)) + words[head.end() :]


def _singular(noun: str) -> str:
    lower = noun.lower()
    if irregular := IRREGULAR_PLURALS.get(lower):
        return noun[0] + irregular[1:]
    if lower.endswith("(s)"):
        return noun[:-3]
    if lower.endswith("ies") and lower not in ("dies", "pies", "ties", "zombies"):
        return f"{noun[:-3]}y"
    if lower.endswith("lves"):
        return f"{noun[:-3]}f"
    if lower.endswith(("sses", "ches", "shes", "xes", "heroes")):
        return noun[:-2]
    return noun[:-1] if lower.endswith("s") and not lower.endswith(("ss", "us", "is")) else noun


def _plural(noun: str) -> str:
    if irregular := _PLURALS.get(noun.lower()):
        return noun[0] + irregular[1:]
    return re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"
