"""Measures the card engine beside two hand-written games: python -m benchmarks.card_games

Needs `pip install rlcard pyminion`. Rates are by CPU time in one process: the best of several short
runs, taken in turns, so that a busy moment counts against neither side.
"""

import logging
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.measure import print_table
from generator import pipeline
from generator.core.findings import Findings
from generator.simulate.chance import Chance
from generator.simulate.rules import GameRules

GAMES = Path(__file__).resolve().parent.parent / "tests/games/cards/games"
RUNS = 15

Work = Callable[[], int]


def rules_of(name: str) -> GameRules:
    return pipeline.playable_rules(pipeline.open_game(str(GAMES / name), Findings()), Findings())


def crazy_eights() -> Work:
    """The engine never asks when there is one choice, so every decision counts."""
    rules, random = rules_of("eights"), Random(1)

    def decisions() -> int:
        chance, count = Chance(random), 0
        for _ in range(300):
            state = rules.start(chance)
            while state.outcome is None:
                state.play(random.choice(state.legal()), chance)
                count += 1
        return count

    return decisions


def uno() -> Work:
    game, random = import_module("rlcard").make("uno", config={"seed": 1}), Random(1)

    def decisions() -> int:
        count = 0
        for _ in range(150):
            state, _ = game.reset()
            while not game.is_over():
                legal = list(state["legal_actions"])
                count += len(legal) > 1
                state, _ = game.step(random.choice(legal))
        return count

    return decisions


def market() -> Work:
    rules, random = rules_of("market"), Random(1)

    def games() -> int:
        chance = Chance(random)
        for _ in range(100):
            state, bots = rules.start(chance), [rules.bot(n, random) for n in ("smith", "money")]
            while state.outcome is None:
                state.play(bots[state.player].choose(state), chance)
        return 100

    return games


def pyminion() -> Work:
    bots, base = import_module("pyminion.bots.examples"), import_module("pyminion.expansions.base")
    logging.disable(logging.CRITICAL)
    game = import_module("pyminion.game").Game(
        players=[bots.BigMoneySmithy(), bots.BigMoney()],
        expansions=[base.base_set],
        kingdom_cards=[base.smithy],
        log_stdout=False,
    )
    return lambda: len([game.play() for _ in range(100)])


def rate(work: Work) -> float:
    started = process_time()
    return work() / (process_time() - started)


def main() -> int:
    contests = {
        "Crazy Eights beside RLCard's UNO, decisions with a choice": (crazy_eights(), uno()),
        "Market's wish lists beside pyminion, games": (market(), pyminion()),
    }
    rows, ratios = [], []
    for name, sides in contests.items():
        runs = [list(map(rate, sides)) for _ in range(RUNS)]
        ours, theirs = map(max, zip(*runs, strict=True))
        ratios.append(ours / theirs)
        rows.append((name, f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}"))
    print_table(("A second", "Cutsheet", "Peer", "Ratio"), *rows)
    return 0 if min(ratios) >= 1 else 1


if __name__ == "__main__":
    sys.exit(main())
