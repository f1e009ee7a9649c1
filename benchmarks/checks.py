"""How `check` and `stats` grow with a deck's rows. Run: python -m benchmarks.checks"""

import argparse
import csv
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measure import CUTSHEET, Command, interleaved, print_table
from benchmarks.workloads import invented_words


def _write_table(file: Path, rows: int) -> Path:
    """Work for every check: half the cards name another, and the rest differ only in numbers."""
    chance = Random(1)
    words = [word.capitalize() for word in invented_words(2000, chance)]
    names = [f"{words[number % 2000]} {words[-1 - number // 2000]}" for number in range(rows)]
    with file.open("w", encoding="utf-8", newline="") as opened:
        table = csv.writer(opened)
        table.writerow(["Name", "Type", "Cost", "Attack", "Health", "Text"])
        for number, name in enumerate(names):
            attack, health = chance.randint(1, 200), chance.randint(1, 200)
            text = f"When played, summon **{chance.choice(names)}**." if number % 2 else ""
            table.writerow([name, "Unit", attack + health, attack, health, text])
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", type=int, default=[2500, 5000, 10_000])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--against", metavar="CUTSHEET", help="another release's command")
    arguments = parser.parse_args()
    results = []
    with TemporaryDirectory() as scratch:
        for rows in arguments.rows:
            table = _write_table(Path(scratch, "cards.csv"), rows)
            commands: dict[str, Command] = {
                "`check`": [CUTSHEET, "check", table],
                "`stats`": [CUTSHEET, "stats", table, "--odds", "cost <= 99", "--hand", 7],
            }
            if arguments.against:
                commands["The other's `check`"] = [arguments.against, "check", table]
            costs = interleaved(commands, arguments.runs)
            results.append((f"{rows:,}", *(f"{cost.cpu:.1f}" for cost in costs.values())))
    print_table(("Rows", *(f"{name}, CPU s" for name in commands)), *results)


if __name__ == "__main__":
    main()
