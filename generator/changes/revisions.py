"""One piece, as an earlier kit had it and as the game has it now."""

from dataclasses import dataclass, field

from generator.model.snapshot import CopySnapshot, PieceSnapshot


@dataclass(frozen=True, slots=True, eq=False)
class Revision:
    """A new piece has no `old`, and a removed one has no `new`."""

    old: PieceSnapshot | None
    new: PieceSnapshot | None
    lacking: list[CopySnapshot] = field(default_factory=list)
    """The copies to print."""
    spare: list[CopySnapshot] = field(default_factory=list)
    """The copies to take out of the box."""
