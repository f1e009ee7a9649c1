"""Where the cards lie on a ready-made sheet."""

from generator.core.findings import BadValue
from generator.core.geometry import Box
from generator.core.length import CARD_SIZES, Size
from generator.load.pdf_options import GridShape, PdfOptions
from generator.load.sources.card_sizes import rounded_size, sides_of

_SLACK = 0.5


def cut_grid(page: Box, card: Size | None, options: PdfOptions) -> tuple[Size, list[Box]]:
    """The cards' size as they lie, and each one's box in reading order."""
    card = card or CARD_SIZES["poker"]
    columns, rows = options.grid or GridShape(1, 1)
    across, down = map(float, options.gap or (0, 0))
    for size in (card, card.turned()):
        width, height = sides_of(size)
        spare_width = page.width - columns * (width + across) + across
        spare_height = page.height - rows * (height + down) + down
        left, top = map(float, options.corner or (spare_width / 2, spare_height / 2))
        if left <= spare_width + _SLACK and top <= spare_height + _SLACK:
            return size, [
                Box(left + column * (width + across), top + row * (height + down), width, height)
                for row in range(rows)
                for column in range(columns)
            ]
    paper = rounded_size(page.width, page.height)
    message = f"{columns} cards of {card} across and {rows} down do not fit a page of {paper}"
    raise BadValue(message, "Measure a card and give it with --card, or check --grid and --pages.")
