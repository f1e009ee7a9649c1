"""Faces as pixels. Detailed art that several share is rendered once, and pasted into each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from generator.core.colour import BLACK
from generator.core.die import Die
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.length import Size
from generator.core.marks import Group, Mark, Marks, PlacedImage, Shape
from generator.core.polygons import path_of, rings_of
from generator.export.drawing import LayeredImage, Pixels, rendered
from generator.export.faces import box_of
from generator.export.png import in_one_pdf
from generator.graphics.digests import MarkDigests
from generator.impose.document import Page
from generator.layout.frame import Frame

_FACES_TO_A_PDF = 16
_MOST_PIXELS_KEPT = 24_000_000
# Pasting a face takes about as long as drawing this many segments of a path.
_WORTH_SHARING = 2000
_PIXELS_TO_A_SEGMENT = 100


class Framing(NamedTuple):
    """A face goes at its true size in the middle of `size`, and its bleed fills the rest."""

    size: Size
    pixels: Pixels
    turn: int = 0
    is_cut: bool = False
    """Whether it is clear outside its outline."""

    def page(self, marks: Marks, face: Box) -> Page:
        return centred(marks, face, self.size, self.turn)


class _SharedArt(NamedTuple):
    mark: Mark
    face: Box
    framing: Framing


def centred(marks: Marks, face: Box, size: Size, turn: int) -> Page:
    box = box_of(size)
    (x, y), (to_x, to_y) = face.centre, box.centre
    matrix = Matrix.translate(-x, -y).then(Matrix.rotate(turn)).then(Matrix.translate(to_x, to_y))
    return Page(size, marks=(Group((Group(marks, matrix),), clip=rectangle(box)),))


def face_images(faces: Sequence[tuple[Frame, Framing]]) -> Iterator[LayeredImage]:
    """Each in turn, ready to draw."""
    largest = max((each.pixels[0] * each.pixels[1] for _, each in faces), default=1)
    art = lru_cache(maxsize=_MOST_PIXELS_KEPT // largest)(_rendered)
    layered = list(zip(faces, _layers(faces), strict=True))
    for start in range(0, len(faces), _FACES_TO_A_PDF):
        batch = layered[start : start + _FACES_TO_A_PDF]
        own = (layer for _, layers in batch for layer in layers if isinstance(layer, Page))
        pages = iter(in_one_pdf(*own))
        for (frame, framing), layers in batch:
            ready = [next(pages) if isinstance(each, Page) else art(each) for each in layers]
            is_shaped = framing.is_cut and not frame.die.is_rectangle
            mask = _mask(frame.die, frame.size, framing.pixels) if is_shaped else None
            yield LayeredImage(framing.pixels, ready, mask)


def _layers(faces: Sequence[tuple[Frame, Framing]]) -> Iterator[list[Page | _SharedArt]]:
    """Each face from the bottom up: its shared art, and a page for each run of other marks."""
    digests, effort = MarkDigests(), cache(_effort)
    by_look: dict[tuple[str, Box, Framing], _SharedArt] = {}

    def detailed_art(frame: Frame, framing: Framing) -> Iterator[tuple[int, _SharedArt]]:
        for at, mark in enumerate(frame.marks):
            if isinstance(mark, Group | PlacedImage) and effort(mark) >= _WORTH_SHARING:
                art = _SharedArt(mark, frame.box, framing)
                yield at, by_look.setdefault((digests.visit(mark), frame.box, framing), art)

    found = [list(detailed_art(*face)) for face in faces]
    uses = Counter(art for each in found for _, art in each)
    for (frame, framing), arts in zip(faces, found, strict=True):
        layers: list[Page | _SharedArt] = []
        start = 0
        for at, art in arts:
            if uses[art] > 1:
                if beneath := frame.marks[start:at]:
                    layers.append(framing.page(beneath, frame.box))
                layers.append(art)
                start = at + 1
        yield [*layers, framing.page(frame.marks[start:], frame.box)]


def _effort(mark: Mark) -> float:
    """Roughly what it takes to render, in segments of a path."""
    if isinstance(mark, Group):
        return sum(map(_effort, mark.marks))
    if isinstance(mark, PlacedImage):
        return mark.bitmap.width * mark.bitmap.height / _PIXELS_TO_A_SEGMENT
    return len(mark.path.segments) if isinstance(mark, Shape) else 0


def _rendered(art: _SharedArt) -> Image.Image:
    return rendered(in_one_pdf(art.framing.page((art.mark,), art.face))[0], art.framing.pixels)


@lru_cache(maxsize=2)
def _mask(die: Die, size: Size, pixels: Pixels) -> Image.Image:
    outline = path_of(rings_of(die.cut(box_of(size))))
    (page,) = in_one_pdf(Page(size, marks=(Shape(outline, BLACK),)))
    return rendered(page, pixels).getchannel("A")
