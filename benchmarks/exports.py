"""What it costs to turn faces into pixels. Run: python -m benchmarks.exports"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import CUTSHEET, interleaved, print_table
from benchmarks.workloads import add_background, write_deck


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    with TemporaryDirectory() as scratch:
        text, drawn = write_deck(Path(scratch, "text"), 1000), write_deck(Path(scratch, "art"), 100)
        add_background(drawn)
        export = [CUTSHEET, "export", "--to", "printshop", "--out", Path(scratch, "out")]
        commands = {
            "1,000 text cards": [*export, text],
            "100 cards on one SVG of 5,000 curves": [*export, drawn],
        }
        costs = interleaved(commands, runs)
    print_table(
        ("Work", "CPU s", "By the clock, s", "Peak MiB"),
        *(
            (name, f"{cost.cpu:.1f}", f"{cost.wall:.1f}", f"{cost.mebibytes:.0f}")
            for name, cost in costs.items()
        ),
    )


if __name__ == "__main__":
    main()
