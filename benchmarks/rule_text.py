"""What playing Psi from its sentences costs, beside a version that had its abilities in code.

Run from a clone: python -m benchmarks.rule_text
"""

import compileall
import subprocess
import sys
import tarfile
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Command, interleaved, print_table

_BEFORE = "706ad5f"
_MOST = 1.25
_RUNS = 15
_CHECKOUT = Path(__file__).resolve().parent.parent
_RUN_FROM = """
import runpy, sys
sys.path[0] = sys.argv.pop(1)
runpy.run_module("generator", run_name="__main__")
"""


def _unpack(commit: str, folder: Path) -> None:
    archive = folder.with_suffix(".tar")
    subprocess.run(["git", "archive", "-o", archive, commit], cwd=_CHECKOUT, check=True)
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")


def main() -> int:
    with TemporaryDirectory() as scratch:
        before = Path(scratch, "before")
        _unpack(_BEFORE, before)
        for code in (before, _CHECKOUT):
            compileall.compile_dir(code / "generator", quiet=1)
        jobs = {
            "300 `greedy` games": "simulate psi --bots greedy --games 300 --jobs 1",
            "`build psi`": "build psi",
        }
        commands: dict[str, Command] = {
            f"{job} {code}": [sys.executable, "-c", _RUN_FROM, code, *words.split()]
            for job, words in jobs.items()
            for code in (before, _CHECKOUT)
        }
        with chdir(scratch):
            costs = interleaved(commands, _RUNS)
    cpu = {job: [costs[f"{job} {code}"].cpu for code in (before, _CHECKOUT)] for job in jobs}
    print_table(
        ("CPU s", f"`{_BEFORE}`", "Now", f"Ratio (goal: {_MOST} or less)"),
        *((job, f"{old:.2f}", f"{new:.2f}", f"{new / old:.2f}") for job, (old, new) in cpu.items()),
    )
    return int(any(new > _MOST * old for old, new in cpu.values()))


if __name__ == "__main__":
    sys.exit(main())
