"""A rulebook as a stack of slices: lines, rows and figures, between which a column may end."""

import math
from dataclasses import dataclass

from generator.art.icons import ICON_NAMES
from generator.core.findings import Finding, Findings, Place, did_you_mean
from generator.core.geometry import Box
from generator.core.marks import Group, Marks
from generator.graphics.bounds import bounds_of
from generator.layout.flow.figures import FigureSetter
from generator.layout.flow.markdown import Image, MarkdownNode, Words, words_of
from generator.layout.flow.theme import SMALLEST_TEXT
from generator.layout.text.style import TextStyle
from generator.layout.text.typesetter import TextBlock, Typesetter
from generator.load.fonts import install_hint
from generator.model.spans import TextSpan


@dataclass(frozen=True, slots=True, eq=False)
class CallOutBox:
    """The tinted box behind a call-out's slices."""

    x: float
    width: float


@dataclass(slots=True)
class Slice:
    marks: Marks
    height: float
    top: float = 0.0
    """Where it starts, in its marks' own coordinates."""
    gap: float = 0.0
    """The space above it, unless it starts a column."""
    keep: bool = False
    """Whether it must share a column with the next slice."""
    call_out: CallOutBox | None = None
    header: "Slice | None" = None
    """Repeated above it when it starts a column."""
    heading: MarkdownNode | None = None
    """The heading that it starts, whose page a contents list gives."""


@dataclass(frozen=True, slots=True)
class Writer:
    """Sets a rulebook's text, and reports whatever is wrong with it."""

    typesetter: Typesetter
    figures: FigureSetter
    findings: Findings
    place: Place

    def set(self, words: Words, style: TextStyle, box: Box) -> TextBlock:
        spans = self._spans(words, style, box.width)
        block = self.typesetter.set_spans(spans, style._replace(min_size=SMALLEST_TEXT), box)
        for character in block.missing:
            message = f"no font has {character!r} (U+{ord(character):04X}), used in the rulebook"
            self.findings.error("missing-glyph", message, install_hint(character), self.place)
        for name in block.unknown_icons:
            hint = f"{did_you_mean(name, ICON_NAMES)} To print the word itself, write \\:{name}:."
            message = f"the rulebook uses the unknown icon :{name}:"
            self.findings.warning("unknown-icon", message, hint, self.place)
        self.findings.add(*(Finding(*fault, self.place) for fault in block.faults))
        if not block.fits:
            self.overflow(f"the text {words_of(spans)[:40]!r}", "Shorten its longest word")
        return block

    def extents(self, words: Words, style: TextStyle, width: float) -> tuple[float, float]:
        """In ems, the least width that breaks no word, and the least that breaks no line."""
        return self.typesetter.extents(self._spans(words, style, width), style)

    def overflow(self, what: str, remedy: str) -> None:
        message = f"{what} does not fit in the rulebook"
        self.findings.error("text-overflow", message, f"{remedy}, or use larger paper.", self.place)

    def lines(self, words: Words, style: TextStyle, x: float, width: float) -> list[Slice]:
        """A slice for each line. The first and last lines are never left alone in a column."""
        block = self.set(words, style, Box(x, 0, width, math.inf))
        pitch, count = block.size * style.line_height, len(block.lines)
        lines = [
            Slice(marks, pitch, top=index * pitch, keep=count > 1 and index in (0, count - 2))
            for index, marks in enumerate(block.lines)
        ]
        if any(isinstance(each, Image) for each in words):
            for line in lines:
                _make_room(line)
        return lines

    def _spans(self, words: Words, style: TextStyle, width: float) -> list[TextSpan]:
        def span_of(image: Image) -> TextSpan:
            picture = self.figures.inline(image, width, style.size, self.findings, self.place)
            return TextSpan(words_of(image.caption) or " ", picture=picture)

        return [span_of(each) if isinstance(each, Image) else each for each in words]


def _make_room(line: Slice) -> None:
    """For a picture that is taller than the line. It is centred on it."""
    if pictures := tuple(mark for mark in line.marks if isinstance(mark, Group)):
        ink = bounds_of(pictures)
        more = max(0, line.top - ink.y, ink.bottom - line.top - line.height)
        line.top, line.height = line.top - more, line.height + 2 * more


def kept_together(slices: list[Slice]) -> list[Slice]:
    for each in slices[:-1]:
        each.keep = True
    return slices


def spaced(slices: list[Slice], gap: float) -> list[Slice]:
    if slices:
        slices[0].gap = max(slices[0].gap, gap)
    return slices
