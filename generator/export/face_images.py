"""Faces as pixels. Detailed art that several share is rendered once, and pasted into each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageOps

from generator.core.colour import BLACK
from generator.core.die import Die
from generator.core.geometry import Box, Matrix, rectangle
from generator.core.length import Size
from generator.core.marks import Group, Mark, Marks, PlacedImage, Shape
from generator.core.polygons import path_of, rings_of
from generator.export.faces import box_of
from generator.export.png import Pixels, drawn_over, opened, rasterise
from generator.graphics.digests import MarkDigests
from generator.impose.document import Page
from generator.layout.frame import Frame

_FACES_TO_A_PDF = 24
_MOST_PIXELS_KEPT = 24_000_000
# Pasting a face takes about as long as drawing this many segments of a path.
_WORTH_SHARING = 2000
_PIXELS_TO_A_SEGMENT = 100


class Framing(NamedTuple):
    """A face goes at its true size in the middle of `size`, and its bleed fills the rest."""

    size: Size
    pixels: Pixels
    turn: int = 0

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


def face_images(faces: Sequence[tuple[Frame, Framing]]) -> Iterator[Image.Image]:
    """Each in turn, on white."""
    largest = max((each.pixels[0] * each.pixels[1] for _, each in faces), default=1)
    rendered = lru_cache(maxsize=_MOST_PIXELS_KEPT // largest)(_rendered)
    layered = list(zip(faces, _layers(faces), strict=True))
    for start in range(0, len(faces), _FACES_TO_A_PDF):
        batch = layered[start : start + _FACES_TO_A_PDF]
        pages = [layer for _, layers in batch for layer in layers if isinstance(layer, Page)]
        numbers = count()
        with opened(pages) as pdf:
            for (_, framing), layers in batch:
                image = Image.new("RGB", framing.pixels, "white")
                for layer in layers:
                    if isinstance(layer, Page):
                        drawn_over(image, pdf, next(numbers))
                    else:
                        art = rendered(layer)
                        image.paste(art, mask=art)
                yield image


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
    return rasterise(art.framing.page((art.mark,), art.face), art.framing.pixels, clear=True)


def cut_to_shape(image: Image.Image, frame: Frame) -> Image.Image:
    """The picture of a face, made clear outside its outline."""
    if not frame.die.is_rectangle:
        image.putalpha(_mask(frame.die, frame.size, image.size))
    return image


@lru_cache(maxsize=2)
def _mask(die: Die, size: Size, pixels: Pixels) -> Image.Image:
    outline = path_of(rings_of(die.cut(box_of(size))))
    drawn = rasterise(Page(size, marks=(Shape(outline, BLACK),)), pixels)
    return ImageOps.invert(drawn.convert("L"))
