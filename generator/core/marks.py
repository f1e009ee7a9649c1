"""The four things that can be drawn. Layout makes them, and exporters only translate them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import InitVar, dataclass, field
from typing import Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar, assert_never

from generator.core.geometry import IDENTITY, Box, Matrix, Path
from generator.core.paint import Gradient, Paint
from generator.core.spool import set_aside

BLEED_REACH = 36.0
"""How far a background runs past a piece's edge. A sheet shows as much as its bleed asks for."""
MITRE_LIMIT = 4
"""How many times its width a sharp corner of an outline may stick out: the default in SVG."""


class Joins(NamedTuple):
    """The ends and corners of an outline, as SVG art can ask for them."""

    cap: Literal["butt", "round", "square"]
    join: Literal["miter", "round", "bevel"]
    mitre_limit: float


class Shape(NamedTuple):
    path: Path
    fill: Paint | None = None
    stroke: Paint | None = None
    stroke_width: float = 1.0
    dash: tuple[float, ...] = ()
    rounded: bool = False
    """Round joins and line ends, instead of mitred and square-cut ones."""
    even_odd: bool = False
    joins: Joins | None = None
    """Takes the place of `rounded`."""


class Typeface(Protocol):
    """One font in one style. Measures are in ems, with y running down from the baseline."""

    @property
    def name(self) -> str:
        """The PostScript name."""

    @property
    def digest(self) -> str:
        """Tells this face from any other, the same on every machine."""

    @property
    def truetype(self) -> bytes | None:
        """The font file, if a PDF can embed it. Otherwise its glyphs are drawn as outlines."""

    def advance(self, glyph: int) -> float: ...

    def outline(self, glyph: int) -> Path: ...


class Glyph(NamedTuple):
    id: int
    x: float
    y: float
    text: str
    """The characters that it stands for; empty for all but the first glyph of a cluster."""


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """Shaped glyphs from left to right, in ems. Equal words are one object: cache by identity."""

    face: Typeface
    text: str
    glyphs: tuple[Glyph, ...]
    width: float


class TextRun(NamedTuple):
    """Words set end to end from `x` on the baseline `y`. A space is a word too."""

    x: float
    y: float
    size: float
    colour: Paint
    words: tuple[Word, ...]
    stroke: Paint | None = None
    """An outline with round corners, behind the letters."""
    stroke_width: float = 0.0
    """How far it shows beyond them."""


@dataclass(frozen=True, slots=True)
class Bitmap:
    """An encoded image, ready to embed: upright, 8 bits a channel, cropped and reduced."""

    digest: str
    format: Literal["jpeg", "png"]
    width: int
    height: int
    encoded: InitVar[bytes]
    _read: Callable[[], bytes] = field(init=False, compare=False, repr=False)

    def __post_init__(self, encoded: bytes) -> None:
        object.__setattr__(self, "_read", set_aside(encoded))

    @property
    def data(self) -> bytes:
        """The PNG or JPEG file, which is read from disk each time."""
        return self._read()


class PlacedImage(NamedTuple):
    bitmap: Bitmap
    box: Box


class Group(NamedTuple):
    """Marks moved by `matrix`. The clip and mask are in the marks' own coordinates."""

    marks: "Marks"
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0
    """Of the marks as one layer, so that they do not show through each other."""
    mask: Gradient | None = None
    """The layer shows only where this is opaque. Its colours do not matter."""

    # A group may hold a whole drawing, so it is cached and compared by identity.
    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

    def __ne__(self, other: object) -> bool:
        return self is not other


Mark: TypeAlias = Shape | TextRun | PlacedImage | Group
Marks: TypeAlias = tuple[Mark, ...]

_Result = TypeVar("_Result")


class MarkVisitor(ABC, Generic[_Result]):
    """The way to make something of every mark.

    A new kind of mark is a new abstract method here. Each method starts by unpacking all of its
    mark's fields, so that a new field also fails the type check until it has been thought about.
    """

    def visit(self, mark: Mark) -> _Result:
        if isinstance(mark, TextRun):
            return self.text(mark)
        if isinstance(mark, Shape):
            return self.shape(mark)
        if isinstance(mark, Group):
            return self.group(mark)
        if isinstance(mark, PlacedImage):
            return self.image(mark)
        assert_never(mark)

    @abstractmethod
    def text(self, run: TextRun) -> _Result: ...

    @abstractmethod
    def shape(self, shape: Shape) -> _Result: ...

    @abstractmethod
    def group(self, group: Group) -> _Result: ...

    @abstractmethod
    def image(self, image: PlacedImage) -> _Result: ...


_Kind = TypeVar("_Kind", bound=Mark)


def find_marks(
    kind: type[_Kind], marks: Marks, matrix: Matrix = IDENTITY
) -> Iterator[tuple[_Kind, Matrix]]:
    """Each mark of one kind at any depth, and what moves it into the outermost coordinates."""
    for mark in marks:
        if isinstance(mark, kind):
            yield mark, matrix
        if isinstance(mark, Group):
            yield from find_marks(kind, mark.marks, mark.matrix.then(matrix))
