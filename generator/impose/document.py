"""Pages with everything in its final place: all that an exporter is given."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from generator.core.geometry import Matrix, Path
from generator.core.length import Length, Size
from generator.core.marks import Marks
from generator.layout.frame import Cutout, Frame

Side: TypeAlias = Literal["front", "back"]


class Placement(NamedTuple):
    """One face on a page. The box is the finished piece's as it lies, from the page's top left."""

    cutout: Cutout
    face: Side
    frame: Frame
    x: Length
    y: Length
    width: Length
    height: Length
    rotation: int
    """The face's clockwise turn: 0, 90, 180 or 270."""
    matrix: Matrix
    """From the frame's coordinates to the page's."""
    clip: Path
    """What shows of the frame, in the page's coordinates: the piece and its share of bleed."""
    part: tuple[int, int] | None = None
    """For a piece split over sheets: this part's number from 1, and how many there are."""
    blank: bool = False
    """A spare to write on, the size of its component's pieces. It is no piece of the game."""


@dataclass(frozen=True, slots=True)
class Page:
    size: Size
    side: Side = "front"
    placements: tuple[Placement, ...] = ()
    marks: Marks = ()
    """Drawn over the pieces: cut marks, the label and rulers, or a rulebook's whole page."""
    cuts: tuple[Path, ...] = ()
    """Where a cutting machine cuts, each shared cut once. Not printed."""
    folds: tuple[Path, ...] = ()


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    """The file's name, without `.pdf`."""
    title: str
    kind: Literal["sheets", "rules"]
    pages: tuple[Page, ...]
    duplex: Literal["long-edge", "short-edge"] | None = None
    index_card: str | None = None
    """The colour of index card to print it on, or None for paper."""
    digest: str | None = None
    """For a rulebook: a fingerprint of what it says, the same on any paper."""
