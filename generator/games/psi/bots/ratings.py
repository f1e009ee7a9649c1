"""A bot's shortlist: the decisions worth a thought, each with a rating. Passing rates 0."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from generator.games.psi.engine.decisions import PsiDecision
from generator.games.psi.engine.squares import Squares, nth

Rated: TypeAlias = tuple[float, PsiDecision]
Worths: TypeAlias = Sequence[float]
"""By card."""


def any_of(squares: Squares, random: Random) -> int:
    return nth(squares, int(random.random() * squares.bit_count()))
