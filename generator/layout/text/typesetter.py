"""Sets text in a box: the one way in which words become marks."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from generator.core.colour import Colour
from generator.core.geometry import Box, Matrix
from generator.core.marks import Group, Marks
from generator.layout.text.decorations import DecoratingShaper
from generator.layout.text.fitting import Fit, fit, fit_at, measure_of
from generator.layout.text.lines import wrap
from generator.layout.text.markup import TextSpan, parse_markup
from generator.layout.text.paragraphs import GlyphSource, ParagraphMaker
from generator.layout.text.shaping import Inline, Shaper
from generator.layout.text.style import TextStyle
from generator.load.fonts import FontBook

_ICON_SIZE, _ICON_MARGIN = 1.05, 0.04
_SHARE_BEFORE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class TextBlock(NamedTuple):
    lines: tuple[Marks, ...]
    """The marks of each line, `size` × `line_height` apart."""
    bounds: Box
    size: float
    fits: bool
    missing: tuple[str, ...] = ()
    """Characters that no font has."""
    unknown_icons: tuple[str, ...] = ()

    @property
    def marks(self) -> Marks:
        return tuple(mark for line in self.lines for mark in line)


class Typesetter:
    """`icon` gives an icon's marks in the unit square, or None if it has none of that name."""

    def __init__(
        self,
        fonts: FontBook,
        icon: Callable[[str, Colour], Marks | None],
        language: str | None = None,
    ) -> None:
        self.fonts = fonts
        self.language = language
        """The code of the language that it sets, if the game says."""
        self._draw_icon = icon
        self._maker = ParagraphMaker()
        self._shaper = cache(lambda *style: Shaper(fonts, language, *style))
        self._decorator = cache(partial(DecoratingShaper, fonts, language))
        self._icon = cache(self._make_icon)
        # Labels and small numbers recur on piece after piece.
        self._remembered = lru_cache(maxsize=1024)(self._set)

    def set(self, text: str, style: TextStyle, box: Box) -> TextBlock:
        """All of `text`, shrunk if need be. Either side of the box may be infinite."""
        return self._remembered(text, style, box)

    def _set(self, text: str, style: TextStyle, box: Box) -> TextBlock:
        return self.set_spans(parse_markup(text) if style.markup else [TextSpan(text)], style, box)

    def set_spans(self, spans: Sequence[TextSpan], style: TextStyle, box: Box) -> TextBlock:
        """As `set`, for text whose markup has been read."""
        source_of = partial(self._source, style)
        paragraphs = self._maker.paragraphs(spans, source_of)
        best = shown = fit(paragraphs, style, box)
        if best.too_wide:
            # It is an error all the same, but broken words at least stay beside their piece.
            broken = self._maker.paragraphs(spans, source_of, measure_of(box, best.size))
            shown = fit_at(best.size, broken, style, box)
        missing = [c for each in paragraphs for chunk in each.chunks for c in chunk.missing]
        icons = (span.icon for span in spans if span.icon and not span.doubtful)
        unknown_icons = [name for name in icons if not self._icon(name, style)]
        return TextBlock(
            *_place(shown, style, box, self._cap_height(style)),
            size=best.size,
            fits=best.fits or not paragraphs,
            missing=tuple(dict.fromkeys(missing)),
            unknown_icons=tuple(dict.fromkeys(unknown_icons)),
        )

    def extents(self, spans: Sequence[TextSpan], style: TextStyle) -> tuple[float, float]:
        """In ems, the least width that breaks no word, and the least that breaks no line."""
        paragraphs = self._maker.paragraphs(spans, partial(self._source, style))
        least, most = (
            max((line.width for line in wrap(paragraphs, measure)), default=0.0)
            for measure in (0, math.inf)
        )
        return least, most

    def _source(self, style: TextStyle, span: TextSpan) -> GlyphSource:
        if span.picture:
            return span.picture
        if span.icon and (icon := self._icon(span.icon, style)):
            return icon
        bold, italic = style.bold or span.bold, style.italic or span.italic
        look = style.font, bold, italic, style.tracking
        if span.decorations:
            return self._decorator(look, span.decorations, style.colour)
        return self._shaper(*look)

    def _cap_height(self, style: TextStyle) -> float:
        return self.fonts.face(style.font, style.bold, style.italic).cap_height

    def _make_icon(self, name: str, style: TextStyle) -> Inline | None:
        marks = self._draw_icon(name, style.icon_colour or style.colour)
        if marks is None:
            return None
        top = -(self._cap_height(style) + _ICON_SIZE) / 2
        placed = Group(marks, Matrix(_ICON_SIZE, 0, 0, _ICON_SIZE, _ICON_MARGIN, top))
        return Inline((placed,), _ICON_SIZE + 2 * _ICON_MARGIN)


def _place(
    text: Fit, style: TextStyle, box: Box, cap_height: float
) -> tuple[tuple[Marks, ...], Box]:
    """Each line's marks, and the box round them. Capitals are centred in their line."""
    size, pitch = text.size, text.size * style.line_height
    if len(text.lines) == 1 and not text.too_tall:
        pitch = min(pitch, box.height)
    height = pitch * len(text.lines)
    top = box.y
    if height < box.height < math.inf:
        top += (box.height - height) * _SHARE_BEFORE[style.valign]
    room = box.width
    if room == math.inf:
        room = size * max((line.width for line in text.lines), default=0)

    baseline = top + (pitch + cap_height * size) / 2
    placed = []
    edges: list[float] = []
    for line in text.lines:
        align = "right" if line.level and style.align == "left" else style.align
        x = box.x + (room - line.width * size) * _SHARE_BEFORE[align]
        placed.append(tuple(line.marks(x, baseline, size, style.colour)))
        if line.chunks:
            edges += x, x + line.width * size
        baseline += pitch
    left, right = min(edges, default=box.x), max(edges, default=box.x)
    return tuple(placed), Box(left, top, right - left, height)
