"""What the user asked for when naming a game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.core.length import Size
from generator.load.pdf_options import PdfOptions
from generator.model.table import TableOptions


@dataclass(frozen=True, slots=True)
class Choices:
    variant: str | None = None
    settings: tuple[str, ...] = ()
    """Each is `KEY=VALUE`, as given to `--set`."""
    table: TableOptions = field(default_factory=TableOptions)
    """For a lone table. A game file has its own table options."""
    card: Size | None = None
    back: str | None = None
    """A picture for the backs of cards that come with no game file."""
    pdf: PdfOptions = field(default_factory=PdfOptions)
    language: str | None = None
    """The code of the translated edition that is wanted."""
    allow: tuple[Path, ...] = ()
    """Folders, beyond the game's own, that it may read."""
    rows: Iterable[Mapping[str, object]] | None = None
    """A lone table that is in memory, and not in a file."""


AS_WRITTEN = Choices()
