"""The look of a rulebook: its colours, type and spacing."""

from dataclasses import dataclass

from generator.core.colour import WHITE, Colour
from generator.layout.text.style import TextStyle

SMALLEST_TEXT = 6.0
INK = Colour(28, 28, 32)
QUIET_INK = Colour(88, 88, 96)

_LIGHTEST_ACCENT = 0.36
_HEADING_SCALES = {1: 1.7, 2: 1.42}


@dataclass(frozen=True, slots=True)
class BookTheme:
    given_accent: Colour
    low_ink: bool
    size: float = 9.0
    """Of body text. Every other measure follows it."""

    @property
    def accent(self) -> Colour:
        """The game's colour, dark enough for small text on white and under white text."""
        colour = self.given_accent._replace(alpha=1.0)
        return colour.darker(1 - _LIGHTEST_ACCENT / max(colour.lightness, _LIGHTEST_ACCENT))

    @property
    def tint(self) -> Colour | None:
        return None if self.low_ink else self.accent.lighter(0.92)

    @property
    def hairline(self) -> Colour:
        return self.accent.lighter(0.6)

    @property
    def band(self) -> Colour | None:
        """The fill behind the title and a table's header."""
        return None if self.low_ink else self.accent

    @property
    def on_band(self) -> Colour:
        return self.accent if self.low_ink else WHITE

    @property
    def gap(self) -> float:
        """Between paragraphs."""
        return self.size * 0.5

    @property
    def body(self) -> TextStyle:
        return TextStyle(
            size=self.size,
            colour=INK,
            line_height=1.32,
            icon_colour=self.accent,
            hyphenate=None,
            keywords=True,
        )

    @property
    def small(self) -> TextStyle:
        return self.scaled(0.9, line_height=1.24)._replace(keywords=True)

    @property
    def caption(self) -> TextStyle:
        return self.small._replace(colour=QUIET_INK, italic=True, align="center")

    def heading(self, level: int) -> TextStyle:
        if level in _HEADING_SCALES:
            style = self.scaled(_HEADING_SCALES[level], line_height=1.16)
            return style._replace(font="display", colour=self.accent)
        style = self.scaled(1.08 if level == 3 else 1, line_height=1.25)
        return style._replace(colour=self.accent, bold=True, italic=level > 3)

    def scaled(self, scale: float, line_height: float) -> TextStyle:
        size = round(self.size * scale, 2)
        return self.body._replace(
            size=size, line_height=line_height, hyphenate=False, keywords=False
        )
