"""Sets text in a box: the one way in which words become marks."""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from generator.core.colour import Colour
from generator.core.geometry import Box, Matrix
from generator.core.marks import Group, Marks
from generator.layout.text.decorations import DecoratingShaper, decorated
from generator.layout.text.fitting import fit, fit_at, measure_of
from generator.layout.text.house_style import HouseStyle
from generator.layout.text.hyphens import AT_SOFT_HYPHENS, Hyphenator, hyphenator_for
from generator.layout.text.lines import wrap
from generator.layout.text.paragraphs import GlyphSource, ParagraphMaker
from generator.layout.text.placing import place_lines
from generator.layout.text.shaping import Shaper
from generator.layout.text.style import TextStyle
from generator.load.fonts import FontBook
from generator.model.emphasis import Emphasis
from generator.model.markup import parse_markup
from generator.model.spans import Inline, TextFault, TextSpan

_ICON_SIZE, _ICON_MARGIN = 1.05, 0.04
_CHUNKS, _MISSING = attrgetter("chunks"), attrgetter("missing")


class TextBlock(NamedTuple):
    lines: tuple[Marks, ...]
    """The marks of each line, `size` × `line_height` apart."""
    bounds: Box
    size: float
    fits: bool
    missing: tuple[str, ...] = ()
    """Characters that no font has."""
    unknown_icons: tuple[str, ...] = ()
    faults: tuple[TextFault, ...] = ()
    least_scale: float = 1.0
    """How much smaller than `size` its markup makes any words."""

    @property
    def marks(self) -> Marks:
        return tuple(chain.from_iterable(self.lines))


class Typesetter:
    """`icon` gives an icon's marks in the unit square, or None if it has none of that name."""

    def __init__(
        self,
        fonts: FontBook,
        icon: Callable[[str, Colour], Marks | None],
        language: str | None = None,
        house: HouseStyle | None = None,
    ) -> None:
        self.fonts = fonts
        self.language = language
        """The code of the language that it sets, if the game says."""
        self._house = house or HouseStyle()
        self._draw_icon = icon
        self._maker = ParagraphMaker()
        self._shaper = cache(lambda *style: Shaper(fonts, language, *style))
        self._decorator = cache(partial(DecoratingShaper, fonts, language))
        self._icon = cache(self._make_icon)
        self._face = cache(fonts.face)
        # Labels and small numbers recur on piece after piece.
        self._remembered = lru_cache(maxsize=1024)(self._set)

    def set(self, text: str, style: TextStyle, box: Box) -> TextBlock:
        """All of `text`, shrunk if need be. Either side of the box may be infinite."""
        return self._remembered(text, style, box)

    def _set(self, text: str, style: TextStyle, box: Box) -> TextBlock:
        return self.set_spans(parse_markup(text) if style.markup else [TextSpan(text)], style, box)

    def set_spans(self, spans: Sequence[TextSpan], style: TextStyle, box: Box) -> TextBlock:
        """As `set`, for text whose markup has been read."""
        spans = self._house.with_keywords(spans) if style.keywords else spans
        source_of = partial(self._source, style)
        paragraphs = self._maker.paragraphs(spans, source_of)
        hyphenates = self._house.hyphenate if style.hyphenate is None else style.hyphenate
        hyphenator = self._by_dictionary if hyphenates else AT_SOFT_HYPHENS
        best = shown = fit(paragraphs, style, box, hyphenator)
        if best.too_wide:
            # It is an error all the same, but broken words at least stay beside their piece.
            broken = self._maker.paragraphs(spans, source_of, measure_of(box, best.size))
            shown = fit_at(best.size, broken, style, box, hyphenator)
        face = self._face(style.font, style.bold, style.italic)
        lines, bounds = place_lines(shown, style, box, face.cap_height)
        chunks = chain.from_iterable(map(_CHUNKS, paragraphs))
        missing = chain.from_iterable(map(_MISSING, chunks))
        unknown_icons = [
            span.icon
            for span in spans
            if span.icon and not span.doubtful and not self._icon(span.icon, style)
        ]
        return TextBlock(
            lines,
            bounds,
            best.size,
            best.fits or not paragraphs,
            tuple(dict.fromkeys(missing)),
            tuple(dict.fromkeys(unknown_icons)),
            (*self._house.faults(spans, self.fonts), *hyphenator.faults),
            self._house.least_scale(spans),
        )

    def extents(self, spans: Sequence[TextSpan], style: TextStyle) -> tuple[float, float]:
        """In ems, the least width that breaks no word, and the least that breaks no line."""
        spans = self._house.with_keywords(spans) if style.keywords else spans
        paragraphs = self._maker.paragraphs(spans, partial(self._source, style))
        least = max((chunk.width for each in paragraphs for chunk in each.chunks), default=0.0)
        lines = wrap(paragraphs, math.inf, AT_SOFT_HYPHENS)
        return least, max((line.width for line in lines), default=0.0)

    @cached_property
    def _by_dictionary(self) -> Hyphenator:
        return hyphenator_for(self.language or "en")

    def _source(self, style: TextStyle, span: TextSpan) -> GlyphSource:
        if span.picture:
            return span.picture
        bold, italic = style.bold or span.bold, style.italic or span.italic
        if span.emphases or style.small_caps:
            around = Emphasis(bold=bold, italic=italic, small_caps=style.small_caps)
            return self._emphasised(style, span, self._house.emphasis(span).over(around))
        if span.icon and (icon := self._icon(span.icon, style)):
            return icon
        return self._shaper(style.font, bold, italic, style.tracking)

    def _emphasised(self, style: TextStyle, span: TextSpan, emphasis: Emphasis) -> GlyphSource:
        colour = emphasis.colour or style.colour
        if span.icon:
            tinted = style._replace(icon_colour=emphasis.colour or style.icon_colour)
            if icon := self._icon(span.icon, tinted):
                return decorated(icon, emphasis, colour)
        font = emphasis.font if emphasis.font in self.fonts.names else style.font
        look = font, bool(emphasis.bold), bool(emphasis.italic), style.tracking
        return self._decorator(look, emphasis, style.colour)

    def _make_icon(self, name: str, style: TextStyle) -> Inline | None:
        marks = self._draw_icon(name, style.icon_colour or style.colour)
        if marks is None:
            return None
        top = -(self._face(style.font, style.bold, style.italic).cap_height + _ICON_SIZE) / 2
        placed = Group(marks, Matrix(_ICON_SIZE, 0, 0, _ICON_SIZE, _ICON_MARGIN, top))
        return Inline((placed,), _ICON_SIZE + 2 * _ICON_MARGIN)
