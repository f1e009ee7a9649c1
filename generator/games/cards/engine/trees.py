"""Searches and rewrites the trees that sentences are read into."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


@cache
def _part_names(sort: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(sort)) if is_dataclass(sort) else ()


def walk(tree: Any) -> Iterator[Any]:
    """Each node, before its parts."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node, tuple):
            waiting += node[::-1]
        elif names := _part_names(node.__class__):
            waiting += [getattr(node, name) for name in reversed(names)]


def rewritten(node: T, change: Callable[[Any], Any]) -> T:
    """`change` gives a node's replacement, or None to have its parts looked at."""
    changed: Any = change(node)
    whole: Any = node
    if changed is None and type(node) is tuple:
        changed = tuple(rewritten(child, change) for child in whole)
    elif changed is None and (names := _part_names(whole.__class__)):
        parts = {name: rewritten(getattr(node, name), change) for name in names}
        if any(part is not getattr(node, name) for name, part in parts.items()):
            changed = replace(whole, **parts)
    return node if changed is None else changed
