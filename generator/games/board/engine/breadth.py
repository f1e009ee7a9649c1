"""How broad each rule is: the share of casual moves that obey it."""

from random import Random
from typing import Final

from generator.games.board.engine.board import Board, casual_move
from generator.games.board.engine.judge import Judge
from generator.games.board.setup import BoardSetup

BANDS: Final = {
    "narrow": "narrow (under 3% of moves)",
    "middling": "middling (3% to 10%)",
    "broad": "broad (over 10%)",
}
_POSITIONS: Final = 400
_MOVES_IN_EACH: Final = 12
_MOVES_IN_A_GAME: Final = 40


def breadths(setup: BoardSetup, judge: Judge) -> list[float]:
    """Measured on fixed moves and without meta-rules, so that versions share their bands."""
    chance, far = Random(0), setup.components.longest_move
    masks = []
    for position in range(_POSITIONS):
        if position % _MOVES_IN_A_GAME == 0:
            board = Board(setup.components)
        choices = list(board.choices(range(-far, far + 1)))
        moves = [casual_move(choices, chance) for _ in range(_MOVES_IN_EACH)]
        masks += [judge.obeyed(board.facts(move)) for move in moves]
        board.make(moves[0])
    return [sum(mask >> bit & 1 for mask in masks) / len(masks) for bit in range(len(setup.deck))]


def band_of(breadth: float) -> str:
    return "narrow" if breadth < 0.03 else "middling" if breadth <= 0.1 else "broad"
