"""Searches and rewrites the trees that sentences are read into."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

T = TypeVar("T")


def children(node: Any) -> list[Any]:
    if isinstance(node, tuple):
        return list(node)
    return [getattr(node, each.name) for each in fields(node)] if is_dataclass(node) else []


def walk(node: Any) -> Iterator[Any]:
    yield node
    for child in children(node):
        yield from walk(child)


def rewritten(node: T, change: Callable[[Any], Any]) -> T:
    """`change` gives a node's replacement, or None to have its parts looked at."""
    changed: Any = change(node)
    if changed is None and type(node) is tuple:
        changed = tuple(rewritten(child, change) for child in children(node))
    elif changed is None and is_dataclass(node) and not isinstance(node, type):
        parts = {each.name: rewritten(getattr(node, each.name), change) for each in fields(node)}
        changed = replace(node, **parts)
    return node if changed is None else changed
