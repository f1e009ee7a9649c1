"""A drawing that is sharp at any size."""

from dataclasses import dataclass, field

from generator.core.geometry import Box, Matrix, rectangle
from generator.core.marks import Group, Marks


@dataclass(frozen=True, slots=True, eq=False)
class Vector:
    width: float
    height: float
    marks: Marks
    losses: tuple[str, ...] = ()
    """Features of the file that the marks lack."""
    _drawn: dict[tuple[Box, Box], Marks] = field(default_factory=dict, init=False, repr=False)

    overhang = 0.0
    stated_dpi = None

    def draw(self, source: Box, target: Box, dpi: float) -> Marks:
        """The `source` part of the drawing, filling `target`."""
        if min(source.width, source.height, target.width, target.height) <= 0:
            return ()
        if (source, target) not in self._drawn:
            matrix = (
                Matrix.translate(-source.x, -source.y)
                .then(Matrix.scale(target.width / source.width, target.height / source.height))
                .then(Matrix.translate(target.x, target.y))
            )
            self._drawn[source, target] = (Group(self.marks, matrix, rectangle(source)),)
        return self._drawn[source, target]
