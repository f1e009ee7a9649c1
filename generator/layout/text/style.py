"""How a piece of text is to be set."""

from dataclasses import dataclass

from generator.core.colour import BLACK, Colour
from generator.model.elements import Align, VerticalAlign


@dataclass(frozen=True, slots=True)
class TextStyle:
    font: str = "sans"
    size: float = 9.0
    min_size: float = 6.0
    """How far the text may shrink to fit. It never grows past `size` to reach this."""
    colour: Colour = BLACK
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    """`left` is where a line starts, so right-to-left paragraphs stand on the right."""
    valign: VerticalAlign = "top"
    line_height: float = 1.2
    tracking: float = 0.0
    """Extra space between characters, in ems."""
    markup: bool = True
    icon_colour: Colour | None = None
    """None for the colour of the text."""
