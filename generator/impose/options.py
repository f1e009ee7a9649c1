"""How the user wants sheets laid out."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from generator.core.length import INCH, MM, PAPER_SIZES, Length, Size

Backs: TypeAlias = Literal["long-edge", "short-edge", "fold", "none", "manual"]
CutMarks: TypeAlias = Literal["crop", "lines", "none"]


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

    @property
    def back_bleed(self) -> Length:
        return max(self.bleed, self.drift)

    @property
    def gutter(self) -> Length:
        """The room that unlike backs need between them, beyond the gap."""
        return max(Length(0), 2 * self.drift - self.gap)
