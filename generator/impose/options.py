"""How the user wants sheets laid out."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from generator.core.length import INCH, MM, PAPER_SIZES, Length, Size
from generator.model.translation import Translation

Backs: TypeAlias = Literal["long-edge", "short-edge", "fold", "none", "manual"]
CutMarks: TypeAlias = Literal["crop", "lines", "none"]

_NO_MARGINS = Size(Length(0), Length(0))


@dataclass(frozen=True, slots=True)
class SheetOptions:
    paper: Size = PAPER_SIZES["letter"]
    backs: Backs = "long-edge"
    back_offset: tuple[Length, Length] = (Length(0), Length(0))
    """Moves back pages right and down, as they are read."""
    margin: Length = INCH / 4
    gap: Length = Length(0)
    bleed: Length = 2 * MM
    drift: Length = 2 * MM
    """How far backs may wander before bare paper or another piece's colour shows."""
    marks: CutMarks = "crop"
    blanks: bool = False
    cut_flat: bool = False
    """A machine cuts the sheet unfolded, so fronts and backs are glued together afterwards."""
    registration: bool = False
    """Whether to print marks for a cutting machine's eye."""
    least_margins: Size = _NO_MARGINS
    """At the sides and at the ends, whatever `margin` is."""
    translation: Translation | None = None
    """For the words in the margin."""

    @property
    def margins(self) -> Size:
        return Size(*(max(self.margin, least) for least in self.least_margins))

    @property
    def inside_margins(self) -> Size:
        return Size(*(side - 2 * edge for side, edge in zip(self.paper, self.margins, strict=True)))

    @property
    def back_bleed(self) -> Length:
        return max(self.bleed, self.drift)

    @property
    def gutter(self) -> Length:
        """The room that unlike backs need between them, beyond the gap."""
        return max(Length(0), 2 * self.drift - self.gap)
