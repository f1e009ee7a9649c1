"""Draws the elements that are pictures: images, icons and generated art."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from generator.art.catalogue import draw_art
from generator.art.request import ArtRequest
from generator.core.colour import BLACK, Colour
from generator.core.findings import BadValue, Place, Severity
from generator.core.geometry import Box, Matrix, polyline, rectangle
from generator.core.length import INCH
from generator.core.marks import BLEED_REACH, Group, Marks, PlacedImage, Shape
from generator.layout.boxes import bled, covers, fitted
from generator.layout.canvas import Canvas, Drawn
from generator.layout.framing import flipping, framed
from generator.layout.low_ink import outlined
from generator.layout.problems import Problem
from generator.load.images import ImageFile
from generator.load.images.bleed import USUAL_BLEED, bleed_of, lies_sideways
from generator.model.elements import ArtElement, IconElement, ImageElement

_LOWEST_GOOD_DPI = 150
_PLACEHOLDER_FILL = Colour(243, 243, 243)
_PLACEHOLDER_LINE = Colour(190, 190, 190)

_art = lru_cache(maxsize=256)(draw_art)


def draw_icon(element: IconElement, box: Box, canvas: Canvas) -> Drawn:
    name = element.name.strip().strip(":")
    if not name:
        return Drawn()
    icons = canvas.assets.icons
    marks = icons.tinted(name, element.colour) if element.colour else icons.usual(name, BLACK)
    if marks is None:
        raise BadValue(f"there is no icon {name!r}", icons.hint(name), "unknown-icon")
    x, y, side, _ = fitted(1, 1, box)
    return Drawn((Group(marks, Matrix(side, 0, 0, side, x, y)),))


def draw_generated(element: ArtElement, box: Box, canvas: Canvas) -> Drawn:
    line_art = canvas.look.low_ink if element.line_art is None else element.line_art
    kind, seed = (text.encode(errors="replace").decode() for text in (element.kind, element.seed))
    species = element.species.strip()
    request = ArtRequest(box.width, box.height, kind, seed, element.colour, line_art, species)
    shown = box if element.bleed is False else bled(box, canvas.piece, BLEED_REACH)
    clip = rectangle(shown._replace(x=shown.x - box.x, y=shown.y - box.y))
    return Drawn((Group(_art(element.name, request), Matrix.translate(box.x, box.y), clip),))


def draw_image(element: ImageElement, box: Box, canvas: Canvas, place: Place) -> Drawn:
    file = element.file.strip()
    if not file:
        return Drawn()
    try:
        image = canvas.assets.image(file)
    except BadValue as problem:
        severity: Severity = "warning" if element.placeholder else "error"
        fault = Problem(severity, problem.code, problem.message, problem.hint, place)
        return Drawn(_placeholder(box), (fault,))
    if element.turn == "none" or not lies_sideways((image.width, image.height), box[2:]):
        return _placed(element, image, box, canvas, place)
    # It is drawn upright on a piece that lies the other way, and that piece is then turned.
    _, _, width, height = canvas.piece
    right, left = Matrix(0, 1, -1, 0, width, 0), Matrix(0, -1, 1, 0, 0, height)
    turn = right if element.turn == "right" else left
    box, piece = (
        rectangle(each).transformed(turn.inverse()).bounds for each in (box, canvas.piece)
    )
    drawn = _placed(element, image, box, replace(canvas, piece=piece), place)
    return drawn._replace(marks=(Group(drawn.marks, turn),))


def _placed(
    element: ImageElement, image: ImageFile, box: Box, canvas: Canvas, place: Place
) -> Drawn:
    source = Box(0, 0, image.width, image.height)
    own_bleed = USUAL_BLEED if element.has_bleed else 0
    if element.has_bleed is None and covers(box, canvas.piece) and not image.overhang:
        own_bleed = bleed_of((image.width, image.height), box[2:])
    fills = bool(own_bleed) or element.fit == "cover"
    source, target = framed(element, source, box.inset(-own_bleed), fills)
    bleeds = not own_bleed and element.bleed is not False and not element.rotate
    with_bleed = bled(target, canvas.piece, BLEED_REACH)
    if bleeds and image.overhang and element.flip == "none":
        source, target = _with_overhang(source, target, image.overhang, canvas.piece)
    marks = image.draw(source, target, canvas.look.dpi)
    dpi = source.width / target.width * float(INCH)
    problems = _quality(place, element.file.strip(), image, marks, dpi)
    if element.line_art:
        marks = outlined(marks)
    if element.flip != "none":
        marks = (Group(marks, flipping(element, target)),)
    if own_bleed:
        marks = (Group(marks, clip=rectangle(bled(box, canvas.piece, own_bleed))),)
    elif bleeds:
        marks = _mirrored_into_bleed(marks, target, with_bleed)
    return Drawn(marks, problems)


def _with_overhang(source: Box, target: Box, overhang: float, piece: Box) -> tuple[Box, Box]:
    """Both boxes grown, at each edge of the piece that they touch, by art that the picture has."""
    scale = source.width / target.width
    grown = bled(target, piece, overhang / scale)
    x, y = source.x + (grown.x - target.x) * scale, source.y + (grown.y - target.y) * scale
    return Box(x, y, grown.width * scale, grown.height * scale), grown


def _mirrored_into_bleed(marks: Marks, box: Box, with_bleed: Box) -> Marks:
    """Reflects art about the edges that it touches, so it bleeds and none of it is cut off."""
    if with_bleed == box:
        return marks
    picture = (Group(marks),)
    across = _mirrors(box.x, box.right, with_bleed.x, with_bleed.right)
    down = _mirrors(box.y, box.bottom, with_bleed.y, with_bleed.bottom)
    copies = [Matrix(a, 0, 0, d, e, f) for (a, e), (d, f) in product(across, down)]
    return (Group(tuple(Group(picture, each) for each in copies), clip=rectangle(with_bleed)),)


def _mirrors(start: float, end: float, first: float, last: float) -> list[tuple[int, float]]:
    """Scales and offsets along one axis: a reflection for each end that bleeds, then none."""
    edges = [edge for edge, bleeds in ((start, first < start), (end, last > end)) if bleeds]
    return [*((-1, 2 * edge) for edge in edges), (1, 0)]


def _quality(
    place: Place, file: str, image: ImageFile, marks: Marks, dpi: float
) -> tuple[Problem, ...]:
    if image.losses:
        message = f"{file} uses {', '.join(image.losses)}, which cannot be drawn"
        hint = (
            "In your drawing program, embed its images and turn its text into paths. Or use a PNG."
        )
        return (Problem("warning", "svg-features", message, hint, place),)
    if dpi < _LOWEST_GOOD_DPI and len(marks) == 1 and isinstance(marks[0], PlacedImage):
        message = f"{file} prints at only {dpi:.0f} dpi, and will look blurred"
        hint = f"Use an image at least {round(image.width * 300 / dpi)} pixels wide for 300 dpi."
        return (Problem("warning", "low-resolution", message, hint, place),)
    return ()


def _placeholder(box: Box) -> Marks:
    cross = polyline([(box.x, box.y), (box.right, box.bottom)])
    cross += polyline([(box.right, box.y), (box.x, box.bottom)])
    return (
        Shape(rectangle(box), _PLACEHOLDER_FILL, _PLACEHOLDER_LINE, 0.5),
        Shape(cross, None, _PLACEHOLDER_LINE, 0.5),
    )
