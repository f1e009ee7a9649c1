"""What is noted as a game is really played, to answer a designer's questions afterwards."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Diary:
    """A copy of a game keeps none, so the games that a search imagines cost nothing more."""

    uses: list[tuple[int, int]] = field(default_factory=list)
    """The seat and the kind, for each card that was played or chosen to be taken."""
    texts: list[tuple[int, bool]] = field(default_factory=list)
    """The kind, and whether anything changed, for each text of a card that did not stay in play."""
    turns_with_choice: set[tuple[int, int]] = field(default_factory=set)
    """The seat, and which of its turns it was."""
    rounds: dict[int, Any] = field(default_factory=dict)
    """A copy of the game at each round's first decision."""
