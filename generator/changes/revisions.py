"""One piece, as an earlier kit had it and as the game has it now."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Look(NamedTuple):
    """Two copies with one look can take each other's place. Faces are named by their digests."""

    front: str
    back: str | None
    index_card: str | None


@dataclass(frozen=True, slots=True, eq=False)
class Version:
    component: str
    id: str
    title: str
    text: str
    data: tuple[tuple[str, str], ...]
    """Each column and its value, apart from the number of copies."""
    copies: list[tuple[int, Look]]


@dataclass(frozen=True, slots=True, eq=False)
class Revision:
    """A new piece has no `old`, and a removed one has no `new`."""

    old: Version | None
    new: Version | None
    lacking: dict[int, Look] = field(default_factory=dict)
    """The copies to print, by number."""
    spare: dict[int, Look] = field(default_factory=dict)
    """The copies to take out of the box."""
