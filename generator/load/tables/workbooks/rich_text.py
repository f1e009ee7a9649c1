"""Writes a cell's bold, struck-out or raised words as the markup that prints them so."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from generator.core.numbers import is_figure
from generator.load.tables.values import is_picture

Tags: TypeAlias = frozenset[str]
"""Any of b, i, u, s, sup and sub."""
StyledRun: TypeAlias = tuple[str, Tags]

UNSTYLED: Tags = frozenset()


def tags_of(**styles: object) -> Tags:
    return frozenset(tag for tag, is_on in styles.items() if is_on)


def marked_up(runs: Sequence[StyledRun]) -> str:
    """A style on the whole cell dresses the spreadsheet, not the card, unless it strikes it out."""
    plain = "".join(text for text, _ in runs)
    styles = [tags for text, tags in runs if text.strip()]
    if not any(styles) or is_picture(plain):
        return plain
    ignored = frozenset.intersection(*styles) - (UNSTYLED if is_figure(plain) else {"s"})
    parts = []
    for tags, alike in groupby(runs, itemgetter(1)):
        text = "".join(text for text, _ in alike)
        words = marked = text.strip()
        for tag in sorted(tags - ignored) if words else ():
            marked = f"<{tag}>{marked}</{tag}>"
        parts.append(text.replace(words, marked, 1))
    return "".join(parts)
