"""Faces taken one at a time, for exports that are not cut from a sheet."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from generator.changes.digests import Digests
from generator.core.geometry import Box
from generator.core.length import Size
from generator.core.words import slug
from generator.layout.frame import Cutout, Frame
from generator.model.game import Component, Piece

_LONGEST_NAME = 50
_RESERVED_ON_WINDOWS = (
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
)


@dataclass(slots=True)
class AlikeCopies:
    """The copies of a piece that look alike on both sides."""

    piece: Piece
    title: str
    front: Frame
    back: Frame | None
    quantity: int = 0

    @property
    def faces(self) -> dict[str, Frame]:
        """By name: its front and any back, or each panel of a piece that folds."""
        if panels := self.front.die.panels:
            return {each.name: face for each, face in zip(panels, self.front.panels, strict=True)}
        return {"front": self.front} | ({"back": self.back} if self.back else {})


def piles_by_component(cutouts: Sequence[Cutout]) -> list[tuple[Component, list[AlikeCopies]]]:
    """Within a component, faces that look alike are one frame."""
    digests = Digests()
    frames: dict[tuple[str, str], Frame] = {}
    components: dict[str, tuple[Component, dict[object, AlikeCopies]]] = {}

    def distinct(component: Component, frame: Frame) -> Frame:
        return frames.setdefault((component.id, digests.of(frame)), frame)

    for cutout in cutouts:
        component, piece = cutout.component, cutout.piece
        front, back = (
            distinct(component, cutout.front),
            cutout.back and distinct(component, cutout.back),
        )
        _, piles = components.setdefault(component.id, (component, {}))
        pile = AlikeCopies(piece, component.title_of(piece), front, back)
        piles.setdefault((piece.id, front, back), pile).quantity += 1
    return [(component, list(piles.values())) for component, piles in components.values()]


def box_of(size: Size) -> Box:
    return Box(0, 0, float(size.width), float(size.height))


class FileNames:
    """Makes names from users' text that any system accepts, and never gives one twice."""

    def __init__(self) -> None:
        self._taken = set(_RESERVED_ON_WINDOWS)
        self._repeats: Counter[str] = Counter()

    def take(self, text: str) -> str:
        name = stem = slug(text)[:_LONGEST_NAME].strip("-") or "piece"
        while name in self._taken:
            self._repeats[stem] += 1
            name = f"{stem}-{self._repeats[stem] + 1}"
        self._taken.add(name)
        return name
