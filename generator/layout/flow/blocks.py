"""Sets Markdown's blocks, one under another, as slices."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from generator.core.geometry import Box, Matrix, polyline
from generator.core.marks import Group, Marks, Shape
from generator.layout.flow import commands
from generator.layout.flow.contents import contents_list
from generator.layout.flow.markdown import Image, MarkdownNode, Words, images_of, spans_of, words_of
from generator.layout.flow.slices import CallOutBox, Slice, Writer, kept_together, spaced
from generator.layout.flow.tables import TableBlock
from generator.layout.flow.theme import BookTheme
from generator.model.spans import TextSpan

_SHORT_CALL_OUT = 10
_BULLETS = "•–"


@dataclass(frozen=True, slots=True)
class Room:
    """Where blocks are set: the room across, and how deep in lists and call-outs."""

    x: float
    width: float
    lists: int = 0
    in_call_out: bool = False

    def inset(self, left: float, right: float = 0) -> "Room":
        return replace(self, x=self.x + left, width=self.width - left - right)


class BlockSetter:
    def __init__(self, theme: BookTheme, writer: Writer, pages: Mapping[MarkdownNode, int]) -> None:
        """`pages` has the page of each heading that a contents list names."""
        self._theme, self._writer, self._pages = theme, writer, pages
        self._table = cache(lambda node: TableBlock(node, theme, writer))

    def needs_more_than(self, width: float, node: MarkdownNode) -> bool:
        if node.type == "table":
            return self._table(node).comfortable_width > width
        if node.type != "paragraph" or words_of(spans_of(node)):
            return False
        return any(self._writer.figures.least_width(each) > width for each in images_of(node))

    def slices(self, nodes: Sequence[MarkdownNode], room: Room) -> list[Slice]:
        stack: list[Slice] = []
        gap, after_heading = 0.0, False
        for node in nodes:
            above, below = self._gaps(node, room, after_heading)
            stack += spaced(self._block(node, room), max(gap, above))
            gap, after_heading = below, node.type == "heading"
        return stack

    def _gaps(self, node: MarkdownNode, room: Room, after_heading: bool) -> tuple[float, float]:
        """The least space above and below a block."""
        gap = self._theme.gap
        if node.type == "heading":
            return (2.3 * gap, 0.7 * gap) if node.tag <= "h2" else (1.5 * gap, 0.25 * gap)
        if node.type in ("table", "blockquote", "hr") or images_of(node):
            return 1.3 * gap, 1.4 * gap
        return (0 if after_heading else gap / 2 if room.lists else gap), 0

    def _block(self, node: MarkdownNode, room: Room) -> list[Slice]:
        match node.type:
            case "heading":
                return self._heading(node, room) + self._figures(node, room)
            case "paragraph":
                return self._paragraph(spans_of(node), room) + self._figures(node, room)
            case "bullet_list" | "ordered_list":
                return self._list(node, room)
            case "blockquote":
                return self._call_out(node, room)
            case "table":
                return self._table(node).slices(room.x, room.width)
            case commands.CONTENTS:
                entries = contents_list(self._pages, room.x, room.width, self._theme, self._writer)
                return list(entries)
            case "hr":
                return [Slice(self._rule(room, 0.5), 1)]
            case _:
                code = node.content.expandtabs(4).replace("  ", "\xa0\xa0")
                return self._paragraph([TextSpan(code)], room.inset(self._theme.size))

    def _paragraph(self, spans: Words, room: Room) -> list[Slice]:
        lines = self._writer.lines(spans, self._theme.body, room.x, room.width)
        last = spans[-1] if lines else None
        if isinstance(last, TextSpan) and last.text.endswith(":") and not last.icon:
            lines[-1].keep = True
        return lines

    def _heading(self, node: MarkdownNode, room: Room) -> list[Slice]:
        level = int(node.tag[1])
        style = self._theme.heading(level)
        lines = self._writer.lines(spans_of(node), style, room.x, room.width)
        if level <= 2:
            lines.append(Slice(self._rule(room, 1), 1.5))
        for line in lines:
            line.keep, line.heading = True, node
        return lines

    def _rule(self, room: Room, y: float) -> Marks:
        path = polyline([(room.x, y), (room.x + room.width, y)])
        return (Shape(path, stroke=self._theme.hairline, stroke_width=0.6),)

    def _list(self, node: MarkdownNode, room: Room) -> list[Slice]:
        theme = self._theme
        labels = [_BULLETS[room.lists % 2]] * len(node.children)
        if node.type == "ordered_list":
            first = int(node.attrs.get("start", 1))
            labels = [f"{first + index}." for index in range(len(labels))]
        style = theme.body._replace(colour=theme.accent, bold=True, align="right")
        label_width = style.size * (
            0.1 + self._writer.typesetter.extents([TextSpan(labels[-1])], style)[1]
        )
        inner = replace(room.inset(label_width + theme.gap), lists=room.lists + 1)
        stack: list[Slice] = []
        for label, item in zip(labels, node.children, strict=True):
            slices = self.slices(item.children, inner) or [
                Slice((), style.size * style.line_height)
            ]
            # A line that has grown round a picture starts above its words.
            box = Box(room.x, max(0, slices[0].top), label_width, math.inf)
            slices[0].marks = (
                self._writer.set([TextSpan(label)], style, box).marks + slices[0].marks
            )
            slices[0].gap = 0.4 * theme.gap if stack else 0
            stack += slices
        return stack

    def _call_out(self, node: MarkdownNode, room: Room) -> list[Slice]:
        size = self._theme.size
        if room.in_call_out:
            return self.slices(node.children, room.inset(size))
        inner = replace(room.inset(size, 0.7 * size), in_call_out=True)
        if not (slices := self.slices(node.children, inner)):
            return []
        slices[0].gap, slices[-1].keep = 0, True
        slices = [Slice((), 0.45 * size, keep=True), *slices, Slice((), 0.5 * size)]
        call_out = CallOutBox(room.x, room.width)
        for each in slices:
            each.call_out = call_out
        return kept_together(slices) if len(slices) <= _SHORT_CALL_OUT else slices

    def _figures(self, node: MarkdownNode, room: Room) -> list[Slice]:
        return [each for image in images_of(node) for each in self._figure(image, room)]

    def _figure(self, image: Image, room: Room) -> list[Slice]:
        writer, gap = self._writer, self._theme.gap
        caption = writer.lines(image.caption, self._theme.caption, room.x, room.width)
        fitted = writer.figures.fitted(image, room.width, writer.findings, writer.place)
        if not fitted:
            return caption
        marks, width, height = fitted
        centred = Group(marks, Matrix.translate(room.x + (room.width - width) / 2, 0))
        return kept_together([Slice((centred,), height, gap=gap), *spaced(caption, 0.6 * gap)])
