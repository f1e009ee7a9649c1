"""What everyday commands cost. Run: python -m benchmarks.kits"""

from tempfile import TemporaryDirectory

from benchmarks.measure import CUTSHEET, Command, interleaved, print_table

_RUNS = 5


def main() -> None:
    with TemporaryDirectory() as out:
        commands: dict[str, Command] = {
            "cutsheet --help": [CUTSHEET, "--help"],
            "cutsheet build psi board": [CUTSHEET, "build", "psi", "board", "--out", out],
            "cutsheet check psi": [CUTSHEET, "check", "psi"],
            "cutsheet check board": [CUTSHEET, "check", "board"],
        }
        costs = interleaved(commands, _RUNS)
    print_table(
        ("Command", "Wall s", "CPU s", "Peak MiB"),
        *(
            (f"`{name}`", f"{cost.wall:.2f}", f"{cost.cpu:.2f}", f"{cost.mebibytes:.0f}")
            for name, cost in costs.items()
        ),
    )


if __name__ == "__main__":
    main()
