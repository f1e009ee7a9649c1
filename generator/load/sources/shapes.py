"""From a component's `shape`, and the keys that go with it, to its size and its die."""

from collections.abc import Callable
from fractions import Fraction

from generator.core import limits
from generator.core.die import HEXAGON, NO_LINES, PLAIN_DIES, Die, Stretched
from generator.core.findings import BadValue, did_you_mean
from generator.core.geometry import Box, Path, Segment
from generator.core.length import BETWEEN_SIDES, MM, Length, Size, parse_length
from generator.core.path_data import parse_path
from generator.core.polygons import area, path_of, rings_of, strokes, trimmed
from generator.load.game_schema import ComponentEntry, parse_piece_size
from generator.model.game import BoxContents
from generator.model.nets import Net
from generator.model.solids import card_stand, cube, standee, tuck_box

_ACROSS_THE_FLATS = Fraction("0.866025")
_USUAL_SIZES = {"dice": "20mm", "standee": "28x42mm", "stand": "20x32mm"}
_SMALLEST_FOLDED = 10 * MM
_CARD, _SLEEVED_CARD, _SLEEVE = MM * 3 / 10, MM * 6 / 10, 3 * MM
_KEYS_OF = {"tuck-box": ("holds", "depth", "thickness", "sleeved"), "path": ("path", "folds")}
# Curves are measured at about the size of a large piece.
_MEASURED_IN = Box(0, 0, 400, 400)


def shape_of(entry: ComponentEntry) -> Net:
    """A box that `holds` something is sized later, once the pieces are known. Raises BadValue."""
    for shape, keys in _KEYS_OF.items():
        for key in keys:
            if getattr(entry, key) and entry.shape != shape:
                raise BadValue(f"`{key}` goes only with `shape: {shape}`", f"Add `shape: {shape}`.")
    written = entry.size or _USUAL_SIZES.get(entry.shape, "poker")
    size = parse_piece_size(written)
    one_length = size.width == size.height and not BETWEEN_SIDES.search(written)
    if entry.shape == "path":
        net = _from_path(entry, size, one_length)
    elif die := PLAIN_DIES.get(entry.shape):
        regular = die == HEXAGON and one_length
        net = Net(Size(size.width, size.width * _ACROSS_THE_FLATS) if regular else size, die)
    else:
        net = _folded(entry, size)
    _check_panels(entry, net.die)
    return net


def contents_of(entry: ComponentEntry) -> BoxContents | None:
    if not entry.holds:
        return None
    usual = _SLEEVED_CARD if entry.sleeved else _CARD
    thickness = parse_length(entry.thickness) if entry.thickness else usual
    depth = parse_length(entry.depth) if entry.depth else None
    return BoxContents(entry.holds, thickness, _SLEEVE * entry.sleeved, depth)


def _folded(entry: ComponentEntry, size: Size) -> Net:
    if min(size) < _SMALLEST_FOLDED:
        raise BadValue(f"{size} is too small to fold", "Make each side 10mm or more.")
    if entry.shape == "dice" and size.width != size.height:
        raise BadValue(f"a die cannot be {size}", "Give its `size` as one length, such as 20mm.")
    if entry.shape == "tuck-box" and bool(entry.holds) == bool(entry.size):
        hint = "Name a component with `holds`, or give the inside with `size` and `depth`."
        raise BadValue("a tuck box takes its size from either `holds` or `size`", hint)
    if entry.shape == "tuck-box" and not (entry.holds or entry.depth):
        raise BadValue("this box has a `size` but no `depth`", "Add one, such as `depth: 18mm`.")
    nets: dict[str, Callable[[], Net]] = {
        "tuck-box": lambda: tuck_box(size, parse_length(entry.depth or "10mm")),
        "dice": lambda: cube(size.width),
        "standee": lambda: standee(size),
        "stand": lambda: card_stand(size),
    }
    return nets[entry.shape]()


def _check_panels(entry: ComponentEntry, die: Die) -> None:
    known = dict.fromkeys(name for panel in die.panels for name in (panel.name, panel.role))
    for name in entry.panels:
        if name not in known:
            hint = did_you_mean(name, known) if known else "Use `front` and `back`."
            raise BadValue(f"the shape {die.name} has no panel {name!r}", hint, "unknown-key")
    if entry.back and die.panels and "back" not in known:
        raise BadValue(f"the shape {die.name} has no back", "Name its faces under `panels`.")


def _from_path(entry: ComponentEntry, size: Size, keep_proportions: bool) -> Net:
    outline = _closed(_read(entry.path or "M0 0"))
    rough = outline.bounds
    if min(rough.width, rough.height) <= 0:
        hint = "Give `path` an outline as SVG path data, such as M0 0 L60 0 L30 50 Z."
        raise BadValue("the `path` encloses nothing", hint)
    measured = Stretched.within(rough, outline)(_MEASURED_IN)
    limits.OUTLINE_POINTS.enforce(sum(map(len, strokes(measured))), "the `path`")
    rings = rings_of(measured)
    if sum(area(ring) > 1 for ring in rings) != 1:
        hint = "Draw one outline that does not cross itself. Any others must be holes inside it."
        raise BadValue("the `path` does not make one piece", hint)
    # The handles of a curve may lie well outside it.
    box = Stretched.within(_MEASURED_IN, path_of(rings))(rough).bounds
    if keep_proportions:
        longer = max(box[2:])
        size = Size(
            *(size.width * Length(side / longer).limit_denominator(1000) for side in box[2:])
        )
    if min(size) < 3 * MM:
        raise BadValue("the `path` is too thin to cut out", "Make each side 3mm or more.")
    cut = Stretched.within(box, outline)
    folds = Stretched.within(box, _read(entry.folds)) if entry.folds else NO_LINES
    reach = folds.path.bounds
    if min(reach.x, reach.y) < -0.01 or max(reach.right, reach.bottom) > 1.01:
        raise BadValue(
            "the `folds` run off the piece", "Draw them in the same units as the `path`."
        )
    return Net(size, Die("path", cut, _inscribed(cut), folds))


def _read(data: str) -> Path:
    path = parse_path(data)
    limits.OUTLINE_POINTS.enforce(len(path.segments), "the path")
    return path


def _closed(path: Path) -> Path:
    """Each stroke of the pen is closed, whether it was written so or not."""
    segments: list[Segment] = []
    for segment in (*path.segments, Segment("M")):
        if segment.verb == "M" and segments and segments[-1].verb != "Z":
            segments.append(Segment("Z"))
        segments.append(segment)
    return Path(tuple(segments[:-1]))


def _inscribed(cut: Stretched) -> float:
    rings, side = rings_of(cut(_MEASURED_IN)), _MEASURED_IN.width
    for share in range(100, 30, -4):
        near, far = side * (100 - share) / 200, side * (100 + share) / 200
        covered = sum(area(trimmed(ring, (near, near, far, far))) for ring in rings)
        if covered > (far - near) ** 2 - 1:
            return share / 100
    return 0.3
