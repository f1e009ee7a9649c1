"""Measures the Psi simulator against its goals: python benchmarks/simulator.py

Times are CPU time in one process, so that other work on the machine matters little, except for
the whole command, which is timed by the clock.
"""

import subprocess
import sys
from collections.abc import Callable
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from generator import pipeline
from generator.core.findings import Findings
from generator.simulate.play import PlayedGame, play_game
from generator.simulate.rules import GameRules
from generator.simulate.series import RunSettings, plan

PSI = "psi"
CAP = 200


def play(rules: GameRules, games: int, *bots: str) -> list[PlayedGame]:
    ((series,),) = plan([rules], RunSettings(games, bots, alternate_seats=True, max_rounds=CAP))
    return [play_game(series, index) for index in range(games)]


def per_second(work: Callable[[], int]) -> float:
    started = process_time()
    return work() / (process_time() - started)


def command_seconds(*arguments: str) -> float:
    with TemporaryDirectory() as folder:
        started = perf_counter()
        command = [sys.executable, "-m", "generator", *arguments]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return perf_counter() - started


def main() -> int:
    rules = pipeline.playable_rules(pipeline.open_game(PSI, Findings()), Findings())
    # The best of five, so that a busy moment does not count.
    rate = max(
        per_second(lambda: sum(game.decisions for game in play(rules, 60, "random")))
        for _ in range(5)
    )
    print(f"random play: {rate:,.0f} decisions a second")
    for bot, games in (("greedy", 500), ("search", 40)):
        started = process_time()
        play(rules, games, bot)
        print(f"{bot} self-play: {1000 * (process_time() - started) / games:.1f} ms a game")

    duels = play(rules, 200, "search", "greedy")
    winners = [each.bots[each.state.outcome.winners[0]] for each in duels if each.state.outcome]
    share = winners.count("search") / len(winners)
    seconds = command_seconds("simulate", PSI, "--bots", "greedy", "--games", "1000", "--jobs", "2")
    goals = {
        f"1,000 greedy games in {seconds:.1f} s on two cores (goal: 10 s)": seconds < 10,
        f"search won {share:.0%} of {len(winners)} finished games (goal: 65%)": share >= 0.65,
    }
    for goal, met in goals.items():
        print("met   " if met else "MISSED", goal)
    return 0 if all(goals.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
