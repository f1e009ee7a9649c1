"""Which part of a picture shows, and where in its box."""

from generator.core.geometry import Box, Matrix
from generator.layout.boxes import fitted
from generator.model.elements import SHARE_BEFORE, ImageElement


def framed(element: ImageElement, whole: Box, box: Box, covers: bool) -> tuple[Box, Box]:
    """The part of the `whole` picture to draw, and the part of `box` that it fills."""
    if covers:
        source, target = fitted(box.width, box.height, whole), box
    else:
        source, target = whole, fitted(whole.width, whole.height, box)
    shares = SHARE_BEFORE[element.align], SHARE_BEFORE[element.valign]
    if shares == (0.5, 0.5) and element.zoom == 1 and element.focus is None:
        return source, target
    scale = element.zoom * target.width / source.width
    focus = element.focus or (None, None)
    axes = zip(whole[2:], box[2:], shares, focus, _flips(element), strict=True)
    (left, across, x, width), (top, down, y, height) = (_axis(scale, *each) for each in axes)
    return Box(left, top, across, down), Box(box.x + x, box.y + y, width, height)


def _axis(
    scale: float, picture: float, room: float, share: float, focus: float | None, flipped: bool
) -> tuple[float, float, float, float]:
    """Where the part that shows starts and how long it is: in the picture, then in the room."""
    shown = room / scale
    if shown >= picture:
        return 0, picture, (room - picture * scale) * share, picture * scale
    if focus is None:
        return (picture - shown) * (1 - share if flipped else share), shown, 0, room
    return min(max(0, picture * focus - shown / 2), picture - shown), shown, 0, room


def flipping(element: ImageElement, target: Box) -> Matrix:
    (across, down), (x, y) = _flips(element), target.centre
    return Matrix(-1 if across else 1, 0, 0, -1 if down else 1, 2 * x * across, 2 * y * down)


def _flips(element: ImageElement) -> tuple[bool, bool]:
    return element.flip in ("horizontal", "both"), element.flip in ("vertical", "both")
