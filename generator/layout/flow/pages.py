"""Typesets a Markdown rulebook as pages."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby

from generator.core.colour import Colour
from generator.core.findings import BadValue, ContentError, Findings, Place
from generator.core.length import Size
from generator.core.marks import Mark
from generator.layout.flow.blocks import BlockSetter, Room
from generator.layout.flow.columns import balance, draw_column, fill, height_of, units_of
from generator.layout.flow.commands import COLUMNS, PAGE_BREAK
from generator.layout.flow.contents import listed_headings
from generator.layout.flow.figures import DrawFigure, FigureSetter
from generator.layout.flow.furniture import PageGrid, page_footer, title_band
from generator.layout.flow.markdown import (
    MarkdownNode,
    images_of,
    parse_markdown,
    spans_of,
    words_of,
)
from generator.layout.flow.slices import Slice, Writer
from generator.layout.flow.theme import BookTheme
from generator.layout.frame import Frame
from generator.layout.text.typesetter import Typesetter
from generator.model.spans import TextSpan

_USUAL_SIZE, _SMALLER_SIZES, _LARGER_SIZES = 9.0, (8.5, 8.0), (10.0, 9.5)
_BRIEF = 260
"""Characters: about two lines across the page."""


def flow_pages(
    markdown: str,
    paper: Size,
    typesetter: Typesetter,
    figure: DrawFigure,
    *,
    footer: str,
    accent: Colour,
    low_ink: bool,
    findings: Findings,
    place: Place,
    margin: float = 0,
    pages_to_a_sheet: int = 2,
) -> list[Frame]:
    """`figure` draws the figure that an image names, or raises BadValue."""
    try:
        nodes = parse_markdown(markdown)
    except BadValue as refusal:
        raise ContentError(*findings, refusal.at(place)) from None
    grid = PageGrid.of(paper, margin)
    figures, headings = FigureSetter(figure, tallest=0.7 * grid.text.height), listed_headings(nodes)

    def set_at(size: float, pages: Mapping[MarkdownNode, int]) -> _Book:
        writer = Writer(typesetter, figures, Findings(), place)
        return _Book(nodes, grid, BookTheme(accent, low_ink, size), writer, pages)

    book = _best_setting(partial(set_at, pages=dict.fromkeys(headings, 0)), pages_to_a_sheet)
    if headings:
        found = {each: book.page_of[each] for each in headings if each in book.page_of}
        book = set_at(book.theme.size, found)
    frames = []
    for number, marks in enumerate(book.pages, 1):
        foot = page_footer(footer, f"{number} / {len(book.pages)}", grid, book.theme, book.writer)
        frames.append(Frame(paper, (*marks, *foot)))
    findings.add(*book.writer.findings)
    return frames


def _best_setting(set_at: Callable[[float], "_Book"], pages_to_a_sheet: int) -> "_Book":
    """Smaller type if it saves a sheet or a nearly empty page; larger if there is room for it."""
    usual = set_at(_USUAL_SIZE)
    count, last_page = len(usual.pages), usual.last_page_share
    starts_a_sheet = count % pages_to_a_sheet == 1
    if count > 1 and last_page < (0.5 if starts_a_sheet else 0.15):
        for book in map(set_at, _SMALLER_SIZES):
            if len(book.pages) < count:
                return book
    for size in _LARGER_SIZES:
        # Text takes room by the square of its size, figures and titles less so.
        if (count - 1 + last_page) * (size / _USUAL_SIZE) ** 1.5 < count:
            book = set_at(size)
            if len(book.pages) == count and len(book.writer.findings) <= len(usual.writer.findings):
                return book
    return usual


class _Book:
    """The blocks, set at one size and dealt out to pages."""

    def __init__(
        self,
        nodes: list[MarkdownNode],
        grid: PageGrid,
        theme: BookTheme,
        writer: Writer,
        pages: Mapping[MarkdownNode, int],
    ) -> None:
        self.theme, self.writer, self._grid = theme, writer, grid
        self.pages: list[list[Mark]] = [[]]
        self._used, self._wants_new_page = 0.0, False
        self.page_of: dict[MarkdownNode, int] = {}
        self._blocks = BlockSetter(theme, writer, pages)
        for command, run in groupby(self._after_title(nodes), _layout_command):
            if command is None:
                self._add_blocks(list(run))
            elif command.type == COLUMNS:
                self._grid = replace(grid, columns=int(command.info))
            else:
                self._wants_new_page = True

    @property
    def last_page_share(self) -> float:
        return self._used / self._grid.text.height

    def _after_title(self, nodes: list[MarkdownNode]) -> list[MarkdownNode]:
        """Sets the title band, if the book starts with one, and gives the rest."""
        if nodes and nodes[0].tag == "h1" and not images_of(nodes[0]):
            title, *nodes = nodes
            subtitle = spans_of(nodes.pop(0)) if nodes and _is_tagline(nodes[0]) else []
            width = self._grid.text.width
            self._add([title_band(spans_of(title), subtitle, width, self.theme, self.writer)], 1)
        return nodes

    def _add_blocks(self, nodes: list[MarkdownNode]) -> None:
        """In columns, but for what has to go across the page."""
        grid = self._grid
        wide = [self._blocks.needs_more_than(grid.column_width, node) for node in nodes]
        for index in reversed(range(len(nodes) - 1)):
            # A heading goes with what it names, and takes a word of introduction along.
            introduces = index and nodes[index - 1].type == "heading" and _is_brief(nodes[index])
            if nodes[index].type == "heading" or introduces:
                wide[index] |= wide[index + 1]
        for is_wide, run in groupby(zip(nodes, wide, strict=True), lambda pair: pair[1]):
            width, columns = (grid.text.width, 1) if is_wide else (grid.column_width, grid.columns)
            self._add(self._blocks.slices([node for node, _ in run], Room(0, width)), columns)

    def _add(self, slices: list[Slice], count: int) -> None:
        area = self._grid.text
        units, start = units_of(slices, 0.9 * area.height), 0
        if self._used and units and self._wants_new_page:
            self._turn_page()
        self._wants_new_page &= not units
        if self._used and units:
            self._used += max(units[0][0].gap, 2 * self.theme.gap)
        while start < len(units):
            room = area.height - self._used
            columns, end = fill(units, start, count, room)
            if end == len(units):
                columns = balance(units, start, count, room)
            elif end == start and not self._used:
                self.writer.overflow("a line or table row taller than the page", "Split it up")
                columns, end = [units[start]], start + 1
            for index, column in enumerate(columns):
                x, y = self._grid.left_of(index), area.y + self._used
                self.pages[-1] += draw_column(column, x, y, self.theme)
                self.page_of |= {each.heading: len(self.pages) for each in column if each.heading}
            self._used += max(map(height_of, columns))
            start = end
            if start < len(units):
                self._turn_page()

    def _turn_page(self) -> None:
        self.pages.append([])
        self._used = 0.0


def _layout_command(node: MarkdownNode) -> MarkdownNode | None:
    return node if node.type in (COLUMNS, PAGE_BREAK) else None


def _is_brief(node: MarkdownNode) -> bool:
    return node.type == "paragraph" and len(words_of(spans_of(node))) <= _BRIEF


def _is_tagline(node: MarkdownNode) -> bool:
    """Whether the block under the title is a paragraph wholly in italics."""
    if node.type != "paragraph" or images_of(node):
        return False
    return all(isinstance(span, TextSpan) and span.italic for span in spans_of(node))
