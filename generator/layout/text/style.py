"""How a piece of text is to be set."""

from typing import NamedTuple

from generator.core.colour import BLACK, Colour
from generator.core.geometry import Box
from generator.model.elements import TextAlign, VerticalAlign


class TextStyle(NamedTuple):
    font: str = "sans"
    size: float = 9.0
    min_size: float = 6.0
    """How far the text may shrink to fit. It never grows past `size` to reach this."""
    colour: Colour = BLACK
    bold: bool = False
    italic: bool = False
    align: TextAlign = "left"
    """`left` is where a line starts, so right-to-left paragraphs stand on the right."""
    valign: VerticalAlign = "top"
    line_height: float = 1.2
    tracking: float = 0.0
    """Extra space between characters, in ems."""
    markup: bool = True
    icon_colour: Colour | None = None
    """None for the colour of the text."""
    small_caps: bool = False
    hanging: bool = False
    """Whether the lines after a bullet start where its words do."""
    hyphenate: bool | None = False
    """None for whatever the game says."""
    keywords: bool = False
    """Whether the game's keywords get their styles and icons."""
    avoid: tuple[Box, ...] = ()
    """What the lines flow round."""
