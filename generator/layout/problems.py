"""What went wrong with an element, kept apart from the piece so that it can be cached."""

from pathlib import Path
from typing import NamedTuple

from generator.core.bundled import BUNDLED_TEMPLATES
from generator.core.findings import Finding, Place, Severity
from generator.model.game import Component, Piece

AUTOMATIC_DESIGN = "the automatic design"
"""Stands in a Place for the template that is no file."""

# These are the template's fault on every piece alike, so they are said once.
_TEMPLATE_FAULTS = frozenset(
    {"jinja-syntax", "limit-exceeded", "missing-column", "small-text", "svg-features"}
)
# But in a template of ours, these come from the designer's own files.
_FILE_FAULTS = frozenset({"limit-exceeded", "svg-features"})


class Problem(NamedTuple):
    severity: Severity
    code: str
    message: str
    hint: str
    place: Place
    """In the template."""

    @property
    def gist(self) -> str:
        """Text that is too long is one fault, however many boxes it does not fit."""
        what, overflows, _ = self.message.partition(" does not fit")
        return what + overflows

    def in_template(self) -> Finding:
        return Finding(self.severity, self.code, self.message, self.hint, self.place)

    def on_piece(self, component: Component, piece: Piece) -> Finding:
        if self.code in _FILE_FAULTS and _is_bundled(self.place):
            return self._replace(place=Place(piece.place.file)).in_template()
        if self.code in _TEMPLATE_FAULTS:
            return self.in_template()
        message = f"{component.title_of(piece):.60}: {self.message}"
        in_a_file = self.place.file != AUTOMATIC_DESIGN
        hint = f"{self.hint} It is drawn by {_briefly(self.place)}." if in_a_file else self.hint
        return Finding(self.severity, self.code, message, hint, piece.place, (piece.id,))


def _is_bundled(place: Place) -> bool:
    return Path(place.file or "").absolute().is_relative_to(BUNDLED_TEMPLATES)


def _briefly(place: Place) -> str:
    """A bundled template goes by the name that a game file gives it, wherever it is installed."""
    if not _is_bundled(place):
        return str(place)
    path = Path(place.file or "").absolute()
    return f"the bundled {place._replace(file=path.relative_to(BUNDLED_TEMPLATES).as_posix())}"
