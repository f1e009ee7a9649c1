"""The list of a rulebook's sections, each with its page."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from generator.core.geometry import Box, polyline
from generator.core.marks import Shape
from generator.layout.flow.commands import CONTENTS
from generator.layout.flow.markdown import MarkdownNode, spans_of
from generator.layout.flow.slices import Slice, Writer
from generator.layout.flow.theme import BookTheme
from generator.model.spans import TextSpan

_DEEPEST = "h3"
_NUMBER_ROOM = 2.4
"""In ems."""


def listed_headings(nodes: Sequence[MarkdownNode]) -> list[MarkdownNode]:
    """All but the title, and the heading of the list itself."""
    if all(node.type != CONTENTS for node in nodes):
        return []
    return [
        node
        for index, (node, following) in enumerate(pairwise([*nodes, nodes[0]]))
        if node.type == "heading"
        and node.tag <= _DEEPEST
        and following.type != CONTENTS
        and (index or node.tag != "h1")
    ]


def contents_list(
    pages: Mapping[MarkdownNode, int], x: float, width: float, theme: BookTheme, writer: Writer
) -> Iterator[Slice]:
    """`pages` has each heading's page. Its figures change no line's height."""
    top_level = min((int(heading.tag[1]) for heading in pages), default=0)
    number_room = _NUMBER_ROOM * theme.size
    for heading, page in pages.items():
        indent = (int(heading.tag[1]) - top_level) * theme.size
        style, left = theme.body._replace(bold=not indent), x + indent
        lines = writer.lines(spans_of(heading), style, left, width - indent - number_room)
        if not lines:
            continue
        last, box = lines[-1], Box(x, lines[-1].top, width, math.inf)
        number = writer.set([TextSpan(str(page))], style._replace(align="right"), box)
        y = last.top + last.height
        rule = Shape(polyline([(left, y), (x + width, y)]), None, theme.hairline, 0.4, (0.8, 1.6))
        last.marks += (*number.marks, rule)
        lines[0].gap = 0.4 * theme.gap
        yield from lines
