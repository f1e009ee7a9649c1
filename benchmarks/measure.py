"""Times whole processes. Needs Linux or macOS, for each child's own resource usage."""

import compileall
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple

import generator

CUTSHEET = Path(sys.executable).with_name("cutsheet")
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024

Command = Sequence[object]


class Cost(NamedTuple):
    cpu: float
    wall: float
    mebibytes: float


def cost_of(command: Command) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen([str(each) for each in command], stdout=DEVNULL, stderr=DEVNULL) as child:
        cpu, mebibytes = finished(child)
    if child.returncode:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return Cost(cpu, time.perf_counter() - started, mebibytes)


def finished(child: "subprocess.Popen[bytes]") -> tuple[float, float]:
    """Waits for it, and gives its processor time and its peak memory in MiB."""
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT / 2**20


def interleaved(commands: Mapping[str, Command], runs: int) -> dict[str, Cost]:
    """The median cost of each. Taking turns spreads the machine's moods over all of them."""
    # pip compiles what it installs, but a checkout may have no bytecode yet.
    compileall.compile_dir(generator.__path__[0], quiet=1)
    rounds = [[cost_of(command) for command in commands.values()] for _ in range(runs)]
    return {
        name: Cost(*map(statistics.median, zip(*costs, strict=True)))
        for name, costs in zip(commands, zip(*rounds, strict=True), strict=True)
    }


def print_table(*rows: Sequence[object]) -> None:
    """As Markdown, ready for the docs. The first row is the header."""
    header, *body = rows
    for row in (header, ["---"] * len(header), *body):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)
