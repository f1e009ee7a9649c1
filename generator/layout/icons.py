"""Every icon that a game can draw: its own first, then the bundled ones."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from generator.art.icons import ICON_NAMES, icon
from generator.core.colour import Colour
from generator.core.findings import BadValue, Finding, Findings, Place, Severity, did_you_mean
from generator.core.geometry import Box, Matrix, Path
from generator.core.marks import Group, Marks, PlacedImage, Shape, find_marks
from generator.core.paint import Gradient
from generator.graphics.bounds import enclosing
from generator.graphics.recolour import is_black_or_white, tinted
from generator.layout.boxes import fitted
from generator.load.folder import GameFolder
from generator.load.icons.files import IconSet, OwnIcon, folder_of_icons, read_icon
from generator.load.icons.iconify import pack_of_icons
from generator.model.game import Game

_UNIT_SQUARE = Box(0, 0, 1, 1)
# An icon is drawn one point wide and then scaled, so this is its width in pixels × 72.
_ICON_DPI = 400 * 72


class _Entry(NamedTuple):
    read: Callable[[], OwnIcon]
    place: Place
    in_a_set: bool
    is_a_layer: bool = False


class _Art(NamedTuple):
    marks: Marks = ()
    credit: str = ""
    follows_text: bool = False


class IconBook:
    """Icons lie in the unit square."""

    def __init__(self, game: Game, folder: GameFolder, findings: Findings) -> None:
        self._findings = findings
        self._entries: dict[str, _Entry] = {}
        self._used: set[str] = set()
        self._art = cache(self._read)
        self._tinted = cache(self._tint)
        for name, source in game.icons.items():
            place = game.place_of("icons", name)
            try:
                icons = _set_named(folder, source)
            except BadValue as problem:
                findings.add(problem.at(place))
                continue
            for member, read in (icons or {}).items():
                for known_as in (member, f"{name}-{member}") if name.isidentifier() else (member,):
                    self._entries.setdefault(known_as, _Entry(read, place, in_a_set=True))
            if icons is None:
                read, is_a_layer = partial(read_icon, folder, source), ".svg#" in source.lower()
                self._entries[name] = _Entry(read, place, False, is_a_layer)
                self._art(name)

    def usual(self, name: str, colour: Colour) -> Marks | None:
        """In the colour of the text round it, unless it has colours of its own."""
        if name in self._entries and not self._art(name).follows_text:
            self._used.add(name)
            return self._art(name).marks
        return self.tinted(name, colour)

    def tinted(self, name: str, colour: Colour) -> Marks | None:
        if name not in self._entries:
            return icon(name, colour)
        self._used.add(name)
        return self._tinted(name, colour)

    def hint(self, name: str) -> str:
        return did_you_mean(name, [*self._entries, *ICON_NAMES])

    def credits(self) -> list[str]:
        """A sentence for each maker of the icons that have been drawn so far."""
        by_credit: dict[str, list[str]] = {}
        for name in sorted(self._used):
            by_credit.setdefault(self._art(name).credit, []).append(name)
        return [f"{who}: {', '.join(names)}." for who, names in sorted(by_credit.items()) if who]

    def _read(self, name: str) -> _Art:
        read, place, in_a_set, is_a_layer = self._entries[name]
        try:
            image, credit = read()
            whole = Box(0, 0, image.width, image.height)
            marks = image.draw(whole, fitted(image.width, image.height, _UNIT_SQUARE), _ICON_DPI)
        except BadValue as problem:
            self._findings.add(problem.at(place))
            return _Art()
        if image.losses:
            severity: Severity = "note" if image.losses == ("fonts of its own",) else "warning"
            message = f"the icon {name!r} uses {', '.join(image.losses)}, which cannot be drawn"
            hint = "In your drawing program, embed its images and turn its text into paths."
            self._findings.add(Finding(severity, "svg-features", message, hint, place))
        marks = _enlarged(marks) if is_a_layer else marks
        return _Art(marks, credit, (in_a_set or bool(credit)) and is_black_or_white(marks))

    def _tint(self, name: str, colour: Colour) -> Marks:
        return _as_plain_shapes(tinted(self._art(name).marks, colour))


def _enlarged(marks: Marks) -> Marks:
    """One part of a drawing, without the empty page round it."""
    ink = enclosing(
        shape.path.transformed(at).bounds.inset(
            -shape.stroke_width * math.sqrt(abs(at.determinant)) / 2 if shape.stroke else 0
        )
        for shape, at in find_marks(Shape, marks)
    )
    side = max(ink.width, ink.height)
    if not 0 < side < 1 or any(find_marks(PlacedImage, marks)):
        return marks
    x, y = ink.centre
    return (Group(marks, Matrix(1 / side, 0, 0, 1 / side, 0.5 - x / side, 0.5 - y / side)),)


def _set_named(folder: GameFolder, source: str) -> IconSet | None:
    """None if it names a single picture."""
    if folder.has(f"{source}/icons.json"):
        source = f"{source}/icons.json"
    if source.lower().endswith(".json"):
        return pack_of_icons(folder, folder.find(source))
    path = folder.find_folder(source)
    return None if path is None else folder_of_icons(folder, path)


def _as_plain_shapes(marks: Marks) -> Marks:
    """Like a bundled icon, where that looks the same, so that low ink treats it as one."""
    groups = [group for group, _ in find_marks(Group, marks)]
    is_layered = any(each.opacity < 1 or each.mask for each in groups)
    if (
        is_layered
        or sum(bool(each.clip) for each in groups) > 1
        or any(find_marks(PlacedImage, marks))
    ):
        return marks
    shapes = []
    for shape, at in find_marks(Shape, marks):
        if Gradient in (type(shape.fill), type(shape.stroke)):
            return marks
        scale = math.sqrt(abs(at.determinant))
        dash = tuple(each * scale for each in shape.dash)
        path, width = shape.path.transformed(at), shape.stroke_width * scale
        shapes.append(shape._replace(path=path, stroke_width=width, dash=dash))
    # The one clip is the drawing's own edge.
    edges = [each.clip.transformed(each.matrix).bounds for each in groups if each.clip]
    spills = any(_spills(shape.path, edge) for shape in shapes for edge in edges)
    return marks if spills else tuple(shapes)


def _spills(path: Path, edge: Box) -> bool:
    room = edge.inset(-0.01)
    ends = (points[-1] for _, points in path.segments if points)
    return not all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in ends)
