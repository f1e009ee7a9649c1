"""Enough of a kit to tell later what has changed. A manifest keeps it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

PieceKey: TypeAlias = tuple[str, str]
"""A component's id and a piece's."""


@dataclass(frozen=True, slots=True)
class CopySnapshot:
    """Faces are named by their digests."""

    number: int
    front: str
    back: str | None
    index_card: str | None

    @property
    def look(self) -> tuple[str, str | None, str | None]:
        """Two copies with one look can take each other's place."""
        return self.front, self.back, self.index_card


@dataclass(frozen=True, slots=True, eq=False)
class PieceSnapshot:
    component: str
    id: str
    title: str
    text: str
    fields: Mapping[str, str]
    copies: Sequence[CopySnapshot]

    @property
    def key(self) -> PieceKey:
        return self.component, self.id


@dataclass(frozen=True, slots=True)
class KitSnapshot:
    pieces: Sequence[PieceSnapshot]
    rulebook: str | None = None
    """Its digest."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Those that change how a piece looks, by their flags' names."""
    copies_columns: Mapping[str, str | None] = field(default_factory=dict)
    """The column that counts each component's copies. A manifest does not say."""
