"""The nets of the pieces that fold. Every fold turns away from the printed side."""

from generator.core.die import PanelRole
from generator.core.length import MM, Length, Size
from generator.model.nets import Edge, Net, NetPlan

_NONE = Length(0)
_GLUE_TAB = 8 * MM
_FLAP = 12 * MM
_THUMB = 8 * MM


def tuck_box(face: Size, depth: Length) -> Net:
    """The lid hinges on the back and tucks in behind the front. The bottom is glued shut."""
    width, height = face
    side, end = Size(depth, height), Size(width, depth)
    flap = float(min(_FLAP, height / 3, width / 3))
    plan = NetPlan()
    plan.panel("front", "front", (depth, _NONE), face, notch=min(float(_THUMB), flap * 2 / 3))
    plan.panel("back", "back", (2 * depth + width, _NONE), face)
    plan.panel("left", "side", (_NONE, _NONE), side)
    plan.panel("right", "side", (depth + width, _NONE), side)
    plan.panel("top", "side", (2 * depth + width, -depth), end, inverted=True)
    plan.panel("bottom", "side", (depth, height), end)
    plan.tuck("top", "top", flap)
    plan.glue_tab("back", "right", float(min(_GLUE_TAB, depth - MM)))
    plan.glue_tab("bottom", "bottom", float(min(_GLUE_TAB, height / 3)))
    for name in ("left", "right"):
        plan.dust_flap(name, "top", flap)
        plan.dust_flap(name, "bottom", flap)
    return plan.finished("tuck-box")


def cube(side: Length) -> Net:
    """Opposite faces add up to 7. The 3 has no tabs, so it is pressed down last, as a lid."""
    places = {"1": (0, 0), "2": (1, 0), "3": (1, -1), "4": (1, 1), "5": (3, 0), "6": (2, 0)}
    plan = NetPlan()
    for name, (column, row) in places.items():
        plan.panel(name, "face", (column * side, row * side), Size(side, side))
    tabs: list[tuple[str, Edge]] = [("5", "right")]
    for name in "156":
        tabs += (name, "top"), (name, "bottom")
    for name, edge in tabs:
        plan.glue_tab(name, edge, float(min(_GLUE_TAB, side / 3)))
    return plan.finished("dice")


def standee(face: Size) -> Net:
    """Two faces that lean together over a base."""
    return _tent(face, min(face.width, face.height / 2), "front", "back").finished("standee")


def card_stand(footprint: Size) -> Net:
    """A low tent with a slit across its ridge, in which a card stands."""
    base, length = sorted(footprint)
    slope = base * 7 / 10
    plan = _tent(Size(length, slope), base, "face", "face")
    middle, clear = float(length / 2), float(slope / 7)
    plan.slit((middle, clear), (middle, float(2 * slope) - clear))
    return plan.finished("stand")


def _tent(face: Size, base: Length, front: PanelRole, back: PanelRole) -> NetPlan:
    plan = NetPlan()
    plan.panel("front", front, (_NONE, face.height), face)
    plan.panel("back", back, (_NONE, _NONE), face, inverted=True)
    plan.panel("base", "base", (_NONE, 2 * face.height), Size(face.width, base))
    plan.glue_tab("back", "top", float(min(_GLUE_TAB, base / 2)))
    return plan
