"""What is noted as a game is really played, to answer a designer's questions afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Diary:
    """A copy of a game keeps none, so the games that a search imagines cost nothing more."""

    uses: list[tuple[int, Sequence[int]]] = field(default_factory=list)
    """The seat, and the cards that it played. For one that it chose to take, any copy."""
    worked: dict[int, bool] = field(default_factory=dict)
    """By kind, whether its text has ever changed anything. Cards that stay in play are left out."""
    turns_with_choice: set[tuple[int, int]] = field(default_factory=set)
    """The seat, and which of its turns it was."""
    rounds: dict[int, Any] = field(default_factory=dict)
    """A copy of the game at some rounds' first decisions, ever further apart to save time."""
    next_copy: int = 2
